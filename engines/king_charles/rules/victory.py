"""Scores, and every way of winning (K13)."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ...game import Outcome
from ...seats import RIVAL
from ...steps import Automatic
from ..pack import PARLIAMENT, ROYALIST, SEATS, TITLES

if TYPE_CHECKING:
    from ..game import KingCharles


def region_holder(game: "KingCharles", region: str, control: Mapping[str, int] | None = None) -> int:
    control = control or game.state.control
    owners = [control[area] for area in game.pack.region[region]]
    for seat in SEATS:
        if 2 * owners.count(seat) > len(owners):
            return seat
    return 0


def economic_areas(game: "KingCharles", seat: int, control: Mapping[str, int] | None = None) -> int:
    control = control or game.state.control
    return [control[area] for area in game.pack.economic].count(seat)


def scores(game: "KingCharles", control: Mapping[str, int] | None = None) -> list[int]:
    """As they stand, or as they would with another `control` of the areas."""
    numbers = game.pack.numbers
    holders = [region_holder(game, region, control) for region in game.pack.regions]
    return [
        numbers.region_points * holders.count(seat) + numbers.economic_points * economic_areas(game, seat, control)
        for seat in SEATS
    ]


def end_game(game: "KingCharles", winner: int, ending: str) -> None:
    state = game.state
    if not state.ending:
        game.cite("K13.1")
        state.winner, state.ending, state.force = winner, ending, None
        game.finish()


class PowerBase(Automatic["KingCharles"]):
    def run(self, game: "KingCharles") -> None:
        state, pack = game.state, game.pack
        state.phase = "power-base"
        points, least = scores(game), pack.minimum(state.turn)
        text = "Power base: Royalist {points[0]} (needs {least[0]}), Parliament {points[1]} (needs {least[1]})"
        game.tell("power-base", None, "K13.5", text, points=points, least=least)
        game.cite("K13.3")
        royalist, parliament = (max(0, need - score) for need, score in zip(least, points, strict=True))
        if state.control[pack.capital] == ROYALIST:
            game.cite("K13.4")
            end_game(game, ROYALIST, "capital")
        elif royalist != parliament:
            end_game(game, PARLIAMENT if royalist > parliament else ROYALIST, "power-base")
        elif state.turn == len(pack.turns):
            game.cite("K3.1", "K3.9", "K13.6")
            end_game(game, PARLIAMENT if points[1] - points[0] >= pack.numbers.final_margin else ROYALIST, "points")


def outcome(game: "KingCharles") -> Outcome:
    """K13.2 and K13.4 to K13.6."""
    state, pack, points = game.state, game.pack, scores(game)
    loser = RIVAL[state.winner]
    why = {
        "king-captured": "the King is captured",
        "capital": f"the King's men hold {pack.area[pack.capital].name}",
        "power-base": f"{TITLES[loser]} scores {points[loser - 1]}, "
        f"below the minimum of {pack.minimum(state.turn)[loser - 1]}",
        "points": f"Parliament ends on {points[1]} to {points[0]}, and needed a lead of {pack.numbers.final_margin}",
    }[state.ending]
    name = game.names[state.winner - 1]
    return Outcome([state.winner], state.ending, f"{name} wins as {TITLES[state.winner]} on turn {state.turn}: {why}.")
