"""`move lion to 5`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..referee import fits, refusal
from ..shortcuts import Shortcut
from ..steps import Reason
from ..words import quote
from .rules.costs import control_refusal, cost_refusal, in_play
from .rules.stepping import step_cost
from .rules.storyline import named, place
from .rules.turn import Act

if TYPE_CHECKING:
    from .game import Oz

_POSITIONS = [str(at) for at in range(8)]


class MoveTo(Shortcut["Oz"]):
    form = "move CARD to N"
    meaning = "steps a Character all the way to position N"

    @classmethod
    def reads(cls, text: str) -> bool:
        """On the command line, the verb may serve as the first word."""
        return fits(text, cls.form) or fits(f"move {text}", cls.form)

    @classmethod
    def candidates(cls, game: "Oz", seat: int, typed: list[str]) -> Iterable[str]:
        cards = [piece.id for piece in game.state.characters if piece.side == seat]
        return [f"{'move ' * (typed[0] == 'move')}{card} to {at}" for card in cards for at in _POSITIONS]

    def plan(self, game: "Oz") -> list[str] | Reason:
        """It reckons with the tolls and bars in sight, and not with what arriving may set off."""
        seat, (card, _, goal), state = self.seat, self.words[-3:], game.state
        if not isinstance(game.decision, Act):
            return refusal(game, seat, f"move {card} right") or []
        if reason := game.decision.word_refusal(game, seat, "CARD", card) or control_refusal(game, seat, card):
            return reason
        if goal not in _POSITIONS:
            return Reason(f"{quote(goal)} is not a position", "O9.1", "They run from 0 to 7.")
        piece, end = in_play(game, card), int(goal)
        if end == piece.at:
            return Reason(f"{game.faces[card].name} is on {end} already", "O4.8")
        way = 1 if end > piece.at else -1
        move = f"move {card} {'right' if way > 0 else 'left'}"
        self._stops = list(range(piece.at + way, end + way, way))
        sp, state.sp, cost = state.sp, 10**9, 0  # so that the whole cost is told, not the first step too many
        for at in self._stops:
            if reason := refusal(game, seat, move):
                return reason
            cost += step_cost(game, piece, at)
            state.free_step = False
            place(state, piece, at)
        state.sp = sp
        return cost_refusal(game, f"The way to {end}", cost) or [move] * len(self._stops)

    def revise(self, game: "Oz", left: list[str]) -> list[str]:
        self._reached = self._stops[-len(left) - 1]
        return left

    def upset(self, game: "Oz") -> str | None:
        card = self.words[-3]
        piece, name = named(game.state.characters, card), game.faces[card].name
        if piece is None or piece.side != self.seat:
            return f"you have lost {name}"
        return None if piece.at == self._reached else f"{name} was moved to {piece.at}"
