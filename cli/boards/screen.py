"""Drawing with Rich, and fitting a board to the window. Imported only when something is drawn."""

import io
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from itertools import pairwise
from types import ModuleType
from typing import TYPE_CHECKING

from rich.style import Style
from rich.text import Span, Text

from ...engines.errors import UsageError
from ...engines.words import quote, suggest
from ...saves.view import View
from ..games.modules import game_module
from ..shell import output
from . import frame, hanging
from .layout import arrange, has_room
from .part import Part

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

WIDEST, _NARROWEST = 80, 40
_PIPED_CANVAS = 40  # lines
_SHORT_CLAUSE = 30  # characters


def _columns() -> int:
    return output.terminal_width(sys.stdout) or output.size_wanted("COLUMNS") or WIDEST


def width() -> int:
    """For prose and tables, which gain nothing from a wide window."""
    return max(_NARROWEST, min(WIDEST, _columns()))


def make_console(columns: int, *, colour: bool, record: bool = False) -> "Console":
    """A console that draws into a string, and reads nothing into the text it is given."""
    from rich.console import Console

    return Console(
        file=io.StringIO(),
        width=columns,
        height=25,
        color_system="standard" if colour else None,
        force_terminal=colour,
        force_jupyter=False,
        legacy_windows=False,
        markup=False,
        emoji=False,
        highlight=False,
        record=record,
    )


def wants_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    forced = os.environ.get("FORCE_COLOR", "") not in ("", "0")
    return forced or (output.is_terminal(sys.stdout) and os.environ.get("TERM") != "dumb")


def render(parts: Iterable["RenderableType"], columns: int = WIDEST, *, colour: bool = False) -> str:
    console = make_console(columns, colour=colour)
    for part in parts:
        console.print(part, soft_wrap=isinstance(part, Text) and bool(part.no_wrap))
    assert isinstance(console.file, io.StringIO)
    return "\n".join(line.rstrip() for line in console.file.getvalue().splitlines())


def print_parts(parts: Iterable["RenderableType"]) -> None:
    output.say(render(parts, width(), colour=wants_colour()))


def print_beside(rows: Sequence[tuple[str, str]]) -> None:
    """Texts wrapped in one column, each beside its lead; or below it, if the lead would take half the screen."""
    columns, lines = width(), []
    indent = 2 + max((len(lead) for lead, _ in rows if len(lead) < columns // 2), default=2)
    for lead, text in rows:
        if len(lead) + 2 > indent:
            lines.append(lead)
            lead = ""
        lines += [line.plain.rstrip() for line in hanging(lead.ljust(indent), text, columns)]
    output.say("\n".join(lines))


def without_repeats(rows: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Moves that differ only in their last word may end on the same long clause, such as a card's text."""
    before = ("", "")
    for move, text in rows:
        opening, _, ending = text.rpartition("; ")
        this = (move.rpartition(" ")[0], ending)
        repeated = opening and this[0] and this == before and len(ending) > _SHORT_CLAUSE
        yield move, f"{opening}; as above" if repeated else text
        before = this


def render_lines(lines: Iterable[Text], *, colour: bool = False) -> str:
    """For lines that are laid out already. Loading a Rich console would add a tenth to the cost of a move."""
    return "\n".join(_coloured(line) if colour else line.plain.rstrip() for line in lines)


def _coloured(line: Text) -> str:
    text = line.plain.rstrip()
    spans = [span for span in (Span(0, len(text), line.style), *line.spans) if span.style]
    cuts = sorted({0, len(text), *(cut for span in spans for cut in span[:2] if cut < len(text))})
    pieces = []
    for start, end in pairwise(cuts):
        styles = " ".join([str(style) for first, last, style in spans if first <= start < last])
        pieces.append(Style.parse(styles).render(text[start:end]) if styles else text[start:end])
    return "".join(pieces)


def _print_lines(lines: Iterable[Text]) -> None:
    output.say(render_lines(lines, colour=wants_colour()))


def board_module(game: str) -> ModuleType:
    return game_module(game, "board") or import_module(f"{__package__}.fields")


def parts_of(view: View, move: str | None = None) -> list[Part]:
    """The game's own board. It marks the target of the move, if one is given."""
    return list(board_module(view.game).parts(view, move))


def _below(view: View, path: str | None, commands: bool) -> list[Part]:
    # Where a decision is `open_ended`, no listed move makes a good example, and the board's module has one.
    sample = getattr(board_module(view.game), "sample_move", lambda view: None)(view)
    example = frame.example(view, path, sample)
    return [
        frame.events(view),
        frame.status(view),
        frame.choices(view, all_listed=not sample),
        *([example] if commands else []),
    ]


def fits(view: View, columns: int, height: int) -> bool:
    """Whether there is room for all that must be seen."""
    return has_room(parts_of(view), columns, height - 1, _below(view, None, False))


def board_lines(
    view: View, path: str | None, columns: int = WIDEST, height: int | None = None, *, commands: bool = True
) -> list[Text]:
    """The board, what happened and what comes next: all from the view and the save's path.

    A path of None is the terminal's own file. Where no file holds the position, there are no `commands` to offer.
    """
    if height is not None and columns < _NARROWEST:
        return [frame.too_small(columns), *arrange([], columns, height - 1, [frame.status(view)]).below]
    columns, room = max(columns, _NARROWEST), None if height is None else height - 1
    layout = arrange(parts_of(view), columns, room, _below(view, path, commands))
    return [*layout.board, frame.omissions(layout, columns), *layout.below]


def print_board(view: View, path: str | None, *, commands: bool = True, whole: bool = False, spare: int = 0) -> None:
    """At a terminal it leaves a line for the prompt, and `spare` more for what the caller prints."""
    height = None if whole else output.terminal_height(sys.stdout)
    _print_lines(board_lines(view, path, _columns(), None if height is None else height - 1 - spare, commands=commands))


def print_named_parts(view: View, names: Sequence[str]) -> None:
    """Each in full, however long."""
    parts = {part.name: part for part in parts_of(view)}
    names = list(dict.fromkeys(name.lower() for name in names))
    if unknown := [name for name in names if name not in parts]:
        raise UsageError("usage", f"This board has no part {quote(unknown[0])}. {suggest(unknown[0], parts)}")
    columns, window = max(_columns(), _NARROWEST), output.terminal_height(sys.stdout)
    height = max(8, (window - 1) // len(names)) if window else _PIPED_CANVAS
    for name in names:
        _print_lines(parts[name].page(columns, height))
