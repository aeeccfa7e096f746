"""Whether something hangs on a secret: could it be otherwise in another deal?"""

from collections.abc import Callable, Iterator, Sequence

from ..engines.chance import Chance
from ..engines.game import AnyGame

DEALS = 200  # a doubt that so many deals miss is too slight to be worth knowing
_MOVES_TO_MEET_LUCK = 500


def other_deals(game: AnyGame, watchers: Sequence[int], count: int = DEALS) -> Iterator[AnyGame]:
    """Positions that keep only what all of the watchers know. With every seat watching, that is a spectator's share."""
    chance = Chance.from_seed("other deals")
    for _ in range(count):
        for seat in watchers:
            game = game.redeal(seat, chance)
        yield game


def could_differ(game: AnyGame, watchers: Sequence[int], look: Callable[[AnyGame], object], count: int = DEALS) -> bool:
    """Whether `look` finds something else in another deal, so that its answer would be news to a watcher."""
    truth = look(game)
    return any(look(other) != truth for other in other_deals(game, watchers, count))


def everybody(game: AnyGame) -> range:
    return range(1, game.player_count + 1)


def knows_secret(game: AnyGame, seat: int) -> bool:
    """Whether the seat is shown anything that a spectator is not."""
    return game.board(seat) != game.board(None)


def is_hidden(game: AnyGame, seat: int, look: Callable[[AnyGame], object], count: int = DEALS) -> bool:
    """Whether what `look` tells the seat is more than a spectator may know."""
    return knows_secret(game, seat) and could_differ(game, everybody(game), look, count)


def holds_secret(game: AnyGame, *, sealed: bool) -> bool:
    """Whether the seed and the log would give away a secret move, a hand or luck to come."""
    if not game.to_act:
        return False
    for other in other_deals(game, everybody(game)):
        if (other.state, other.steps) != (game.state, game.steps):
            return True
    trial, picker = game.copy(), Chance.from_seed("luck to come")
    for _ in range(_MOVES_TO_MEET_LUCK):
        if trial.chance.used or not trial.to_act or sealed:  # a sealed game's moves need keys
            break
        trial.apply(trial.to_act[0], picker.pick(trial.moves(trial.to_act[0])))
    return trial.chance.used > 0
