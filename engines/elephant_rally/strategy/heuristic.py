"""@greedy: each move is rated by the lead that the best rest of the turn would leave, less the cards it spends."""

from typing import TYPE_CHECKING

from ...arithmetic import added
from ..pack import GREEN, MODES, YELLOW, Card
from ..rules.course import AHEAD, space_of
from ..rules.endings import Bonuses
from ..rules.movement import has_crossed
from ..rules.racing import WAYS, Fork
from ..rules.tricks import Destination, Hole, PickCow, Take, Target, in_play, playable, wares
from ..rules.turn import Main, Place, Second, waiting_modifier
from .road import keeping, road
from .tactics import Tactics, tactics_for

if TYPE_CHECKING:
    from ..game import ElephantRally

_TIE_BREAK = 0.01
_DAWDLING = 3.0
_WAYS_OUT = ("cow", "carpet", "charge")


def rate(game: "ElephantRally", seat: int) -> list[float]:
    """In columns gained. It reads no hand but the seat's own."""
    decision, moves = game.decision, game.moves(seat)
    words = [move.partition(" ")[2] for move in moves]
    if isinstance(decision, Place):
        return [road(game.course, game.state.pieces, space_of(word)).progress for word in words]
    judge = Judge(game, seat)
    here, cards = judge.here, game.pack.cards
    if isinstance(decision, Main):
        values = judge.openings(list(moves))
    elif isinstance(decision, Second):
        values = [judge.second(cards.get(word)) for word in words]
    elif isinstance(decision, Fork):
        mode, points, origin = decision.mode, decision.points, decision.origin
        values = [here.drive(mode, points, judge.bonuses, origin, WAYS[move]).value for move in moves]
    elif isinstance(decision, PickCow):
        cows = [space_of(word) for word in words if word]
        values = [here.herd([cow], in_play(game)).value + judge.nuisance(cow) for cow in cows]
        values += [here.now + 2 * _TIE_BREAK] * bool(decision.moved)
    elif isinstance(decision, Destination):
        values = [here.cow(decision.cow, space).value + judge.nuisance(space) for space in map(space_of, words)]
    elif isinstance(decision, Hole):
        values = [here.mouse(in_play(game), space_of(word)).value for word in words]
    elif isinstance(decision, Target) and in_play(game).effect == "tiger":
        values = [here.tiger(in_play(game), int(word)).value for word in words]
    elif isinstance(decision, Target):
        return [here.pieces.elephants[int(word) - 1] / game.course.finish for word in words]
    elif isinstance(decision, Take):
        return [judge.ware(cards[word]) for word in words]
    else:
        return [judge.junk(cards[word]) if word else 0.0 for word in words]
    return [value - here.now for value in values]


class Judge:
    """One seat's hand in one position."""

    def __init__(self, game: "ElephantRally", seat: int) -> None:
        self.game, self.seat = game, seat
        self.here = tactics_for(game, game.state.pieces, seat)
        self.hand = [game.pack.cards[name] for name in game.state.hands[seat - 1]]
        self.bonuses = {} if game.state.had_bonus else game.pack.bonuses

    def keeping(self, card: Card) -> float:
        """Nothing is worth holding back from a cobra that takes the whole hand."""
        return 0.0 if self.game.state.chips[self.seat - 1] == 0 else keeping(card)

    def openings(self, moves: list[str]) -> list[float]:
        cards, now = self.game.pack.cards, self.here.now
        greens = [card for card in self.hand if card.colour == GREEN]
        held = playable(self.game, self.seat, self.game.state.hands[self.seat - 1])
        yellows = [cards[name] for name in held if cards[name].colour == YELLOW]
        refresh = added(max(0.0, self.junk(card)) for card in self.hand)
        idle = now - _DAWDLING * self.is_stalled()
        values = []
        for move in moves:
            verb, _, name = move.partition(" ")
            if verb == "play":
                values.append(self.opening(cards[name], greens, yellows) - self.keeping(cards[name]))
            elif verb == "discard":
                junk = self.junk(cards[name])
                values.append(idle + (refresh + junk * _TIE_BREAK if junk > 0 else junk))
            else:
                values.append(idle)
        return values

    def is_stalled(self) -> bool:
        """A push gains no lead, so a leader who only passes could otherwise hold this seat back until sunset."""
        return self.game.round() > max(self.game.scores()) and not self.here.road.barred

    def opening(self, card: Card, greens: list[Card], yellows: list[Card]) -> float:
        """A first card, with the best second."""
        course, here = self.game.course, self.here
        if card.effect in MODES:
            return max([self.paired(card, green) for green in (None, *greens)])
        use = here.trick(card) if card.effect else here.drive(card.mode, card.points, self.bonuses)
        value = self.alone(here, card, self.bonuses)
        partners = greens if card.effect else yellows if card.colour == GREEN else []
        if not partners or has_crossed(course, use.pieces):
            return value
        there, bonuses = tactics_for(self.game, use.pieces, self.seat), {} if use.stall else self.bonuses
        return value + max(
            0.0, *[self.alone(there, each, bonuses) - there.now - self.keeping(each) for each in partners]
        )

    def second(self, card: Card | None) -> float:
        if modifier := waiting_modifier(self.game):
            return self.paired(modifier, card)
        return self.alone(self.here, card, self.bonuses) - self.keeping(card) if card else self.here.now

    def paired(self, modifier: Card, green: Card | None) -> float:
        points, cost = (green.points, self.keeping(green)) if green else (0, 0.0)
        return self.here.drive(modifier.mode, modifier.points + points, self.bonuses).value - cost

    def alone(self, where: Tactics, card: Card, bonuses: Bonuses) -> float:
        if card.points:
            return where.drive(card.mode, card.points, bonuses).value
        if card.effect == "bazaar":
            return where.now + max(self.ware(self.game.pack.cards[name]) for name in wares(self.game))
        return where.trick(card).value

    def nuisance(self, space: int) -> float:
        """Other things being equal, a cow belongs a little way ahead of a rival, where a second may close the gap."""
        rivals = [each for seat, each in enumerate(self.here.pieces.elephants, 1) if seat != self.seat]
        gaps = [abs(space // AHEAD - each // AHEAD - 3) + abs(space % AHEAD - each % AHEAD) for each in rivals]
        return _TIE_BREAK / (1 + min(gaps))

    def ware(self, card: Card) -> float:
        return 0.5 + keeping(card) + 2 * (self.here.road.barred and card.effect in _WAYS_OUT)

    def junk(self, card: Card) -> float:
        """What is gained by swapping the card for a fresh one."""
        if not self.here.road.gained:
            return 0.1 if card.effect in _WAYS_OUT else 0.6
        if self.here.road.barred and card.effect not in _WAYS_OUT:
            return 0.2
        if card.colour == YELLOW and all(each.colour == YELLOW for each in self.hand):
            return 0.7 - self.keeping(card)
        return -self.keeping(card)
