"""Unifying (section 6)."""

from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import counted
from ..state import CARDS_IN_REGION, DECKS, Player
from ..words.phrases import ability_words
from .gains import take_tokens
from .unrest import explain_unrest

if TYPE_CHECKING:
    from ..game import Zhanguo


def unify_refusal(game: "Zhanguo", player: Player, region: int) -> Reason | None:
    name, held, params = game.regions[region], len(player.cards[region]), game.params
    if held >= CARDS_IN_REGION:
        return Reason(f"{name} already has {held} unification cards", "Z6.1")
    unrest, rise = player.unrest[region], params.unify_unrest[held]
    if unrest + rise > params.unrest_limit:
        cause = f"{name} has no room for unrest: it is at {unrest} of {params.unrest_limit}"
        return Reason(f"{cause}, and this card would add {rise}", "Z6.3")
    return None


def open_regions(game: "Zhanguo", player: Player) -> list[str]:
    """Those that `unify_refusal` allows, found quickly since every turn asks."""
    rises, limit, unrest = game.params.unify_unrest, game.params.unrest_limit, player.unrest
    return [
        game.regions[region]
        for region, cards in enumerate(player.cards)
        if len(cards) < CARDS_IN_REGION and unrest[region] + rises[len(cards)] <= limit
    ]


def unify(game: "Zhanguo", seat: int, card: int, region: int) -> None:
    player, deck = game.state.players[seat - 1], game.pack.deck_of[card]
    cards = player.cards[region]
    rise = 0 if seat == game.li_si else game.params.unify_unrest[len(cards)]  # Z13.1
    player.unrest[region] += rise
    cards.append(card)
    player.unified[deck] += 1
    if game.events is not None:
        text = "{who} unifies {region} with card {card}" + "; unrest there is now {unrest}" * (rise > 0)
        game.tell("unified", seat, "Z6.1", text, region=game.regions[region], card=card, unrest=player.unrest[region])
        game.cite("Z2.4")
        if rise:
            game.cite("Z5.1", "Z6.3", "Z6.4")
    take_tokens(game, seat, deck, len(cards), "Z6.2")


def explain_unify(game: "Zhanguo", player: Player, number: int, region: int) -> str:
    card, held = game.pack.card[number], len(player.cards[region])
    tokens = counted(min(held + 1, game.state.tokens[DECKS.index(card.deck)]), f"{card.deck} token")
    unrest = explain_unrest(game, player, region, game.params.unify_unrest[held])
    return f"take {tokens}; {unrest}; from now on, {ability_words(card.trigger, card.effect)}"
