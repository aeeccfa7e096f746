"""Positions as drawings, as in the rules' worked examples."""

from turnpipe.engines.chance import Chance
from turnpipe.engines.elephant_rally.game import ElephantRally
from turnpipe.engines.elephant_rally.options import ElephantRallyOptions
from turnpipe.engines.elephant_rally.rules.course import AHEAD, Course
from turnpipe.engines.elephant_rally.rules.movement import Pieces
from turnpipe.engines.elephant_rally.rules.turn import Main
from turnpipe.engines.packs import built_in


def table(drawing, hand="", *rivals, under=".", discards="", version=2):
    """Seat 1 is to play. Lanes are parted by spaces, and `under` is the terrain beneath elephant 2.

    `version` is that of both the rules and the pack.
    If the drawing has only one elephant, a second stands at the back of a walled-off lane below it.
    """
    lanes = drawing.split()
    if "2" not in drawing:
        lanes += ["#" * len(lanes[0]), "2".ljust(len(lanes[0]), ".")]
    signs = {column * AHEAD + lane: sign for lane, text in enumerate(lanes, 1) for column, sign in enumerate(text, 1)}
    spaces = {sign: space for space, sign in signs.items()}
    names, pack = [f"p{sign}" for sign in sorted(spaces) if sign.isdigit()], built_in(ElephantRally, version).content
    game = ElephantRally(names, ElephantRallyOptions(), pack, version)
    game.start(Chance.from_seed("1"), telling=True)
    bare = str.maketrans("123456M", f".{under}....o")
    game.course = Course("drawn", [lane.translate(bare) for lane in lanes])
    state = game.state
    elephants = [spaces[str(seat)] for seat in range(1, game.player_count + 1)]
    state.pieces, state.first = Pieces(elephants, game.course.cows[:], spaces.get("M", 0)), 1
    for pile, cards in zip([state.discards, *state.hands], [discards, hand, *rivals], strict=False):
        pile += sorted(cards.split())
        for card in pile:
            state.draw_pile.remove(card)
    game.steps[:] = [Main(1)]
    game.events.clear()
    game.advance()
    return game


def picture(game, lanes):
    """The first so many lanes, as `table` reads them."""
    pieces = game.state.pieces
    signs = dict.fromkeys(pieces.cows, "C") | {pieces.mouse: "M"}
    signs |= {space: str(seat) for seat, space in enumerate(pieces.elephants, 1)}
    return " ".join(
        "".join(signs.get(column * AHEAD + lane, sign) for column, sign in enumerate(text, 1))
        for lane, text in enumerate(game.course.lanes[:lanes], 1)
    )
