"""Marching the activated force (K7.6 to K7.8)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...steps import Reason
from ...words import counted, listed
from ..state import Force
from ..words.odds import battle_words
from ..words.phrases import ground_words, place_words
from .choices import KingCharlesChoice
from .force import leaves_king, limit, points_left
from .odds import chance_of
from .pieces import lift_force, put, refuge, take_control
from .politics import marker_refusal
from .reactions import Defend, Intercept, Unopposed, edge, interceptors
from .regrouping import explain_regrouping, regroup, regrouping_refusal, regroupings
from .sieges import Settle, is_supplied_by_sea, review_siege
from .terms import brigades_at, is_besieging, is_fortress, is_fortress_of, is_inside

if TYPE_CHECKING:
    from ..game import KingCharles


def may_enter_alone(game: "KingCharles", seat: int, area: str) -> bool:
    """K7.7."""
    hostile = area in game.stacks(RIVAL[seat]) or is_fortress_of(game, RIVAL[seat], area)
    return not hostile or is_besieging(game, seat, area)


class March(KingCharlesChoice):
    """It waits on the stack through an encounter, and is skipped if that has ended the activation."""

    all_forms = ("go AREA", "claim", "sally", "take TYPE", "drop TYPE", "attach GENERAL", "detach", "done")
    rule = "K7.6"

    def forms(self, game: "KingCharles") -> Sequence[str]:
        # Everybody sees the forms, so `take` and `drop` go by counts, not by the hidden types.
        force = game.force
        size, verbs = len(force.party.brigades), {move.split()[0] for move in self.moves(game, self.seat)}
        most = min(brigades_at(game, force.seat, force.area), limit(game, force.party.generals, force.value))
        by_count = {"take": size < most, "drop": size > 0}
        return [form for form in self.all_forms if by_count.get(verb := form.split()[0], verb in verbs)]

    def prompt(self, game: "KingCharles") -> str:
        force, pack = game.force, game.pack
        left = counted(points_left(game, force), "movement point")
        return f"{pack.general[force.party.generals[0]].name} is at {pack.area[force.area].name} with {left}"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        force = game.state.force
        return [*_paid_moves(game, force), *regroupings(game, force), "done"] if force else []

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        force = game.force
        verb, _, what = move.partition(" ")
        if verb == "done":
            game.state.force = None
            return
        game.push(self)
        if verb == "go":
            _pay(game, force, game.pack.exits[force.area][what])
            _go(game, force, what)
        elif verb == "claim":
            _pay(game, force, game.pack.numbers.claim)
            take_control(game, seat, force.area, "K7.6", "{who} claims {area}")
        elif verb == "sally":
            _pay(game, force, 1)
            game.tell("sallied", seat, "K11.8", "{who} sallies from {area}", area=game.pack.area[force.area].name)
            game.push(Defend(RIVAL[seat]))
        else:
            regroup(game, force, verb, what)

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        force, (verb, _, what) = game.force, move.partition(" ")
        match verb:
            case "go":
                cost = counted(game.pack.exits[force.area][what], "point")
                return f"{cost}: {place_words(game, seat, what)}{_awaits(game, what)}"
            case "claim":
                return f"{counted(game.pack.numbers.claim, 'point')}: take {ground_words(game, seat, force.area)}"
            case "sally":
                return f"1 point: {battle_words(game, seat, force.party, game.stacks(RIVAL[seat])[force.area])}"
            case "done":
                return f"end the activation at {force.area}"
        return explain_regrouping(game, force, verb, what)

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        verb, _, what = move.partition(" ")
        if verb in ("go", "claim", "sally"):
            return _payment_refusal(game, game.force, verb, what)
        return None if verb == "done" else regrouping_refusal(game, game.force, verb, what)


def _payment_refusal(game: "KingCharles", force: Force, verb: str, area: str) -> Reason | None:
    seat, here, troops = force.seat, force.area, force.party.brigades
    exits, inside, numbers = game.pack.exits[here], is_inside(game, seat, here), game.pack.numbers
    if inside and verb == "go":
        return Reason(f"The force is besieged in {here}, and can only sally", "K11.8")
    if verb == "go" and area not in exits:
        return Reason(f"{area} is not adjacent to {here}", "K7.6", f"Its neighbours are {listed(exits)}.")
    if verb == "sally" and not inside:
        return Reason("Only a force inside a besieged fortress can sally", "K11.8")
    if verb == "sally" and not troops:
        return Reason("The force needs a brigade to sally", "K11.8")
    if verb == "claim" and len(troops) < numbers.claim_brigades:
        return Reason(f"The force needs {counted(numbers.claim_brigades, 'brigade')} to claim", "K7.6")
    if verb == "claim" and (reason := marker_refusal(game, seat, here, "K7.6")):
        return reason
    cost = numbers.claim if verb == "claim" else exits.get(area, 1)
    size = max(force.largest, len(troops))
    if cost > points_left(game, force):
        allowed = f"a force that has marched with {counted(size, 'brigade')} has {game.pack.allowance(size)}"
        return Reason(f"Out of movement: that costs {cost}, {force.spent} are spent, and {allowed}", "K7.5")
    if verb == "go" and not troops and not may_enter_alone(game, seat, area):
        return Reason(f"A force with no brigade cannot enter {area}, which the enemy holds", "K7.7")
    return None


def _paid_moves(game: "KingCharles", force: Force) -> list[str]:
    """Those that `_payment_refusal` allows, found quickly."""
    seat, area, left = force.seat, force.area, points_left(game, force)
    troops, numbers = len(force.party.brigades), game.pack.numbers
    if not left:
        return []
    if is_inside(game, seat, area):
        return ["sally"] * bool(troops)
    moves = [
        f"go {other}"
        for other, cost in game.pack.exits[area].items()
        if cost <= left and (troops or may_enter_alone(game, seat, other))
    ]
    able = troops >= numbers.claim_brigades and left >= numbers.claim
    if able and game.state.control[area] != seat and not is_fortress(game, area):
        moves.append("claim")
    return moves


def _pay(game: "KingCharles", force: Force, points: int) -> None:
    force.spent += points
    force.largest = max(force.largest, len(force.party.brigades))
    if game.cited is not None and not points_left(game, force):
        game.cite("K7.1", "K7.5")


def _go(game: "KingCharles", force: Force, area: str) -> None:
    seat, origin = force.seat, force.area
    besieging = is_besieging(game, seat, area)
    friendly = area in game.stacks(seat) or is_fortress_of(game, seat, area)
    lift_force(game, force)
    force.origin, force.area = origin, area
    force.taken, force.dropped, force.swapped = [], [], []
    force.seen_behind = game.stacks(seat)[area].seen[:] if area in game.stacks(seat) else []
    put(game, seat, area, force.party)
    name = game.pack.general[force.party.generals[0]].name
    game.tell("marched", seat, "K7.6", "{general} goes to {area}", general=name, area=game.pack.area[area].name)
    if game.cited is not None:
        _cite_entry(game, force)
    review_siege(game, origin)
    if origin in game.stacks(seat):
        game.push(Settle(origin))  # K7.10: generals left behind are displaced only after any encounter
    if force.party.brigades and not besieging:
        if brigades_at(game, RIVAL[seat], area):
            game.push(Defend(RIVAL[seat]))
        else:
            game.push(Unopposed() if friendly else Intercept(RIVAL[seat]))


def _cite_entry(game: "KingCharles", force: Force) -> None:
    game.cite("K1.2", "K1.8")
    game.cite_default("K16.2")
    if force.party.brigades:
        game.cite("K7.8")
        if is_inside(game, force.seat, force.area):
            game.cite("K11.9")


def _awaits(game: "KingCharles", area: str) -> str:
    """What the force would meet in an area, to follow the area's name."""
    force = game.force
    seat, enemy = force.seat, game.stacks(RIVAL[force.seat]).get(area)
    after, text = game.copy(), ""
    March(seat).apply(after, seat, f"go {area}")  # as far as the encounter: nothing is rolled or revealed
    if is_besieging(game, seat, area):
        text = "; joins the siege"
    elif enemy and enemy.brigades:
        text = f"; {battle_words(game, seat, force.party, enemy)}"
    elif is_fortress_of(game, RIVAL[seat], area):
        needed = counted(game.pack.investment(area), "brigade")
        by_sea = "; this port cannot be blockaded" * is_supplied_by_sea(game, area)
        text = f"; lays siege and stops (investing it takes {needed}{by_sea})"
    elif enemy:
        cornered = game.pack.king in enemy.generals and not refuge(after, RIVAL[seat], area)
        text = "; captures the King" if cornered else "; drives off the lone generals"
    if isinstance(after.steps[-1], Intercept):
        needs = game.pack.numbers.intercept
        chances = [
            f"{general} ({chance_of(needs - edge(after, general, post)):.0%})"
            for general, post in interceptors(after, RIVAL[seat]).items()
        ]
        text += f"; {listed(chances, 'or')} may intercept" * bool(chances)
    if is_besieging(game, seat, force.area) and not is_besieging(after, seat, force.area):
        text += f"; gives up the siege of {force.area}"
    return text + leaves_king(game, len(force.party.brigades))
