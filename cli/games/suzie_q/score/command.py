"""`suzie-q score`: one round from a real table, a sheet of them, or an evening of sheets."""

import os
import sys
from collections.abc import Mapping
from typing import Annotated

import typer

from .....engines.errors import UsageError
from .....engines.options import read_options
from .....engines.suzie_q.options import SuzieQOptions
from .....engines.suzie_q.rules.results import judge
from .....engines.suzie_q.rules.scoring import Scorecard
from .....engines.words import plain
from .....saves.disk.files import naming_file
from ....reports.printer import Printer
from ....shell.flags import takes_game_options, text_option
from ....shell.streams import Streams
from ....terminal import is_terminal
from ...reading import Encoding, PlayersIn, Worksheet, check_encoding, read_bytes, read_text, way_round
from .numbers import read_numbers, seat_names


@takes_game_options(but="sealed")
def score(
    out: Streams,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="NUMBERS...", help="882 or ann=882; - for a player with no number. Default: stdin."),
    ] = None,
    round_number: Annotated[
        int | None,
        typer.Option(
            "--round", metavar="N", help="Sets the bonus (default 1; round 5 doubles). On a sheet, the round to mend."
        ),
    ] = None,
    sheets: Annotated[
        list[str] | None,
        text_option("--sheet", metavar="FILE", help="A game's CSV or workbook. Give several for the evening."),
    ] = None,
    live: Annotated[bool, typer.Option("--live", help="Ask for the sheet's numbers, round by round.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Remove the sheet's last round.")] = False,
    renames: Annotated[
        list[str] | None, text_option("--rename", metavar="OLD=NEW", help="Change a name on the sheet.")
    ] = None,
    leavers: Annotated[
        list[str] | None, text_option("--leave", metavar="NAME", help="A player who needs no more numbers.")
    ] = None,
    season: Annotated[
        bool, typer.Option("--season", help="Add up the sheets, folders and workbooks given in place of numbers.")
    ] = False,
    table: Annotated[str | None, text_option("--csv", metavar="FILE", help="Write the season's table.")] = None,
    force: Annotated[
        bool,
        typer.Option(
            "--force", help="Add a round that repeats the last, replace one without names, or any --csv file."
        ),
    ] = False,
    players_in: PlayersIn = None,
    worksheet: Worksheet = None,
    encoding: Encoding = None,
    **options: object,
) -> None:
    """Score a round, or keep score, at a real table.

    Numbers given with --sheet are added as its next round, and a new name among them joins the game. A sheet
    remembers the options that it was written with.

    Examples:
      turnpipe suzie-q score 882 650 431
      turnpipe suzie-q score --round 2 ann=975 bob=541 cy=310
      turnpipe suzie-q score --sheet friday.csv --live
      turnpipe suzie-q score --sheet friday.csv ann=882 bob=650 cy=431
      turnpipe suzie-q score --sheet friday.csv --round 1 cy=413
      turnpipe suzie-q score --sheet friday.csv --leave bob
      turnpipe suzie-q score --sheet friday.csv --sheet friday-2.csv
      turnpipe suzie-q score --season club/ --csv table.csv
    """
    check_encoding(encoding)
    chosen = read_options(SuzieQOptions, options)
    changes = {"--round": round_number is not None, "--undo": undo, "--rename": renames, "--leave": leavers}
    reading = {"--players-in": players_in, "--worksheet": worksheet}
    if not season:
        _refuse({"--csv": table is not None}, "is for a season. Add --season, or drop it.")
    if not sheets and not season:
        for_sheets = changes | reading | {"--round": False, "--live": live, "--force": force}
        _refuse(for_sheets, "is for a sheet. Add --sheet FILE, or drop it.")
        _score_round(words or _typed(encoding), 1 if round_number is None else round_number, chosen, out)
        return
    from .sheet import Request

    renamed = [pair.partition("=")[0].strip() for pair in renames or []]
    request = Request(options, encoding, way_round(players_in), worksheet, season or len(sheets or []) > 1, renamed)
    if season:
        from .season import show_season

        _refuse(changes | {"--live": live}, "changes one sheet, and does not go with --season. Drop one of them.")
        if not words and not sheets:
            raise UsageError("usage", "Name the season's sheets, folders or workbooks, as in: --season club")
        show_season([*(words or []), *(sheets or [])], request, table, force=force, out=out)
        return
    from .showing import show_change, show_sheets

    assert sheets
    if round_number is not None and not words and not (undo or live):
        raise UsageError("usage", "Add the numbers for that round, as in cy=797; or to see the sheet, drop --round.")
    if not (words or live or any(changes.values())):
        show_sheets(sheets, request, out)
        return
    if len(sheets) > 1:
        raise UsageError("usage", "Only one sheet can be changed at a time. Give one --sheet.")
    if sheets[0] in ("", "-"):
        raise UsageError("usage", "To change a sheet, --sheet needs the name of a file.")
    if live:
        from .live import keep_live

        _refuse(changes | {"A number": words}, "does not go with --live, which asks for everything. Drop it.")
        keep_live(sheets[0], request, out)
        return
    if undo and (words or round_number is not None):
        raise UsageError("usage", "--undo removes the last round, and takes no numbers and no --round.")
    from .keeping import Keeper, change_file

    given = read_numbers(words) if words else []
    if round_number is not None:
        _check_round(sheets[0], round_number)

    def change(keeper: Keeper) -> None:
        if undo:
            keeper.undo()
        if renames:
            keeper.rename(renames)
        for name in leavers or []:
            keeper.leave(name)
        if given:
            keeper.enter(given, round_number, force=force)

    show_change(sheets[0], change_file(sheets[0], request, given, change, out), out)


def _refuse(flags: Mapping[str, object], why: str) -> None:
    for flag, is_given in flags.items():
        if is_given:
            raise UsageError("usage", f"{flag} {why}")


def _check_round(path: str, round_number: int) -> None:
    if round_number < 1:
        raise UsageError("bad-option", f"--round is 1 or more, not {round_number}.")
    if round_number > 1 and not os.path.exists(path):
        cause = f"there is no such sheet, so its next round is 1, not {round_number}."
        raise UsageError("bad-option", f"{plain(path)}: {cause} Check the name.")


def _typed(encoding: str | None) -> list[str]:
    if is_terminal(sys.stdin):
        return []
    with naming_file("stdin"):
        document, _ = read_text(read_bytes("-"), "bad-numbers", encoding)
    return [line.partition("#")[0] for line in document.text.splitlines()]


def _score_round(words: list[str], round_number: int, options: SuzieQOptions, out: Printer) -> None:
    options.check()
    if not 1 <= round_number <= options.rounds:
        raise UsageError("bad-option", f"--round is 1 to {options.rounds}, not {round_number}.")
    given = read_numbers(words)
    names = seat_names(given, options)
    card = Scorecard.blank(len(names))
    card.rounds = [[]] * (round_number - 1)
    judged = judge(card, [number for _, number in given], names, options)
    if out.as_json:
        out.json(judged)
        return
    from .drawing import draw_round

    out.parts(draw_round(judged, options, out.width))
