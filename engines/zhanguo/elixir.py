"""The elixir track (section 9)."""

from typing import TYPE_CHECKING

from . import effects
from .choices import Procedure, Task
from .gains import score
from .state import ALCHEMIST, REGIONS, Player

if TYPE_CHECKING:
    from .game import Zhanguo


def voyage(game: "Zhanguo", player: Player) -> int:
    """How far the elixir action sails (Z7.14)."""
    return game.params.sail_with_alchemist if any(player.officials[ALCHEMIST]) else game.params.sail


def sail_to_bonus(game: "Zhanguo", seat: int, steps: int) -> tuple[list[str], int]:
    """Sail until a space has an effect (Z9.2). Gives that effect, if any, and the steps still to go."""
    player, track = game.state.players[seat - 1], game.pack.track
    start, effect = player.ship, list[str]()
    while steps and not effect and player.ship < len(track) - 1:
        player.ship += 1
        steps -= 1
        effect = track[player.ship].effect
    if game.events is not None and player.ship > start:
        game.tell("sailed", seat, "Z9.2", "{who} sails from {start} to {end}", start=start, end=player.ship)
    if effect:
        return effect, steps
    if steps:
        score(game, seat, steps * game.params.spare_step_vp, "sailing past the end of the track", "Z9.2")
    return effect, 0


class Sail(Procedure):
    seat: int
    spaces: int

    def run(self, game: "Zhanguo") -> None:
        effect, left = sail_to_bonus(game, self.seat, self.spaces)
        if left:
            game.steps.append(Sail(self.seat, left))
        if effect:
            game.steps.append(effects.Resolve(self.seat, effect, f"space {game.state.players[self.seat - 1].ship}"))


class Alchemy(Task):
    aim = "place an alchemist card"
    shapes = ("alchemy CARD REGION",)
    rule = "Z9.4"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        alchemists, placed = player.officials[ALCHEMIST], player.alchemist_cards
        names = [game.regions[region] for region in REGIONS if alchemists[region] and not placed[region]]
        return [f"alchemy {c.id} {name}" for c in game.pack.alchemist_cards if c.id not in placed for name in names]

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        card, name = words
        player.alchemist_cards[game.regions.index(name)] = card
        player.alchemy += 1
        text = "{who} places alchemist card {card} in {region}"
        game.tell("placed-card", self.seat, self.rule, text, card=card, region=name)
