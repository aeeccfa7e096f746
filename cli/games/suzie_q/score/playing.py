"""A sheet's rounds, played as moves."""

from .....engines.errors import UsageError
from .....engines.suzie_q.rules.digits import ALL_DIGITS
from .....engines.suzie_q.rules.scoring import Scorecard
from .....saves.header import Header
from .....saves.match import Match
from .game import Game

_REMEDY = "A save holds only legal moves. Correct the cell, or keep this game as a sheet."


def played_match(game: Game, header: Header) -> Match:
    """The match in which the sheet's numbers were written. Raises `UsageError` at the first that the rules forbid."""
    match, card = Match.begin(header), Scorecard.blank(len(game.names))
    for row, judged, numbers in zip(game.table.rounds, game.rounds, game.card.rounds, strict=True):
        for seat, (column, result) in enumerate(zip(game.table.players, judged.results, strict=True), 1):
            lead = f"{game.table.address(row, column)}: in round {judged.round}, {result.name}"
            if result.rule == "Q2.5":
                raise UsageError("bad-sheet", f"{lead}'s {result.why} (rule Q2.5). {_REMEDY}", "Q2.5")
            if result.number:
                match.move(result.number, seat)
            elif card.crossed[seat - 1] != ALL_DIGITS:
                cause = f"{lead} wrote nothing, though not out of digits (rule Q2.7)."
                raise UsageError("bad-sheet", f"{cause} {_REMEDY}", "Q2.7")
        card.score_round(numbers, game.options)
    return match
