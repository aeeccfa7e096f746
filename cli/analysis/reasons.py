"""Why a bot prefers one move to another, in a sentence that is true of the position."""

from collections.abc import Iterator, Sequence

from ...engines.bots.weighing import lead
from ...engines.game import AnyGame
from ...engines.strategy import Term
from ...engines.words import listed
from ...saves.secrecy import other_deals
from .preview import Previews

_DEALS = 6
_CLOSE = 0.02  # in values from 0 to 1, which a search cannot tell apart
_WHEN = ("At once", "By the end of your turn", "Looking ahead")
_MOST_TERMS = 2
_LONGEST_TURN = 12  # moves

Standing = Sequence[Term]


class Reasons:
    """Compares a seat's moves in the same imagined deals, by the terms that its game's strategy names."""

    def __init__(self, game: AnyGame, seat: int) -> None:
        self._seat, self._previews = seat, Previews(game, seat)
        self._deals = list(other_deals(game, [seat], _DEALS))
        self._strategy = self._deals[0].strategy()
        self._standings: dict[tuple[str, int], list[Standing]] = {}

    def of_ranking(self, valued: Sequence[tuple[str, float]], place: int, *, searched: bool) -> str:
        """Why the move at this place stands above the next; or, for the last, why the one before is better."""
        if len(valued) == 1:
            is_forced = len(self._deals[0].moves(self._seat)) == 1
            return "It is the only legal move." if is_forced else "The bot finds no better move."
        is_last = place + 1 == len(valued)
        (move, value), (other, worse) = valued[place - is_last], valued[place - is_last + 1]
        gain = self.gain(move, other, searched=searched)
        if value - worse <= (_CLOSE if searched else 0):
            return f"Too close to tell from {move if is_last else other}. {'' if is_last else gain}".rstrip()
        gain = gain or f"The bot likes what follows it better than {other}, though nothing can be counted yet."
        return f"{move} is better. {gain}" if is_last else gain

    def gain(self, move: str, other: str, *, searched: bool = True) -> str:
        """What the move achieves that the other does not, if anything can be named. Only a search looks ahead."""
        if said := self._strategy.why(self._deals[0], self._seat, move, other):
            return said
        own, rival = self._previews.of(move), self._previews.of(other)
        if rival.loses and not own.loses:
            return f"It avoids losing at once, as {other} would."
        if own.ends_game and not own.loses and not rival.ends_game:
            return f"It ends the game now, which {other} does not."
        for depth, when in enumerate(_WHEN if searched else _WHEN[:1]):
            if gains := list(_gains(self._standing(move, depth), self._standing(other, depth)))[:_MOST_TERMS]:
                return f"{when}, it leaves you {listed(gains)} than {other} does."
        return ""

    def _standing(self, move: str, depth: int) -> list[Standing]:
        """The seat's terms in each deal: after the move (depth 0), after its turn (1), or after the look-ahead (2)."""
        if (move, depth) not in self._standings:
            lines = [deal.copy() for deal in self._deals]
            for line in lines:
                line.apply(self._seat, move)
                if depth == 2:
                    self._strategy.look_ahead(line, self._seat)
                for _ in range(_LONGEST_TURN if depth == 1 else 0):
                    if list(line.to_act) == [self._seat]:
                        self._strategy.play_best(line)
            self._standings[move, depth] = [self._strategy.terms(line, self._seat) for line in lines]
        return self._standings[move, depth]


def _gains(own: list[Standing], other: list[Standing]) -> Iterator[str]:
    """Each term in which the first move is better by more than the deals' luck."""
    for mine, theirs in zip(zip(*own, strict=True), zip(*other, strict=True), strict=True):
        term = mine[0]
        gap, error = lead([each.amount for each in mine], [each.amount for each in theirs])
        if (gap if term.is_good else -gap) >= max(0.5, 2 * error):
            size = f"about {abs(gap):.1f}" if error else f"{abs(gap):g}"
            yield f"{size} {'more' if term.is_good else 'fewer'} {term.one if size == '1' else term.many}"
