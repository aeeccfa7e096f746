"""What this game's steps share. Explanations and refusals are long, so they load only when wanted."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from ..steps import Automatic, Choice, Reason

if TYPE_CHECKING:
    from .game import KingCharles as War
else:
    War = object  # the game's module imports every step, so steps cannot import it

__all__ = ["Ask", "Run", "War"]


Run = Automatic[War]


class Ask(Choice[War]):
    shapes: ClassVar[tuple[str, ...]]
    rule: ClassVar[str]

    def forms(self, game: War) -> Sequence[str]:
        return self.shapes

    def skipped(self, game: War, moves: Sequence[str]) -> bool:
        return not moves or (len(moves) == 1 and moves[0] in ("done", "decline"))  # K14.4

    def explain(self, game: War, seat: int, move: str) -> str:
        from .explaining import explain

        return explain(game, self, move)

    def refusal(self, game: War, seat: int, move: str) -> Reason:
        from .refusals import refuse

        return refuse(game, self, move)
