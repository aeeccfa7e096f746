"""Drawing with Rich: the frame that every game's board shares. Imported only when something is drawn."""

import io
import os
import sys
from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console, RenderableType
from rich.text import Text

from ..engines.seats import labels
from ..engines.words import listed
from ..saves.advice import arguments, command, operand
from ..saves.view import View
from . import output
from .boards import DIM, STRONG, hanging
from .game_modules import board_module

WIDEST, _NARROWEST = 80, 40
_FEW_MOVES = 8


def width() -> int:
    return max(_NARROWEST, min(WIDEST, output.terminal_width(sys.stdout) or WIDEST))


def make_console(columns: int, *, colour: bool, record: bool = False) -> Console:
    """A console that draws into a string, and reads nothing into the text it is given."""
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
    return output.is_terminal(sys.stdout) and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def render(parts: Iterable[RenderableType], columns: int = WIDEST, *, colour: bool = False) -> str:
    console = make_console(columns, colour=colour)
    for part in parts:
        console.print(part, soft_wrap=isinstance(part, Text) and bool(part.no_wrap))
    assert isinstance(console.file, io.StringIO)
    return "\n".join(line.rstrip() for line in console.file.getvalue().splitlines())


def print_parts(parts: Iterable[RenderableType]) -> None:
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


def print_board(view: View, path: str | None, *, commands: bool = True) -> None:
    print_parts(board_parts(view, path, width(), commands=commands))


def board_parts(
    view: View, path: str | None, columns: int = WIDEST, *, commands: bool = True
) -> Iterator[RenderableType]:
    """What happened, the game's own board, and what comes next: all from the view and the save's path.

    A path of None is the terminal's own file. Where no file holds the position, there are no `commands` to offer.
    """
    for event in view.events:
        yield from hanging("• ", event.text, columns)
    if view.events:
        yield ""
    yield from board_module(view.game).draw(view, columns)
    yield ""
    yield from _next_step(view, columns)
    if not view.over and commands:
        yield _pasteable(view.game, _next_command(view, path), columns)


def _next_step(view: View, columns: int) -> Iterator[RenderableType]:
    if view.over:
        yield Text.assemble(("Game over. ", STRONG), view.result or "")
        return
    names = labels(view.players)
    yield Text.assemble((f"{listed(names[seat - 1] for seat in view.to_act)} to move. ", STRONG), view.prompt)
    choices = list(view.moves if 0 < len(view.moves) <= _FEW_MOVES else view.forms)
    words = [f"{choice} |" for choice in choices[:-1]] + choices[-1:]
    if len(view.moves) > _FEW_MOVES:
        words.append(f" (`moves --explain` lists all {len(view.moves)})")
    line = "Moves:"
    for word in words:  # a move is never split between lines
        if len(line) + len(word) >= columns and line != "Moves:":
            yield Text(line, DIM)
            line, word = " " * len("Moves:"), word.lstrip()
        line += f" {word}"
    yield Text(line, DIM)


def _next_command(view: View, path: str | None) -> list[str]:
    """One that works as it stands: a legal move, or the look at a seat's board that leads to one."""
    people = [seat for seat in view.to_act if view.kinds[seat - 1] == "person"]
    seat = view.seat if view.seat and view.seat in view.to_act else (people or view.to_act)[0]
    name, is_bot = view.players[seat - 1], view.kinds[seat - 1] == "bot"
    flags = ["-f", operand(path)] if path else []
    if view.private or view.kinds.count("person") > 1 or is_bot or os.environ.get("TURNPIPE_AS"):
        short = arguments(name) == name and len(name) <= 12 and name[0] not in "-@"
        flags += ["--as", name if short else str(seat)]
    if is_bot:
        return ["auto", *flags, "--bot", name[1:]]
    if not view.moves:
        return ["show", *flags]
    usual = (move for move in view.moves if move.split()[0] == view.forms[0].split()[0])
    return ["move", *flags, *next(usual, view.moves[0]).split()]


def _pasteable(game: str, words: list[str], columns: int) -> Text:
    """Too long a command is continued with a backslash, never broken."""
    whole = f"  {command(game, *words)}"
    return Text(whole if len(whole) <= columns else f"  {command(game)} \\\n    {arguments(*words)}", no_wrap=True)
