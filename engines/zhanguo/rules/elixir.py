"""The elixir track (section 9)."""

from typing import TYPE_CHECKING

from ...steps import Automatic, Reason
from ..state import ALCHEMIST, REGIONS, Player
from ..words.phrases import ability_words, in_brief
from .choices import Task, unknown_refusal
from .gains import score

if TYPE_CHECKING:
    from ..game import Zhanguo


def voyage(game: "Zhanguo", player: Player) -> int:
    """How far the elixir action sails (Z7.14)."""
    return game.params.sail_with_alchemist if any(player.officials[ALCHEMIST]) else game.params.sail


def _bonus_words(game: "Zhanguo", player: Player, atom: str, earlier: list[str]) -> str:
    """A bonus that cannot be taken is lost (Z9.3), and a preview must not promise it."""
    homes = sum(not alchemy_refusal(game, player, region) for region in REGIONS)
    cards = sum(card.id not in player.alchemist_cards for card in game.pack.alchemist_cards)
    verbs = [each.split()[0] for each in earlier]
    may_change = bool({"official", "move", "action"} & set(verbs))
    lost = ""
    match atom.split()[0]:
        case "alchemy" if cards <= verbs.count("alchemy"):
            lost = "you have no alchemist card left"
        case "alchemy" if homes <= verbs.count("alchemy") and not may_change:
            lost = "it needs an alchemist in a region with no alchemist card"
        case "soldier" if player.locked <= verbs.count("soldier"):
            lost = "you have none locked"
        case "calm" if not any(player.unrest) and not may_change:
            lost = "you have no unrest"
        case "token" if not any(game.state.tokens):
            lost = "the supply is empty"
    return in_brief([atom]) + f" is lost: {lost}" * bool(lost)


def explain_voyage(game: "Zhanguo", player: Player) -> str:
    track, steps = game.pack.track, voyage(game, player)
    end = min(player.ship + steps, len(track) - 1)
    atoms = [atom for space in track[player.ship + 1 : end + 1] for atom in space.effect]
    gains = [_bonus_words(game, player, atom, atoms[:index]) for index, atom in enumerate(atoms)]
    if spare := player.ship + steps - end:
        gains.append(f"{spare * game.params.spare_step_vp} VP for spare steps")
    way = f"sail from {player.ship} to {end}" if end > player.ship else f"stay on {end}"
    return way + (f" ({', '.join(gains)})" if gains else "")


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
        game.cite("Z9.1", "Z9.3")
        return effect, steps
    if steps:
        score(game, seat, steps * game.params.spare_step_vp, "sailing past the end of the track", "Z9.2")
    return effect, 0


class Sail(Automatic["Zhanguo"]):
    seat: int
    spaces: int

    def run(self, game: "Zhanguo") -> None:
        effect, left = sail_to_bonus(game, self.seat, self.spaces)
        if left:
            game.steps.append(Sail(self.seat, left))
        if effect:
            game.resolve(self.seat, effect, f"space {game.state.players[self.seat - 1].ship}")


def alchemy_refusal(game: "Zhanguo", player: Player, region: int) -> Reason | None:
    if not player.officials[ALCHEMIST][region]:
        return Reason(f"you have no alchemist in {game.regions[region]}", "Z9.4")
    if player.alchemist_cards[region]:
        return Reason(f"{game.regions[region]} already has an alchemist card", "Z9.4")
    return None


class Alchemy(Task):
    aim = "place an alchemist card"
    all_forms = ("alchemy CARD REGION", "skip")
    rule = "Z9.4"

    def offers(self, game: "Zhanguo", player: Player) -> list[str]:
        names = [game.regions[region] for region in REGIONS if not alchemy_refusal(game, player, region)]
        cards = [card.id for card in game.pack.alchemist_cards if card.id not in player.alchemist_cards]
        return [f"alchemy {card} {name}" for card in cards for name in names]

    def perform(self, game: "Zhanguo", player: Player, words: list[str]) -> None:
        card, name = words
        player.alchemist_cards[game.regions.index(name)] = card
        player.alchemy += 1
        text = "{who} places alchemist card {card} in {region}"
        game.tell("placed-card", self.seat, self.rule, text, card=card, region=name)

    def explain_offer(self, game: "Zhanguo", player: Player, words: list[str]) -> str:
        card, name = words
        ability = game.pack.ability[card]
        return f"put {card} in {name}: {ability_words(ability.trigger, ability.effect)}"

    def word_refusal(self, game: "Zhanguo", seat: int, slot: str, word: str) -> Reason | None:
        if slot == "CARD":
            return unknown_refusal(
                word, (card.id for card in game.pack.alchemist_cards), "an alchemist card", self.rule
            )
        return super().word_refusal(game, seat, slot, word)

    def offer_refusal(self, game: "Zhanguo", player: Player, words: list[str]) -> Reason | None:
        card, name = words
        if card in player.alchemist_cards:
            return Reason(f"{card} is already on your board", self.rule)
        return alchemy_refusal(game, player, game.regions.index(name))
