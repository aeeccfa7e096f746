"""What a seat cannot know, dealt afresh."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import Toy


def deal_unseen(game: "Toy", seat: int) -> None:
    state = game.state
    others = [hand for holder, hand in enumerate(state.hands, 1) if holder != seat]
    unseen = sorted(state.deck + [card for hand in others for card in hand])  # so that no trace is left
    game.chance.shuffle(unseen)
    for hand in others:
        hand[:] = [unseen.pop() for _ in hand]
    state.deck = unseen
