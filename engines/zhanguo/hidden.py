"""Dealing afresh what a seat cannot know (Z14.1)."""

from typing import TYPE_CHECKING

from .rules.li_si import draw_one_offs, shuffle_piles
from .rules.setup import shuffled

if TYPE_CHECKING:
    from .game import Zhanguo


def deal_unseen(game: "Zhanguo", seat: int) -> None:
    state, deck_of = game.state, game.pack.deck_of
    rivals = [player for other, player in enumerate(state.players, 1) if other != seat]
    for player in rivals:
        for card in player.hand:
            state.decks[deck_of[card]].append(card)
    state.decks = [shuffled(game, sorted(deck)) for deck in state.decks]
    for player in rivals:
        player.hand = sorted([state.decks[deck_of[card]].pop() for card in player.hand])
    if not state.round:
        seen = state.players[seat - 1].dealt + [player.start for player in rivals]
        tiles = shuffled(game, (tile.id for tile in game.pack.starting_tiles if tile.id not in seen))
        for player in rivals:
            if player.dealt:
                player.dealt = sorted([player.start or tiles.pop(), tiles.pop()])
    if state.li_si:
        draw_one_offs(game, state.li_si)
        if state.round:
            shuffle_piles(game, state.li_si)
