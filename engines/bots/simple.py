"""The bots that do not look ahead."""

from ..game import AnyGame
from .bot import Bot, Perspective


class RandomBot(Bot):
    name = "random"

    def choose(self, perspective: Perspective) -> str:
        moves = perspective.moves()
        return moves[perspective.chance.below(len(moves))]

    def rank(self, perspective: Perspective) -> list[tuple[str, float]]:
        moves = list(perspective.moves())
        perspective.chance.shuffle(moves)
        return [(move, 0.0) for move in moves]

    def measure(self, game: AnyGame) -> str:
        return "value, which @random does not judge"


class GreedyBot(Bot):
    name = "greedy"

    def choose(self, perspective: Perspective) -> str:
        moves = perspective.moves()
        if len(moves) == 1:
            return moves[0]
        game = perspective.imagine()
        strategy = game.strategy()
        ratings = perspective.of_moves(strategy.rate(game, perspective.seat))
        enough = max(ratings) - strategy.greedy_margin
        return perspective.chance.pick([m for m, rating in zip(moves, ratings, strict=True) if rating >= enough])

    def rank(self, perspective: Perspective) -> list[tuple[str, float]]:
        game = perspective.imagine()
        ratings = perspective.of_moves(game.strategy().rate(game, perspective.seat))
        return sorted(zip(perspective.moves(), ratings, strict=True), key=lambda pair: -pair[1])

    def measure(self, game: AnyGame) -> str:
        return "rating by the heuristic, which only ranks the moves"


class GentleBot(GreedyBot):
    """An opponent for a first game."""

    name = "gentle"

    def choose(self, perspective: Perspective) -> str:
        return super().choose(perspective) if perspective.chance.below(3) else RandomBot().choose(perspective)
