"""Raising brigades (K6)."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...steps import Automatic, Reason
from ...words import counted, listed
from ..pack import SEATS
from ..state import Stack
from ..words.phrases import place_words
from .choices import FORGO, SPENT_ON_NOTHING, KingCharlesChoice
from .pieces import put
from .sieges import settle
from .terms import brigades_at, is_inside
from .victory import economic_areas

if TYPE_CHECKING:
    from ..game import KingCharles


MOST_IN_AREA = 2


def ground_refusal(game: "KingCharles", seat: int, area: str, rule: str) -> Reason | None:
    if game.state.control[area] == seat and not brigades_at(game, RIVAL[seat], area):
        return None
    return Reason(f"{area} must be yours and free of enemy brigades", rule)


def serving(game: "KingCharles", seat: int) -> Iterator[str]:
    """K6.2: the recruitment areas that `ground_refusal` allows, found quickly."""
    control, theirs = game.state.control, game.stacks(RIVAL[seat])
    for area in game.pack.musters[seat]:
        if control[area] == seat and not (area in theirs and theirs[area].brigades):
            yield area


def can_recruit(game: "KingCharles", seat: int) -> bool:
    """A general raises only what the recruitment area that serves him could."""
    types, pool = game.pack.local_types[seat], game.side(seat).pool
    return any(pool[kind] for area in serving(game, seat) for kind in types[area])


def recruiting_grounds(game: "KingCharles", seat: int) -> list[str]:
    """K6.2: the areas that serve a region, and wherever the side has a general in such a region."""
    places, grounds = game.pack.area, set(serving(game, seat))
    if game.pack.numbers.field_recruiting:
        served, theirs = {places[area].region for area in grounds}, game.stacks(RIVAL[seat])
        for area, stack in game.stacks(seat).items():
            if (
                stack.generals
                and places[area].region in served
                and not (area in theirs and is_inside(game, seat, area))
            ):
                grounds.add(area)
    return sorted(grounds)


def levy_refusal(game: "KingCharles", seat: int, area: str) -> Reason | None:
    """Why an area is not among the `recruiting_grounds`."""
    pack, grounds = game.pack, recruiting_grounds(game, seat)
    if area in grounds:
        return None
    stack, afield = game.stacks(seat).get(area), pack.numbers.field_recruiting
    if afield and stack and stack.generals:
        unserved = f"No recruitment area in {pack.area[area].region} is yours and free of enemy brigades"
        cause = f"{area} is besieged" if is_inside(game, seat, area) else unserved
    elif area in pack.musters[seat]:
        return ground_refusal(game, seat, area, "K6.2")
    else:
        cause = f"{area} is not one of your recruitment areas" + ", and no general of yours is there" * afield
    return Reason(cause, "K6.2", f"You can recruit at {listed(grounds, 'or')}.")


def levies(game: "KingCharles", seat: int, raised: Sequence[str] = ()) -> list[str]:
    """K6.2, as moves. `raised` lists an area for each brigade raised so far."""
    types, pool = game.pack.local_types[seat], game.side(seat).pool
    areas = [area for area in recruiting_grounds(game, seat) if raised.count(area) < MOST_IN_AREA]
    return [f"raise {area} {kind}" for area in areas for kind in types[area] if pool[kind]]


def muster(game: "KingCharles", seat: int, area: str, kind: str, rule: str) -> None:
    """Place a brigade that has left the pool or the reserve."""
    put(game, seat, area, Stack([], [kind]))
    game.tell(
        "raised",
        seat,
        rule,
        "{who} raises a brigade at {area}",
        private="{who} raises 1 {type} at {area}",
        area=game.pack.area[area].name,
        type=kind,
    )
    settle(game, area)


class Recruitment(Automatic["KingCharles"]):
    def run(self, game: "KingCharles") -> None:
        game.state.phase = "recruitment"
        allowed = [1 + economic_areas(game, seat) // game.pack.numbers.recruitment_divisor for seat in SEATS]
        text = "Recruitment: the Royalist may raise {allowed[0]}, Parliament {allowed[1]}"
        game.tell("recruitment", None, "K6.3", text, allowed=allowed)
        game.cite("K1.6")
        game.push(*(Recruit(seat, allowed[seat - 1], False) for seat in SEATS))


class Recruit(KingCharlesChoice):
    left: int
    by_card: bool
    raised: tuple[str, ...] = ()

    all_forms = ("raise AREA TYPE", "done")
    rule = "K6.2"

    def prompt(self, game: "KingCharles") -> str:
        return f"Recruit: {counted(self.left, 'brigade')} to raise"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        return levies(game, seat, self.raised) + ["done"] * (not self.refusal(game, seat, "done"))

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        if move != "done":
            _, area, kind = move.split()
            game.side(seat).pool[kind] -= 1
            game.cite("K6.1", "K6.4" if self.by_card else "K6.3")
            muster(game, seat, area, kind, "K6.2")
            if self.left > 1:
                game.push(Recruit(seat, self.left - 1, self.by_card, (*self.raised, area)))

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        if move == "done":
            return FORGO
        _, area, kind = move.split()
        return (
            f"a brigade of strength {game.pack.brigade[seat][kind].strength} appears at {place_words(game, seat, area)}"
        )

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        if move == "done":
            return SPENT_ON_NOTHING if self.by_card and not self.raised else None
        _, area, kind = move.split()
        if reason := levy_refusal(game, seat, area):
            return reason
        if self.raised.count(area) >= MOST_IN_AREA:
            return Reason(f"{area} has already raised {MOST_IN_AREA} brigades", "K6.3")
        if kind not in game.pack.local_types[seat][area]:
            return Reason(f"{kind} is not raised in {game.pack.area[area].region}", "K6.2")
        return None if game.side(seat).pool[kind] else Reason(f"Your pool has no {kind} left", "K6.2")
