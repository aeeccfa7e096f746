"""Figures for a designer: how each card's players fare, and what a change of pack does."""

from collections import Counter
from math import sqrt
from typing import Any

from ....saves.header import Header
from .games import Played
from .statistics import WHOLE_WIN, Tally, Z, share, wilson


class CardTally:
    """A card counts once for each seat and game, however many copies or times."""

    def __init__(self, header: Header) -> None:
        self._ids = sorted(set(header.blank_game().cards().values()))
        self._held, self._played, self._wins = Counter[str](), Counter[str](), Counter[str]()

    def add(self, played: Played) -> None:
        for index, use in enumerate(played.cards or ()):
            self._held.update(use.held)
            self._played.update(use.played)
            self._wins.update(dict.fromkeys(use.played, share(played, index)))

    def summary(self) -> dict[str, Any]:
        """Outliers first: by how many standard errors a card's win rate lies from that of all cards played."""
        usual = self._wins.total() / WHOLE_WIN / max(self._played.total(), 1)
        rates = {card: self._wins[card] / WHOLE_WIN / times for card, times in self._played.items()}
        oddness = {card: abs(rate - usual) * sqrt(self._played[card]) for card, rate in rates.items()}
        cards = [
            {
                "id": card,
                "held": self._held[card],
                "played": self._played[card],
                "win_rate": round(rates[card], 4) if card in rates else None,
                "win_rate_ci": wilson(rates[card], self._played[card]) if card in rates else None,
            }
            for card in sorted(self._ids, key=lambda card: -oddness.get(card, -1))
        ]
        return {"cards": cards, "usual_win_rate": round(usual, 4)}


class _Gap:
    """A difference, measured game by game, so that the luck which both games share cancels out."""

    def __init__(self) -> None:
        self._count = self._total = self._squares = 0

    def add(self, gap: int) -> None:
        self._count, self._total, self._squares = self._count + 1, self._total + gap, self._squares + gap * gap

    def figures(self, name: str, unit: int = 1) -> dict[str, Any]:
        count, mean = self._count, self._total / self._count
        if count < 2:
            return {name: round(mean / unit, 4), f"{name}_ci": None}
        reach = Z * sqrt((count * self._squares - self._total**2) / (count - 1)) / count
        return {name: round(mean / unit, 4), f"{name}_ci": [round((mean + s * reach) / unit, 4) for s in (-1, 1)]}


class Comparison:
    def __init__(self, header: Header, line_up: list[str]) -> None:
        self._tally = Tally(header, line_up)
        self._players, self._seats = ([(_Gap(), _Gap()) for _ in self._tally.names] for _ in range(2))
        self._moves = _Gap()

    def add(self, played: Played) -> None:
        old = played.against
        assert old
        self._tally.add(old)
        self._moves.add(played.moves - old.moves)
        for index, score in enumerate(played.scores):
            for wins, scores in (self._seats[index], self._players[self._tally.player_in(index, played)]):
                wins.add(share(played, index) - share(old, index))
                scores.add(score - old.scores[index])

    def summary(self) -> dict[str, Any]:
        def figures(wins: _Gap, scores: _Gap) -> dict[str, Any]:
            return wins.figures("win_rate", WHOLE_WIN) | scores.figures("mean_score")

        players = zip(self._tally.names, self._players, strict=True)
        differences = {
            "players": [{"name": name, **figures(*gaps)} for name, gaps in players],
            "seats": [{"seat": seat, **figures(*gaps)} for seat, gaps in enumerate(self._seats, 1)],
            **self._moves.figures("moves"),
        }
        against = {key: value for key, value in self._tally.summary(0).items() if key != "seconds"}
        return {"against": against, "differences": differences}
