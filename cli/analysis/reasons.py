"""Why a bot prefers one move to another, in a sentence that is true of the position."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from ...engines.bots.weighing import lead
from ...engines.game import AnyGame
from ...engines.strategy import Term
from ...engines.words import listed
from ...saves.secrecy import other_deals
from .preview import Previews

_DEALS = 6
_CLOSE = 0.02  # in values from 0 to 1, which a search cannot tell apart
AT_ONCE, FOLLOWED_UP, AHEAD = range(3)  # how far a comparison looks; only a search looks ahead
_WHEN = ("At once", "With your follow-up", "Looking ahead")
_MOST_TERMS = 2
_LONGEST_TURN = 12  # moves
_CLAUSE_END = re.compile(r"; (?![^(]*\))")  # not inside brackets

Standing = Sequence[Term]


class Reasons:
    """Compares a seat's moves in the same imagined deals, by the terms that its game's strategy names."""

    def __init__(self, game: AnyGame, seat: int) -> None:
        self._seat, self._previews = seat, Previews(game, seat)
        self._deals = list(other_deals(game, [seat], _DEALS))
        self._strategy = self._deals[0].strategy()
        self._standings: dict[tuple[str, int], list[Standing]] = {}

    def of_ranking(self, valued: Sequence[tuple[str, float]], place: int, depth: int) -> str:
        """Why the move at this place stands above the next; or, for the last, why the one before is better."""
        if len(valued) == 1:
            is_forced = len(self._deals[0].moves(self._seat)) == 1
            return "It is the only legal move." if is_forced else "The bot finds no better move."
        is_last = place + 1 == len(valued)
        (move, value), (other, worse) = valued[place - is_last], valued[place - is_last + 1]
        is_close = value - worse <= (_CLOSE if depth == AHEAD else 0)
        if is_last:
            return (
                f"Too close to tell from {move}." if is_close else f"{move} is better. {self.over(move, other, depth)}"
            )
        reason = self.over(move, other, depth)
        if not is_close:
            return reason
        if not self.gain(move, other, depth):
            return f"{reason} The two are too close to tell apart."
        in_return = self._counted(other, move, min(depth, FOLLOWED_UP))
        return (
            f"{reason} Even so, it is too close to tell from {other}{in_return and ', which leaves you '}{in_return}."
        )

    def over(self, move: str, other: str, depth: int = AHEAD) -> str:
        """What it gains, or else how the two differ; or, if they are one idea, what it has over another kind."""
        if said := self._contrast(move, other, depth):
            return said
        foil = self._foil(move, other)
        said = (foil and self._contrast(move, foil, depth)) or f"What it does: {self._explain(move)}."
        return f"{said} {other} is the same idea."

    def _contrast(self, move: str, other: str, depth: int) -> str:
        return self.gain(move, other, depth) or self._difference(move, other)

    def gain(self, move: str, other: str, depth: int = AHEAD) -> str:
        """What the move achieves that the other does not, at the soonest time up to `depth`, if it can be counted."""
        if said := self._strategy.why(self._deals[0], self._seat, move, other):
            return said
        own, rival = self._previews.of(move), self._previews.of(other)
        if rival.loses and not own.loses:
            return f"It avoids losing at once, as {other} would."
        if own.ends_game and not own.loses and not rival.ends_game:
            return f"It ends the game now, which {other} does not."
        for sooner, when in enumerate(_WHEN[: depth + 1]):
            if gains := self._counted(move, other, sooner):
                return f"{when}, it leaves you {gains} than {other} does."
        return ""

    def _foil(self, move: str, other: str) -> str | None:
        """The best-rated move that begins otherwise than these two, or else that ends otherwise."""
        for word in (0, -1):
            taken = {move.split()[word], other.split()[word]}
            if foil := next((each for each in self._ranked if each.split()[word] not in taken), None):
                return foil
        return None

    @cached_property
    def _ranked(self) -> list[str]:
        game = self._deals[0].copy()
        ratings = dict(zip(game.moves(self._seat), self._strategy.rate(game, self._seat), strict=True))
        return sorted(ratings, key=lambda move: -ratings[move])

    def _difference(self, move: str, other: str) -> str:
        own, theirs = self._clauses_apart(move, other), self._clauses_apart(other, move)
        if own and theirs:
            return f'The difference: "{own}", against "{theirs}" for {other}.'
        if own:
            return f'The difference from {other}: "{own}".'
        return theirs and f'The difference: only {other} has "{theirs}".'

    def _clauses_apart(self, move: str, other: str) -> str:
        """Those of a move's explanation that the other's lacks, even with the words of each move left out."""
        own, theirs = (_CLAUSE_END.split(self._explain(each)) for each in (move, other))
        shapes = {_without_words(clause, other) for clause in theirs}
        return "; ".join(each for each in own if each not in theirs and _without_words(each, move) not in shapes)

    def _explain(self, move: str) -> str:
        return self._deals[0].decision.explain(self._deals[0], self._seat, move)

    def _counted(self, move: str, other: str, depth: int) -> str:
        return listed(list(_gains(self._standing(move, depth), self._standing(other, depth)))[:_MOST_TERMS])

    def _standing(self, move: str, depth: int) -> list[Standing]:
        """The seat's terms in each deal: after the move, after its own next moves, or after the look-ahead."""
        if (move, depth) not in self._standings:
            lines = [deal.copy() for deal in self._deals]
            for line in lines:
                line.apply(self._seat, move)
                if depth == AHEAD:
                    self._strategy.look_ahead(line, self._seat)
                for _ in range(_LONGEST_TURN if depth == FOLLOWED_UP else 0):
                    if list(line.to_act) == [self._seat]:
                        self._strategy.play_best(line)
            self._standings[move, depth] = [self._strategy.terms(line, self._seat) for line in lines]
        return self._standings[move, depth]


def _without_words(clause: str, move: str) -> tuple[str, ...]:
    return tuple(word for word in re.findall(r"[\w-]+", clause) if word not in move.split())


def _gains(own: list[Standing], other: list[Standing]) -> Iterator[str]:
    """Each term in which the first move is better by more than the deals' luck."""
    for mine, theirs in zip(zip(*own, strict=True), zip(*other, strict=True), strict=True):
        term = mine[0]
        gap, error = lead([each.amount for each in mine], [each.amount for each in theirs])
        if (gap if term.is_good else -gap) >= max(0.5, 2 * error):
            size = f"about {abs(gap):.1f}" if error else f"{abs(gap):g}"
            yield f"{size} {'more' if term.is_good else 'fewer'} {term.one if size == '1' else term.many}"
