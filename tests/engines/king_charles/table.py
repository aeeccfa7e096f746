"""Arranging positions by hand."""

import orjson

from tests.support import ScriptedChance, play, start
from turnpipe.engines import packs
from turnpipe.engines.king_charles.game import KingCharles
from turnpipe.engines.king_charles.rules.campaign import Play
from turnpipe.engines.king_charles.rules.pieces import put
from turnpipe.engines.king_charles.state import Stack

R, P = 1, 2
FIRST, NEWEST = packs.built_in(KingCharles, 1), packs.built_in(KingCharles)
PACK = FIRST.content


def pack_data():
    return orjson.loads(packs.built_in_text(KingCharles, 1))


def war(declared=True, pack=FIRST):
    """A pack's set-up with only core cards in hand; unless told otherwise, at war and with Portsmouth ceded.

    Most tests stand on default@1, which never changes. `pack` may also be a pack's JSON.
    """
    if isinstance(pack, dict):
        pack = packs.read_pack(KingCharles, orjson.dumps(pack))
    game = start("king-charles", ["ann", "bob"], pack=pack)
    for seat in (R, P):
        game.state.pile += [card for card in game.side(seat).hand if not card.startswith("core")]
        game.side(seat).hand = ["core1", "core2"]
    game.state.pile.remove("royal-standard")
    game.state.discards.append("royal-standard")
    if declared:
        game.state.flags.append("war")
        game.state.control["portsmouth"] = P
    return game


def newest_war():
    return war(pack=NEWEST)


def clear(game, seat, *areas):
    for area in areas:
        for kind in game.stacks(seat).pop(area, Stack()).brigades:
            game.side(seat).pool[kind] += 1


def place(game, seat, area, *generals, **brigades):
    """Make this the side's stack there: `place(game, R, "york", "rupert", north_militia=2)`."""
    clear(game, seat, area)
    side = game.side(seat)
    side.waiting = [group for group in side.waiting if group.party.generals[0] not in generals]
    for other, stack in list(side.stacks.items()):
        stack.generals = [general for general in stack.generals if general not in generals]
        if not stack.generals and not stack.brigades:
            del side.stacks[other]
    kinds = sorted(kind.replace("_", "-") for kind, number in brigades.items() for _ in range(number))
    for kind in kinds:
        (side.reserve if side.reserve[kind] else side.pool)[kind] -= 1
    put(game, seat, area, Stack(sorted(generals, key=game.pack.rank.get), kinds))


def give(game, seat, *cards):
    for card in cards:
        for zone in (game.state.pile, game.state.alternatives):
            if card in zone:
                zone.remove(card)
    game.side(seat).hand = sorted({*game.side(seat).hand, *cards})


def run(game, *steps, dice=()):
    """Run these steps, and then have the Royalist to play."""
    game.chance = ScriptedChance.dice(*dice)
    game.steps[:] = [Play(R)]
    game.events.clear()
    game.push(*steps)
    game.advance()
    return game


def turn(game, seat, *moves, dice=()):
    """It is this side's play. It holds whatever card the first move names."""
    if moves and moves[0].startswith("play"):
        give(game, seat, moves[0].split()[1])
    run(game, Play(seat), dice=dice)
    play(game, *moves)
    return game


def march(game, seat, general, *moves, dice=()):
    return turn(game, seat, "play early-ops3-1 activate", f"general {general}", *moves, dice=dice)


def offered(game, verb=""):
    return [move for move in game.moves(game.to_act[0]) if move.startswith(verb)]


def at(game, seat, area):
    """The generals and the number of brigades there."""
    stack = game.stacks(seat).get(area) or Stack()
    return (*stack.generals, len(stack.brigades))


def dead(game, seat):
    return {kind: number for kind, number in game.side(seat).dead.items() if number}


def waiting(game, seat, general):
    group = next(group for group in game.side(seat).waiting if general in group.party.generals)
    return len(group.party.brigades), group.region, group.due
