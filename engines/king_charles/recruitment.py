"""Raising brigades (K6)."""

from collections.abc import Iterator, Sequence

from ..words import counted
from .asking import Ask, Run, War
from .pack import SEATS
from .pieces import put
from .sieges import settle
from .state import Stack
from .terms import brigades_at
from .victory import economic_areas

MOST_IN_AREA = 2


def levies(game: War, seat: int, raised: Sequence[str] = ()) -> Iterator[str]:
    """K6.2, as moves. `raised` lists an area for each brigade raised so far."""
    control, pool = game.state.control, game.side(seat).pool
    for area, types in game.pack.musters[seat].items():
        if control[area] == seat and raised.count(area) < MOST_IN_AREA and not brigades_at(game, 3 - seat, area):
            for kind in types:
                if pool[kind]:
                    yield f"raise {area} {kind}"


def muster(game: War, seat: int, area: str, kind: str, rule: str) -> None:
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


class Recruitment(Run):
    def run(self, game: War) -> None:
        game.state.phase = "recruitment"
        allowed = [1 + economic_areas(game, seat) // 2 for seat in SEATS]
        text = "Recruitment: the Royalist may raise {allowed[0]}, Parliament {allowed[1]}"
        game.tell("recruitment", None, "K6.3", text, allowed=allowed)
        game.push(*(Recruit(seat, allowed[seat - 1], False) for seat in SEATS))


class Recruit(Ask):
    left: int
    by_card: bool
    raised: tuple[str, ...] = ()

    shapes = ("raise AREA TYPE", "done")
    rule = "K6.2"

    def prompt(self, game: War) -> str:
        return f"Recruit: {counted(self.left, 'brigade')} to raise"

    def moves(self, game: War, seat: int) -> list[str]:
        return [*levies(game, seat, self.raised)] + ["done"] * (bool(self.raised) or not self.by_card)

    def apply(self, game: War, seat: int, move: str) -> None:
        if move != "done":
            _, area, kind = move.split()
            game.side(seat).pool[kind] -= 1
            muster(game, seat, area, kind, "K6.2")
            if self.left > 1:
                game.push(Recruit(seat, self.left - 1, self.by_card, (*self.raised, area)))
