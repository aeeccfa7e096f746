"""`suzie-q score`: one round from a real table, or a whole sheet of them."""

import re
import sys
from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...engines.options import read_options
from ...engines.seats import check_count, check_names, fold, numbered
from ...engines.suzie_q.digits import ALL_DIGITS, is_number, left
from ...engines.suzie_q.options import ROUNDS_IN_SET, SuzieOptions
from ...engines.suzie_q.results import Round, judge, judge_all
from ...engines.suzie_q.scoring import NOTHING, Scorecard
from ...engines.words import counted, listed, quote, spaced
from ...saves.files import LockedFile, about, read_file
from ...saves.sheet import DASH, Row, Sheet
from ...saves.text import decode
from .. import output
from ..flags import Json, takes_game_options, text_option
from ..source import read_stdin

Given = list[tuple[str | None, str]]  # a name, if there was one, and a number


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
                words = decode(read_stdin(), "bad-numbers").text.splitlines()
        _score_round(_read_numbers(words or []), round_number or 1, chosen, as_json)
    elif words:
        _print_sheet(*_add_round(sheet, _read_numbers(words), round_number, chosen), chosen, as_json)
    elif round_number is not None:
        raise UsageError("usage", "A sheet knows its own rounds. Drop --round.")
    else:
        with about(sheet):
            data = read_stdin() if sheet == "-" else read_file(sheet)
            table = _read_sheet(Sheet(data, ROUNDS_IN_SET), chosen)
        _print_sheet(*table, chosen, as_json)


def _read_numbers(words: list[str]) -> Given:
    given: Given = []
    for part in re.split(r"[,;\n]", "\n".join(word.partition("#")[0] for word in words))[:1000]:
        name: list[str] = []
        tokens = re.findall(r"[=:]|[^\s=:]+", part[:1000])
        for index, token in enumerate(tokens):
            if token in "=:":
                continue
            follows = index > 0 and tokens[index - 1] in "=:"
            if not follows and not re.fullmatch(r"[0-9]+|-", token) and {"=", ":"} & {*tokens[index:]}:
                name.append(token)
                continue
            if token != DASH and not is_number(token):
                raise _not_a_number(token)
            if follows and not name:
                raise UsageError("bad-numbers", f"A name is missing before ={token}. Write it as NAME={token}.")
            given.append((" ".join(name) or None, NOTHING if token == DASH else token))
            name = []
        if name:
            raise UsageError("bad-numbers", f"{quote(' '.join(name))} has no number. Write it as NAME=882.")
    if not given:
        raise UsageError("bad-numbers", "Give each player's number: turnpipe suzie-q score 882 650 431")
    return given


def _not_a_number(text: str, where: str = "") -> UsageError:
    message = f"{where}{quote(text)} is not three digits (rule Q2.4). Write 882 or 007, or - for no number."
    return UsageError("bad-numbers", message, "Q2.4")


def _names(given: Given, options: SuzieOptions) -> list[str]:
    check_count(len(given), options.player_counts, options.title)
    names = [name or default for (name, _), default in zip(given, numbered(len(given)), strict=True)]
    check_names(names)
    return names


def _score_round(given: Given, round_number: int, options: SuzieOptions, as_json: bool) -> None:
    names = _names(given, options)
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


def _read_sheet(sheet: Sheet, options: SuzieOptions) -> tuple[list[str], Scorecard]:
    check_count(len(sheet.names), options.player_counts, options.title)
    check_names(sheet.names)
    card = Scorecard.blank(len(sheet.names))
    for row in sheet.rounds:
        _check_room(card, options, f"line {row.line}: ")
        card.score_round([_cell(row, seat, name, card) for seat, name in enumerate(sheet.names)], options)
    return sheet.names, card


def _cell(row: Row, seat: int, name: str, card: Scorecard) -> str:
    cell = row.cells[seat]
    if cell == DASH or (not cell and card.crossed[seat] == ALL_DIGITS):
        return NOTHING
    if not cell:
        raise UsageError("bad-numbers", f"line {row.line}: {name} has no number. Fill it in, or write - for none.")
    if not is_number(cell.zfill(3)):  # spreadsheets drop leading zeros
        raise _not_a_number(cell, f"line {row.line}: {name}'s ")
    return cell.zfill(3)


def _check_room(card: Scorecard, options: SuzieOptions, where: str = "") -> None:
    if len(card.rounds) == options.rounds:
        advice = "For two sets, add --edition the-number." if options.rounds == ROUNDS_IN_SET else "Start a new sheet."
        raise UsageError("bad-sheet", f"{where}the game ended with round {options.rounds}. {advice}")


def _add_round(path: str, given: Given, round_number: int | None, options: SuzieOptions) -> tuple[list[str], Scorecard]:
    if path in ("", "-"):
        raise UsageError("usage", "To add a round, --sheet needs the name of a file.")
    with LockedFile(path) as file:
        with about(path):
            data = file.read() if file.exists else b""
            if data.strip(b"\xef\xbb\xbf \r\n"):
                sheet = Sheet(data, ROUNDS_IN_SET)
            else:
                sheet = Sheet.blank(
                    _names(given, options), "\t" if path.lower().endswith(".tsv") else ",", ROUNDS_IN_SET
                )
            names, card = _read_sheet(sheet, options)
            _check_room(card, options)
            if round_number not in (None, len(card.rounds) + 1):
                raise UsageError("bad-option", f"its next round is {len(card.rounds) + 1}, not {round_number}.")
            numbers = _in_seat_order(given, names)
        card.score_round(numbers, options)
        with output.saving():
            file.replace(sheet.with_round([number or DASH for number in numbers]))
    return names, card


def _in_seat_order(given: Given, names: list[str]) -> list[str]:
    """Named numbers go to their owners, and the rest fill the other seats from the left."""
    if len(given) != len(names):
        raise UsageError(
            "bad-numbers", f"it needs a number each for {listed(names)}, not {counted(len(given), 'number')}."
        )
    seats = [fold(name) for name in names]
    owned: dict[str, str] = {}
    for name, number in given:
        if name and (fold(name) not in seats or fold(name) in owned):
            raise UsageError(
                "bad-numbers", f"{quote(name)} is unknown or given twice. Its players are {listed(names)}."
            )
        if name:
            owned[fold(name)] = number
    rest = iter(number for name, number in given if not name)
    return [owned[seat] if seat in owned else next(rest) for seat in seats]


def _warnings(rounds: list[Round]) -> list[str]:
    warnings = []
    for each in rounds:
        earlier = rounds[(each.round - 1) // ROUNDS_IN_SET * ROUNDS_IN_SET : each.round - 1]
        for seat, result in enumerate(each.results):
            lead = f"round {each.round}: {result.name}"
            if result.rule == "Q2.5":
                warnings.append(f"{lead}'s {result.why}, so it scores nothing and blocks nobody (rule Q2.5)")
            elif not result.number and sum(len(past.results[seat].crossed) for past in earlier) < 10:
                warnings.append(f"{lead} wrote nothing, though not out of digits (rule Q2.7)")
    return warnings


def _print_sheet(names: list[str], card: Scorecard, options: SuzieOptions, as_json: bool) -> None:
    rounds = judge_all(card.rounds, names, options)
    over = len(rounds) == options.rounds
    winners = card.leaders() if over else []
    digits_left = [left(crossed) for crossed in card.crossed]
    warnings = _warnings(rounds)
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
