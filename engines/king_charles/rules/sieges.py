"""Sieges (K11), and the settling of an area after anything has changed in it."""

from collections.abc import Container
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...steps import Automatic, Reason
from ...words import counted, spaced
from ..pack import PARLIAMENT, SEATS
from .choices import KingCharlesChoice
from .odds import FACES
from .pieces import desert, displace, surrender, take_control
from .terms import brigades_at, is_fortress_of

if TYPE_CHECKING:
    from ..game import KingCharles


GREAT_SIEGE = 5  # brigades that add 1 to a bombardment


def settle(game: "KingCharles", area: str) -> None:
    """Displace lone generals (K7.10), and review any siege."""
    for seat in SEATS:
        stack = game.stacks(seat).get(area)
        if not stack or stack.brigades:
            continue
        if not stack.generals:
            del game.stacks(seat)[area]
        elif is_fortress_of(game, RIVAL[seat], area) or (
            brigades_at(game, RIVAL[seat], area) and not is_fortress_of(game, seat, area)
        ):
            displace(game, seat, area, stack.generals)
    review_siege(game, area)


class Settle(Automatic["KingCharles"]):
    area: str

    def run(self, game: "KingCharles") -> None:
        settle(game, self.area)


def review_siege(game: "KingCharles", area: str) -> None:
    """End a siege that is lifted (K11.2) or has succeeded (K11.7)."""
    points = game.state.siege_points
    if area in points:
        owner = game.state.control[area]
        if not brigades_at(game, RIVAL[owner], area):
            del points[area]
            game.tell("siege-lifted", owner, "K11.2", "The siege of {area} is lifted", area=game.pack.area[area].name)
        elif points[area] >= resistance(game, area):
            fall(game, area)


def lose_brigade(game: "KingCharles", seat: int, area: str, rule: str, why: str, only: Container[str] = ()) -> None:
    desert(game, seat, game.stacks(seat)[area], area, rule, why, only)
    settle(game, area)


def resistance(game: "KingCharles", area: str) -> int:
    walls = game.pack.numbers.resistance[game.pack.fortresses[area] - 1]
    return walls + brigades_at(game, game.state.control[area], area)


def investment_refusal(game: "KingCharles", seat: int, area: str) -> Reason | None:
    if not is_fortress_of(game, RIVAL[seat], area):
        return Reason(f"{area} is not an enemy fortress", "K11.4")
    stack, needed = game.stacks(seat).get(area), game.pack.investment(area)
    if stack and stack.generals and len(stack.brigades) >= needed:
        return None
    return Reason(f"Investing {area} takes a general and {counted(needed, 'brigade')} there", "K11.3")


def invested(game: "KingCharles", seat: int) -> list[str]:
    """The fortresses that this side invests (K11.3)."""
    control, enemy = game.state.control, RIVAL[seat]
    hostile = [area for area in game.stacks(seat) if control[area] == enemy and area in game.pack.fortresses]
    return sorted([area for area in hostile if not investment_refusal(game, seat, area)])


def fall(game: "KingCharles", area: str) -> None:
    owner = game.state.control[area]
    game.state.siege_points.pop(area, None)
    take_control(game, RIVAL[owner], area, "K11.7", "{area} surrenders to {who}")
    if inside := game.stacks(owner).get(area):
        surrender(game, owner, area, inside, "K11.7")


def press_siege(game: "KingCharles", area: str, points: int, rule: str, how: str) -> None:
    """Add siege points, or take them away."""
    total = max(0, game.state.siege_points.pop(area, 0) + points)
    if total:
        game.state.siege_points[area] = total
    game.tell(
        "siege",
        RIVAL[game.state.control[area]],
        rule,
        "{area} is {how}: siege points {points:+}, now {total} of {resistance}",
        area=game.pack.area[area].name,
        how=how,
        points=points,
        total=total,
        resistance=resistance(game, area),
    )
    settle(game, area)


def gunnery(game: "KingCharles", seat: int, area: str, value: int) -> int:
    """What is added to a bombardment's die."""
    return value - 1 + (brigades_at(game, seat, area) >= GREAT_SIEGE)


def breach(game: "KingCharles", die: int, modifier: int) -> int:
    """K11.4, K11.5: the siege points that a roll earns."""
    return 0 if die == 1 else sum(die + modifier >= least for least in game.pack.numbers.bombard)


def bombard_results(game: "KingCharles", seat: int, area: str, value: int) -> list[int]:
    """The siege points for each face of the die."""
    modifier = gunnery(game, seat, area, value)
    return [breach(game, die, modifier) for die in FACES]


class Bombard(KingCharlesChoice):
    value: int

    all_forms = ("bombard AREA",)
    rule = "K11.4"

    def prompt(self, game: "KingCharles") -> str:
        return f"Choose a fortress to bombard with a card of value {self.value}"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        return [f"bombard {area}" for area in invested(game, seat)]

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        area = move.split()[1]
        die, modifier = game.chance.roll(), gunnery(game, seat, area, self.value)
        numbers = f" + 1 for {GREAT_SIEGE} or more brigades" if modifier == self.value else ""
        how = f"bombarded (die {die} + {self.value - 1} for the card{numbers} = {die + modifier})"
        rule, how = ("K11.4", how) if die > 1 else ("K11.5", "bombarded in vain (die 1)")
        game.cite("K11.1", "K11.3")
        press_siege(game, area, breach(game, die, modifier), rule, how)
        if die == 1:
            lose_brigade(game, seat, area, "K11.5", "in the trenches")

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        area = move.split()[1]
        needed = resistance(game, area) - game.state.siege_points.get(area, 0)
        results = spaced(bombard_results(game, seat, area, self.value))
        return f"it falls at {needed} more; dice 1 to 6 add {results}, and a 1 costs a brigade"

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        return investment_refusal(game, seat, move.split()[1])


def is_supplied_by_sea(game: "KingCharles", area: str) -> bool:
    return game.pack.area[area].port and game.state.control[area] == PARLIAMENT


class Blockade(Automatic["KingCharles"]):
    def run(self, game: "KingCharles") -> None:
        game.state.phase = "blockade"
        for area in sorted(area for seat in SEATS for area in invested(game, seat)):
            if not is_supplied_by_sea(game, area) and not game.state.ending:
                game.cite("K11.1", "K11.3")
                die = game.chance.roll()
                press_siege(game, area, 1 if die <= 3 else 2, "K11.6", f"blockaded (die {die})")
