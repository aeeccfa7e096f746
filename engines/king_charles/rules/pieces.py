"""Moving pieces between areas and zones (K1.11), and keeping track of what battles have shown of them."""

from collections.abc import Container
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...words import counted, listed, without
from ..state import Force, Group, Stack
from ..words.phrases import muster_roll
from .terms import brigades_at, in_order
from .victory import end_game

if TYPE_CHECKING:
    from ..game import KingCharles


KINGS_FLIGHT = 3  # links


def put(game: "KingCharles", seat: int, area: str, party: Stack) -> None:
    stacks = game.stacks(seat)
    stack = stacks.get(area)
    if stack:
        game.cite("K1.12")
        stack.generals = sorted(stack.generals + party.generals, key=game.pack.rank.__getitem__)
        stack.brigades = sorted(stack.brigades + party.brigades)
        stack.seen = sorted(stack.seen + party.seen)
    elif party.generals or party.brigades:
        stacks[area] = party.copy()


def lift(game: "KingCharles", seat: int, area: str, party: Stack) -> None:
    """Take some or all of a stack off the map."""
    stacks = game.stacks(seat)
    stack = stacks.pop(area)
    generals, brigades = without(stack.generals, party.generals), without(stack.brigades, party.brigades)
    if generals or brigades:
        stacks[area] = Stack(generals, brigades, without(stack.seen, party.seen))


def lift_force(game: "KingCharles", force: Force) -> None:
    lift(game, force.seat, force.area, force.party)
    if rest := game.stacks(force.seat).get(force.area):
        rest.seen = force.seen_behind[:]


def desert(
    game: "KingCharles", seat: int, party: Stack, area: str, rule: str, why: str, only: Container[str] = ()
) -> None:
    """The party's weakest brigade, of `only` these types if any are given, goes back to the pool."""
    eligible = [kind for kind in in_order(game, seat, party.brigades, area) if not only or kind in only]
    party.brigades.remove(eligible[0])
    game.side(seat).pool[eligible[0]] += 1
    game.cite("K1.11", "K14.3")
    if eligible[0] != eligible[-1]:
        game.cite("K1.14")
    # The enemy is not told the type, so he can no longer count on the weakest that he saw.
    if doubtful := [kind for kind in eligible if kind in party.seen]:
        party.seen.remove(doubtful[0])
    game.tell(
        "deserted",
        seat,
        rule,
        "{who} loses a brigade at {area} {why}",
        private="{who} loses 1 {type} at {area} {why}",
        area=game.pack.area[area].name,
        type=eligible[0],
        why=why,
    )


def kill(game: "KingCharles", seat: int, brigades: list[str], rule: str) -> None:
    """Count as dead some brigades that have been lifted. Their types become public."""
    dead = game.side(seat).dead
    for kind in brigades:
        dead[kind] += 1
    if brigades and game.events is not None:
        game.cite("K1.11", "K14.3")
        game.tell("killed", seat, rule, "{who} loses {types} for good", reveals=True, types=muster_roll(brigades))


def surrender(game: "KingCharles", seat: int, area: str, party: Stack, rule: str) -> None:
    """K10.4, K11.7: the brigades are killed and the generals captured."""
    lift(game, seat, area, party)
    kill(game, seat, party.brigades, rule)
    for general in party.generals:
        capture(game, seat, general, rule)


def capture(game: "KingCharles", seat: int, general: str, rule: str) -> None:
    game.state.out.append(general)
    game.tell("captured", seat, rule, "{general} is captured", general=game.pack.general[general].name)
    if general == game.pack.king:
        game.cite("K13.2")
        end_game(game, RIVAL[seat], "king-captured")


def wait(game: "KingCharles", seat: int, party: Stack, region: str, rule: str) -> None:
    """Make a waiting group, due next turn, of pieces that are off the map."""
    game.side(seat).waiting.append(Group(party, region, game.state.turn + 1))
    if game.events is not None:
        names = [game.pack.general[general].name for general in party.generals]
        names += [counted(len(party.brigades), "brigade")] if party.brigades else []
        text = "{names} will return to the region {region} next turn"
        game.tell("waiting", seat, rule, text, names=listed(names), region=region)


def displace(game: "KingCharles", seat: int, area: str, generals: list[str]) -> None:
    """K7.10, K7.11."""
    lift(game, seat, area, Stack(generals))
    king = game.pack.king
    if others := [general for general in generals if general != king]:
        wait(game, seat, Stack(others), game.pack.area[area].region, "K7.10")
    if king in generals:
        if haven := refuge(game, seat, area):
            put(game, seat, haven, Stack([king]))
            name = game.pack.general[king].name
            game.tell("fled", seat, "K7.11", "{king} flees to {area}", king=name, area=game.pack.area[haven].name)
        else:
            capture(game, seat, king, "K7.11")


def refuge(game: "KingCharles", seat: int, start: str) -> str | None:
    """Where the King would flee from here."""
    visited, ring = {start}, [start]
    for _ in range(KINGS_FLIGHT):
        ring = sorted({other for area in ring for other in game.pack.exits[area]} - visited)
        visited.update(ring)
        for area in ring:
            if game.state.control[area] == seat and area not in game.stacks(RIVAL[seat]):
                return area
        ring = [area for area in ring if not brigades_at(game, RIVAL[seat], area)]
    return None


def take_control(game: "KingCharles", seat: int, area: str, rule: str, text: str = "{who} takes {area}") -> None:
    game.cite("K1.3")
    if area in game.pack.fortresses:
        game.cite("K5.6" if game.state.control[area] else "K1.7")
    game.state.control[area] = seat
    game.tell("control", seat, rule, text, area=game.pack.area[area].name)
