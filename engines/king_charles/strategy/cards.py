"""Which card to play, and for what."""

from ...arithmetic import added
from ...seats import RIVAL
from ..pack import SIDES, Card, Effect
from ..rules.activation import ready_generals
from ..rules.decks import spare_cards
from ..rules.effects import PICKED, REPEATED, has_target, targets
from ..rules.force import limit
from ..rules.odds import chance_of
from ..rules.politics import markable, raiders, unguarded
from ..rules.recruitment import MOST_IN_AREA, levies
from ..rules.sieges import bombard_results, invested
from ..rules.terms import brigades_at, capacity, is_besieging, is_fortress_of, is_inside, strategy, whereabouts
from ..state import Stack
from .marching import activation
from .outlook import REACH, Outlook

POINT = 0.14  # what an operation point is usually good for
GARRISON = 0.2  # of the siege that threatens a fortress, for each brigade put into it
_FLAT = {"notable": 0.6, "cede": 1.0, "flag": 0.6, "reveal": 0.05, "discard": 0.3}


def posting(outlook: Outlook, area: str, more: int = 0) -> float:
    """What another brigade is worth here, after so many `more`: most where a general has room for it, or in a siege."""
    game, seat, stack = outlook.game, outlook.seat, outlook.ours.get(area) or Stack()
    size, worth = len(stack.brigades) + more, 0.0
    near = [(far[area], enemies) for far, _, enemies in outlook.threats if far[area] <= 3]
    if is_besieging(game, seat, area):
        worth = outlook.siege(area, size + 1) - outlook.siege(area, size)
    elif is_fortress_of(game, seat, area) and size <= outlook.pack.fortresses[area]:
        worth = GARRISON * max([REACH[links] * outlook.siege(area, enemies) for links, enemies in near], default=0)
    if stack.generals and size < capacity(game, stack.generals):
        alone = outlook.pack.king in stack.generals and size < 2
        short = size < outlook.pack.numbers.investment[-1]  # too few to take any fortress that they come to
        talent = 0.15 * (game.pack.general[stack.generals[0]].battle - strategy(game, stack.generals[0], area))
        return worth + outlook.brigade * (0.8 + 0.4 * short + 0.6 * alone + 0.2 * bool(near) + talent)
    links = outlook.pack.distances(area)
    nearest = min([links[place] for place, other in outlook.ours.items() if other.generals], default=9)
    return worth + outlook.brigade * (0.6 - 0.05 * nearest + 0.04 * bool(size))


def removal(outlook: Outlook, general: str) -> float:
    """What an enemy general is worth: his talents, and the brigades that only he could lead."""
    man, area = outlook.pack.general[general], whereabouts(outlook.game, general)
    stack = outlook.theirs.get(area or "") or Stack()
    return 0.3 + 0.2 * (man.battle + 2 - man.strategy) + 0.12 * len(stack.brigades) * (len(stack.generals) == 1)


def bombardment(outlook: Outlook, area: str, value: int) -> float:
    besiegers = brigades_at(outlook.game, outlook.seat, area)
    after = [outlook.siege(area, besiegers, more) for more in bombard_results(outlook.game, outlook.seat, area, value)]
    return 1.5 * (added(after) / 6 - outlook.siege(area, besiegers)) - outlook.brigade / 6


def raid(outlook: Outlook, notable: str) -> float:
    return max(map(outlook.gain, unguarded(outlook.game, outlook.seat, outlook.pack.reach[notable])))


def pick(outlook: Outlook, effect: Effect, area: str) -> float:
    game, seat = outlook.game, outlook.seat
    match effect.do:
        case "mark" | "flip":
            return outlook.gain(area)
        case "unmark":
            return outlook.worth(area, RIVAL[seat])
        case "raise":
            return posting(outlook, area) * outlook.pack.brigade[seat][effect.type].strength
        case "desert":
            enemy = outlook.theirs[area]
            return outlook.brigade * (0.8 + 0.2 * bool(enemy.generals) + 0.3 * is_inside(game, seat, area))
        case "arrive":
            pieces = 1 + sum(effect.brigades.values()) + 0.2 * brigades_at(game, seat, area)
            return outlook.brigade * pieces + outlook.gain(area)
        case "siege":
            besiegers = brigades_at(game, seat, area)
            return 1.5 * (outlook.siege(area, besiegers, effect.n) - outlook.siege(area, besiegers))
        case "relieve":
            return outlook.relief(area) * 0.12 * min(effect.n, game.state.siege_points.get(area, 0))
    return outlook.prize(area)


