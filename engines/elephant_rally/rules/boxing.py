"""An elephant with no way on (E5.5), and what would give it one."""

from typing import TYPE_CHECKING

from ..pack import Card
from .course import AHEAD, Course
from .movement import CARPET, ORDINARY, Pieces, destinations, frighten, landing, ways_on
from .tricks import front, holes

if TYPE_CHECKING:
    from ..game import ElephantRally


def is_boxed_in(course: Course, pieces: Pieces, seat: int, mode: str = ORDINARY) -> bool:
    return not ways_on(course, pieces, pieces.elephants[seat - 1], mode)


def frees(game: "ElephantRally", seat: int, card: Card) -> bool:
    """Whether the card gets a boxed-in elephant going, with the best green card if it takes one (E6.2)."""
    course, pieces = game.course, game.state.pieces
    space = pieces.elephants[seat - 1]
    if card.points and card.mode == CARPET:
        green = max((each.points for each in game.pack.cards.values() if each.colour == "green"), default=0)
        return landing(course, pieces, space, card.points + green * bool(card.effect)) != space
    if card.points:
        return not is_boxed_in(course, pieces, seat, card.mode)
    if card.effect == "cow":
        near = (cow for cow in pieces.cows if cow // AHEAD >= space // AHEAD)
        moves = ((cow, to) for cow in near for to in destinations(course, pieces, cow, card.range, front(game, seat)))
        herds = ([to if each == cow else each for each in pieces.cows] for cow, to in moves)
        return any(not is_boxed_in(course, Pieces(pieces.elephants, herd, pieces.mouse), seat) for herd in herds)
    return card.effect == "mouse" and any(_mouse_frees(game, seat, card, hole) for hole in holes(game, seat))


def _mouse_frees(game: "ElephantRally", seat: int, card: Card, hole: int) -> bool:
    pieces = game.state.pieces.copy()
    frighten(game.course, pieces, hole, card.range, card.retreat, front(game, seat))
    stays = pieces.elephants[seat - 1] == game.state.pieces.elephants[seat - 1]
    return stays and not is_boxed_in(game.course, pieces, seat)
