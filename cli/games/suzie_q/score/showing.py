"""What `score --sheet` prints about one game, or an evening of them."""

import os
from collections.abc import Sequence

from .....engines.errors import FileError, UsageError
from .....engines.options import changed_settings
from .....engines.suzie_q.rules.digits import left
from .....engines.words import plain
from .....saves.disk.files import naming_file
from ....reports.printer import Printer, wrapped
from ...reading import read_bytes
from .files import read_game
from .game import Game
from .keeping import Keeper, next_file
from .sheet import Request
from .standings import Standings


def show_sheets(paths: Sequence[str], request: Request, out: Printer) -> None:
    found = []
    for index, path in enumerate(paths):
        with naming_file(path):
            if os.path.realpath(path) in map(os.path.realpath, paths[:index]):
                raise UsageError("usage", "it is given twice, and would count twice. Drop one --sheet.")
            if os.path.isdir(path):
                raise FileError("unreadable", "it is a folder. To add up its sheets, put --season in place of --sheet.")
            found.append(read_game(read_bytes(path), request, can_change=not request.several and path != "-"))
    if request.several:
        _show_evening(paths, [game for game, _ in found], out)
    else:
        _show_game(paths[0], found[0].game, out)
    for path, (game, remarks) in zip(paths, found, strict=True):
        remark_on(path, game, remarks, out, f"{plain(path)}: " if request.several else "")


def show_change(path: str, keeper: Keeper, out: Printer) -> None:
    _show_game(path, keeper.game, out, keeper)
    remark_on(path, keeper.game, keeper.remarks, out)


def remark_on(path: str, game: Game, remarks: Sequence[str], out: Printer, lead: str = "") -> None:
    """Remarks follow the board, where a long game does not scroll them away."""
    for remark in remarks:
        out.remark(f"{plain(path)}: {remark}")
    for warning in game.warnings(latecomers=False):
        out.remark(f"Warning: {lead}{warning}")


def document(game: Game, keeper: Keeper | None = None) -> dict[str, object]:
    options = changed_settings(game.options)
    return {
        "players": game.names,
        "rounds": game.rounds,
        "totals": game.card.totals,
        "winners": game.winners,
        "over": game.over,
        "digits_left": [left(crossed) for crossed in game.card.crossed],
        "warnings": game.warnings(),
        **({"options": options} if options else {}),
        **({"left": [seat + 1 for seat in sorted(game.away)]} if game.away else {}),
        **({"changes": keeper.changes} if keeper and keeper.changes is not None else {}),
    }


def _show_evening(paths: Sequence[str], games: Sequence[Game], out: Printer) -> None:
    standings = Standings()
    for game in games:
        standings.add(game)
    if out.as_json:
        players = standings.players.values()
        sums = {"totals": [each.total for each in players], "wins": [each.wins for each in players]}
        out.json({"games": [*map(document, games)], "players": [each.name for each in players], **sums})
        return
    from .drawing import draw_evening

    out.parts(draw_evening(paths, games, standings.ranked(), out.width))


def _show_game(path: str, game: Game, out: Printer, keeper: Keeper | None = None) -> None:
    story = [plain(line) for line in keeper.story] if keeper else []
    if out.as_json:
        out.json(document(game, keeper))
        for line in story:
            out.remark(line)
        return
    from .drawing import draw_game

    if game.over and path != "-":
        story.append(f"Game over. For the next, name a new file, such as --sheet {next_file(path)}")
    told = ["", *(wrapped(line, out.width) for line in story)] if story else []
    out.parts([*draw_game(game, out.width), *told])
