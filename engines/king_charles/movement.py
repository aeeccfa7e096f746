"""Activating a general, and marching his force (K7)."""

from collections.abc import Iterator, Sequence

from ..words import counted, without
from .asking import Ask, War
from .pieces import lift_force, put, take_control
from .reactions import Defend, Intercept, Unopposed
from .sieges import Settle, review_siege
from .state import Force, Stack
from .terms import (
    brigades_at,
    capacity,
    in_order,
    is_besieging,
    is_fortress,
    is_fortress_of,
    is_inside,
    strategy,
)


def ready_generals(game: War, seat: int) -> Iterator[tuple[str, str]]:
    """K7.2, whatever the card: each general with his area."""
    state = game.state
    for area, stack in game.stacks(seat).items():
        if stack.generals and (stack.brigades or not is_inside(game, seat, area)):
            for general in stack.generals:
                if general not in state.halted and general not in state.led:
                    yield general, area


def limit(game: War, generals: list[str], value: int) -> int:
    """K7.3."""
    most, cap = capacity(game, generals), game.pack.numbers.card_caps[value - 1]
    return most if cap is None or most < cap else cap


def points_left(game: War, force: Force) -> int:
    """K7.5: what the force could pay now, at its present size."""
    return max(0, game.pack.allowance(max(force.largest, len(force.party.brigades))) - force.spent)


def may_enter_alone(game: War, seat: int, area: str) -> bool:
    """K7.7."""
    hostile = area in game.stacks(3 - seat) or is_fortress_of(game, 3 - seat, area)
    return not hostile or is_besieging(game, seat, area)


def form_force(game: War, seat: int, general: str, area: str, value: int) -> Force:
    stack = game.stacks(seat)[area]
    staying = max(0, len(stack.brigades) - limit(game, [general], value))
    brigades = sorted(in_order(game, seat, stack.brigades, area)[staying:])
    # The strongest march, so the enemy can place those he has seen, but for as many as he has not.
    seen, unseen = in_order(game, seat, stack.seen, area), len(stack.brigades) - len(stack.seen)
    party = Stack([general], brigades, sorted(seen[staying:]))
    return Force(seat, area, party, value, sorted(seen[: max(0, staying - unseen)]), game.state.led[:])


class Activate(Ask):
    value: int
    left: int = 1

    shapes = ("general GENERAL", "done")
    rule = "K7.2"

    def forms(self, game: War) -> Sequence[str]:
        return self.shapes if game.state.led else self.shapes[:1]

    def prompt(self, game: War) -> str:
        more = f" ({self.left} activations left)" if self.left > 1 else ""
        return f"Activate a general of strategy {self.value} or less{more}"

    def moves(self, game: War, seat: int) -> list[str]:
        able = [general for general, area in ready_generals(game, seat) if strategy(game, general, area) <= self.value]
        able.sort(key=game.pack.rank.__getitem__)
        return [f"general {general}" for general in able] + ["done"] * bool(game.state.led)

    def apply(self, game: War, seat: int, move: str) -> None:
        if move == "done":
            return
        general = move.split()[1]
        area = next(area for area, stack in game.stacks(seat).items() if general in stack.generals)
        force = game.state.force = form_force(game, seat, general, area, self.value)
        game.state.led.append(general)
        game.tell(
            "activated",
            seat,
            "K7.2",
            "{general} sets out from {area} with {brigades}",
            general=game.pack.general[general].name,
            area=game.pack.area[area].name,
            brigades=counted(len(force.party.brigades), "brigade"),
        )
        if self.left > 1:
            game.push(Activate(seat, self.value, self.left - 1))
        game.push(March(seat))


