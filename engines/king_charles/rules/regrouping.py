"""What a force may do for nothing: take and drop brigades, attach and detach a general (K7.4)."""

from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import counted, without
from ..state import Force
from .force import leaves_king, limit
from .strength import leadership

if TYPE_CHECKING:
    from ..game import KingCharles


_SWAPPED = "has already joined or left the force here"


def regroupings(game: "KingCharles", force: Force) -> list[str]:
    """The moves that `regrouping_refusal` allows. Brigades are counted here, since playouts do this at every step."""
    party, stack = force.party, game.stacks(force.seat)[force.area]
    size, moves = len(party.brigades), []
    if size < len(stack.brigades) and size < limit(game, party.generals, force.value):
        spare = dict.fromkeys(without(stack.brigades, party.brigades))
        moves += [f"take {kind}" for kind in spare if kind not in force.dropped]
    moves += [f"drop {kind}" for kind in dict.fromkeys(party.brigades) if kind not in force.taken]
    if len(party.generals) > 1:
        moves += ["detach"] * (not _detach_refusal(game, force))
    elif len(stack.generals) > 1:
        moves += [f"attach {general}" for general in stack.generals[1:] if not _attach_refusal(game, force, general)]
    return moves


def regrouping_refusal(game: "KingCharles", force: Force, verb: str, what: str) -> Reason | None:
    party, stack = force.party, game.stacks(force.seat)[force.area]
    match verb:
        case "attach":
            return _attach_refusal(game, force, what)
        case "detach":
            return _detach_refusal(game, force)
        case "drop" if what not in party.brigades:
            return Reason(f"The force has no {what}", "K7.4")
        case "drop" if what in force.taken:
            return Reason(f"The force has just taken {what}", "K7.4")
        case "take" if stack.brigades.count(what) == party.brigades.count(what):
            return Reason(f"There is no {what} at {force.area} to take", "K7.4")
        case "take" if what in force.dropped:
            return Reason(f"The force has just dropped {what} here", "K7.4")
        case "take" if len(party.brigades) >= (most := limit(game, party.generals, force.value)):
            return Reason(f"The force is at its limit of {most} brigades", "K7.3")
    return None


def _attach_refusal(game: "KingCharles", force: Force, junior: str) -> Reason | None:
    commander, present = force.party.generals[0], game.stacks(force.seat)[force.area].generals
    if len(force.party.generals) > 1:
        return Reason("The force already has a subordinate", "K7.4")
    if junior in force.swapped:
        fault = _SWAPPED
    elif junior not in present:
        fault = f"is not a general of yours at {force.area}"
    elif junior in game.state.halted:
        fault = "is halted for this turn"
    elif junior in force.barred:
        fault = "has already marched on this card"
    elif present.index(junior) <= present.index(commander):
        fault = f"is not junior to {commander}"
    else:
        return None
    return Reason(f"{junior} {fault}", "K7.4")


def _detach_refusal(game: "KingCharles", force: Force) -> Reason | None:
    commander, *juniors = force.party.generals
    if not juniors:
        return Reason("The force has no subordinate", "K7.4")
    if juniors[0] in force.swapped:
        return Reason(f"{juniors[0]} {_SWAPPED}", "K7.4")
    if len(force.party.brigades) > limit(game, [commander], force.value):
        return Reason(f"Without {juniors[0]} the force would be over its limit", "K7.4")
    return None


def explain_regrouping(game: "KingCharles", force: Force, verb: str, what: str) -> str:
    party = force.party
    if verb == "detach":
        return f"{party.generals[1]} stays at {force.area}"
    if verb == "attach":
        most = limit(game, [*party.generals, what], force.value)
        abler = leadership(game, [*party.generals, what])[1]
        return f"he marches too; the force may hold {counted(most, 'brigade')}{', and adds 1 in battle' * abler}"
    size = len(party.brigades) + (1 if verb == "take" else -1)
    points = max(0, game.pack.allowance(max(size, force.largest)) - force.spent)
    return f"leaves the force {counted(size, 'brigade')} and {counted(points, 'point')}{leaves_king(game, size)}"


def regroup(game: "KingCharles", force: Force, verb: str, what: str) -> None:
    if verb in ("take", "drop"):
        _exchange(game, force, verb, what)
    else:
        _change_staff(game, force, what)


def _exchange(game: "KingCharles", force: Force, verb: str, kind: str) -> None:
    party = force.party
    # The enemy is not told the type, so one of each that he has seen may be the one.
    if verb == "take":
        party.brigades = sorted([*party.brigades, kind])
        force.taken.append(kind)
        force.seen_behind = without(force.seen_behind, [*set(force.seen_behind)])
    else:
        party.brigades.remove(kind)
        force.dropped.append(kind)
        party.seen = without(party.seen, [*set(party.seen)])
    game.tell(
        "regrouped",
        force.seat,
        "K7.4",
        "{general} {verb}s a brigade",
        private="{general} {verb}s 1 {type}",
        general=game.pack.general[party.generals[0]].name,
        verb=verb,
        type=kind,
    )


def _change_staff(game: "KingCharles", force: Force, attached: str) -> None:
    generals, named = force.party.generals, game.pack.general
    junior = attached or generals.pop()
    if attached:
        generals.append(junior)
        game.state.led.append(junior)
    force.swapped.append(junior)
    text = "{junior} joins {general}" if attached else "{junior} leaves {general}"
    game.tell("regrouped", force.seat, "K7.4", text, junior=named[junior].name, general=named[generals[0]].name)
