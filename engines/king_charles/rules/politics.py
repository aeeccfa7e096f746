"""Control markers and local notables (K3.5, K5)."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...steps import Automatic, Reason
from ...words import counted, listed
from ..pack import SEATS, SIDES
from ..words.phrases import ground_words
from .choices import FORGO, SPENT_ON_NOTHING, KingCharlesChoice
from .pieces import take_control
from .terms import brigades_at, is_army, is_fortress, is_fortress_of
from .victory import region_holder

if TYPE_CHECKING:
    from ..game import KingCharles


def marker_refusal(game: "KingCharles", seat: int, area: str, rule: str) -> Reason | None:
    """What keeps any marker of this side out of an area."""
    if game.state.control[area] == seat:
        return Reason(f"{area} is already yours", rule)
    if is_fortress(game, area):
        return Reason(f"{area} is a fortress, which changes hands only by surrender", rule)
    return None


def enemy_refusal(game: "KingCharles", seat: int, area: str, rule: str) -> Reason | None:
    return Reason(f"Enemy pieces hold {area}", rule) if area in game.stacks(RIVAL[seat]) else None


def mark_refusal(game: "KingCharles", seat: int, area: str, marked: Sequence[str]) -> Reason | None:
    """K5.2. Towns `marked` with this card give no reach."""
    control = game.state.control
    if reason := marker_refusal(game, seat, area, "K5.6" if is_fortress_of(game, RIVAL[seat], area) else "K5.2"):
        return reason
    if brigades_at(game, seat, area) or (area in game.stacks(seat) and not control[area]):
        return None
    if reason := enemy_refusal(game, seat, area, "K5.2"):
        return reason
    if control[area]:
        return Reason(f"{area} is an enemy town, and no brigade of yours is there", "K5.2")
    if not any(control[other] == seat and other not in marked for other in game.pack.exits[area]):
        return Reason(f"{area} is not adjacent to an area that you controlled when the card was played", "K5.2")
    return None


def markable(game: "KingCharles", seat: int, marked: Sequence[str] = ()) -> Iterator[str]:
    """The areas that `mark_refusal` allows, found quickly."""
    control, exits = game.state.control, game.pack.exits
    ours, theirs = game.stacks(seat), game.stacks(RIVAL[seat])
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


class Politics(KingCharlesChoice):
    left: int
    marked: tuple[str, ...] = ()

    all_forms = ("mark AREA", "done")
    rule = "K5.2"

    def prompt(self, game: "KingCharles") -> str:
        return f"Politics: {counted(self.left, 'town')} to mark"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        return [f"mark {area}" for area in markable(game, seat, self.marked)] + ["done"] * bool(self.marked)

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        if move != "done":
            area = move.split()[1]
            game.cite("K5.1")
            take_control(game, seat, area, "K5.2", "{who} marks {area}")
            if self.left > 1:
                game.push(Politics(seat, self.left - 1, (*self.marked, area)))

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        return FORGO if move == "done" else f"take {ground_words(game, seat, move.split()[1])}"

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        if move == "done":
            return None if self.marked else SPENT_ON_NOTHING
        return mark_refusal(game, seat, move.split()[1], self.marked)


class PoliticalControl(Automatic["KingCharles"]):
    def run(self, game: "KingCharles") -> None:
        game.state.phase = "political-control"
        for seat in SEATS:
            for area, stack in sorted(game.stacks(seat).items()):
                if game.state.control[area] != seat and is_army(stack) and not is_fortress(game, area):
                    take_control(game, seat, area, "K3.5", "{area} passes to {who}'s army")
        if game.pack.numbers.free_marks:
            held = {region: region_holder(game, region) for region in game.pack.regions}
            game.push(*(FreeMarks(seat, [region for region in held if held[region] == seat]) for seat in SEATS))


class FreeMarks(KingCharlesChoice):
    regions: list[str]

    all_forms = ("mark AREA", "done")
    rule = "K3.5"

    def prompt(self, game: "KingCharles") -> str:
        return f"Political control: mark one neutral town in each region you control ({listed(self.regions)})"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        control, pack = game.state.control, game.pack
        free = sorted([area for region in self.regions for area in pack.region[region] if not control[area]])
        return [f"mark {area}" for area in free if not self.area_refusal(game, area)] + ["done"]

    def area_refusal(self, game: "KingCharles", area: str) -> Reason | None:
        control, region, seat = game.state.control, game.pack.area[area].region, self.seat
        if region not in self.regions:
            return Reason(f"You have no free mark in {region}", "K3.5")
        if reason := marker_refusal(game, seat, area, "K3.5") or enemy_refusal(game, seat, area, "K3.5"):
            return reason
        if control[area]:
            return Reason(f"{area} is not neutral", "K3.5")
        if seat not in map(control.get, game.pack.exits[area]):
            return Reason(f"{area} is not adjacent to an area of yours", "K3.5")
        return None

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        if move != "done":
            area = move.split()[1]
            take_control(game, seat, area, "K3.5", "{who} marks {area}")
            game.push(FreeMarks(seat, [region for region in self.regions if region != game.pack.area[area].region]))

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        return FORGO if move == "done" else f"take {ground_words(game, seat, move.split()[1])}"

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        return None if move == "done" else self.area_refusal(game, move.split()[1])


def active_notables(game: "KingCharles", seat: int) -> dict[str, str]:
    """K5.4: each with his seat."""
    state, theirs = game.state, game.stacks(RIVAL[seat])
    return {
        notable: area
        for notable, area in game.pack.seats[seat].items()
        if state.control[area] == seat and notable in state.notables and not (area in theirs and theirs[area].brigades)
    }


def guard_refusal(game: "KingCharles", seat: int, area: str, rule: str) -> Reason | None:
    """A town is taken from afar only if it is free of enemy pieces and of an active enemy notable."""
    if reason := marker_refusal(game, seat, area, rule) or enemy_refusal(game, seat, area, rule):
        return reason
    if area in active_notables(game, RIVAL[seat]).values():
        return Reason(f"{area} is the seat of an active enemy notable", rule)
    return None


def unguarded(game: "KingCharles", seat: int, areas: Sequence[str]) -> Iterator[str]:
    """Those that `guard_refusal` allows, found quickly."""
    control, theirs = game.state.control, game.stacks(RIVAL[seat])
    walls, seats = game.pack.fortresses, game.pack.seats[RIVAL[seat]].values()
    for area in areas:
        owner = control[area]
        free = owner != seat and area not in theirs and not (owner and area in walls)
        if free and not (area in seats and area in active_notables(game, RIVAL[seat]).values()):
            yield area


def raider_refusal(game: "KingCharles", seat: int, notable: str) -> Reason | None:
    """For a notable who is active."""
    if notable in game.state.raided:
        return Reason(f"{notable} has already raided this turn", "K5.5")
    if not any(unguarded(game, seat, game.pack.reach[notable])):
        return Reason(f"{notable} has no town in range that he could take", "K5.5")
    return None


def raiders(game: "KingCharles", seat: int) -> Iterator[str]:
    """The active notables that `raider_refusal` allows, found quickly."""
    for notable in active_notables(game, seat):
        if notable not in game.state.raided and any(unguarded(game, seat, game.pack.reach[notable])):
            yield notable


class ChooseNotable(KingCharlesChoice):
    all_forms = ("notable NOTABLE",)
    rule = "K5.5"

    def prompt(self, game: "KingCharles") -> str:
        return "Choose a notable to raid with"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        return [f"notable {notable}" for notable in raiders(game, seat)]

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        game.push(Raid(seat, move.split()[1]))

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        return f"he can take {listed(unguarded(game, seat, game.pack.reach[move.split()[1]]), 'or')}"

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        notable = move.split()[1]
        if game.pack.notable[notable].side != SIDES[seat] or notable not in game.state.notables:
            return Reason(f"{notable} is not a notable of yours in play", "K5.5")
        if notable not in active_notables(game, seat):
            return Reason(f"{notable} is dormant until his seat is yours and free of enemy brigades", "K5.4")
        return raider_refusal(game, seat, notable)


class Raid(KingCharlesChoice):
    notable: str

    all_forms = ("raid AREA",)
    rule = "K5.5"

    def prompt(self, game: "KingCharles") -> str:
        return f"Choose a town for {game.pack.notable[self.notable].name} to raid"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        return [f"raid {area}" for area in unguarded(game, seat, game.pack.reach[self.notable])]

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        area, name = move.split()[1], game.pack.notable[self.notable].name
        game.cite("K5.3")
        game.state.raided.append(self.notable)
        game.state.control[area] = seat
        text = "{notable} raids {area} and takes it for {who}"
        game.tell("raided", seat, "K5.5", text, notable=name, area=game.pack.area[area].name)

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        return f"take {ground_words(game, seat, move.split()[1])}"

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        area = move.split()[1]
        if area not in game.pack.reach[self.notable]:
            return Reason(f"{area} is beyond the range of {self.notable}", "K5.5")
        return guard_refusal(game, seat, area, "K5.5")
