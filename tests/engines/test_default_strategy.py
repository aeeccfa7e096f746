"""Bots in games that bring no strategy, and whose scores mislead or say nothing."""

import pytest
from msgspec import Struct

from turnpipe.engines.bots import Perspective, make_bot
from turnpipe.engines.chance import Chance, Luck
from turnpipe.engines.errors import UsageError
from turnpipe.engines.game import Game, Outcome
from turnpipe.engines.options import Options
from turnpipe.engines.staging import check_possible
from turnpipe.engines.steps import Choice


class State(Struct):
    scores: list[int]
    pot: int = 0
    last: int = 0


class Turn(Choice):
    explain = prompt = refusal = None

    def moves(self, game, seat):
        return game.choices

    def apply(self, game, seat, move):
        game.state.last = seat
        if following := game.make(game.state, seat, move):
            game.push(Turn(following))


class Pig(Game):
    """Roll to build a stake, which a 1 loses; hold to bank it."""

    name, state_type, step_types, choices = "pig", State, (Turn,), ("roll", "hold")
    board = fingerprint = check_invariants = None

    def set_up(self):
        self.state = State([0, 0])
        self.push(Turn(1))

    def make(self, state, seat, move):
        if move == "roll" and (die := self.chance.roll()) > 1:
            state.pot += die
            return seat
        state.scores[seat - 1] += state.pot if move == "hold" else 0
        state.pot = 0
        return 3 - seat if max(state.scores) < 30 else None

    def scores(self):
        return self.state.scores[:]

    def outcome(self):
        return Outcome([self.state.last], "goal", "")

    def deal_unseen(self, seat):
        pass


class Nim(Pig):
    """Whoever brings the count to 21 wins."""

    choices = ("1", "2", "3")

    def make(self, state, seat, move):
        state.pot += int(move)
        return 3 - seat if state.pot < 21 else None


def wins(game_type, bot, games):
    won = 0
    for number in range(games):
        game, own = game_type(["a", "b"], Options(), None), number % 2 + 1
        game.start(Chance.from_seed(str(number)))
        chance = Chance.from_seed(f"bots {number}")
        while game.to_act:
            seat = game.to_act[0]
            game.apply(seat, make_bot(bot if seat == own else "random").choose(Perspective(game, seat, chance)))
        won += own in game.outcome().winners
    return won / games


@pytest.mark.parametrize("game_type", [Pig, Nim])
def test_greedy_beats_random(game_type):
    assert wins(game_type, "greedy", 30) >= 0.65


def test_staging_luck_points_an_author_to_the_method():
    with pytest.raises(UsageError, match=r"`stageable\(\)`"):
        check_possible(Pig(["a", "b"], Options(), None), Luck((), (6,)))
