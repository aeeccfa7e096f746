"""Planning one activation: the best that a force can do with its movement points."""

from ...seats import RIVAL
from ...words import without
from ..rules.activation import form_force
from ..rules.movement import may_enter_alone
from ..rules.pieces import refuge
from ..rules.terms import capacity, is_fortress, is_fortress_of, is_inside
from ..state import Force, Stack
from .outlook import THE_WAR, Outlook

PULL = 0.7  # of a distant aim's worth
FADING = tuple(0.8**links for links in range(200))
AIMS = 4
NEVER = -99.0
WEARINESS = 0.015  # for each point spent, so that nobody marches for nothing


class Plan:
    def __init__(self, outlook: Outlook, force: Force, party: Stack | None = None) -> None:
        """`party` tries the force with other pieces."""
        self.outlook, self.game, self.seat, self.start = outlook, outlook.game, outlook.seat, force.area
        self.party = party = party or force.party
        self.size, self.power = len(party.brigades), outlook.power(party)
        self.points = max(0, outlook.pack.allowance(max(force.largest, self.size)) - force.spent)
        self.room = capacity(self.game, party.generals) - self.size
        self.has_king = outlook.pack.king in party.generals
        stack = outlook.ours[force.area]
        self.behind = Stack(without(stack.generals, party.generals), without(stack.brigades, party.brigades))
        self.besieging = is_fortress_of(self.game, RIVAL[self.seat], self.start)
        self.aims = self._aims()
        self._stops: dict[str, float] = {}
        self._bests: dict[tuple[str, int], float] = {}

    def friends(self, area: str) -> Stack | None:
        return self.behind if area == self.start else self.outlook.ours.get(area)

    def kept(self) -> float:
        """What is left of a siege that the force marches away from."""
        return self.outlook.siege_by(self.start, self.behind) if self.besieging else 0.0

    def _aims(self) -> list[tuple[float, dict[str, int]]]:
        """The few places most worth marching towards, each with its distance from everywhere."""
        outlook, pack = self.outlook, self.outlook.pack
        near, aims = pack.distances(self.start), []
        for area, stack in outlook.ours.items():
            if self.room > 0 and area != self.start and not stack.generals and area not in outlook.theirs:
                aims.append((self._recruits(stack), area))
        if self.size:
            for area, owner in outlook.control.items():
                if area in pack.fortresses and owner:
                    if near[area] <= 8 and (area in outlook.theirs if owner == self.seat else area not in outlook.ours):
                        aims.append((self._encounter(area), area))
                elif owner != self.seat and area not in outlook.theirs and (near[area] <= 3 or area in pack.economic):
                    aims.append((outlook.gain(area), area))
        aims.sort(key=lambda aim: (-aim[0] * FADING[near[aim[1]]], aim[1]))
        return [(PULL * worth, pack.distances(area)) for worth, area in aims[:AIMS] if worth > 0]

    def _recruits(self, stack: Stack) -> float:
        return min(self.room, len(stack.brigades)) * self.outlook.brigade * (0.6 if self.size else 1.2)

    def _encounter(self, area: str) -> float:
        """The battle or the siege that entering this area brings about."""
        outlook, enemy = self.outlook, self.outlook.theirs.get(area)
        walled = is_fortress_of(self.game, RIVAL[self.seat], area)
        siege = outlook.siege(area, self.size) if walled else 0.0
        if not enemy or not enemy.brigades:
            return siege
        if walled:
            prize = siege
        else:
            prize = outlook.relief(area) if is_fortress(self.game, area) else 0.6 * outlook.gain(area)
            prize += 0.5 * (outlook.pack.king in enemy.generals)
        lead = self.power - outlook.enemy_power(enemy)
        fought = outlook.battle(lead, self.size, len(enemy.brigades), prize, 1.0 * self.has_king) - 0.08
        if not enemy.generals or outlook.pack.king in enemy.generals:
            return fought
        return min(fought, prize + outlook.brigade * (0.7 + len(enemy.brigades) // 2))  # it may disperse

    def stop(self, area: str) -> float:
        """What it is worth for the force to end its activation here."""
        if area in self._stops:
            return self._stops[area]
        outlook, friends = self.outlook, self.friends(area)
        others = len(friends.brigades) if friends else 0
        size, power = self.size + others, self.power + min(others, max(0, self.room))
        worth = max([pull * FADING[distances[area]] for pull, distances in self.aims], default=0.0)
        if is_fortress_of(self.game, RIVAL[self.seat], area) and (others or area == self.start):
            worth += outlook.siege(area, size) - outlook.siege_by(area, friends or Stack())
        elif self.halts(area) and area != self.start:
            worth = 0.5 * worth + self._encounter(area)
        elif self.size and area in outlook.theirs and not is_fortress(self.game, area):
            cornered = outlook.pack.king in outlook.theirs[area].generals and not refuge(
                self.game, RIVAL[self.seat], area
            )
            worth += THE_WAR if cornered else 0.3 * outlook.brigade  # lone generals are displaced
        elif friends and not friends.generals and self.room > 0:
            worth += 0.6 * self._recruits(friends)
        if self.size and not is_fortress(self.game, area):
            worth += 0.1 * outlook.gain(area)  # K3.5, and a claim next time
        worth -= outlook.danger(area, power, self.size) + outlook.hunger(area) * bool(self.size)
        if self.has_king:
            worth -= outlook.kings_peril(area, power, size)
        elif area != self.start and outlook.pack.king in self.behind.generals:
            worth -= self._deserting_the_king()
        self._stops[area] = worth
        return worth

    def _deserting_the_king(self) -> float:
        outlook, stack = self.outlook, self.outlook.ours[self.start]
        left = outlook.kings_peril(self.start, outlook.power(self.behind), len(self.behind.brigades))
        return left - outlook.kings_peril(self.start, outlook.power(stack), len(stack.brigades))

    def halts(self, area: str) -> bool:
        """Whether entering the area would end the activation."""
        if is_fortress_of(self.game, RIVAL[self.seat], area):
            friends = self.friends(area)
            return not (friends and friends.brigades)
        enemy = self.outlook.theirs.get(area)
        return bool(enemy and enemy.brigades)

    def go(self, area: str, points: int) -> float:
        """The worth of entering an area with so many points still in hand."""
        found = self._bests.get((area, points))
        if found is None:
            found = self.stop(area)
            if points and not self.halts(area):
                found = max(found, self.onwards(area, points))
                if area != self.start:
                    found = max(found, self.claim(area, points))
            self._bests[area, points] = found
        return found

    def onwards(self, area: str, points: int) -> float:
        best = NEVER
        for other, cost in self.outlook.pack.exits[area].items():
            if other == self.start and self.besieging:  # a siege that is given up does not wait for its army
                continue
            if cost <= points and (self.size or may_enter_alone(self.game, self.seat, other)):
                best = max(best, self.go(other, points - cost) - WEARINESS * cost)
        return best

    def claim(self, area: str, points: int) -> float:
        numbers = self.outlook.pack.numbers
        left, ours = points - numbers.claim, self.outlook.control[area] == self.seat
        if left < 0 or self.size < numbers.claim_brigades or ours or is_fortress(self.game, area):
            return NEVER
        gain = self.outlook.gain(area)
        return gain + max(self.stop(area) - 0.35 * gain, self.onwards(area, left))

    def sally(self) -> float:
        return self.stop(self.start) + self._encounter(self.start)

    def best(self) -> float:
        stay = self.stop(self.start)
        if not self.points:
            return stay
        if is_inside(self.game, self.seat, self.start):
            return max(stay, self.sally()) if self.size else stay
        return max(stay, self.onwards(self.start, self.points), self.claim(self.start, self.points))


def activation(outlook: Outlook, general: str, area: str, value: int) -> float:
    """What activating this general would gain."""
    force = form_force(outlook.game, outlook.seat, general, area, value)
    plan = Plan(outlook, force)
    return plan.best() - plan.stop(area)
