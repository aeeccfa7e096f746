"""Control markers and local notables (K3.5, K5)."""

from collections.abc import Iterator, Sequence

from ..words import counted, listed
from .asking import Ask, Run, War
from .pack import SEATS, SIDES
from .pieces import take_control
from .terms import brigades_at, is_army, is_fortress
from .victory import region_holder


def markable(game: War, seat: int, marked: Sequence[str] = ()) -> Iterator[str]:
    """K5.2. Towns `marked` with this card give no reach."""
    control, exits = game.state.control, game.pack.exits
    ours, theirs = game.stacks(seat), game.stacks(3 - seat)
    for area in exits:
        if control[area]:
            if area in ours and control[area] != seat and ours[area].brigades and not is_fortress(game, area):
                yield area
        elif area in ours:
            yield area
        elif area not in theirs:
            for other in exits[area]:
                if control[other] == seat and other not in marked:
                    yield area
                    break


class Politics(Ask):
    left: int
    marked: tuple[str, ...] = ()

    shapes = ("mark AREA", "done")
    rule = "K5.2"

    def prompt(self, game: War) -> str:
        return f"Politics: {counted(self.left, 'town')} to mark"

    def moves(self, game: War, seat: int) -> list[str]:
        return [f"mark {area}" for area in markable(game, seat, self.marked)] + ["done"] * bool(self.marked)

    def apply(self, game: War, seat: int, move: str) -> None:
        if move != "done":
            area = move.split()[1]
            take_control(game, seat, area, "K5.2", "{who} marks {area}")
            if self.left > 1:
                game.push(Politics(seat, self.left - 1, (*self.marked, area)))


class PoliticalControl(Run):
    def run(self, game: War) -> None:
        game.state.phase = "political-control"
        for seat in SEATS:
            for area, stack in sorted(game.stacks(seat).items()):
                if game.state.control[area] != seat and is_army(stack) and not is_fortress(game, area):
                    take_control(game, seat, area, "K3.5", "{area} passes to {who}'s army")
        holders = {region: region_holder(game, region) for region in game.pack.regions}
        game.push(*(FreeMarks(seat, [region for region in holders if holders[region] == seat]) for seat in SEATS))


class FreeMarks(Ask):
    regions: list[str]

    shapes = ("mark AREA", "done")
    rule = "K3.5"

    def prompt(self, game: War) -> str:
        return f"Political control: mark one neutral town in each region you control ({listed(self.regions)})"

    def moves(self, game: War, seat: int) -> list[str]:
        control, theirs, pack = game.state.control, game.stacks(3 - seat), game.pack
        free = sorted([area for region in self.regions for area in pack.region[region] if not control[area]])
        near = [area for area in free if area not in theirs and seat in map(control.get, pack.exits[area])]
        return [f"mark {area}" for area in near] + ["done"]

    def apply(self, game: War, seat: int, move: str) -> None:
        if move != "done":
            area = move.split()[1]
            take_control(game, seat, area, "K3.5", "{who} marks {area}")
            game.push(FreeMarks(seat, [region for region in self.regions if region != game.pack.area[area].region]))


def active_notables(game: War, seat: int) -> dict[str, str]:
    """K5.4: each with his seat."""
    state = game.state
    return {
        each.id: each.seat
        for each in game.pack.notables
        if each.side == SIDES[seat]
        and state.control[each.seat] == seat
        and each.id in state.notables
        and not brigades_at(game, 3 - seat, each.seat)
    }


def unguarded(game: War, seat: int, areas: Sequence[str]) -> list[str]:
    """Those that are towns, not this side's, and free of enemy pieces and of an active enemy notable."""
    control, theirs = game.state.control, game.stacks(3 - seat)
    towns = [area for area in areas if control[area] != seat and area not in theirs and not is_fortress(game, area)]
    seats = active_notables(game, 3 - seat).values() if towns else ()
    return [area for area in towns if area not in seats]


def raiders(game: War, seat: int) -> Iterator[str]:
    for notable in active_notables(game, seat):
        if notable not in game.state.raided and unguarded(game, seat, game.pack.reach[notable]):
            yield notable


class ChooseNotable(Ask):
    shapes = ("notable NOTABLE",)
    rule = "K5.5"

    def prompt(self, game: War) -> str:
        return "Choose a notable to raid with"

    def moves(self, game: War, seat: int) -> list[str]:
        return [f"notable {notable}" for notable in raiders(game, seat)]

    def apply(self, game: War, seat: int, move: str) -> None:
        game.push(Raid(seat, move.split()[1]))


class Raid(Ask):
    notable: str

    shapes = ("raid AREA",)
    rule = "K5.5"

    def prompt(self, game: War) -> str:
        return f"Choose a town for {game.pack.notable[self.notable].name} to raid"

    def moves(self, game: War, seat: int) -> list[str]:
        return [f"raid {area}" for area in unguarded(game, seat, game.pack.reach[self.notable])]

    def apply(self, game: War, seat: int, move: str) -> None:
        area, name = move.split()[1], game.pack.notable[self.notable].name
        game.state.raided.append(self.notable)
        game.state.control[area] = seat
        text = "{notable} raids {area} and takes it for {who}"
        game.tell("raided", seat, "K5.5", text, notable=name, area=game.pack.area[area].name)
