"""What ground, battles and sieges are worth to one side, in points of score. It never reads an enemy secret."""

from functools import cache, cached_property
from math import exp
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ..pack import ROYALIST, SEATS
from ..rules.odds import battle_odds
from ..rules.pieces import refuge
from ..rules.sieges import is_supplied_by_sea, resistance
from ..rules.strength import counted_strength, leadership
from ..rules.supply import supplied, sustained
from ..rules.terms import brigades_at, capacity, is_base, is_fortress_of, is_inside
from ..state import Stack

if TYPE_CHECKING:
    from ..game import KingCharles


AREA = 0.05
RECRUITING = 0.2
WALLS = 0.3  # for each size of fortress
BRIGADE = 0.28
CUT_OFF = 0.3  # of its worth, for a town that K12.8 would make neutral again
THE_WAR = 12.0  # the King, or the capital
REACH = (0.5, 0.5, 0.36, 0.2, 0.06)  # how likely an enemy army is to strike, by its distance
KINGS_PERIL = (1.0, 1.0, 0.85, 0.6, 0.35, 0.15)
TRAP = (9.0, 5.0, 3.0, 1.5)  # the King's peril in a fortress, by his escort: once it is killed he cannot flee
HOPE = (0.08, 0.25, 0.6, 0.7)  # of a siege: with two brigades too few to invest, one too few, enough, and more
SIEGE_PATIENCE = 0.86  # a siege's worth shrinks by this for each point that it still needs


def logistic(x: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, x))))


@cache
def grip(surplus: int, turns_left: int) -> float:
    """How far a region counts as won, with this many more areas than a majority needs."""
    return logistic((surplus + 0.5) / (0.7 + 0.25 * min(turns_left, 4)))


