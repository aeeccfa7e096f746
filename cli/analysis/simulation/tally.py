"""Adding up simulated games, in whole numbers so that their order cannot change a figure."""

from collections import Counter
from math import sqrt
from statistics import fmean
from typing import Any

from ....saves.header import Header
from .intervals import wilson
from .played import WHOLE_WIN, Played, place_in_line_up, share


class Record:
    """How one player, or one seat, has done."""

    def __init__(self) -> None:
        self.wins = 0
        self.scores: Counter[int] = Counter()

    def figures(self, competitive: bool) -> dict[str, Any]:
        games = self.scores.total()
        mean = fmean(self.scores.keys(), self.scores.values())
        spread = fmean([(score - mean) ** 2 for score in self.scores], self.scores.values())  # `stdev` has no weights
        rate = self.wins / WHOLE_WIN / games
        return {
            "win_rate": round(rate, 4) if competitive else None,
            "win_rate_ci": wilson(rate, games) if competitive else None,
            "mean_score": round(mean, 3),
            "score_sd": round(sqrt(spread * games / max(games - 1, 1)), 3),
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
                record.wins += share(played.winners, index + 1)

    def player_in(self, index: int, played: Played) -> int:
        """Which of the line-up had the seat at this index."""
        rotating = len(self.header.players)
        return place_in_line_up(index, played.number, rotating) if index < rotating else index

    def summary(self) -> dict[str, Any]:
        competitive = self.header.game_type.competitive
        players = zip(self.names, self.players, strict=True)
        return {
            "games": self.games,
            "moves": self.moves,
            "seed": self.header.seed,
            "players": [
                {"name": name, **record.figures(competitive), "scores": sorted(record.scores.items())}
                for name, record in players
            ],
            "seats": [{"seat": seat, **record.figures(competitive)} for seat, record in enumerate(self.seats, 1)],
            "endings": dict(sorted(self.endings.items())),
        }
