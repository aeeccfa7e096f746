"""What Zhanguo's steps share. No step changes once it is made, so the heuristic can share them between copies."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from ..steps import Automatic, Choice, Reason
from .state import Player

if TYPE_CHECKING:
    from .game import Zhanguo


class Procedure(Automatic["Zhanguo"]):
    pass


class Question(Choice["Zhanguo"]):
    shapes: ClassVar[Sequence[str]]
    rule: ClassVar[str]

    def forms(self, game: "Zhanguo") -> Sequence[str]:
        return self.shapes

    def explain(self, game: "Zhanguo", seat: int, move: str) -> str:
        from .explaining import explain

        return explain(game, self, move)

    def refusal(self, game: "Zhanguo", seat: int, move: str) -> Reason:
        from .refusals import refusal

        return refusal(game, self, move)


class Task(Question):
    """A Court action, which must be carried out (Z7.2), or a unit of an effect, which may be skipped (Z15.5)."""

    source: str = ""  # what gave the effect; none for a Court action
    units: int = 1
    aim: ClassVar[str]

    @abstractmethod
    def offers(self, game: "Zhanguo", player: Player) -> list[str]: ...

    @abstractmethod
    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        """`words` are those of the move, without its verb."""

    def prompt(self, game: "Zhanguo") -> str:
        more = f" ({self.units} to go)" if self.units > 1 else ""
        return f"{'From ' + self.source if self.source else 'At Court'}: {self.aim}{more}"

    def forms(self, game: "Zhanguo") -> Sequence[str]:
        return (*self.shapes, "skip") if self.source else self.shapes

    def moves(self, game: "Zhanguo", seat: int) -> Sequence[str]:
        moves = self.offers(game, game.state.players[seat - 1])
        if self.source:
            moves.append("skip")
        return moves

    def skipped(self, game: "Zhanguo", moves: Sequence[str]) -> bool:
        return moves[0] == "skip"  # Z14.3

    def apply(self, game: "Zhanguo", seat: int, move: str) -> None:
        player = game.state.players[seat - 1]
        if move == "skip" and not self.offers(game, player):
            text = "{who} cannot {aim}, so that part of {source} is lost"
            game.tell("lost", seat, "Z14.4", text, aim=self.aim, source=self.source)
            return
        if self.units > 1:
            game.push(replace(self, units=self.units - 1))
        if move == "skip":
            game.tell("skipped", seat, "Z15.5", "{who} chooses not to {aim}", aim=self.aim)
        else:
            self.perform(game, player, move.split()[1:])
