"""A sealed round: everybody commits to a number, and only then reveals it (section 9).

These steps list the moves that a person types, and accept those that the log holds.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from ...sealing import is_hex, seal
from ...steps import Reason
from ...words import quote
from .digits import is_number
from .scoring import NOTHING
from .writing import Write, resolve_round, round_name

if TYPE_CHECKING:
    from ..game import SuzieQ


class Commit(Write):
    all_forms = ("NUMBER", "commit HASH")

    def forms(self, game: "SuzieQ") -> Sequence[str]:
        return self.all_forms[:1]

    def apply(self, game: "SuzieQ", seat: int, move: str) -> None:
        made = game.state.commitments
        if len(made) < game.round:
            made.append([NOTHING] * game.player_count)
        made[-1][seat - 1] = move.partition(" ")[2]
        game.tell("committed", seat, "Q9.1", "{who} seals a number")
        self.waiting.remove(seat)
        game.push(self if self.waiting else Reveal([each for each, digest in enumerate(made[-1], 1) if digest]))

    def refusal(self, game: "SuzieQ", seat: int, move: str) -> Reason | None:
        verb, _, digest = move.partition(" ")
        if verb == "commit" and is_hex(digest, 64):
            return None
        return (super().refusal(game, seat, move) if is_number(move) else None) or self.misfit(game, seat, move)

    def misfit(self, game: "SuzieQ", seat: int, move: str) -> Reason:
        if move.split()[0] in ("reveal", "forfeit"):
            return Reason("It is too early: not everybody has sealed a number", "Q9.2", "Write yours first.")
        if move.startswith("commit") or is_number(move):
            return Reason(f"{quote(move)} is not `commit` and 64 hex digits, as a sealed log needs", "Q9.1")
        return super().misfit(game, seat, move)


class Reveal(Write):
    all_forms = ("reveal NUMBER SALT", "forfeit")
    secret: ClassVar[bool] = False

    def prompt(self, game: "SuzieQ") -> str:
        return f"{round_name(game)}: reveal your sealed number"

    def forms(self, game: "SuzieQ") -> Sequence[str]:
        return ("reveal", "forfeit")

    def moves(self, game: "SuzieQ", seat: int) -> Sequence[str]:
        return self.forms(game)

    def apply(self, game: "SuzieQ", seat: int, move: str) -> None:
        if move == "forfeit":
            game.tell("forfeited", seat, "Q9.4", "{who} forfeits the round")
        else:
            number = move.split()[1]
            game.state.pending[seat - 1] = number if is_number(number) else NOTHING
            text = (
                "{who} reveals {n}" if is_number(number) else "{who} reveals {n}, which is no number and scores nothing"
            )
            game.tell("unsealed", seat, "Q9.3", text, reveals=True, n=number)
        self.waiting.remove(seat)
        if self.waiting:
            game.push(self)
        else:
            game.cite("Q9.2")
            resolve_round(game)

    def explain(self, game: "SuzieQ", seat: int, move: str) -> str:
        return "score nothing and block nobody" if move == "forfeit" else "show the number in your key file"

    def refusal(self, game: "SuzieQ", seat: int, move: str) -> Reason | None:
        match move.split():
            case ["forfeit"]:
                return None
            case ["reveal", number, salt] if number.isascii() and number.isalnum() and is_hex(salt, 32):
                if seal(game.round, seat, number, salt) == game.state.commitments[-1][seat - 1]:
                    return None
        return self.misfit(game, seat, move)

    def misfit(self, game: "SuzieQ", seat: int, move: str) -> Reason:
        if move.startswith("reveal"):
            return Reason(f"That number and salt are not what {game.names[seat - 1]} sealed", "Q9.2")
        return Reason("Everybody has sealed a number, and now reveals it", "Q9.2")
