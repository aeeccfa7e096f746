"""What holds after every move (section 12)."""

from collections import Counter
from typing import TYPE_CHECKING

from ..errors import ensure
from .pack import GREEN, YELLOW
from .rules.course import PASTURE, WALL
from .rules.hands import known

if TYPE_CHECKING:
    from .game import ElephantRally


def check_invariants(game: "ElephantRally") -> None:
    state, pack, course, pieces = game.state, game.pack, game.course, game.state.pieces
    cards = state.table + state.draw_pile + state.discards + [card for hand in state.hands for card in hand]
    ensure(sorted(cards) == pack.deck, "E12.1", "a card appeared or vanished")
    for seat, hand in enumerate(state.hands, 1):
        ensure(len(hand) <= pack.hand_size and hand == sorted(hand), "E12.1", "a hand is too large or out of order")
        for viewer in range(1, game.player_count + 1):
            ensure(Counter(known(state, seat, viewer)) <= Counter(hand), "E10.1", "a card is wrongly known")
    colours = sorted(pack.cards[name].colour for name in state.table)
    ensure(len(colours) < 2 or colours == [GREEN, YELLOW], "E12.1", "the table holds a forbidden pair")

    spaces = [space for space in (*pieces.elephants, *pieces.cows, pieces.mouse) if space]
    ensure(len(set(spaces)) == len(spaces), "E12.2", "two pieces share a space")
    ensure(all(course.terrain[space] != WALL for space in spaces), "E12.2", "a piece is on a wall or off the course")
    ensure(len(pieces.cows) == len(course.cows), "E12.2", "a cow appeared or vanished")
    ensure(all(course.terrain[cow] in PASTURE for cow in pieces.cows), "E12.2", "a cow is off the pasture")
    ensure(pieces.mouse in course.holes if course.holes else not pieces.mouse, "E12.2", "the mouse is off its holes")
    ensure(game.chips_in_supply() >= 0, "E12.2", "too many cobra chips are out")

    crossed, last_turn = sum(space > course.finish for space in pieces.elephants), pack.max_rounds * game.player_count
    ensure(crossed <= 1 and state.turns <= last_turn, "E12.4", "the race went on too long")
    ensure(bool(game.to_act) == (not crossed and state.turns < last_turn), "E12.4", "the race ended at the wrong time")
    if game.to_act:
        moves = list(game.moves(game.to_act[0]))
        ensure(len(game.to_act) == 1 and 1 <= len(moves) <= 200, "E12.4", "one seat must have 1 to 200 moves")
        ensure(moves == sorted(set(moves)), "E10.2", "the moves are repeated or out of order")
