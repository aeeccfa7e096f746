"""What the game's decisions share. No step changes once it is made, so the heuristic's trials can share them."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from ...steps import Choice, Reason
from ...words import listed, quote
from ..state import (
    OFFICIALS,
    Player,
)

if TYPE_CHECKING:
    from ..game import Zhanguo


def unknown_refusal(word: str, known: Iterable[object], what: str, rule: str) -> Reason | None:
    names = list(map(str, known))
    return None if word in names else Reason(f"{quote(word)} is not {what}", rule, f"Use {listed(names, 'or')}.")


def everywhere_refusal(reasons: Sequence[Reason | None]) -> Reason | None:
    """The first region's reason, if every region has one."""
    return reasons[0] if all(reasons) else None


class ZhanguoChoice(Choice["Zhanguo"]):
    def word_refusal(self, game: "Zhanguo", seat: int, slot: str, word: str) -> Reason | None:
        if slot in ("REGION", "OTHER-REGION", "FROM", "TO"):
            return unknown_refusal(word, game.regions, "a region", "Z2.1")
        return unknown_refusal(word, OFFICIALS, "a kind of official", "Z2.5") if slot == "KIND" else None


class Task(ZhanguoChoice):
    """A Court action, which must be carried out (Z7.2), or a unit of an effect, which may be skipped (Z15.5)."""

    source: str = ""  # what gave the effect; none for a Court action
    units: int = 1
    aim: ClassVar[str]

    @abstractmethod
    def offers(self, game: "Zhanguo", player: Player) -> list[str]: ...

    @abstractmethod
    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        """`words` are those of the move, without its verb."""

    @abstractmethod
    def explain_offer(self, game: "Zhanguo", player: Player, words: list[str]) -> str: ...

    @abstractmethod
    def offer_refusal(self, game: "Zhanguo", player: Player, words: list[str]) -> Reason | None: ...

    def prompt(self, game: "Zhanguo") -> str:
        more = f" ({self.units} to go)" if self.units > 1 else ""
        return f"{'From ' + self.source if self.source else 'At Court'}: {self.aim}{more}"

    def forms(self, game: "Zhanguo") -> Sequence[str]:
        return [form for form in self.all_forms if self.source or form != "skip"]

    def moves(self, game: "Zhanguo", seat: int) -> Sequence[str]:
        moves = self.offers(game, game.state.players[seat - 1])
        if self.source:
            moves.append("skip")
        return moves

    def skipped(self, game: "Zhanguo", moves: Sequence[str]) -> bool:
        return moves[0] == "skip"

    def apply(self, game: "Zhanguo", seat: int, move: str) -> None:
        player = game.state.players[seat - 1]
        if move == "skip" and not self.offers(game, player):
            text = "{who} cannot {aim}, so that part of {source} is lost"
            game.tell("lost", seat, "Z14.4", text, aim=self.aim, source=self.source)
            game.cite("Z14.3")
            return
        if self.units > 1:
            game.push(replace(self, units=self.units - 1))
        if move == "skip":
            game.tell("skipped", seat, "Z15.5", "{who} chooses not to {aim}", aim=self.aim)
        else:
            self.perform(game, player, move.split()[1:])

    def explain(self, game: "Zhanguo", seat: int, move: str) -> str:
        if move == "skip":
            return f"give up this chance to {self.aim}"
        return self.explain_offer(game, game.state.players[seat - 1], move.split()[1:])

    def refusal(self, game: "Zhanguo", seat: int, move: str) -> Reason | None:
        if move == "skip":
            return None if self.source else Reason("a Court action must be carried out once it is named", "Z7.2")
        return self.offer_refusal(game, game.state.players[seat - 1], move.split()[1:])
