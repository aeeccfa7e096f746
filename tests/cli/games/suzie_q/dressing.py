"""A known game, dressed as people and programs keep one. `make sheets` tries many more than the tests do."""

import csv
import datetime
import io
import random
import sys
from typing import NamedTuple

from tests.saves.sheets.books import Shown, ods, xls, xlsx
from turnpipe.cli.games.suzie_q.score.files import read_game
from turnpipe.cli.games.suzie_q.score.sheet import Request
from turnpipe.engines.errors import TurnpipeError
from turnpipe.engines.suzie_q.options import SuzieQOptions
from turnpipe.engines.suzie_q.rules.digits import numbers_without
from turnpipe.engines.suzie_q.rules.scoring import Scorecard

NAMES = ["ann", "Bob", "cy", "José", "Zoë", "Mary Ann", "Max", "O'Neil", "May", "Player 2", "Al|x", "R2D2", "Vi"]
WHEN = [
    "2026-12-18",
    "12/18/2026 19:{:02}:11",
    "19:{:02}",
    "18.12.2026",
    "18 Dec",
    "7:{:02} PM",
    "2026-12-18T19:{:02}:00Z",
]
TITLES = [
    ["Suzie-Q"],
    ["Game night 2026"],
    ["Friday", "3 May"],
    ["# at the Crown"],
    ["Week 12"],
    ["Date:", "18/12/2026"],
]
NOTES = [["Played at home"], ["thanks", "all"], ["Next: 8 January, 19:30"]]


class Dressed(NamedTuple):
    data: bytes
    names: list[str]
    totals: list[int]
    doubts: list[str]  # the habits for which a refusal is right


def play(luck, seats, options):
    card = Scorecard.blank(seats)
    rounds = luck.randint(1, options.rounds)
    arrives = luck.randrange(rounds) if seats > 2 and luck.random() < 0.3 else 0
    late = luck.randrange(seats)
    for index in range(rounds):
        numbers = [luck.choice(numbers_without(crossed) or [""]) for crossed in card.crossed]
        if index < arrives:
            numbers[late] = ""
        card.score_round(numbers, options)
    return card


