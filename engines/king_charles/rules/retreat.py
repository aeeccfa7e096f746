"""Retreat and surrender (K10), and sheltering in a fortress (K8.8)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...steps import Reason
from ...words import counted
from ..pack import ROUGH
from ..state import Stack
from ..words.phrases import place_words
from .choices import KingCharlesChoice
from .pieces import desert, displace, lift, lift_force, put, surrender
from .sieges import settle
from .terms import is_fortress, is_fortress_of, is_open

if TYPE_CHECKING:
    from ..game import KingCharles


def engaged(game: "KingCharles", seat: int) -> Stack:
    """A side's pieces in the encounter (K9.3): the force, or the stack that it attacks."""
    force = game.force
    return force.party if seat == force.seat else game.stacks(seat).get(force.area) or Stack()


def exit_refusal(game: "KingCharles", seat: int, area: str, rule: str) -> Reason | None:
    """K10.2: where a side may leave the encounter for."""
    force = game.force
    if area not in game.pack.exits[force.area]:
        return Reason(f"{area} is not adjacent to {force.area}", rule)
    if not is_open(game, seat, area):
        return Reason(f"{area} is not open: the enemy has brigades or a fortress there", "K10.1")
    if seat != force.seat and area == force.origin:
        return Reason(f"The attacker came from {area}", rule)
    if seat == force.seat and force.origin and area != force.origin and is_open(game, seat, force.origin):
        return Reason(f"An attacker retreats the way he came, to {force.origin}", rule)
    return None


def ways_out(game: "KingCharles", seat: int) -> list[str]:
    return [area for area in game.pack.exits[game.force.area] if not exit_refusal(game, seat, area, "K10.2")]


def shelter_refusal(game: "KingCharles", seat: int) -> Reason | None:
    if seat != game.force.seat and is_fortress_of(game, seat, game.force.area):
        return None
    return Reason("Only a defender in his own fortress can shelter", "K8.8")


def explain_shelter(game: "KingCharles", seat: int) -> str:
    stack = engaged(game, seat)
    excess = max(0, len(stack.brigades) - game.pack.fortresses[game.force.area] - 1)
    text = "stand a siege" + (f", losing {counted(excess, 'brigade')} for want of room" if excess else "")
    return text + "; if the fortress falls the King is captured" * (game.pack.king in stack.generals)


def costs_a_brigade(game: "KingCharles", seat: int, area: str) -> bool:
    """K10.3."""
    hostile = game.state.control[area] == RIVAL[seat] and not is_fortress(game, area)
    return hostile or game.pack.exits[game.force.area][area] == ROUGH


def shelter(game: "KingCharles", seat: int, area: str) -> None:
    stack = game.stacks(seat)[area]
    game.tell("sheltered", seat, "K8.8", "{who} shelters inside {area}", area=game.pack.area[area].name)
    while len(stack.brigades) > game.pack.fortresses[area] + 1:
        desert(game, seat, stack, area, "K8.8", "for want of room")


def begin_retreat(game: "KingCharles", seat: int) -> None:
    retreat, area = Retreat(seat), game.force.area
    if retreat.moves(game, seat):
        game.push(retreat)
    else:
        game.tell("surrendered", seat, "K10.4", "{who} has nowhere to retreat to, and surrenders")
        surrender(game, seat, area, engaged(game, seat), "K10.4")


class Retreat(KingCharlesChoice):
    all_forms = ("retreat AREA", "shelter")
    rule = "K10.2"

    def prompt(self, game: "KingCharles") -> str:
        return f"Retreat from {game.pack.area[game.force.area].name}"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        return [f"retreat {area}" for area in ways_out(game, seat)] + ["shelter"] * (not shelter_refusal(game, seat))

    def skipped(self, game: "KingCharles", moves: Sequence[str]) -> bool:
        return len(moves) == 1

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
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
        game.cite("K10.1")
        lone = game.stacks(RIVAL[seat]).get(area)
        if lone and not is_fortress(game, area):
            game.cite("K10.3")
            displace(game, RIVAL[seat], area, lone.generals)
        if not game.state.ending and costs_a_brigade(game, seat, area):  # that may have been the King's capture
            desert(game, seat, party, area, "K10.3", "on the retreat")
        put(game, seat, area, party)
        settle(game, area)

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        if move == "shelter":
            return explain_shelter(game, seat)
        area = move.split()[1]
        return f"to {place_words(game, seat, area)}{'; a brigade deserts' * costs_a_brigade(game, seat, area)}"

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        return shelter_refusal(game, seat) if move == "shelter" else exit_refusal(game, seat, move.split()[1], "K10.2")
