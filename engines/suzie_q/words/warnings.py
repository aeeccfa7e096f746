"""When the game can end before a seat writes again."""

from typing import TYPE_CHECKING

from ...words import counted
from ..options import ROUNDS_IN_SET
from ..rules.digits import left

if TYPE_CHECKING:
    from ..game import SuzieQ

_MOST_CROSSED = 3  # by one number


def warnings(game: "SuzieQ", seat: int | None) -> list[str]:
    if game.round == game.options.rounds:
        return ["This is the last round."]
    if game.round <= game.options.rounds - ROUNDS_IN_SET:  # the next set gives every digit back
        return []
    digits = [len(left(crossed)) for crossed in game.state.card.crossed]
    seat = seat or digits.index(max(digits)) + 1  # for a spectator, whoever will last longest
    name, count = game.names[seat - 1], digits[seat - 1]
    if not count:
        return [f"{name} has no digits left, and writes no more in this game."]
    if count <= _MOST_CROSSED:
        return [f"{name} has {counted(count, 'digit')} left. A number that crosses out the rest is the last."]
    return []
