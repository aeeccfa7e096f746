"""@greedy: each move is rated by the lead that the best rest of the turn would leave, less the cards it spends."""

from typing import TYPE_CHECKING

from .course import AHEAD, space_of
from .decision import RallyChoice
from .endings import Ending, endings
from .movement import Pieces, destinations, frighten, has_crossed, retreat
from .pack import GREEN, MODES, YELLOW, Card
from .prospects import SIGHT, keeping, lead, road
from .racing import WAYS, Fork
from .tricks import Destination, PickCow, holes, in_play, is_playable, wares
from .turn import Cobra, Discarding, Main, Place, Second, waiting_modifier

if TYPE_CHECKING:
    from .game import ElephantRally

_SECOND_COW = 0.5  # of what the first gains
_TIE_BREAK = 0.01
_HINDRANCE = {"charmer": 1.2, "monkey": 0.9}
_WAYS_OUT = ("cow", "carpet", "charge")


def rate(game: "ElephantRally", seat: int) -> list[float]:
    decision = game.decision
    assert isinstance(decision, RallyChoice)
    pieces = game.state.pieces
    if isinstance(decision, Place):
        return [road(game.course, pieces, space_of(move.split()[1])).progress for move in game.moves(seat)]
    judge = Judge(game, seat)
    return [judge.rate(decision, move) - judge.now for move in game.moves(seat)]


