"""`suzie-q score`: one round from a real table, a sheet of them, or an evening of sheets."""

import sys
from typing import Annotated

import typer

from .....engines.errors import UsageError
from .....engines.options import read_options
from .....engines.suzie_q.options import SuzieQOptions
from .....engines.suzie_q.rules.results import judge
from .....engines.suzie_q.rules.scoring import Scorecard
from .....saves.disk.files import about
from .... import output
from ....flags import Json, takes_game_options, text_option
from ...reading import Encoding, check_encoding, read_bytes, read_text
from .numbers import read_numbers, seat_names


@takes_game_options(but="sealed")
def score(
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
    undo: Annotated[bool, typer.Option("--undo", help="Remove the sheet's last round.")] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Add a round that repeats the last, or replace one without names.")
    ] = False,
    encoding: Encoding = None,
    as_json: Json = False,
    **options: object,
) -> None:
    """Score a round, or keep score, at a real table.

    Numbers given with --sheet are added as its next round, and a new name among them joins the game. A sheet
    remembers the options that it was written with.

    Examples:
      turnpipe suzie-q score 882 650 431
      turnpipe suzie-q score --round 2 ann=975 bob=541 cy=310
      turnpipe suzie-q score --sheet friday.csv ann=882 bob=650 cy=431
      turnpipe suzie-q score --sheet friday.csv --round 1 cy=413
      turnpipe suzie-q score --sheet friday.csv --undo
      turnpipe suzie-q score --sheet friday.csv --sheet friday-2.csv
    """
    check_encoding(encoding)
    chosen = read_options(SuzieQOptions, options)
    if not sheets:
        if undo or force:
            raise UsageError("usage", f"--{'undo' if undo else 'force'} is for a sheet. Add --sheet FILE, or drop it.")
        _score_round(words or _typed(encoding), 1 if round_number is None else round_number, chosen, as_json)
        return
    from .sheets import change_sheet, show_sheets

    if undo and (words or round_number is not None):
        raise UsageError("usage", "--undo removes the last round, and takes no numbers and no --round.")
    if round_number is not None and round_number < 1:
        raise UsageError("bad-option", f"--round is 1 or more, not {round_number}.")
    if not words and not undo:
        if round_number is not None:
            raise UsageError(
                "usage", "Add the numbers for that round, as in cy=797; or to see the sheet, drop --round."
            )
        show_sheets(sheets, options, encoding, as_json)
    elif len(sheets) > 1:
        raise UsageError("usage", "Only one sheet can be changed at a time. Give one --sheet.")
    else:
        given = read_numbers(words) if words else None
        change_sheet(sheets[0], given, round_number, options, encoding, force=force, as_json=as_json)


def _typed(encoding: str | None) -> list[str]:
    if output.is_terminal(sys.stdin):
        return []
    with about("stdin"):
        document, _ = read_text(read_bytes("-"), "bad-numbers", encoding)
    return [line.partition("#")[0] for line in document.text.splitlines()]


def _score_round(words: list[str], round_number: int, options: SuzieQOptions, as_json: bool) -> None:
    options.check()
    if not 1 <= round_number <= options.rounds:
        raise UsageError("bad-option", f"--round is 1 to {options.rounds}, not {round_number}.")
    given = read_numbers(words)
    names = seat_names(given, options)
    card = Scorecard.blank(len(names))
    card.rounds = [[]] * (round_number - 1)
    judged = judge(card, [number for _, number in given], names, options)
    if as_json:
        output.say_json(judged)
        return
    from ....screen import print_parts, width
    from .drawing import draw_round

    print_parts(draw_round(judged, options, width()))
