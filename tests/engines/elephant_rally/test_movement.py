"""Movement against a second, literal reading of sections 5 and 6, which shares no code with the engine."""

import random

import pytest

from turnpipe.engines.elephant_rally.rules.course import AHEAD, Course
from turnpipe.engines.elephant_rally.rules.endings import endings
from turnpipe.engines.elephant_rally.rules.movement import Pieces

LENGTH = 9
STALLS = {"m": ("ordinary", 2), "k": ("carpet", 3)}


class Literal:
    """A position maps (column, lane) to a seat's digit, C or M. Seat 1 moves."""

    def __init__(self, lanes):
        self.ground = {(x, y): sign for y, lane in enumerate(lanes, 1) for x, sign in enumerate(lane + "|", 1)}

    def free(self, at, space):
        return self.ground.get(space, "#") != "#" and space not in at

    def step(self, at, dx, dy, mode):
        pushable = "123456" + "C" * (mode == "charge" and dy == 0)
        chain, (x, y) = [], where(at)
        while at.get((x, y), "-") in pushable:
            chain.append((x, y))
            x, y = x + dx, y + dy
        shifted = {(a + dx, b + dy): at[a, b] for a, b in chain}
        if self.free(at, (x, y)) and all(self.ground[to] in ".tmk" for to in shifted if shifted[to] == "C"):
            return {space: piece for space, piece in at.items() if space not in chain} | shifted
        return None

    def dodge(self, at, side, mode):
        """The position after each side step, or none if the side is closed."""
        trail = []
        while at := self.step(at, 0, side, mode):
            trail.append(at)
            if self.step(at, 1, 0, mode):
                return trail
        return []

    def move(self, at, mode, points):
        x, y = where(at)
        if mode == "carpet":
            landings = [each for each in range(x + 1, x + points + 1) if self.free(at, (each, y))]
            column = LENGTH + 1 if x + points > LENGTH else max(landings, default=x)
            return [{space: piece for space, piece in at.items() if piece != "1"} | {(column, y): "1"}]
        if not points or crossed(at):
            return [at]
        steps = [self.step(at, 1, dy, mode) for dy in ((-1, 0, 1) if mode == "diagonal" else (0,))]
        trails = [[each] for each in steps if each] or [self.dodge(at, side, mode)[:points] for side in (-1, 1)]
        return [end for trail in trails if trail for end in self.move(trail[-1], mode, points - len(trail))] or [at]

    def card(self, at, mode, points):
        for end in self.move(at, mode, points):
            bonus = where(end) != where(at) and not crossed(end) and STALLS.get(self.ground[where(end)])
            yield from self.move(end, *bonus) if bonus else [end]


def where(at, piece="1"):
    return next((space for space in at if at[space] == piece), (0, 0))


def crossed(at):
    return max(at)[0] > LENGTH


def pieces_of(at):
    seats = sorted(piece for piece in at.values() if piece.isdigit())
    cows = sorted(space for space in at if at[space] == "C")
    *elephants, mouse = [x * AHEAD + y for x, y in (where(at, piece) for piece in [*seats, "M"])]
    return Pieces(elephants, [x * AHEAD + y for x, y in cows], mouse)


def crowded_position(rng):
    lanes = ["".join(rng.choices(".#oStmk", [20, 4, 1, 1, 1, 2, 2], k=LENGTH)) for _ in range(rng.randint(2, 8))]
    literal, at, column = Literal(lanes), {}, rng.randint(1, LENGTH)
    spaces = sorted(literal.ground, key=lambda space: abs(space[0] - column) + 3 * rng.random())
    for piece in "123456"[: rng.randint(2, 6)] + "M" + "C" * rng.randint(0, 8):
        allowed = {"M": "o", "C": ".tmk"}.get(piece, ".oStmk")
        if room := [space for space in spaces if space not in at and literal.ground[space] in allowed]:
            at[rng.choice(room[:4])] = piece
    return lanes, literal, at


@pytest.mark.parametrize("mode", ["ordinary", "diagonal", "charge", "carpet"])
def test_every_ending_of_a_move_is_the_one_that_the_rules_give(mode):
    rng = random.Random(mode)
    for _ in range(400):
        lanes, literal, at = crowded_position(rng)
        points = rng.randint(1, 6)
        ends = [each.pieces for each in endings(Course("any", lanes), pieces_of(at), 1, mode, points, STALLS)]
        expected = map(pieces_of, literal.card(at, mode, points))
        assert {(*each.elephants, *sorted(each.cows)) for each in ends} == {
            (*each.elephants, *each.cows) for each in expected
        }, (lanes, at, points)
