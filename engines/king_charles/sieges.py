"""Sieges (K11), and the settling of an area after anything has changed in it."""

from collections.abc import Container

from .asking import Ask, Run, War
from .pack import PARLIAMENT, SEATS
from .pieces import desert, displace, surrender, take_control
from .terms import brigades_at, is_fortress_of

GREAT_SIEGE = 5  # brigades that add 1 to a bombardment


def settle(game: War, area: str) -> None:
    """Displace lone generals (K7.10), and review any siege."""
    for seat in SEATS:
        stack = game.stacks(seat).get(area)
        if not stack or stack.brigades:
            continue
        if not stack.generals:
            del game.stacks(seat)[area]
        elif is_fortress_of(game, 3 - seat, area) or (
            brigades_at(game, 3 - seat, area) and not is_fortress_of(game, seat, area)
        ):
            displace(game, seat, area, stack.generals)
    review_siege(game, area)


class Settle(Run):
    area: str

    def run(self, game: War) -> None:
        settle(game, self.area)


def review_siege(game: War, area: str) -> None:
    """End a siege that is lifted (K11.2) or has succeeded (K11.7)."""
    points = game.state.siege_points
    if area in points:
        owner = game.state.control[area]
        if not brigades_at(game, 3 - owner, area):
            del points[area]
            game.tell("siege-lifted", owner, "K11.2", "The siege of {area} is lifted", area=game.pack.area[area].name)
        elif points[area] >= resistance(game, area):
            fall(game, area)


def lose_brigade(game: War, seat: int, area: str, rule: str, why: str, only: Container[str] = ()) -> None:
    desert(game, seat, game.stacks(seat)[area], area, rule, why, only)
    settle(game, area)


def resistance(game: War, area: str) -> int:
    walls = game.pack.numbers.resistance[game.pack.fortresses[area] - 1]
    return walls + brigades_at(game, game.state.control[area], area)


def invested(game: War, seat: int) -> list[str]:
    """The fortresses that this side invests (K11.3)."""
    sizes, control = game.pack.fortresses, game.state.control
    return sorted(
        [
            area
            for area, stack in game.stacks(seat).items()
            if area in sizes and control[area] == 3 - seat and stack.generals and len(stack.brigades) > sizes[area]
        ]
    )


def fall(game: War, area: str) -> None:
    owner = game.state.control[area]
    game.state.siege_points.pop(area, None)
    take_control(game, 3 - owner, area, "K11.7", "{area} surrenders to {who}")
    if inside := game.stacks(owner).get(area):
        surrender(game, owner, area, inside, "K11.7")


def press_siege(game: War, area: str, points: int, rule: str, how: str) -> None:
    """Add siege points, or take them away."""
    total = max(0, game.state.siege_points.pop(area, 0) + points)
    if total:
        game.state.siege_points[area] = total
    game.tell(
        "siege",
        3 - game.state.control[area],
        rule,
        "{area} is {how}: siege points {points:+}, now {total} of {resistance}",
        area=game.pack.area[area].name,
        how=how,
        points=points,
        total=total,
        resistance=resistance(game, area),
    )
    settle(game, area)


def gunnery(game: War, seat: int, area: str, value: int) -> int:
    """What is added to a bombardment's die."""
    return value - 1 + (brigades_at(game, seat, area) >= GREAT_SIEGE)


def breach(game: War, die: int, modifier: int) -> int:
    """K11.4, K11.5: the siege points that a roll earns."""
    return 0 if die == 1 else sum(die + modifier >= least for least in game.pack.numbers.bombard)


class Bombard(Ask):
    value: int

    shapes = ("bombard AREA",)
    rule = "K11.4"

    def prompt(self, game: War) -> str:
        return f"Choose a fortress to bombard with a card of value {self.value}"

    def moves(self, game: War, seat: int) -> list[str]:
        return [f"bombard {area}" for area in invested(game, seat)]

    def apply(self, game: War, seat: int, move: str) -> None:
        area = move.split()[1]
        die, modifier = game.chance.roll(), gunnery(game, seat, area, self.value)
        numbers = f" + 1 for {GREAT_SIEGE} brigades" if modifier == self.value else ""
        how = f"bombarded (die {die} + {self.value - 1} for the card{numbers} = {die + modifier})"
        press_siege(game, area, breach(game, die, modifier), "K11.4", how if die > 1 else "bombarded in vain (die 1)")
        if die == 1:
            lose_brigade(game, seat, area, "K11.5", "in the trenches")


def is_supplied_by_sea(game: War, area: str) -> bool:
    return game.pack.area[area].port and game.state.control[area] == PARLIAMENT


class Blockade(Run):
    def run(self, game: War) -> None:
        game.state.phase = "blockade"
        for area in sorted(area for seat in SEATS for area in invested(game, seat)):
            if not is_supplied_by_sea(game, area) and not game.state.ending:
                die = game.chance.roll()
                press_siege(game, area, 1 if die <= 3 else 2, "K11.6", f"blockaded (die {die})")
