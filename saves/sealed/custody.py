"""All that a sealed game does otherwise than an open one."""

from ...engines.chance import unguessable
from ...engines.errors import RefusalError, UsageError
from ...engines.game import AnyGame
from ..custody import Custody
from . import keys


class SealedCustody(Custody):
    trusts_state = False  # the save comes from a rival, who could forge one; only its log proves that reveals match

    def seed_for_new_game(self, seed: str) -> str:
        """Key files know a game by its seed, so no two may share one."""
        return f"{seed[:64]}+{unguessable(8)}"

    def check_bots(self) -> None:
        raise UsageError("sealed-game", "A sealed game is for people alone: a bot has nowhere to keep its key.")

    def check_chain(self, links: list[str]) -> None:
        if len(links) > 1:
            raise RefusalError("chain-reveals", "A sealed game takes one move at a time. Nothing was played.")

    def to_log(self, game: AnyGame, seat: int, typed: str) -> str:
        return keys.stored_form(self._header, game, seat, typed)

    def check(self, game: AnyGame) -> None:
        keys.check(self._header, game)

    def warning(self, game: AnyGame, seat: int, move: str) -> str | None:
        if move == "forfeit" or not (number := keys.unfamiliar_round(game, seat)):
            return None
        name = game.names[seat - 1]
        return f"Warning: {name}'s number for round {number} has no key here. If it should, check the log."

    def reminder(self, game: AnyGame, seat: int) -> str | None:
        move = keys.pending_move(game, seat)
        return move and f"You sealed {move} this round (from your key file)."
