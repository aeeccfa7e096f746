"""What a seat cannot know, dealt afresh (E10.1)."""

from typing import TYPE_CHECKING

from .rules.hands import known
from .state import EVERYBODY

if TYPE_CHECKING:
    from .game import ElephantRally


def deal_unseen(game: "ElephantRally", seat: int) -> None:
    state = game.state
    state.sightings = [each for each in state.sightings if each.witness in (EVERYBODY, seat)]
    others = [(hand, known(state, holder, seat)) for holder, hand in enumerate(state.hands, 1) if holder != seat]
    unseen = sorted(state.draw_pile + [card for hand, _ in others for card in hand])
    for _, sure in others:
        for card in sure:
            unseen.remove(card)
    game.chance.shuffle(unseen)
    for hand, sure in others:
        hand[:] = sorted(sure + [unseen.pop() for _ in range(len(hand) - len(sure))])
    state.draw_pile = unseen
