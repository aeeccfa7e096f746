"""Setting up (section 2)."""

from typing import TYPE_CHECKING

from ...errors import RefusalError
from ..state import HAND_DEALT, LOCATIONS, Piece, State
from . import changes
from .deployment import hunt
from .rounds import Round

if TYPE_CHECKING:
    from ..game import Oz


def set_up(game: "Oz") -> None:
    game.cite("O1.6", "O2.2", "O7.1")
    folio, library = [location.id for location in game.pack.locations], game.pack.library[:]
    game.chance.shuffle(folio)
    locations = [Piece(game.chance.draw(folio), at, 0, at, working=False) for at in LOCATIONS]
    game.state = State(library, folio, locations, hands=[[], []], banks=[0, 0], peeked=[[], []])
    game.chance.shuffle(library)
    while not _deals_well(game, library):
        game.cite("O2.4" if game.pack.opening_prime else "O8.3")
        game.chance.shuffle(library)
    for seat in range(1, game.player_count + 1):
        hand = changes.draw(game, seat, HAND_DEALT)
        game.say("dealt", seat, "O2.1", "{who} is dealt five cards", "{who} is dealt {cards}", True, cards=hand)
    if game.solo and not any(game.faces[card].prime for card in library):  # only staged luck can do that
        raise RefusalError("impossible-luck", "Your staged hand holds every Prime, and Frank must find one.", "O8.3")
    game.push(Round())
    if game.solo:
        game.cite("O8.1", "O15.1")
        hunt(game, first=True)
        game.resolve_queue()


def _deals_well(game: "Oz", library: list[str]) -> bool:
    """Whether Frank's hunt will find a Prime (O8.3), and each hand will hold one if the pack asks for that (O2.4)."""
    first, rest = library[-HAND_DEALT:], library[:-HAND_DEALT]
    needy = [rest] if game.solo else []
    if game.pack.opening_prime:
        needy += [first] if game.solo else [first, rest[-HAND_DEALT:]]
    return all(any(game.faces[card].prime for card in cards) for cards in needy)
