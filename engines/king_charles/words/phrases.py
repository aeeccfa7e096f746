"""Places and pieces in a phrase, as a seat may know them."""

from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...words import counted
from ..pack import SEATS, SIDES
from ..rules.terms import tally
from ..state import Stack

if TYPE_CHECKING:
    from ..game import KingCharles


def muster_roll(brigades: list[str]) -> str:
    """`2 north-militia, 1 south-veteran`."""
    return ", ".join(f"{number} {kind}" for kind, number in tally(brigades).items())


def party_words(party: Stack, *, own: bool) -> str:
    """Generals and brigades, as their owner or as the enemy knows them."""
    troops = muster_roll(party.brigades) if own else counted(len(party.brigades), "brigade")
    if party.seen and not own:
        troops += f" (seen: {muster_roll(party.seen)})"
    return ", ".join([*party.generals, troops if party.brigades else "no brigade"])


def occupants(game: "KingCharles", area: str, viewer: int | None) -> str:
    stacks = [(seat, game.stacks(seat)[area]) for seat in SEATS if area in game.stacks(seat)]
    return "; ".join(f"{SIDES[seat]}: {party_words(stack, own=seat == viewer)}" for seat, stack in stacks)


def place_words(game: "KingCharles", seat: int, area: str) -> str:
    place, owner = game.pack.area[area], game.state.control[area]
    kind = f"fortress {place.fortress}" if place.fortress else "town"
    here = occupants(game, area, seat)
    return f"{area} ({SIDES[owner]} {kind}{', economic' * place.economic}{here and '; ' + here})"


def ground_words(game: "KingCharles", seat: int, area: str) -> str:
    region = game.pack.area[area].region
    owners = [game.state.control[other] for other in game.pack.region[region]]
    held = f"you hold {owners.count(seat)} and the enemy {owners.count(RIVAL[seat])}"
    return f"{place_words(game, seat, area)}; in {region} {held}, and {len(owners) // 2 + 1} control it"
