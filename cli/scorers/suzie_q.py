"""`suzie-q score`: one round from a real table, or a whole sheet of them."""

import sys
from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...engines.options import read_options
from ...engines.suzie_q.digits import left
from ...engines.suzie_q.options import SuzieOptions
from ...engines.suzie_q.results import judge, judge_all
from ...engines.suzie_q.scoring import Scorecard
from ...engines.words import spaced
from ...saves.files import LockedFile, about, read_file
from ...saves.sheet import DASH
from ...saves.suzie_q import Given, add_round, irregularities, read_numbers, read_scores, seat_names
from ...saves.text import decode
from .. import output
from ..flags import Json, takes_game_options, text_option
from ..source import read_stdin


@takes_game_options(but="sealed")
def score(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="NUMBERS...", help="882 or ann=882; - for a player out of digits. Default: stdin."),
    ] = None,
    round_number: Annotated[
        int | None,
        typer.Option("--round", metavar="N", help="Sets the bonus; round 5 doubles.  [default: 1]"),
    ] = None,
    sheet: Annotated[
        str | None,
        text_option("--sheet", metavar="FILE", help="A CSV of the game, to score or to add a round to."),
    ] = None,
    as_json: Json = False,
    **options: object,
) -> None:
    """Score a round, or keep score, at a real table.

    Examples:
      turnpipe suzie-q score 882 650 431
      turnpipe suzie-q score --round 2 ann=975 bob=541 cy=310
      turnpipe suzie-q score --sheet friday.csv ann=882 bob=650 cy=431
      turnpipe suzie-q score --sheet friday.csv
    """
    chosen = read_options(SuzieOptions, options)
    chosen.check()
    if round_number is not None and not 1 <= round_number <= chosen.rounds:
        raise UsageError("bad-option", f"--round is 1 to {chosen.rounds}, not {round_number}.")
    if sheet is None:
        if not words and not output.is_terminal(sys.stdin):
            with about("stdin"):
                words = [line.partition("#")[0] for line in decode(read_stdin(), "bad-numbers").text.splitlines()]
        _score_round(read_numbers(words or []), round_number or 1, chosen, as_json)
    elif words:
        _print_sheet(*_add_round(sheet, read_numbers(words), round_number, chosen), chosen, as_json)
    elif round_number is not None:
        raise UsageError("usage", "A sheet knows its own rounds. Drop --round.")
    else:
        with about(sheet):
            data = read_stdin() if sheet == "-" else read_file(sheet)
            table = read_scores(data, chosen)
        _print_sheet(*table, chosen, as_json)


def _score_round(given: Given, round_number: int, options: SuzieOptions, as_json: bool) -> None:
    names = seat_names(given, options)
    card = Scorecard.blank(len(names))
    card.rounds = [[]] * (round_number - 1)
    judged = judge(card, [number for _, number in given], names, options)
    if as_json:
        output.say_json(judged)
        return
    from ..boards import columns, fit, name_width
    from ..screen import print_parts

    rows = [["", "Number", "Points", "Crossed", f"Round {round_number}"]]
    for result in judged.results:
        why = f"passes, with the bonus of {result.bonus}" if result.bonus else "passes" if result.passed else result.why
        name = fit(result.name, name_width(names))
        rows.append([name, result.number or DASH, str(result.points), spaced(result.crossed), why])
    print_parts(columns(rows, "<<><<"))


def _add_round(path: str, given: Given, round_number: int | None, options: SuzieOptions) -> tuple[list[str], Scorecard]:
    if path in ("", "-"):
        raise UsageError("usage", "To add a round, --sheet needs the name of a file.")
    separator = "\t" if path.lower().endswith(".tsv") else ","
    with LockedFile(path) as file:
        with about(path):
            grown, names, card = add_round(file.read() if file.exists else b"", given, round_number, options, separator)
        with output.saving():
            file.replace(grown)
    return names, card


def _print_sheet(names: list[str], card: Scorecard, options: SuzieOptions, as_json: bool) -> None:
    rounds = judge_all(card.rounds, names, options)
    over = len(rounds) == options.rounds
    winners = card.leaders() if over else []
    digits_left = [left(crossed) for crossed in card.crossed]
    warnings = irregularities(rounds)
    for warning in warnings:
        output.remark(f"Warning: {warning}")
    if as_json:
        document = {"players": names, "rounds": rounds, "totals": card.totals, "winners": winners}
        output.say_json({**document, "over": over, "digits_left": digits_left, "warnings": warnings})
        return
    from ..boards.suzie_q import draw_rounds, draw_standings
    from ..screen import print_parts, width

    notes = ["wins" if seat in winners else "" for seat in range(1, len(names) + 1)]
    if rounds:
        print_parts([*draw_rounds(rounds, options.rounds, width()), ""])
    print_parts(draw_standings(names, digits_left, card.totals, notes, over=over))
