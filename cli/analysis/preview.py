"""What a move would do, as far as its player can know before making it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Struct, structs

from ...engines.game import AnyGame
from ...saves.secrecy import other_deals

T = TypeVar("T")

_DEALS = 6  # for a move that draws a card or shows one
_DEALS_FOR_DICE = 60  # before a loss that involves dice is called certain


class Consequence(Struct):
    score_change: int | None  # None if it hangs on luck or a secret
    ends_game: bool  # for certain
    loses: bool  # for certain
    afters: list[AnyGame]  # the position that follows in some deals; none if dice or a shuffle decide it

    @property
    def ending(self) -> str:
        """In words, if the move is sure to end the game."""
        if self.loses:
            return "loses the game"
        return "ends the game" if self.ends_game else ""


class Previews:
    """Tries a seat's moves in deals that keep only what the `watchers` know: by default, the seat itself."""

    def __init__(self, game: AnyGame, seat: int, watchers: Sequence[int] = ()) -> None:
        self._game, self._seat, self._watchers = game, seat, watchers or [seat]

    @cached_property
    def _deals(self) -> list[AnyGame]:
        return list(other_deals(self._game, self._watchers, _DEALS))

    @cached_property
    def _secret_move_ends_game(self) -> bool:
        return not self._after(self._deals[0], self._game.moves(self._seat)[0]).to_act

    def of(self, move: str) -> Consequence:
        if self._game.decision.secret:  # it counts only when the others have chosen too
            return Consequence(None, self._secret_move_ends_game, False, [])
        afters = [first := self._after(self._deals[0], move)]
        is_lucky = first.chance.used != self._deals[0].chance.used
        if (is_lucky and not first.to_act) or (not is_lucky and any(event.reveals for event in first.events or ())):
            more = other_deals(self._game, self._watchers, _DEALS_FOR_DICE) if is_lucky else self._deals[1:]
            afters += [self._after(deal, move) for deal in more if move in deal.moves(self._seat)]
        ends = not any(after.to_act for after in afters)
        loses = ends and not any(after.strategy().values(after)[self._seat - 1] for after in afters)
        courses = {(after.scores()[self._seat - 1], *(event.type for event in after.events or ())) for after in afters}
        change = first.scores()[self._seat - 1] - self._game.scores()[self._seat - 1]
        return Consequence(None if is_lucky or len(courses) > 1 else change, ends, loses, [] if is_lucky else afters)

    def is_blunder(self, move: str) -> bool:
        """Whether the move loses for certain, while another does not."""
        return self.of(move).loses and not all(self.of(other).loses for other in self._game.moves(self._seat))

    def certain(self, consequence: Consequence, look: Callable[[AnyGame], T]) -> T:
        """What `look` finds after a move. Whatever differs from deal to deal, such as a hand, is left as it is now."""
        found: T = _agreed(look(self._game), [look(after) for after in consequence.afters])
        return found

    def board_after(self, consequence: Consequence) -> Struct:
        return self.certain(consequence, lambda game: game.board(self._seat))

    def _after(self, deal: AnyGame, move: str) -> AnyGame:
        after = deal.copy()
        after.events = []
        after.apply(self._seat, move)
        return after


def _agreed(now: Any, afters: list[Any]) -> Any:
    """The value that all the deals lead to; or else the present one, with those of its parts that they agree on."""
    if all(after == afters[0] for after in afters):
        return afters[0]
    if isinstance(now, Struct) and all(type(after) is type(now) for after in afters):
        names = now.__struct_fields__
        return structs.replace(
            now, **{each: _agreed(getattr(now, each), [getattr(after, each) for after in afters]) for each in names}
        )
    if isinstance(now, list) and all(isinstance(after, list) and len(after) == len(now) for after in afters):
        merged = [_agreed(each, then) for each, *then in zip(now, *afters, strict=True)]
        return merged if all(isinstance(each, Struct | dict) for each in now) else now  # a hand is kept whole
    if isinstance(now, dict) and all(isinstance(after, dict) and after.keys() == now.keys() for after in afters):
        return {key: _agreed(now[key], [after[key] for after in afters]) for key in now}
    return now
