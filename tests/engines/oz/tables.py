"""Positions built by hand, in the notation of the worked examples."""

import orjson
import pytest

from turnpipe.engines import packs
from turnpipe.engines.oz.game import Oz
from turnpipe.engines.oz.rules import storyline
from turnpipe.engines.oz.rules.frank import FrankPhase
from turnpipe.engines.oz.rules.rounds import EndOfRound, Turn
from turnpipe.engines.oz.rules.turn import Act
from turnpipe.engines.oz.state import Piece, State
from turnpipe.saves.header import make_header

ROW = "plains cornfield palace throne village river"
PACK_VERSION = 1  # the rules are tested on the first pack's cards, which never change
NEWEST = packs.built_in(Oz)
each_pack = pytest.mark.usefixtures("pack_version")


def built_in():
    return packs.built_in(Oz, PACK_VERSION)


def default_data():
    return orjson.loads(packs.built_in_text(Oz, PACK_VERSION))


def pack_with(**changes):
    """The default pack, with new fields for the cards and Locations named."""
    data = default_data()
    for card in data["cards"] + data["locations"]:
        card.update(changes.get(card["id"].replace("-", "_"), {}))
    return packs.read_pack(Oz, orjson.dumps(data))


def table(
    a="",
    b="",
    *,
    hand="",
    top="",
    archive="",
    sp=9,
    row=ROW,
    down=(),
    duel=False,
    rest=True,
    pack=None,
    rules=2,
    level="easy",
):
    """Seat 1 is to act. `lion@2!+axe~sleep` stands on 2 with a wound, an Object and an Effect of seat 1's.

    `top` is the Library from the top, and `rest` puts all the other cards under it. The free step is gone.
    """
    players, options = ("you,bob", {}) if duel else ("you", {"level": level})
    game = make_header(Oz, players, "1", options=options, pack=pack or built_in(), rules=rules).start()
    locations = [Piece(card, at, 0, at, at not in down) for at, card in enumerate(row.split(), 1)]
    folio = [each.id for each in game.pack.locations if each.id not in row.split()]
    game.state = state = State([], folio, locations, [hand.split(), []], [0, 0], [[], []], archive.split())
    state.sp, state.spending = sp, True
    for side, cards in ((1, a), (2, b)):
        for text in cards.split():
            _stand(game, side, text)
    placed = [*hand.split(), *top.split(), *state.archive, *(each.id for each in storyline.cards_in_play(state))]
    state.library = [card for card in game.pack.library if rest and card not in placed] + top.split()[::-1]
    game.steps.clear()
    game.events.clear()
    game.push(Act(1), Turn(2) if duel else FrankPhase(), EndOfRound())
    game.advance()
    return game


def _stand(game, side, text):
    first, *attachments = text.replace("+", " ").replace("~", " ").split()
    card, _, at = first.partition("@")
    state, host = game.state, None
    for each in (card, *attachments):
        face = game.faces[each]
        state.serials += 1
        piece = Piece(each, state.serials, 1 if face.kind == "effect" else side, int(at[0]), count=face.lasts)
        if host:
            piece.host = host.serial
        else:
            host, piece.wounds, piece.working = piece, at.count("!"), face.host is None
        storyline.pieces_of(state, face.kind).append(piece)


def run(game, *steps):
    """Only these steps of Frank's phase."""
    game.state.spending = False
    game.push(*steps)
    game.advance()
    return game


def side(game, seat):
    pieces = storyline.in_board_order(storyline.cards_in_play(game.state))
    return " ".join(f"{piece.id}@{piece.at}" for piece in pieces if piece.side == seat)


def piece(game, card):
    return storyline.named(storyline.cards_in_play(game.state), card)


def vitality(game, card):
    return storyline.vitality(game, piece(game, card))


def moves(game, verb=""):
    return [move for move in game.moves(game.to_act[0]) if move.startswith(verb)]
