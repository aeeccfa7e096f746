"""What `score --sheet` prints about one game, or an evening of them."""

import os
from collections.abc import Sequence

from .....engines.errors import UsageError
from .....engines.options import changed_settings
from .....engines.suzie_q.rules.digits import left
from .....engines.words import plain
from .....saves.disk.files import about
from ....shell import output
from ...reading import read_bytes
from .files import read_game
from .game import Game
from .keeping import Keeper, next_file
from .sheet import Request
from .standings import Standings


def show_sheets(paths: Sequence[str], request: Request, as_json: bool) -> None:
    found = []
    for index, path in enumerate(paths):
        with about(path):
            if os.path.realpath(path) in map(os.path.realpath, paths[:index]):
                raise UsageError("usage", "it is given twice, and would count twice. Drop one --sheet.")
            found.append(read_game(read_bytes(path), request, can_change=not request.several and path != "-"))
    if request.several:
        _show_evening(paths, [game for game, _ in found], as_json)
    else:
        _show_game(paths[0], found[0].game, as_json)
    for path, (game, remarks) in zip(paths, found, strict=True):
        remark_on(path, game, remarks, f"{plain(path)}: " if request.several else "")


def show_change(path: str, keeper: Keeper, as_json: bool) -> None:
    _show_game(path, keeper.game, as_json, keeper)
    remark_on(path, keeper.game, keeper.remarks)


def remark_on(path: str, game: Game, remarks: Sequence[str], lead: str = "") -> None:
    """Remarks follow the board, where a long game does not scroll them away."""
    for remark in remarks:
        output.remark(f"{plain(path)}: {remark}")
    for warning in game.warnings(latecomers=False):
        output.remark(f"Warning: {lead}{warning}")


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


def _show_evening(paths: Sequence[str], games: Sequence[Game], as_json: bool) -> None:
    standings = Standings()
    for game in games:
        standings.add(game)
    if as_json:
        players = standings.players.values()
        sums = {"totals": [each.total for each in players], "wins": [each.wins for each in players]}
        output.say_json({"games": [*map(document, games)], "players": [each.name for each in players], **sums})
        return
    from ....boards.screen import print_parts, width
    from .drawing import draw_evening

    print_parts(draw_evening(paths, games, standings.ranked(), width()))


def _show_game(path: str, game: Game, as_json: bool, keeper: Keeper | None = None) -> None:
    story = [plain(line) for line in keeper.story] if keeper else []
    if as_json:
        output.say_json(document(game, keeper))
        for line in story:
            output.remark(line)
        return
    from ....boards.screen import print_parts, width
    from .drawing import draw_game

    if game.over and path != "-":
        story.append(f"Game over. For the next, name a new file, such as --sheet {next_file(path)}")
    told = ["", *(output.wrapped(line, width()) for line in story)] if story else []
    print_parts([*draw_game(game, width()), *told])
