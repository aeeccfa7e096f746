"""A seat's game looked over again, each position from no more than that seat knew at the time."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from ...engines.bots import Bot, Perspective
from ...engines.bots.weighing import lead, mean, prospects, weigh
from ...engines.chance import Chance
from ...engines.game import AnyGame
from ...saves.match import Match
from .reasons import Reasons

NAMED = 3
SMALLEST_LOSS = 0.01
_STANDARD_ERRORS = 2  # by which a loss must stand clear of nothing

# Work, in searches. The bot's own search of each decision comes on top.
_FIRST_LOOK = 0.25  # at each decision where the bot would have played otherwise
_SECOND_LOOKS = 0.4  # for each decision of the game, shared among the candidates
_CANDIDATES = 6
_SHALLOWEST, _DEEPEST = 2, 6  # for a candidate
_CHART = 0.15  # for each decision of the game
_MOST_POINTS, _MOST_DEALS = 64, 16


class Decision(Struct):
    number: int
    seat: int
    move: str
    value: float
    best: str
    best_value: float
    loss: float
    text: str  # what the best move would have done
    why: str  # and what it achieves that the move made does not


class Point(Struct):
    move: int  # how many had been made
    values: list[float]


class Review(Struct):
    seat: int
    measure: str
    looked_at: int  # decisions with more than one legal move
    decisions: list[Decision]  # the costliest few, worst first
    chances: list[Point]


class _Candidate(Struct):
    loss: float
    number: int
    moves: list[str]  # the one made, and then the bot's favourites
    game: AnyGame


def review(match: Match, seat: int, bot: Bot, on_progress: Callable[[int], object] = lambda done: None) -> Review:
    """Review a seat's game. `on_progress` counts up to `steps(match, seat)`."""
    strategy = match.game.strategy()
    budget = bot.budget(strategy.plan)
    candidates, looked_at, done = [], 0, 0

    def window(game: AnyGame, number: int, purpose: str) -> Perspective:
        return Perspective(game, seat, Chance.from_seed(match.header.seed, f"review {purpose} {seat} {number}"))

    for number, game in _positions(match):
        if number == len(match.log) or (entry := match.log[number]).seat != seat:
            continue
        if len(game.moves(seat)) > 1:
            looked_at += 1
            perspective = window(game, number, "first")
            favourites = [move for move, _ in bot.rank(perspective)[:2]]
            if favourites[0] != entry.move:
                moves = [entry.move, *(move for move in favourites if move != entry.move)]
                made, best = weigh(perspective, moves[:2], int(budget * _FIRST_LOOK)).values()
                candidates.append(_Candidate(lead(best, made)[0], number + 1, moves, game.copy()))
        on_progress(done := done + 1)

    # The worst-looking are partly so by luck, so they are judged afresh, in other deals.
    candidates = sorted((each for each in candidates if each.loss > 0), key=lambda each: -each.loss)[:_CANDIDATES]
    deeper = int(budget * min(_DEEPEST, max(_SHALLOWEST, looked_at * _SECOND_LOOKS / _CANDIDATES)))
    decisions = []
    for each in candidates:
        decisions += _confirmed(each, window(each.game, each.number, "second"), deeper)
        on_progress(done := done + 1)
    decisions.sort(key=lambda each: -each.loss)

    stride = len(match.log) // _MOST_POINTS + 1
    seats = len(match.game.names) if len(match.game.names) > 2 else 1
    deals = max(1, min(_MOST_DEALS, int(budget * looked_at * _CHART * stride / (len(match.log) + 1) / seats)))
    chances = []
    for number, game in _positions(match):
        if number % stride == 0 or number == len(match.log):
            values = prospects(window(game, number, "chart"), deals) if game.to_act else strategy.values(game)
            chances.append(Point(number, [round(value, 3) for value in values]))
    return Review(seat, strategy.measure, looked_at, decisions[:NAMED], chances)


def steps(match: Match, seat: int) -> int:
    return sum(entry.seat == seat for entry in match.log) + _CANDIDATES + 1


def _positions(match: Match) -> Iterator[tuple[int, AnyGame]]:
    """The game after each number of moves, from none to all. It is one game, which moves on."""
    again = Match(match.header)
    yield 0, again.game
    for number, _ in enumerate(again.replay(match.log), 1):
        yield number, again.game


def _confirmed(candidate: _Candidate, perspective: Perspective, iterations: int) -> list[Decision]:
    game, seat, (move, *others) = candidate.game, perspective.seat, candidate.moves
    tried = weigh(perspective, candidate.moves, iterations)
    best = max(others, key=lambda other: mean(tried[other]))
    loss, error = lead(tried[best], tried[move])
    if loss < max(SMALLEST_LOSS, _STANDARD_ERRORS * error):
        return []
    value, best_value = (round(mean(tried[each]), 3) for each in (move, best))
    text = game.decision.explain(game, seat, best)
    why = Reasons(game, seat).over(best, move)
    return [Decision(candidate.number, seat, move, value, best, best_value, round(best_value - value, 3), text, why)]
