"""A game's whole board, fitted to a window."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from types import ModuleType

from rich.text import Text

from ...engines.errors import UsageError
from ...engines.words import quote, suggest
from ...saves.view import View
from ..games.modules import game_module
from ..terminal import NARROWEST, WIDEST
from . import frame
from .layout import arrange, has_room
from .part import Part

_PIPED_CANVAS = 40  # lines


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
        frame.goal(view),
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
    if height is not None and columns < NARROWEST:
        return [frame.too_small(columns), *arrange([], columns, height - 1, [frame.status(view)]).below]
    columns, room = max(columns, NARROWEST), None if height is None else height - 1
    layout = arrange(parts_of(view), columns, room, _below(view, path, commands))
    return [*layout.board, frame.omissions(layout, columns), *layout.below]


def named_parts(view: View, names: Sequence[str], columns: int, window: int | None) -> Iterator[Text]:
    """Draw each of these parts in full. `window` is the terminal's height, if there is one."""
    parts = {part.name: part for part in parts_of(view)}
    names = list(dict.fromkeys(name.lower() for name in names))
    if unknown := [name for name in names if name not in parts]:
        raise UsageError("usage", f"This board has no part {quote(unknown[0])}. {suggest(unknown[0], parts)}")
    height = max(8, (window - 1) // len(names)) if window else _PIPED_CANVAS
    for name in names:
        yield from parts[name].page(max(columns, NARROWEST), height)