def dress(seed):
    luck, doubts = random.Random(seed), []

    def maybe(chance):
        return luck.random() < chance

    names = luck.sample(NAMES, luck.randint(2, 5))
    options = SuzieQOptions(edition="the-number" if len(names) > 2 and maybe(0.15) else "suzie-q")
    card = play(luck, len(names), options)
    count, is_across = len(card.rounds), maybe(0.3)
    kind = luck.choices([",", ";", "\t", "markdown", xlsx, ods, xls], [20, 10, 10, 10, 1, 8, 1])[0]
    absent, drops_zeros = luck.choice(["-", "", "\u2013"]), maybe(0.5)
    shown = luck.choice(["", "000", "yyyy-mm-dd"]) if callable(kind) else ""
    if maybe(0.04) and not all(map(all, card.rounds)) and shown != "000":
        absent = "0"
        doubts.append("zero for absent")

    if not all(map(any, card.rounds)):  # an empty row is a round still to come
        absent = "-"

    def cell(number):
        if number and shown:
            return Shown(int(number), shown)
        return (int(number) if drops_zeros else number) if number else absent

    is_short = shown != "000" and (drops_zeros or shown)
    if is_short and any("000" in numbers for numbers in card.rounds):
        doubts.append("bare zero")
    is_merged = maybe(0.15)
    columns = []
    for seat, name in enumerate(names):
        columns.append([name, *(cell(numbers[seat]) for numbers in card.rounds)])
        if is_merged:
            columns.append(["", *(luck.randrange(20) for _ in range(count))])
    label = luck.choice([None, "{}", "{}", "Round {}", "R{}", "{}."])
    if is_short and not label and any(max(card.rounds[end]) < "100" for end in (0, -1)):
        doubts.append("small first or last row")
    if is_short and names[2:] and any("" < max(each) < "100" for each in zip(*card.rounds, strict=True)):
        doubts.append("only small numbers under a name")
    if maybe(0.2):
        when = luck.choice(WHEN)
        days = [datetime.date(2026, 12, 18) if callable(kind) else when.format(row) for row in range(count)]
        heading = luck.choice(["When", "Datum", "Timestamp", "Date"])
        columns.insert(luck.choice([0, len(columns)]), [heading, *days])
    if maybe(0.15):
        columns.append(["notes", *(luck.choice(["", "close", "bob had 2 tries"]) for _ in range(count))])
    if label:
        head = luck.choice(["", "Player", "name", "Round"] if is_across else ["round", "ROUND", "Runde", "#", ""])
        columns.insert(0, [head, *(label.format(row + 1) for row in range(count))])
    if not is_across and maybe(0.15):
        columns.insert(0, ["", *range(count)])
    if is_short and not label and not is_across and count == 1 and card.rounds[0][0] == "001":
        doubts.append("1 or 001")
    rows = [list(row) for row in zip(*columns, strict=True)]
    places = [rows[0].index(name) for name in names]
    sums = [card.totals[places.index(column)] if column in places else "" for column in range(len(columns))]
    if label and maybe(0.3):
        rows.append([luck.choice(["Total", "TOTALS", "Score", "Sum:"]), *sums[1:]])
    elif maybe(0.06):
        rows.append([each and each + luck.randrange(3) for each in sums])
        doubts.append("totals with no label")
    if is_merged and maybe(0.5):
        rows.insert(1, ["Number" if c in places else "Pts" if c - 1 in places else "" for c in range(len(columns))])
    elif maybe(0.04):
        rows.insert(1, [f"colour {'abcdefghijklmnop'[c]}" if c in places else "" for c in range(len(columns))])
        doubts.append("two rows of words")
    if is_across:
        rows = [list(row) for row in zip(*rows, strict=True)]
    if maybe(0.15) and kind != "markdown":
        rows = [["", *row] for row in rows]
    if maybe(0.2) and kind != "markdown":
        rows.insert(luck.randrange(len(rows)), [""] * len(rows[0]))
    above = [luck.choice(TITLES), []][: luck.choice([0, 0, 1, 2])]
    above += [["# edition: the-number"]] if options.edition == "the-number" else []
    below = [[], luck.choice(NOTES)] if maybe(0.2) else []
    if callable(kind):
        sheets = {"_Example": [["x", "y"], [111, 222]], "About": [["Fridays"]]} if maybe(0.3) else {}
        return Dressed(kind(sheets | {"Game": above + rows + below}), names, card.totals, doubts)
    text = _markdown(above, rows, below, maybe(0.5)) if kind == "markdown" else _csv(above + rows + below, kind, luck)
    return Dressed(text.encode(luck.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])), names, card.totals, doubts)


def _csv(rows, separator, luck):
    text, width = io.StringIO(), max(map(len, rows)) if luck.random() < 0.5 else 0
    quoting, ending = luck.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), luck.choice(["\n", "\r\n"])
    writer = csv.writer(text, delimiter=separator, quoting=quoting, lineterminator=ending)
    writer.writerows([*row, *[""] * (width - len(row))] for row in rows)
    return text.getvalue()


def _markdown(above, rows, below, is_bold):
    cells = [[str(cell).replace("|", "\\|") for cell in row] for row in rows]
    for row in [cells[0], cells[-1]] if is_bold else []:
        row[:] = [cell and f"**{cell}**" for cell in row]
    table = [f"| {' | '.join(row)} |" for row in [cells[0], [":--"] * len(cells[0]), *cells[1:]]]
    return "\n".join([*map(", ".join, above), *table, *map(", ".join, below)]) + "\n"


def fault(seed):
    """What is wrong with the reading of one dressed game, if anything."""
    dressed = dress(seed)
    try:
        game = read_game(dressed.data, Request()).game
    except TurnpipeError as error:
        return None if dressed.doubts else f"refused: {error.message}"
    if (game.names, game.card.totals) != (dressed.names, dressed.totals):
        return f"misread: {game.summary}, for {dressed.names} {dressed.totals} {dressed.doubts}"
    return None


if __name__ == "__main__":
    faults = [f"{seed}: {found}" for seed in range(int(sys.argv[1])) if (found := fault(seed))]
    sys.exit("\n".join(faults) or None)
