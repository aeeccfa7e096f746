"""Suzie-Q at a real table: numbers as they are called out, and the sheet that keeps them."""

import re
from contextlib import suppress

from ..engines.errors import TurnpipeError, UsageError
from ..engines.seats import check_count, check_names, fold, numbered
from ..engines.suzie_q.digits import ALL_DIGITS, is_number
from ..engines.suzie_q.options import ROUNDS_IN_SET, SuzieOptions
from ..engines.suzie_q.results import Round
from ..engines.suzie_q.scoring import NOTHING, Scorecard
from ..engines.words import counted, listed, quote
from .sheet import DASH, Row, Sheet

Given = list[tuple[str | None, str]]  # a name, if there was one, and a number


def read_numbers(words: list[str]) -> Given:
    given: Given = []
    for part in re.split(r"[,;\n]", "\n".join(words))[:1000]:
        name: list[str] = []
        tokens = re.findall(r"[=:]|[^\s=:]+", part[:1000])
        for index, token in enumerate(tokens):
            if token in "=:":
                continue
            follows = index > 0 and tokens[index - 1] in "=:"
            is_word = not re.fullmatch(r"[0-9]+|-", token) or tokens[index + 1 : index + 2] in (["="], [":"])
            if not follows and is_word and {"=", ":"} & {*tokens[index:]}:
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


def seat_names(given: Given, options: SuzieOptions) -> list[str]:
    check_count(len(given), options.player_counts, options.title)
    names = [name or default for (name, _), default in zip(given, numbered(len(given)), strict=True)]
    check_names(names)
    return names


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


def add_round(
    data: bytes, given: Given, round_number: int | None, options: SuzieOptions, separator: str = ","
) -> tuple[bytes, list[str], Scorecard]:
    """The sheet with one more round, its names and its scores. `separator` is for a sheet that is still empty."""
    if data.strip(b"\xef\xbb\xbf \r\n"):
        sheet = Sheet(data, ROUNDS_IN_SET)
    else:
        sheet = Sheet.blank(seat_names(given, options), separator, ROUNDS_IN_SET)
    names, card = _read_sheet(sheet, options)
    _check_room(card, options)
    if round_number not in (None, len(card.rounds) + 1):
        raise UsageError("bad-option", f"its next round is {len(card.rounds) + 1}, not {round_number}.")
    numbers = _in_seat_order(given, names)
    card.score_round(numbers, options)
    with suppress(TurnpipeError, UnicodeError):
        grown = sheet.with_round([number or DASH for number in numbers])
        if read_scores(grown, options) == (names, card):
            return grown, names, card
    raise UsageError("bad-sheet", "a new row would be misread. Give it one row of names, and then only rounds.")


def read_scores(data: bytes, options: SuzieOptions) -> tuple[list[str], Scorecard]:
    return _read_sheet(Sheet(data, ROUNDS_IN_SET), options)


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


def irregularities(rounds: list[Round]) -> list[str]:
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
