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
from .terms import brigades_at
from .victory import economic_areas

if TYPE_CHECKING:
    from ..game import KingCharles


MOST_IN_AREA = 2


def recruits_for(value: int) -> int:
    """K6.2: the brigades that a card of this value raises."""
    return 2 if value == 3 else 1


def ground_refusal(game: "KingCharles", seat: int, area: str, rule: str) -> Reason | None:
    """Wherever a brigade is raised."""
    if game.state.control[area] == seat and not brigades_at(game, RIVAL[seat], area):
        return None
    return Reason(f"{area} must be yours and free of enemy brigades", rule)


def levy_refusal(game: "KingCharles", seat: int, area: str, raised: Sequence[str]) -> Reason | None:
    """For a recruitment area. `raised` lists an area for each brigade raised so far."""
    if raised.count(area) >= MOST_IN_AREA:
        return Reason(f"{area} has already raised {MOST_IN_AREA} brigades", "K6.3")
    return ground_refusal(game, seat, area, "K6.2")


def levies(game: "KingCharles", seat: int, raised: Sequence[str] = ()) -> Iterator[str]:
    """K6.2, as moves."""
    pool = game.side(seat).pool
    for area, types in game.pack.musters[seat].items():
        if not levy_refusal(game, seat, area, raised):
            for kind in types:
                if pool[kind]:
                    yield f"raise {area} {kind}"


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
        allowed = [1 + economic_areas(game, seat) // 2 for seat in SEATS]
        text = "Recruitment: the Royalist may raise {allowed[0]}, Parliament {allowed[1]}"
        game.tell("recruitment", None, "K6.3", text, allowed=allowed)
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
        return [*levies(game, seat, self.raised)] + ["done"] * (not self.refusal(game, seat, "done"))

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        if move != "done":
            _, area, kind = move.split()
            game.side(seat).pool[kind] -= 1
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
        (_, area, kind), musters = move.split(), game.pack.musters[seat]
        if area not in musters:
            return Reason(f"{area} is not one of your recruitment areas", "K6.2", f"They are {listed(musters)}.")
        if reason := levy_refusal(game, seat, area, self.raised):
            return reason
        if kind not in musters[area]:
            return Reason(f"{kind} is not raised in {game.pack.area[area].region}", "K6.2")
        return None if game.side(seat).pool[kind] else Reason(f"Your pool has no {kind} left", "K6.2")
