"""Desertion, attrition and isolation (K12)."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...steps import Automatic, Reason
from ...words import counted, listed
from ..pack import SEATS
from ..words.phrases import place_words
from .choices import KingCharlesChoice
from .politics import active_notables
from .sieges import lose_brigade
from .terms import brigades_at, in_order, is_army, is_base, is_fortress

if TYPE_CHECKING:
    from ..game import KingCharles


def unsteady(game: "KingCharles", seat: int) -> list[str]:
    return [kind for kind, brigade in game.pack.brigade[seat].items() if not brigade.steady]


class Homesickness(Automatic["KingCharles"]):
    def run(self, game: "KingCharles") -> None:
        game.state.phase = "desertion"
        pack = game.pack
        # Who goes home, and how many must desert, tells something of the hidden types.
        game.tell("desertion", None, "K12.3", "The campaign is over: desertion and supply", reveals=True)
        for seat in SEATS:
            militia = [each for each in pack.brigade[seat].values() if each.grade == "militia" and not each.steady]
            for area, stack in sorted(game.stacks(seat).items()):
                if len(stack.brigades) > 1 and not game.state.ending:
                    away = [each.type for each in militia if pack.is_away(each, pack.area[area].region)]
                    if sum(map(stack.brigades.count, away)) > 1:
                        game.cite("K1.10", "K12.1")
                        lose_brigade(game, seat, area, "K12.4", "to homesickness", away)
        game.cite("K1.6")
        game.push(*(Quota(seat) for seat in SEATS), Attrition(), Isolation())


class Quota(Automatic["KingCharles"]):
    seat: int

    def run(self, game: "KingCharles") -> None:
        kinds, pack = unsteady(game, self.seat), game.pack
        count = len([kind for stack in game.stacks(self.seat).values() for kind in stack.brigades if kind in kinds])
        quota = min(count, count // pack.numbers.desertion_divisor + pack.turns[game.state.turn - 1].winter)
        text = "{who} must lose {quota} to desertion"
        game.tell("quota", self.seat, "K12.5", text, reveals=True, quota=counted(quota, "brigade"))
        if quota:
            game.push(Desert(self.seat, quota))


class Desert(KingCharlesChoice):
    left: int

    all_forms = ("desert AREA",)
    rule = "K12.5"

    def prompt(self, game: "KingCharles") -> str:
        return f"Desertion: choose where to lose a brigade ({self.left} to go)"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        kinds, stacks = set(unsteady(game, seat)), game.stacks(seat)
        return [f"desert {area}" for area in sorted(stacks) if not kinds.isdisjoint(stacks[area].brigades)]

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        if self.left > 1:
            game.push(Desert(seat, self.left - 1))
        game.cite("K12.1")
        lose_brigade(game, seat, move.split()[1], "K12.5", "to desertion", unsteady(game, seat))

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        area, kinds = move.split()[1], unsteady(game, seat)
        kind = next(kind for kind in in_order(game, seat, game.stacks(seat)[area].brigades, area) if kind in kinds)
        return f"1 {kind} leaves {place_words(game, seat, area)}"

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        if move in self.moves(game, seat):
            return None
        return Reason(f"You have no brigade at {move.split()[1]} that can desert", "K12.5")


def connected(game: "KingCharles", seat: int, sources: Iterable[str]) -> set[str]:
    """K12.6: the areas that a supply path to one of the sources may run through."""
    enemy, exits = RIVAL[seat], game.pack.exits
    clear = {area for area, owner in game.state.control.items() if owner != enemy}
    clear.difference_update([area for area, stack in game.stacks(enemy).items() if stack.brigades])
    found = list(clear.intersection(sources))
    clear.difference_update(found)
    for area in found:
        for other in exits[area]:
            if other in clear:
                clear.remove(other)
                found.append(other)
    return set(found)


def supplied(game: "KingCharles", seat: int) -> set[str]:
    """K12.7: the areas on a path to a source for the side's brigades."""
    control, pack = game.state.control, game.pack
    return connected(game, seat, [area for area in (*pack.fortresses, *pack.musters[seat]) if control[area] == seat])


def starving(game: "KingCharles", seat: int) -> list[str]:
    """K12.7: where the side's stacks are out of supply."""
    afield = [area for area, stack in game.stacks(seat).items() if stack.brigades and not is_base(game, seat, area)]
    fed = supplied(game, seat) if afield else set()
    return sorted(area for area in afield if fed.isdisjoint(game.pack.exits[area]))


def sustained(game: "KingCharles", seat: int) -> set[str]:
    """K12.8: the areas on a path to a source for the side's towns."""
    sources = [area for area in game.pack.fortresses if game.state.control[area] == seat]
    sources += active_notables(game, seat).values()
    sources += [area for area, stack in game.stacks(seat).items() if is_army(stack) and not is_fortress(game, area)]
    return connected(game, seat, sources)


def isolated(game: "KingCharles", seat: int) -> list[str]:
    """K12.8: the side's towns that would become neutral."""
    control, sizes, fed = game.state.control, game.pack.fortresses, sustained(game, seat)
    cut_off = [area for area, owner in control.items() if owner == seat and area not in fed and area not in sizes]
    return sorted(area for area in cut_off if not brigades_at(game, seat, area))


class Attrition(Automatic["KingCharles"]):
    def run(self, game: "KingCharles") -> None:
        hungry = [(seat, area) for seat in SEATS for area in starving(game, seat)]
        for seat, area in hungry:
            if not game.state.ending:
                game.cite("K12.6")
                lose_brigade(game, seat, area, "K12.7", "for want of supply")


class Isolation(Automatic["KingCharles"]):
    def run(self, game: "KingCharles") -> None:
        for seat, areas in [(seat, isolated(game, seat)) for seat in SEATS]:
            game.state.control.update(dict.fromkeys(areas, 0))
            if areas and game.events is not None:
                game.cite("K12.2", "K12.6")
                names = listed(game.pack.area[area].name for area in areas)
                game.tell("isolated", seat, "K12.8", "Cut off from supply, {who} loses control of {areas}", areas=names)
