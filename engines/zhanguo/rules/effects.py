"""Effects, atom by atom (Z15.5)."""

from typing import TYPE_CHECKING

from ...steps import Automatic, Reason, Step
from ..state import DECKS, Player
from .choices import Task, unknown_refusal
from .court import action_step
from .elixir import Alchemy, Sail
from .gains import free_soldier, score, take_master, take_tokens
from .officials import MoveOfficial, Recruit
from .unrest import Calm
from .workers import AddWorker

if TYPE_CHECKING:
    from ..game import Zhanguo


class Resolve(Automatic["Zhanguo"]):
    seat: int
    atoms: list[str]
    source: str

    def run(self, game: "Zhanguo") -> None:
        for done, atom in enumerate(self.atoms, 1):
            step = self._begin(game, *atom.split())
            if step is not None:
                if done < len(self.atoms):
                    game.steps.append(Resolve(self.seat, self.atoms[done:], self.source))
                game.steps.append(step)
                return

    def _begin(self, game: "Zhanguo", verb: str, first: str = "", second: str = "") -> "Step[Zhanguo] | None":
        """Resolve an atom at once, or give the step that will."""
        seat, source = self.seat, self.source
        match verb:
            case "vp":
                score(game, seat, int(first), source, "Z15.5")
            case "per":
                game.cite("Z15.6")
                score(game, seat, int(second) * game.pack.metric[first](game.state.players[seat - 1]), source, "Z15.5")
            case "token" if first == "any":
                return TakeToken(seat, source, int(second))
            case "token":
                take_tokens(game, seat, DECKS.index(first), int(second), "Z15.5")
            case "worker":
                return AddWorker(seat, source, int(first))
            case "official":
                return Recruit(seat, source, kind=first)
            case "move":
                return MoveOfficial(seat, source, int(first))
            case "calm":
                return Calm(seat, source, int(first))
            case "sail":
                return Sail(seat, int(first))
            case "soldier":
                free_soldier(game, seat, source)
            case "alchemy":
                return Alchemy(seat, source)
            case "master":
                take_master(game, seat)
            case _:
                return action_step(game, seat, first, source)
        return None


class TakeToken(Task):
    aim = "take a token"
    all_forms = ("token KIND", "skip")
    rule = "Z15.5"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        return [f"token {DECKS[deck]}" for deck, left in enumerate(game.state.tokens) if left]

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        take_tokens(game, self.seat, DECKS.index(words[0]), 1, self.rule)

    def explain_offer(self, game: "Zhanguo", player: Player, words: list[str]) -> str:
        return f"take a {words[0]} token, making {player.tokens[DECKS.index(words[0])] + 1}"

    def word_refusal(self, game: "Zhanguo", seat: int, slot: str, word: str) -> Reason | None:
        return unknown_refusal(word, DECKS, "a kind of token", "Z2.6")

    def offer_refusal(self, game: "Zhanguo", player: Player, words: list[str]) -> Reason | None:
        left = game.state.tokens[DECKS.index(words[0])]
        return None if left else Reason(f"the supply has no {words[0]} token left", "Z2.6")
