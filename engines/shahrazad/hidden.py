"""What a seat cannot know, dealt afresh."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import Shahrazad


def deal_unseen(game: "Shahrazad", seat: int) -> None:
    state, unseen = game.state, game.unseen(seat)
    game.chance.shuffle(unseen)
    for other, hand in enumerate(state.hands, 1):
        if other != seat:
            fresh = [unseen.pop() for tile in hand if tile not in state.known]
            if state.drawn in hand:
                state.drawn = fresh[0]
            hand[:] = sorted(fresh + [tile for tile in hand if tile in state.known])
    state.deck = unseen