class Judge:
    """One seat's view of one decision. It reads no hand but that seat's."""

    def __init__(self, game: "ElephantRally", seat: int) -> None:
        self.game, self.seat, self.course, self.pieces = game, seat, game.course, game.state.pieces
        self.hand = [game.pack.cards[name] for name in game.state.hands[seat - 1]]
        self.kinds = [game.pack.cards[name] for name in dict.fromkeys(game.state.hands[seat - 1])]
        self.now = self.lead(self.pieces)
        self.stuck = not road(self.course, self.pieces, self.pieces.elephants[seat - 1]).gained
        self._drives: dict[tuple[str, int], tuple[float, Ending]] = {}

    def lead(self, pieces: Pieces) -> float:
        return lead(self.course, pieces, self.seat)

    def rate(self, decision: RallyChoice, move: str) -> float:
        game, pieces = self.game, self.pieces
        verb, _, word = move.partition(" ")
        if isinstance(decision, Fork):
            return self.drive(pieces, decision.mode, decision.points, decision.origin, WAYS[move])[0]
        if isinstance(decision, Second) and (modifier := waiting_modifier(game)):
            return self.paired(modifier, game.pack.cards[word] if word else None)
        if isinstance(decision, Destination):
            return self.herded(pieces, decision.cow, space_of(word)) + self.nuisance(space_of(word))
        if not word:
            return self.now + 2 * _TIE_BREAK * isinstance(decision, PickCow)
        if verb == "discard":
            junk = self.junk(game.pack.cards[word])
            if isinstance(decision, Cobra | Discarding) or junk <= 0:
                return self.now + junk
            return self.now + sum(max(0.0, self.junk(card)) for card in self.hand) + junk / 100
        if verb == "play":
            card = game.pack.cards[word]
            return (self.opening(card) if isinstance(decision, Main) else self.single(pieces, card)[0]) - keeping(card)
        if verb == "take":
            return self.now + self.ware(game.pack.cards[word])
        if verb == "cow":
            return self.best_herding(pieces, [space_of(word)], in_play(game))[0] + self.nuisance(space_of(word))
        if verb == "hole":
            return self.lead(self.after_mouse(pieces, in_play(game), space_of(word)))
        if in_play(game).effect == "tiger":
            return self.lead(self.after_tiger(pieces, in_play(game), int(word)))
        return self.now + pieces.elephants[int(word) - 1] / self.course.finish

    # Whole turns

    def opening(self, card: Card) -> float:
        """A first card, with the best second."""
        greens = [each for each in self.kinds if each.colour == GREEN]
        if card.effect in MODES:
            return max(self.paired(card, green) for green in (None, *greens))
        if card.effect:
            value, after = self.single(self.pieces, card)
            extra = value - self.lead(after)
            return max([value] + [self.single(after, green)[0] + extra - keeping(green) for green in greens])
        value, ending = self.drive(self.pieces, card.mode, card.points)
        if card.colour != GREEN or has_crossed(self.course, ending.pieces):
            return value
        yellows = (each for each in self.kinds if each.colour == YELLOW and is_playable(self.game, self.seat, each))
        return max([value] + [self.single(ending.pieces, each, ending.stall)[0] - keeping(each) for each in yellows])

    def paired(self, modifier: Card, green: Card | None) -> float:
        points, cost = (green.points, keeping(green)) if green else (0, 0.0)
        return self.drive(self.pieces, modifier.mode, modifier.points + points)[0] - cost

    # Single cards

    def single(self, pieces: Pieces, card: Card, stall: int = 0) -> tuple[float, Pieces]:
        """The lead after a card's best use, and where that leaves the pieces."""
        if card.points:
            value, ending = self.drive(pieces, card.mode, card.points, stall=stall)
            return value, ending.pieces
        if card.effect == "cow":
            value, after = self.best_herding(pieces, pieces.cows, card)
            return value + _SECOND_COW * min(value - self.lead(pieces), 2.0) * (card.cows > 1), after
        if card.effect == "mouse":
            near = [hole for hole in holes(self.game) if hole not in pieces.elephants and self.is_near(pieces, hole)]
            results = [self.after_mouse(pieces, card, hole) for hole in near] or [pieces]
        elif card.effect == "tiger":
            rivals = (each for each in range(1, len(pieces.elephants) + 1) if each != self.seat)
            results = [self.after_tiger(pieces, card, rival) for rival in rivals]
        elif card.effect == "bazaar":
            return self.lead(pieces) + max(self.ware(self.game.pack.cards[name]) for name in wares(self.game)), pieces
        else:
            return self.lead(pieces) + _HINDRANCE[card.effect or ""], pieces
        return max(((self.lead(after), after) for after in results), key=lambda pair: pair[0])

    def drive(
        self, pieces: Pieces, mode: str, points: int, origin: int = 0, way: int = 0, stall: int = 0
    ) -> tuple[float, Ending]:
        usual = pieces is self.pieces and not way
        if usual and (mode, points) in self._drives:
            return self._drives[mode, points]
        bonuses = {} if stall or self.game.state.had_bonus else self.game.pack.bonuses
        ends = endings(self.course, pieces, self.seat, mode, points, bonuses, origin, way)
        best = max([(self.lead(each.pieces), each) for each in ends], key=lambda pair: pair[0])
        if usual:
            self._drives[mode, points] = best
        return best

    def best_herding(self, pieces: Pieces, cows: list[int], card: Card) -> tuple[float, Pieces]:
        """Only a cow that leaves our road, or lands on a rival's, is worth trying."""
        course, own = self.course, pieces.elephants[self.seat - 1]
        paths = {space for at in pieces.elephants if at != own for space in road(course, pieces, at).path}
        hindered = road(course, pieces, own).gained < SIGHT
        best, after = self.lead(pieces), pieces
        for cow in cows:
            ours = hindered and -AHEAD < cow - own <= (SIGHT + 1) * AHEAD
            if not ours and paths.isdisjoint(course.pasture_near(cow, card.range)):
                continue
            spaces = destinations(course, pieces, cow, card.range)
            for space in [each for each in spaces if each in paths] + (sorted(spaces)[:2] + spaces[-1:]) * ours:
                if (value := self.herded(pieces, cow, space)) > best:
                    best, after = value, self.after_cow(pieces, cow, space)
        return best, after

    def herded(self, pieces: Pieces, cow: int, space: int) -> float:
        return self.lead(self.after_cow(pieces, cow, space))

    def nuisance(self, space: int) -> float:
        """Other things being equal, a cow belongs a little way ahead of a rival, where a second may close the gap."""
        rivals = [each for seat, each in enumerate(self.pieces.elephants, 1) if seat != self.seat]
        gaps = (abs(space // AHEAD - each // AHEAD - 3) + abs(space % AHEAD - each % AHEAD) for each in rivals)
        return _TIE_BREAK / (1 + min(gaps))

    def after_cow(self, pieces: Pieces, cow: int, space: int) -> Pieces:
        after = pieces.copy()
        after.cows[after.cows.index(cow)] = space
        return after

    def after_mouse(self, pieces: Pieces, card: Card, hole: int) -> Pieces:
        after = pieces.copy()
        frighten(self.course, after, hole, card.range, card.retreat)
        return after

    def after_tiger(self, pieces: Pieces, card: Card, rival: int) -> Pieces:
        after = pieces.copy()
        retreat(self.course, after, rival, card.retreat_from(self.course.terrain[after.elephants[rival - 1]]))
        return after

    def is_near(self, pieces: Pieces, hole: int) -> bool:
        return any(-2 * AHEAD < hole - space < (SIGHT + 1) * AHEAD for space in pieces.elephants)

    def ware(self, card: Card) -> float:
        return 0.5 + keeping(card) + 2 * (self.stuck and card.effect in _WAYS_OUT)

    def junk(self, card: Card) -> float:
        """What is gained by swapping the card for a fresh one."""
        if self.stuck:
            return 0.1 if card.effect in _WAYS_OUT else 0.6
        if card.colour == YELLOW and all(each.colour == YELLOW for each in self.hand):
            return 0.7 - keeping(card)
        return -keeping(card)
