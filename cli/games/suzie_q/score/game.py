"""A sheet, scored."""

from collections.abc import Mapping

from msgspec import Struct

from .....engines.errors import UsageError
from .....engines.seats import check_count, check_names
from .....engines.suzie_q.options import ROUNDS_IN_SET, SuzieQOptions
from .....engines.suzie_q.rules.digits import ALL_DIGITS, is_number
from .....engines.suzie_q.rules.results import Round, judge_all
from .....engines.suzie_q.rules.scoring import NOTHING, Scorecard
from .....engines.words import listed
from .....saves.advice import arguments
from .....saves.sheets.grid import DASH, Row
from . import labels
from .numbers import not_a_number
from .sheet import Sheet, TextSheet
from .table import Table


class Game(Struct):
    names: list[str]
    options: SuzieQOptions
    card: Scorecard
    rounds: list[Round]
    remarks: list[str]  # on how the sheet was read

    @property
    def over(self) -> bool:
        return len(self.rounds) == self.options.rounds

    @property
    def winners(self) -> list[int]:
        return self.card.leaders() if self.over else []

    def warnings(self, *, latecomers: bool = True) -> list[str]:
        """What the rules do not allow. `latecomers` includes the rounds before a player's first number."""
        warnings = []
        for each in self.rounds:
            earlier = self.rounds[(each.round - 1) // ROUNDS_IN_SET * ROUNDS_IN_SET : each.round - 1]
            for seat, result in enumerate(each.results):
                lead = f"round {each.round}: {result.name}"
                counts = latecomers or any(numbers[seat] for numbers in self.card.rounds[: each.round])
                if result.rule == "Q2.5":
                    warnings.append(f"{lead}'s {result.why}, so it scores nothing and blocks nobody (rule Q2.5)")
                elif counts and not result.number and sum(len(past.results[seat].crossed) for past in earlier) < 10:
                    warnings.append(f"{lead} wrote nothing, though not out of digits (rule Q2.7)")
        return warnings


def score_sheet(sheet: Sheet, flags: Mapping[str, object]) -> Game:
    table, options = sheet.table, sheet.remembered.with_flags(flags)
    names = table.names
    _check_players(table, options)
    card = Scorecard.blank(len(names))
    before = list(card.totals)
    for row in table.rounds:
        if len(card.rounds) == options.rounds:
            advice = f"{two_sets_advice(sheet, options)}To remove the last round, use --undo."
            raise UsageError(
                "bad-sheet", f"{table.row_name(row)}: the game ended with round {options.rounds}. {advice}"
            )
        _check_not_points(table, row, card.totals, before)
        before = list(card.totals)
        card.score_round([_number(sheet, row, seat, card) for seat in range(len(names))], options)
    return Game(names, options, card, judge_all(card.rounds, names, options), sheet.all_remarks() + _doubts(table))


def two_sets_advice(sheet: Sheet, options: SuzieQOptions) -> str:
    """A sentence, if it applies, about a game that is over."""
    could = options.rounds == ROUNDS_IN_SET and "edition" not in sheet.remembered.values
    seated = len(sheet.table.players) in SuzieQOptions(edition="the-number").player_counts
    return "For a second set, add --edition the-number. " * (could and seated)


def heading_advice(table: Table) -> str:
    """A sentence for a refusal that may come of a wrong guess at the names."""
    if not table.names_are_a_guess:
        return ""
    where = table.row_name(table.heading)
    return f"\nIf the words in {where} are not all players, delete any title, and head the rounds with the word round."


def _check_players(table: Table, options: SuzieQOptions) -> None:
    try:
        check_count(len(table.players), options.player_counts, options.title)
    except UsageError as error:
        if table.heading.cells and 0 < len(table.players) < 10:
            error.message += f" Its players were read as {listed(name[:20] for name in table.names)}."
            error.message += heading_advice(table)
        raise
    check_names(table.names)


def _number(sheet: Sheet, row: Row, seat: int, card: Scorecard) -> str:
    table = sheet.table
    cell, name = table.numbers(row)[seat], table.names[seat]
    if cell == DASH or (not cell and card.crossed[seat] == ALL_DIGITS):
        return NOTHING
    if cell and is_number(cell.zfill(3)):  # spreadsheets drop leading zeros
        return cell.zfill(3)
    where = f"{table.cell_name(row, table.players[seat])}: {name}"
    command = f" with --round {len(card.rounds) + 1} {arguments(f'{name}=NUMBER')}"
    remedy = f"Mend it{command * isinstance(sheet, TextSheet)}; write - for no number."
    if not any(labels.is_figure(each.cell(table.players[seat])) for each in table.rounds):
        remedy += " If that is no player, rename it notes."
    elif cell and (cell.startswith("#") or not any(map(labels.is_figure, table.numbers(row)))):
        remedy += f" If {table.row_name(row)} is no round, delete it."
    if cell:
        raise not_a_number(cell, remedy, f"{where}'s ")
    raise UsageError("bad-numbers", f"{where} has no number. {remedy}")


def _check_not_points(table: Table, row: Row, totals: list[int], before: list[int]) -> None:
    """A row with no label that holds just the points so far, or the last round's, was hardly played."""
    gains = [now - then for now, then in zip(totals, before, strict=True)]
    if not table.counters and any(totals) and table.numbers(row) in ([*map(str, totals)], [*map(str, gains)]):
        message = f"{table.row_name(row)} could be points or a round. Remove it, or write 007 for 7."
        raise UsageError("bad-sheet", message)


def _doubts(table: Table) -> list[str]:
    """Players who may be none: the words of a title, or the headings of the scorekeeper's own sums."""
    doubts = []
    if table.names_are_a_guess or any(name[0].isdigit() for name in table.names):
        why = "" if table.rounds else "it has no round yet, so "
        doubts.append(f"{why}took {listed(table.names)} in {table.row_name(table.heading)} for the players.")
    for name, column in zip(table.names, table.players, strict=True):
        cells = [row.cell(column) for row in table.rounds if row.cell(column).isdigit()]
        if cells and not any(map(labels.is_three_digits, cells)):
            doubts.append(f"took {name} for a player, and {cells[0]} for {cells[0].zfill(3)}.")
        elif cells and labels.heads_aside(name):
            doubts.append(f"took {name} for a player, because of the three digits in {max(cells, key=len)}.")
    return doubts
