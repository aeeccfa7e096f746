"""What holds after every move."""

from typing import TYPE_CHECKING

from turnpipe.engines.errors import ensure

if TYPE_CHECKING:
    from .game import Toy


def check_invariants(game: "Toy") -> None:
    state = game.state
    cards = state.deck + state.used + [card for hand in state.hands for card in hand]
    ensure(sorted(cards) == game.pack.deck(), "T1.1", "a card appeared or vanished")
