"""Positions arranged by hand."""

import orjson

from tests.support import start
from turnpipe.engines import packs
from turnpipe.engines.zhanguo.game import Zhanguo
from turnpipe.engines.zhanguo.rules.mausoleum import SoldierStep
from turnpipe.engines.zhanguo.rules.rounds import NextTurn, PlayCard
from turnpipe.engines.zhanguo.state import OFFICIALS

CHU, WEI, ZHAO, QI, YAN = range(5)
FIRST, NEWEST = packs.built_in(Zhanguo, 1), packs.built_in(Zhanguo)


def table(players=2, hand=(), court=(), pack=FIRST, **options):
    """Round 1 with empty boards. Seat 1 is about to play, and then seat 2.

    Most tests stand on default@1, which never changes.
    """
    game = start("zhanguo", players, pack=pack, **options)
    state = game.state
    state.round, state.turns, state.first, state.court = 1, 1, 1, list(court)
    for seat, player in enumerate(state.players, 1):
        player.hand = sorted(hand) if seat == 1 else [110 + seat]
    if state.li_si:
        state.li_si.pile = [("unify", False)]
    return game, state.players[0]


def newest_table(*given, **options):
    return table(*given, pack=NEWEST, **options)


def furnish(player, region, *officials, cards=(), workers=0, unrest=0, alchemy=""):
    for kind in officials:
        player.officials[OFFICIALS.index(kind)][region] += 1
    for card in cards:
        player.cards[region].append(card)
        player.unified[(card - 1) // 40] += 1
    player.workers[region], player.unrest[region], player.alchemist_cards[region] = workers, unrest, alchemy
    player.alchemy += bool(alchemy)


def begin(game, *steps):
    """Run these steps, or else seat 1's turn; afterwards seat 2 has a card to play."""
    game.steps.clear()
    game.events.clear()
    game.push(*(steps or (PlayCard(1), SoldierStep(1))), NextTurn())
    game.advance()
    return game


def moves(game):
    return list(game.moves(game.to_act[0]))


def pack_data():
    return orjson.loads(packs.built_in_text(Zhanguo, 1))


def read(data):
    return packs.read_pack(Zhanguo, orjson.dumps(data))