class Hand:
    """The worth of each use of a card, worked out once for the whole hand."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.game, self.seat = outlook, outlook.game, outlook.seat
        self._uses: dict[tuple[str, int], float] = {}
        self._marches: dict[tuple[str, int], float] = {}

    def march(self, general: str, area: str, value: int) -> float:
        size = min(limit(self.game, [general], value), brigades_at(self.game, self.seat, area))
        if (general, size) not in self._marches:
            self._marches[general, size] = activation(self.outlook, general, area, value)
        return self._marches[general, size]

    def marches(self, value: int) -> list[float]:
        """The best activation from each area, best first."""
        best: dict[str, float] = {}
        for general, area in ready_generals(self.game, self.seat):
            if strategy(self.game, general, area) <= value:
                best[area] = max(best.get(area, 0.0), self.march(general, area, value))
        return sorted(best.values(), reverse=True)

    def use(self, card: Card, use: str) -> float:
        if use == "event":
            return added(map(self._effect, card.effects)) if card.kind != "mandatory" else 1.0
        key = (use, card.value or 1)
        if key not in self._uses:
            self._uses[key] = self._operations(*key)
        return self._uses[key]

    def _operations(self, use: str, value: int) -> float:
        outlook, game, seat = self.outlook, self.game, self.seat
        match use:
            case "activate":
                return self.marches(value)[0]
            case "politics":
                return added(sorted(map(outlook.gain, markable(game, seat)), reverse=True)[:value])
            case "raid":
                return max(raid(outlook, notable) for notable in raiders(game, seat))
            case "recruit":
                grounds = {move.split()[1] for move in levies(game, seat)}
                worths = [posting(outlook, area, more) for area in grounds for more in range(MOST_IN_AREA)]
                return added(sorted(worths, reverse=True)[: game.pack.recruits(value)])
            case "bombard":
                return max(bombardment(outlook, area, value) for area in invested(game, seat))
        return 0.0

    def _effect(self, effect: Effect) -> float:
        game, seat = self.game, self.seat
        if effect.unless in game.state.flags or not has_target(game, seat, effect):
            return 0.0
        if effect.do in PICKED:
            worths = sorted((pick(self.outlook, effect, area) for area in targets(game, seat, effect)), reverse=True)
            worth = added(worths[: effect.n if effect.do in REPEATED else 1])
        elif effect.do == "activate":
            worth = added(self.marches(3)[: effect.n])
        elif effect.do == "draw":
            worth = 0.4 * max(0, min(effect.n, spare_cards(game)))
        elif effect.do == "retire":
            worth = removal(self.outlook, effect.general) * self.outlook.future
        elif effect.do == "halt" and whereabouts(game, effect.general):
            worth = removal(self.outlook, effect.general) * 0.08 * len(game.side(RIVAL[seat]).hand)
        else:
            worth = _FLAT.get(effect.do, 0.0) * effect.n * self.outlook.future
        return worth * chance_of(effect.roll or 1)

    def reserve_price(self, card: Card) -> float:
        """What the card may be worth if it is kept for later."""
        if card.kind in ("combat", "event") and card.side in (SIDES[self.seat], "either"):
            return 0.45 if card.kind == "combat" else 0.3
        return POINT * (card.value or 1)

    def rate(self, move: str) -> float:
        if move == "pass":
            return 0.0 if self.outlook.turns_left else -9.0
        _, id, use = move.split()
        card = self.game.pack.card[self.seat][id]
        return self.use(card, use) - self.reserve_price(card)
