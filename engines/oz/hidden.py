"""What a seat cannot know, dealt afresh."""

from typing import TYPE_CHECKING

from ..seats import RIVAL

if TYPE_CHECKING:
    from .game import Oz


def deal_unseen(game: "Oz", seat: int) -> None:
    """O7.1. What the seat has peeked at, or seen go into a hand or under the Folio, stays where it is."""
    state = game.state
    hand = state.hands[RIVAL[seat] - 1]
    known = sorted(card for card in hand if card in state.known)
    state.library = sorted(state.library + [card for card in hand if card not in known])
    game.chance.shuffle(state.library)
    hand[:] = known + [state.library.pop() for _ in range(len(hand) - len(known))]
    hidden = [each for each in state.locations if not each.working and each.at not in state.peeked[seat - 1]]
    unseen = sorted(state.folio[state.buried :] + [location.id for location in hidden])
    game.chance.shuffle(unseen)
    for location in hidden:
        location.id = unseen.pop()
    state.folio[state.buried :] = unseen
