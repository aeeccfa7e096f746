"""The best use of one card from one position. A search meets the same few again and again, so they are remembered."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ..pack import Card
from ..rules.course import AHEAD, Course
from ..rules.endings import Bonuses, endings
from ..rules.movement import Pieces, destinations, frighten, front_of, retreat
from .road import SIGHT, lead, road

if TYPE_CHECKING:
    from ..game import ElephantRally

_SECOND_COW = 0.5  # of what the first gains
_HINDRANCE = 0.9  # of a monkey, or of a cobra that leaves some cards
_LOST_TURN = 3.0  # less the gain of a fresh hand


class Use(NamedTuple):
    value: float  # the lead that it leaves
    pieces: Pieces  # never changed
    stall: int = 0  # that gave a bonus


def tactics_for(game: "ElephantRally", pieces: Pieces, seat: int) -> "Tactics":
    front = front_of(pieces, seat, game.aims_ahead)
    return _tactics(game.course, seat, front, tuple(pieces.elephants), tuple(pieces.cows), pieces.mouse)


@lru_cache(maxsize=2000)
def _tactics(
    course: Course, seat: int, front: int, elephants: tuple[int, ...], cows: tuple[int, ...], mouse: int
) -> "Tactics":
    return Tactics(course, Pieces(list(elephants), list(cows), mouse), seat, front)


def _best(uses: list[Use]) -> Use:
    return max(uses, key=lambda use: use.value)


class Tactics:
    def __init__(self, course: Course, pieces: Pieces, seat: int, front: int) -> None:
        self.course, self.pieces, self.seat, self.front = course, pieces, seat, front
        self.now = lead(course, pieces, seat)
        self.road = road(course, pieces, pieces.elephants[seat - 1])
        self._known: dict[tuple[object, ...], Use] = {}

    def _use(self, after: Pieces, stall: int = 0) -> Use:
        return Use(lead(self.course, after, self.seat), after, stall)

    def drive(self, mode: str, points: int, bonuses: Bonuses, origin: int = 0, way: int = 0) -> Use:
        key = (mode, points, not bonuses, origin, way)
        if key not in self._known:
            ends = endings(self.course, self.pieces, self.seat, mode, points, bonuses, origin, way)
            self._known[key] = _best([self._use(each.pieces, each.stall) for each in ends])
        return self._known[key]

    def trick(self, card: Card) -> Use:
        key = (card.effect, card.cows, card.range, card.retreat, card.forest_retreat, card.keep)
        if key not in self._known:
            self._known[key] = self._trick(card)
        return self._known[key]

    def _trick(self, card: Card) -> Use:
        elephants = self.pieces.elephants
        if card.effect == "cow":
            value, after, _ = self.herd(self.pieces.cows, card)
            return Use(value + _SECOND_COW * min(value - self.now, 2.0) * (card.cows > 1), after)
        if card.effect == "mouse":
            holes = [hole for hole in self.course.holes if hole > self.front and hole not in elephants]
            uses = [self.mouse(card, hole) for hole in holes]
            return _best(uses or [Use(self.now, self.pieces)])
        if card.effect == "tiger":
            return _best([self.tiger(card, each) for each in range(1, len(elephants) + 1) if each != self.seat])
        has_target = card.effect != "bazaar" and max(elephants) > self.front
        return Use(self.now + (_HINDRANCE if card.keep else _LOST_TURN) * has_target, self.pieces)

    def herd(self, cows: list[int], card: Card) -> Use:
        """The best move for one of these cows. Only one that leaves our road, or lands on a rival's, is tried."""
        course, pieces, own = self.course, self.pieces, self.pieces.elephants[self.seat - 1]
        key = ("herd", card.range, *cows)
        if key not in self._known:
            paths = {space for at in pieces.elephants if at != own for space in road(course, pieces, at).path}
            uses = [Use(self.now, pieces)]
            for cow in cows:
                in_our_way = self.road.gained < SIGHT and -AHEAD < cow - own <= (SIGHT + 1) * AHEAD
                if in_our_way or not paths.isdisjoint(course.pasture_near(cow, card.range)):
                    spaces = sorted(destinations(course, pieces, cow, card.range, self.front))
                    tried = [each for each in spaces if each in paths] + (spaces[:2] + spaces[-1:]) * in_our_way
                    uses += [self.cow(cow, space) for space in tried]
            self._known[key] = _best(uses)
        return self._known[key]

    def cow(self, cow: int, space: int) -> Use:
        key = ("to", cow, space)
        if key not in self._known:
            after = self.pieces.copy()
            after.cows[after.cows.index(cow)] = space
            self._known[key] = self._use(after)
        return self._known[key]

    def mouse(self, card: Card, hole: int) -> Use:
        after = self.pieces.copy()
        frighten(self.course, after, hole, card.range, card.retreat, self.front)
        return self._use(after)

    def tiger(self, card: Card, rival: int) -> Use:
        after = self.pieces.copy()
        retreat(
            self.course, after, rival, card.retreat_from(self.course.terrain[after.elephants[rival - 1]]), self.front
        )
        return self._use(after)
