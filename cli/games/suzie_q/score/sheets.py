"""`score --sheet`: the files, and what is said about them."""

import os
import re
from collections.abc import Mapping, Sequence

from .....engines.errors import UsageError
from .....engines.options import changed_settings
from .....engines.suzie_q.rules.digits import left
from .....engines.words import plain
from .....saves.advice import arguments
from .....saves.disk.files import LockedFile, about
from .... import output
from ...reading import read_bytes
from .evening import standings
from .game import Game, score_sheet
from .keeping import Keeper, open_sheet
from .numbers import Given
from .sheet import read_sheet


def show_sheets(paths: Sequence[str], flags: Mapping[str, object], encoding: str | None, as_json: bool) -> None:
    games = []
    for index, path in enumerate(paths):
        with about(path):
            if os.path.realpath(path) in map(os.path.realpath, paths[:index]):
                raise UsageError("usage", "it is given twice, and would count twice. Drop one --sheet.")
            games.append(score_sheet(read_sheet(read_bytes(path), encoding), flags))
    if len(games) == 1:
        _show_game(paths[0], games[0], as_json)
        return
    evening = standings(games)
    if as_json:
        totals = {"totals": [each.total for each in evening], "wins": [each.wins for each in evening]}
        output.say_json({"games": [*map(_document, games)], "players": [each.name for each in evening], **totals})
    else:
        from ....screen import print_parts, width
        from .drawing import draw_evening

        print_parts(draw_evening(paths, games, evening, width()))
    for path, game in zip(paths, games, strict=True):
        _remark(path, game, f"{plain(path)}: ")


def change_sheet(
    path: str,
    given: Given | None,
    round_number: int | None,
    flags: Mapping[str, object],
    encoding: str | None,
    *,
    force: bool,
    as_json: bool,
) -> None:
    """Enters the numbers given; with none, takes the last round back."""
    if path in ("", "-"):
        raise UsageError("usage", "To change a sheet, --sheet needs the name of a file.")
    with LockedFile(path) as file:
        with about(path):
            if not file.exists and (round_number or 1) > 1:
                message = f"there is no such sheet, so its next round is 1, not {round_number}. Check the name."
                raise UsageError("bad-option", message)
            old = file.read() if file.exists or not given else b""
            keeper = Keeper(open_sheet(old, given or [], flags, encoding, path), flags, force=force)
            if given:
                keeper.enter(given, round_number, _next_file(path))
            else:
                keeper.undo()
            new, game = keeper.finish(encoding)
        if new != old:
            with output.saving():
                file.replace(new)
    _show_game(path, game, as_json, keeper)


def _show_game(path: str, game: Game, as_json: bool, keeper: Keeper | None = None) -> None:
    """Remarks follow the board, where a long game does not scroll them away."""
    story = [plain(line) for line in keeper.story] if keeper else []
    if as_json:
        changes = {"changes": keeper.changes} if keeper and keeper.changes is not None else {}
        output.say_json(_document(game) | changes)
        for line in story:
            output.remark(line)
    else:
        from ....screen import print_parts, width
        from .drawing import draw_game

        if game.over and path != "-":
            story.append(f"Game over. For the next, name a new file, such as --sheet {_next_file(path)}")
        told = ["", *(output.wrapped(line, width()) for line in story)] if story else []
        print_parts([*draw_game(game, width()), *told])
    _remark(path, game)


def _remark(path: str, game: Game, lead: str = "") -> None:
    for remark in game.remarks:
        output.remark(f"{plain(path)}: {remark}")
    for warning in game.warnings(latecomers=False):
        output.remark(f"Warning: {lead}{warning}")


def _document(game: Game) -> dict[str, object]:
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
    }


def _next_file(path: str) -> str:
    """`friday-2.csv` after `friday.csv`: the first such name that is free."""
    stem, extension = os.path.splitext(path)
    stem, number = re.sub(r"(?<![0-9])-[0-9]$", "", stem), 2
    extension = extension if extension.lower() == ".tsv" else ".csv"
    while os.path.lexists(name := f"{stem}-{number}{extension}"):
        number += 1
    return arguments(plain(name))
