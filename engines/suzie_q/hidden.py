"""What a seat cannot know, dealt afresh."""

from typing import TYPE_CHECKING

from .rules.digits import numbers_without

if TYPE_CHECKING:
    from .game import SuzieQ


def deal_unseen(game: "SuzieQ", seat: int) -> None:
    pending = game.state.pending
    for index, crossed in enumerate(game.state.card.crossed):
        if pending[index] and index != seat - 1 and not game.options.sealed:
            pending[index] = game.chance.pick(numbers_without(crossed))
