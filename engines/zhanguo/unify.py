"""Unifying (section 6)."""

from typing import TYPE_CHECKING

from .gains import take_tokens
from .state import CARDS_IN_REGION, Player

if TYPE_CHECKING:
    from .game import Zhanguo


def open_regions(game: "Zhanguo", player: Player) -> list[str]:
    """Those with room for a card (Z6.1) and for its unrest (Z6.3)."""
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
    take_tokens(game, seat, deck, len(cards), "Z6.2")