class March(Ask):
    """It waits on the stack through an encounter, and is skipped if that has ended the activation."""

    shapes = ("go AREA", "claim", "sally", "take TYPE", "drop TYPE", "attach GENERAL", "detach", "done")
    rule = "K7.6"

    def forms(self, game: War) -> Sequence[str]:
        # Everybody sees the forms, so `take` and `drop` go by counts, not by the hidden types.
        force = game.force
        size, verbs = len(force.party.brigades), {move.split()[0] for move in self.moves(game, self.seat)}
        most = min(brigades_at(game, force.seat, force.area), limit(game, force.party.generals, force.value))
        by_count = {"take": size < most, "drop": size > 0}
        return [shape for shape in self.shapes if by_count.get(verb := shape.split()[0], verb in verbs)]

    def prompt(self, game: War) -> str:
        force, pack = game.force, game.pack
        left = counted(points_left(game, force), "movement point")
        return f"{pack.general[force.party.generals[0]].name} is at {pack.area[force.area].name} with {left}"

    def moves(self, game: War, seat: int) -> list[str]:
        force = game.state.force
        return [*_paid_moves(game, force), *_free_moves(game, force), "done"] if force else []

    def apply(self, game: War, seat: int, move: str) -> None:
        force = game.force
        verb, _, what = move.partition(" ")
        if verb == "done":
            game.state.force = None
            return
        game.push(self)
        if verb == "go":
            _pay(force, game.pack.exits[force.area][what])
            _go(game, force, what)
        elif verb == "claim":
            _pay(force, 1)
            take_control(game, seat, force.area, "K7.6", "{who} claims {area}")
        elif verb == "sally":
            _pay(force, 1)
            game.tell("sallied", seat, "K11.8", "{who} sallies from {area}", area=game.pack.area[force.area].name)
            game.push(Defend(3 - seat))
        elif verb in ("take", "drop"):
            _exchange(game, force, verb, what)
        else:
            _change_staff(game, force, what)


def _paid_moves(game: War, force: Force) -> list[str]:
    seat, area, left = force.seat, force.area, points_left(game, force)
    troops = bool(force.party.brigades)
    if not left:
        return []
    if is_inside(game, seat, area):
        return ["sally"] * troops
    moves = [
        f"go {other}"
        for other, cost in game.pack.exits[area].items()
        if cost <= left and (troops or may_enter_alone(game, seat, other))
    ]
    if troops and game.state.control[area] != seat and not is_fortress(game, area):
        moves.append("claim")
    return moves


def _free_moves(game: War, force: Force) -> list[str]:
    """K7.4."""
    party, stack = force.party, game.stacks(force.seat)[force.area]
    size, moves = len(party.brigades), []
    if size < len(stack.brigades) and size < limit(game, party.generals, force.value):
        spare = dict.fromkeys(without(stack.brigades, party.brigades))
        moves += [f"take {kind}" for kind in spare if kind not in force.dropped]
    moves += [f"drop {kind}" for kind in dict.fromkeys(party.brigades) if kind not in force.taken]
    if len(party.generals) > 1:
        if party.generals[1] not in force.swapped and size <= limit(game, party.generals[:1], force.value):
            moves.append("detach")
    elif len(stack.generals) > 1:
        unable = force.swapped + force.barred + game.state.halted
        juniors = stack.generals[stack.generals.index(party.generals[0]) + 1 :]
        moves += [f"attach {general}" for general in juniors if general not in unable]
    return moves


def _pay(force: Force, points: int) -> None:
    force.spent += points
    force.largest = max(force.largest, len(force.party.brigades))


def _go(game: War, force: Force, area: str) -> None:
    """K7.8."""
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
    review_siege(game, origin)
    if origin in game.stacks(seat):
        game.push(Settle(origin))  # K7.10: generals left behind are displaced only after any encounter
    if force.party.brigades and not besieging:
        if brigades_at(game, 3 - seat, area):
            game.push(Defend(3 - seat))
        else:
            game.push(Unopposed() if friendly else Intercept(3 - seat))


def _exchange(game: War, force: Force, verb: str, kind: str) -> None:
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


def _change_staff(game: War, force: Force, attached: str) -> None:
    generals, named = force.party.generals, game.pack.general
    junior = attached or generals.pop()
    if attached:
        generals.append(junior)
        game.state.led.append(junior)
    force.swapped.append(junior)
    text = "{junior} joins {general}" if attached else "{junior} leaves {general}"
    game.tell("regrouped", force.seat, "K7.4", text, junior=named[junior].name, general=named[generals[0]].name)
