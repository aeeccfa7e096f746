"""Activating a general (K7.2)."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import counted
from ..pack import SIDES
from ..state import Force, Stack
from ..words.phrases import party_words
from .choices import FORGO, SPENT_ON_NOTHING, KingCharlesChoice
from .force import limit, points_left
from .movement import March
from .terms import brigades_at, capacity, in_order, is_inside, strategy, whereabouts

if TYPE_CHECKING:
    from ..game import KingCharles


def readiness_refusal(game: "KingCharles", seat: int, general: str, area: str) -> Reason | None:
    """Whatever the card."""
    if general in game.state.halted:
        return Reason(f"{general} is halted for this turn", "K7.2")
    if general in game.state.led:
        return Reason(f"{general} has already marched on this card", "K15.5")
    if not game.stacks(seat)[area].brigades and is_inside(game, seat, area):
        return Reason(f"{general} is besieged in {area} with no brigade", "K7.2")
    return None


def ready_generals(game: "KingCharles", seat: int) -> Iterator[tuple[str, str]]:
    """Each with his area."""
    for area, stack in game.stacks(seat).items():
        for general in stack.generals:
            if not readiness_refusal(game, seat, general, area):
                yield general, area


def value_refusal(game: "KingCharles", general: str, area: str, value: int) -> Reason | None:
    needed = strategy(game, general, area)
    if needed <= value:
        return None
    away = " away from home" * (needed > game.pack.general[general].strategy)
    return Reason(f"A card of value {value} is too weak for {general}, whose strategy{away} is {needed}", "K7.2")


def able_generals(game: "KingCharles", seat: int, value: int) -> list[str]:
    """Those that a card of this value activates, senior first."""
    able = [general for general, area in ready_generals(game, seat) if not value_refusal(game, general, area, value)]
    return sorted(able, key=game.pack.rank.__getitem__)


def form_force(game: "KingCharles", seat: int, general: str, area: str, value: int) -> Force:
    stack = game.stacks(seat)[area]
    staying = max(0, len(stack.brigades) - limit(game, [general], value))
    brigades = sorted(in_order(game, seat, stack.brigades, area)[staying:])
    # The strongest march, so the enemy can place those he has seen, but for as many as he has not.
    seen, unseen = in_order(game, seat, stack.seen, area), len(stack.brigades) - len(stack.seen)
    party = Stack([general], brigades, sorted(seen[staying:]))
    return Force(seat, area, party, value, sorted(seen[: max(0, staying - unseen)]), game.state.led[:])


def _cite_hindrances(game: "KingCharles", force: Force) -> None:
    general, size = force.party.generals[0], len(force.party.brigades)
    if strategy(game, general, force.area) > game.pack.general[general].strategy:
        game.cite("K1.9")
    if size < brigades_at(game, force.seat, force.area):
        game.cite("K7.1", "K7.3")
        if size == capacity(game, [general]):
            game.cite("K1.13")


class Activate(KingCharlesChoice):
    value: int
    left: int = 1

    all_forms = ("general GENERAL", "done")
    rule = "K7.2"

    def forms(self, game: "KingCharles") -> Sequence[str]:
        return self.all_forms if game.state.led else self.all_forms[:1]

    def prompt(self, game: "KingCharles") -> str:
        more = f" ({self.left} activations left)" if self.left > 1 else ""
        return f"Activate a general of strategy {self.value} or less{more}"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        able = able_generals(game, seat, self.value)
        return [f"general {general}" for general in able] + ["done"] * bool(game.state.led)

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        if move == "done":
            return
        general = move.split()[1]
        area = next(area for area, stack in game.stacks(seat).items() if general in stack.generals)
        force = game.state.force = form_force(game, seat, general, area, self.value)
        game.state.led.append(general)
        if game.cited is not None:
            _cite_hindrances(game, force)
        game.tell(
            "activated",
            seat,
            "K7.2",
            "{general} sets out from {area} with {brigades}",
            general=game.pack.general[general].name,
            area=game.pack.area[area].name,
            brigades=counted(len(force.party.brigades), "brigade") if force.party.brigades else "no brigade",
        )
        if self.left > 1:
            game.push(Activate(seat, self.value, self.left - 1))
        game.push(March(seat))

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        if move == "done":
            return FORGO
        general = move.split()[1]
        force = form_force(game, seat, general, dict(ready_generals(game, seat))[general], self.value)
        points = counted(points_left(game, force), "movement point")
        return f"from {force.area}: {party_words(force.party, own=True)}; {points}"

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        if move == "done":
            return None if game.state.led else SPENT_ON_NOTHING
        general = move.split()[1]
        area = whereabouts(game, general)
        if area is None or game.pack.general[general].side != SIDES[seat]:
            return Reason(f"{general} is not a general of yours on the map", "K7.2")
        return readiness_refusal(game, seat, general, area) or value_refusal(game, general, area, self.value)