class Outlook:
    def __init__(self, game: "KingCharles", seat: int) -> None:
        self.game, self.seat, self.pack = game, seat, game.pack
        self.control = game.state.control
        self.ours, self.theirs = game.stacks(seat), game.stacks(RIVAL[seat])
        self.turns_left = len(game.pack.turns) - game.state.turn
        self.future = min(1.0, (self.turns_left + 0.4) / 3)  # what pays only later is worth little at the end
        self.brigade = BRIGADE * self.future
        self._worths: dict[tuple[str, int], float] = {}
        self._gains: dict[str, float] = {}
        self._sieges: dict[tuple[str, int, int], float] = {}

    # Ground

    @cached_property
    def surplus(self) -> dict[str, list[int]]:
        """By region and seat: areas held beyond those that a majority needs."""
        found = {}
        for region, areas in self.pack.region.items():
            owners = [self.control[area] for area in areas]
            found[region] = [0, *(owners.count(seat) - len(areas) // 2 - 1 for seat in SEATS)]
        return found

    def worth(self, area: str, seat: int) -> float:
        """What a side loses with an area that it holds, or gains with one that it does not."""
        found = self._worths.get((area, seat))
        if found is None:
            place, numbers = self.pack.area[area], self.pack.numbers
            without = self.surplus[place.region][seat] - (self.control[area] == seat)
            found = numbers.region_points * (grip(without + 1, self.turns_left) - grip(without, self.turns_left))
            found += AREA + numbers.economic_points * place.economic
            found += self.future * (WALLS * place.fortress + RECRUITING * (area in self.pack.musters[seat]))
            self._worths[area, seat] = found
        return found

    def gain(self, area: str) -> float:
        """What taking an area is worth."""
        found = self._gains.get(area)
        if found is None:
            owner = self.control[area]
            found = 0.0
            if owner != self.seat:
                lasts = area in self.pack.fortresses or not self._sustained.isdisjoint(self.pack.exits[area])
                found = self.worth(area, self.seat) * (1 if lasts else CUT_OFF)
                found += self.worth(area, owner) if owner else 0
            self._gains[area] = found
        return found

    @cached_property
    def _sustained(self) -> set[str]:
        return sustained(self.game, self.seat)

    @cached_property
    def _supplied(self) -> set[str]:
        return supplied(self.game, self.seat)

    def hunger(self, area: str) -> float:
        """What want of supply may cost brigades that stop here (K12.7)."""
        fed = is_base(self.game, self.seat, area) or not self._supplied.isdisjoint(self.pack.exits[area])
        return 0.0 if fed else self.brigade

    # Armies

    @cached_property
    def enemy_mean(self) -> float:
        """The mean strength of the enemy's brigades in play, which the public zones give away."""
        side, types = self.game.side(RIVAL[self.seat]), self.pack.brigade[RIVAL[self.seat]].values()
        counts = [(each.count - side.reserve[each.type] - side.dead[each.type], each.strength) for each in types]
        return sum(count * strength for count, strength in counts) / max(1, sum(count for count, _ in counts))

    def power(self, party: Stack) -> float:
        """One of our parties' battle total, before cards and dice."""
        return counted_strength(self.game, self.seat, party) + sum(leadership(self.game, party.generals))

    def enemy_power(self, party: Stack) -> float:
        types, size = self.pack.brigade[RIVAL[self.seat]], len(party.brigades)
        total = sum(types[kind].strength for kind in party.seen) + (size - len(party.seen)) * self.enemy_mean
        share = min(1.0, capacity(self.game, party.generals) / max(1, size))
        return total * share + sum(leadership(self.game, party.generals))

    @cached_property
    def threats(self) -> list[tuple[dict[str, int], float, int]]:
        """Each enemy army in the field: its distance from everywhere, its power and its size."""
        return [
            (self.pack.distances(area), self.enemy_power(stack), len(stack.brigades))
            for area, stack in sorted(self.theirs.items())
            if stack.generals and stack.brigades and not is_inside(self.game, RIVAL[self.seat], area)
        ]

    def battle(self, lead: float, ours: int, theirs: int, prize: float = 0.0, forfeit: float = 0.0) -> float:
        """The mean result of a battle between so many brigades, with something more to win or lose."""
        numbers, total = self.pack.numbers, 0.0
        for grade, chance in battle_odds(numbers.margins, round(lead)):
            if grade:
                beaten, lost = theirs if grade > 0 else ours, numbers.losses[abs(grade) - 1]
                toll = 1.2 * self.brigade * (lost if lost < beaten else beaten + 0.7)
                total += chance * (toll + prize if grade > 0 else -toll - forfeit)
        return total

    def danger(self, area: str, power: float, size: int) -> float:
        """What the worst enemy within reach may cost an army that stops here."""
        worst = 0.0
        for distances, enemy, _ in self.threats:
            if enemy > power and distances[area] < len(REACH):
                worst = max(worst, REACH[distances[area]] * min(size, 0.4 * (enemy - power)))
        return worst * self.brigade * (0.5 if is_fortress_of(self.game, self.seat, area) else 1)

    def kings_peril(self, area: str, power: float, size: int) -> float:
        """The cost of leaving the King here with this escort."""
        walled = is_fortress_of(self.game, ROYALIST, area)
        worst = 0.15 / (1 + size) if walled and size < 2 else 0.0  # a new army can be raised nearby at any time
        for distances, enemy, _ in self.threats:
            if distances[area] < len(KINGS_PERIL):
                worst = max(worst, KINGS_PERIL[distances[area]] * logistic((enemy - power - 1) / 1.5))
        if walled:
            return worst * TRAP[min(size, 3)]
        if worst < 0.05:
            return worst
        # Driven from a town he flees, and is safe unless that leads nowhere, or into a fortress and its trap.
        haven = refuge(self.game, ROYALIST, area)
        return worst * TRAP[min(size, 3)] * (0.9 if not haven else 0.55 if haven in self.pack.fortresses else 0.25)

    # Sieges

    def prize(self, area: str) -> float:
        """What the fall of a fortress is worth to its besieger."""
        owner = self.control[area]
        inside = self.game.stacks(owner).get(area) or Stack()
        total = self.worth(area, owner) + self.worth(area, RIVAL[owner])
        total += self.brigade * (len(inside.brigades) + 2 * len(inside.generals))
        decisive = self.pack.king in inside.generals or (area == self.pack.capital and owner != ROYALIST)
        return total + THE_WAR * decisive

    def siege(self, area: str, besiegers: int, more_points: int = 0) -> float:
        """What a siege by so many led brigades is worth as it stands."""
        key = (area, besiegers, more_points)
        if key not in self._sieges:
            self._sieges[key] = self._siege(*key) if besiegers else 0.0
        return self._sieges[key]

    def _siege(self, area: str, besiegers: int, more_points: int) -> float:
        game, size = self.game, self.pack.fortresses[area]
        overflow = max(0, brigades_at(game, self.control[area], area) - size - 1)
        needed = resistance(game, area) - overflow - game.state.siege_points.get(area, 0) - more_points
        if needed <= 0:
            return self.prize(area)
        hope = HOPE[max(0, min(besiegers - self.pack.investment(area) + 2, 3))]
        patience = SIEGE_PATIENCE - 0.05 * is_supplied_by_sea(game, area) - 0.1 * (not self.turns_left)
        return self.prize(area) * hope * patience**needed

    def siege_by(self, area: str, besiegers: Stack) -> float:
        """Brigades with no general only keep a siege from being lifted."""
        size = len(besiegers.brigades)
        return self.siege(area, size if besiegers.generals else min(size, 1))

    def relief(self, area: str) -> float:
        """What driving off the besiegers of one of our fortresses is worth."""
        return self.siege_by(area, self.theirs[area])
