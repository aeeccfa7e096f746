"""Effects, atom by atom (Z15.5)."""

from typing import TYPE_CHECKING

from ..steps import Step
from . import court, elixir
from .choices import Procedure, Task
from .gains import free_soldier, score, take_master, take_tokens
from .officials import MoveOfficial, Recruit
from .state import DECKS, Player

if TYPE_CHECKING:
    from .game import Zhanguo


class Resolve(Procedure):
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
                return elixir.Sail(seat, int(first))
            case "soldier":
                free_soldier(game, seat, source)
            case "alchemy":
                return elixir.Alchemy(seat, source)
            case "master":
                take_master(game, seat)
            case _:
                return court.action_step(game, seat, first, source)
        return None


class TakeToken(Task):
    aim = "take a token"
    shapes = ("token KIND",)
    rule = "Z15.5"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        return [f"token {DECKS[deck]}" for deck, left in enumerate(game.state.tokens) if left]

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        take_tokens(game, self.seat, DECKS.index(words[0]), 1, self.rule)


class AddWorker(Task):
    aim = "add a worker"
    shapes = ("worker REGION",)
    rule = "Z15.5"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        return [f"worker {name}" for name in game.regions] if game.state.workers else []

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        game.state.workers -= 1
        player.workers[game.regions.index(words[0])] += 1
        game.tell("added-worker", self.seat, self.rule, "{who} adds a worker in {region}", region=words[0])


class Calm(Task):
    aim = "calm a region"
    shapes = ("calm REGION",)
    rule = "Z15.5"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        return [f"calm {game.regions[region]}" for region, unrest in enumerate(player.unrest) if unrest]

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        region = game.regions.index(words[0])
        player.unrest[region] -= 1
        text = "{who} calms {region} to unrest {unrest}"
        game.tell("calmed", self.seat, self.rule, text, region=words[0], unrest=player.unrest[region])
