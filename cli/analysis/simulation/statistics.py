"""Adding up simulated games, in whole numbers so that their order cannot change a figure."""

from collections import Counter
from math import sqrt
from typing import Any

from ....saves.header import Header
from .games import Played, place_in_line_up

WHOLE_WIN = 720  # divides among any number of seats up to six
Z = 1.959964  # 95%


def wilson(rate: float, trials: int) -> list[float]:
    """The 95% Wilson score interval."""
    centre = rate + Z**2 / (2 * trials)
    reach = Z * sqrt(rate * (1 - rate) / trials + Z**2 / (4 * trials**2))
    return [round(abs(centre + side * reach) / (1 + Z**2 / trials), 4) for side in (-1, 1)]


def share(played: Played, index: int) -> int:
    """Of the win, for the seat at this index."""
    return WHOLE_WIN // len(played.winners) if index + 1 in played.winners else 0


class Record:
    """How one player, or one seat, has done."""

    def __init__(self) -> None:
        self.wins = 0
        self.scores: Counter[int] = Counter()

    def figures(self, competitive: bool) -> dict[str, Any]:
        games = self.scores.total()
        total = sum(score * times for score, times in self.scores.items())
        squares = sum(score * score * times for score, times in self.scores.items())
        rate = self.wins / WHOLE_WIN / games
        return {
            "win_rate": round(rate, 4) if competitive else None,
            "win_rate_ci": wilson(rate, games) if competitive else None,
            "mean_score": round(total / games, 3),
            "score_sd": round(sqrt((games * squares - total**2) / (games * max(games - 1, 1))), 3),
        }


class Tally:
    def __init__(self, header: Header, line_up: list[str]) -> None:
        self.header = header
        self.names = [*line_up, *header.game_type.automata(len(header.players))]
        self.games = self.moves = 0
        self.players = [Record() for _ in self.names]
        self.seats = [Record() for _ in self.names]
        self.endings: Counter[str] = Counter()

    def add(self, played: Played) -> None:
        self.games += 1
        self.moves += played.moves
        self.endings[played.ending] += 1
        for index, score in enumerate(played.scores):
            for record in (self.seats[index], self.players[self.player_in(index, played)]):
                record.scores[score] += 1
                record.wins += share(played, index)

    def player_in(self, index: int, played: Played) -> int:
        """Which of the line-up had the seat at this index."""
        rotating = len(self.header.players)
        return place_in_line_up(index, played.number, rotating) if index < rotating else index

    def summary(self, seconds: float) -> dict[str, Any]:
        """The document of `simulate --json`."""
        competitive = self.header.game_type.competitive
        players = zip(self.names, self.players, strict=True)
        return {
            "games": self.games,
            "moves": self.moves,
            "seconds": round(seconds, 4),
            "seed": self.header.seed,
            "players": [
                {"name": name, **record.figures(competitive), "scores": sorted(record.scores.items())}
                for name, record in players
            ],
            "seats": [{"seat": seat, **record.figures(competitive)} for seat, record in enumerate(self.seats, 1)],
            "endings": dict(sorted(self.endings.items())),
        }
