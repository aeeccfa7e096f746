"""Retreat and surrender (K10), and sheltering in a fortress (K8.8)."""

from collections.abc import Sequence

from .asking import Ask, War
from .pack import ROUGH
from .pieces import desert, displace, lift, lift_force, put, surrender
from .sieges import settle
from .state import Stack
from .terms import is_fortress, is_fortress_of, is_open


def engaged(game: War, seat: int) -> Stack:
    """A side's pieces in the encounter (K9.3): the force, or the stack that it attacks."""
    force = game.force
    return force.party if seat == force.seat else game.stacks(seat).get(force.area) or Stack()


def ways_out(game: War, seat: int) -> list[str]:
    """K10.2: the open areas that a side may leave the encounter for."""
    force = game.force
    areas = [area for area in game.pack.exits[force.area] if is_open(game, seat, area)]
    if seat != force.seat:
        return [area for area in areas if area != force.origin]
    return [force.origin] if force.origin is not None and force.origin in areas else areas


def costs_a_brigade(game: War, seat: int, area: str) -> bool:
    """K10.3."""
    hostile = game.state.control[area] == 3 - seat and not is_fortress(game, area)
    return hostile or game.pack.exits[game.force.area][area] == ROUGH


def shelter(game: War, seat: int, area: str) -> None:
    stack = game.stacks(seat)[area]
    game.tell("sheltered", seat, "K8.8", "{who} shelters inside {area}", area=game.pack.area[area].name)
    while len(stack.brigades) > game.pack.fortresses[area] + 1:
        desert(game, seat, stack, area, "K8.8", "for want of room")


def begin_retreat(game: War, seat: int) -> None:
    retreat, area = Retreat(seat), game.force.area
    if retreat.moves(game, seat):
        game.push(retreat)
    else:
        game.tell("surrendered", seat, "K10.4", "{who} has nowhere to retreat to, and surrenders")
        surrender(game, seat, area, engaged(game, seat), "K10.4")


class Retreat(Ask):
    shapes = ("retreat AREA", "shelter")
    rule = "K10.2"

    def prompt(self, game: War) -> str:
        return f"Retreat from {game.pack.area[game.force.area].name}"

    def moves(self, game: War, seat: int) -> list[str]:
        force = game.force
        at_home = seat != force.seat and is_fortress_of(game, seat, force.area)
        return [f"retreat {area}" for area in ways_out(game, seat)] + ["shelter"] * at_home

    def skipped(self, game: War, moves: Sequence[str]) -> bool:
        return len(moves) == 1

    def apply(self, game: War, seat: int, move: str) -> None:
        force = game.force
        if move == "shelter":
            shelter(game, seat, force.area)
            return
        area, party = move.split()[1], engaged(game, seat)
        if seat == force.seat:
            lift_force(game, force)
        else:
            lift(game, seat, force.area, party)
        game.tell("retreated", seat, "K10.2", "{who} retreats to {area}", area=game.pack.area[area].name)
        lone = game.stacks(3 - seat).get(area)
        if lone and not is_fortress(game, area):
            displace(game, 3 - seat, area, lone.generals)
        if not game.state.ending and costs_a_brigade(game, seat, area):  # that may have been the King's capture
            desert(game, seat, party, area, "K10.3", "on the retreat")
        put(game, seat, area, party)
        settle(game, area)
