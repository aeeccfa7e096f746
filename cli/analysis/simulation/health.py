"""Measures of whether a game is worth playing: the general ones, and those that the game adds."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from ....engines.health import Count, Counts, Measure
from ....saves.header import Header
from .intervals import Ratio
from .options import Offers, OptionTally
from .played import WHOLE_WIN, OptionUse, Played, share

_GENERAL = {
    "halfway_leader_wins": Measure("Halfway leader wins", is_share=True),
    "first_mover_wins": Measure("First mover wins", is_share=True),
    "lead_changes": Measure("Changes of lead"),
    "margin": Measure("Winning margin"),
    "decisions": Measure("Decisions a seat"),
    "forced": Measure("Decisions with one legal move", is_share=True),
}


def measures_of(header: Header) -> dict[str, Measure]:
    """Every measure of this game, by its key in the report."""
    return {**_GENERAL, **header.game_type.health().measures}


def examine(header: Header, moves: Iterable[tuple[int, str]]) -> tuple[Counts, list[OptionUse]]:
    """Plays a whole game again, and returns its part in each measure and each seat's use of its options."""
    game = header.start()
    health = game.health()(game)
    offers, forced, standings = Offers(game, health), 0, list[tuple[float, int | None]]()
    for seat, move in moves:
        forced += len(game.moves(seat)) == 1
        offers.note(game, seat, move)
        game.apply(seat, move)
        health.moves += 1
        health.watch(game)
        standings.append((health.progress(game), _sole_leader(game.scores())))
    counts = {"decisions": Count(health.moves, game.player_count), "forced": Count(forced, health.moves)}
    if game.competitive and len(game.names) > 1:
        winners, halfway = game.outcome().winners, health.halfway(game)
        leaders = [leader for _, leader in standings if leader]
        *_, second, best = sorted(game.scores())
        counts["lead_changes"] = Count(sum(old != new for old, new in pairwise(leaders)))
        counts["margin"] = Count(best - second)
        if leader := next((leader for progress, leader in standings if progress >= halfway), None):
            counts["halfway_leader_wins"] = Count(leader in winners)
        if first := health.first_mover(game):
            counts["first_mover_wins"] = Count(share(winners, first), WHOLE_WIN)
    return {**counts, **health.counts(game)}, offers.by_seat


def _sole_leader(scores: Sequence[int]) -> int | None:
    best = max(scores)
    return scores.index(best) + 1 if scores.count(best) == 1 else None


class _Shares:
    """Counts by name, of which one name's share is reported. A name may first appear in a late game."""

    def __init__(self) -> None:
        self._sizes = Counter[int]()  # how many games had each number of cases
        self._named: dict[str, Counter[tuple[int, int]]] = {}

    def add(self, counts: Mapping[str, int]) -> None:
        self._sizes[size := sum(counts.values())] += 1
        for name, total in counts.items():
            self._named.setdefault(name, Counter())[total, size] += 1

    def figures(self, measure: Measure) -> dict[str, Any]:
        totals = {name: sum(total * games for (total, _), games in rows.items()) for name, rows in self._named.items()}
        name = measure.pick(sorted(totals), key=totals.get, default=None)
        ratio, absent = Ratio(), self._sizes.copy()
        for (total, size), games in self._named.get(name, {}).items():
            ratio.add(total, size, games)
            absent[size] -= games
        for size, games in absent.items():
            ratio.add(0, size, games)
        return {**ratio.figures(is_share=True), "name": name}


class HealthTally:
    def __init__(self, header: Header) -> None:
        self._measures, self._options = measures_of(header), OptionTally()
        self._ratios = {key: Ratio() for key in self._measures}
        self._shares: dict[str, _Shares] = {}

    def add(self, played: Played) -> None:
        self._options.add(played)
        for key, count in (played.health or {}).items():
            if isinstance(count, Count):
                self._ratios[key].add(*count)
            else:
                self._shares.setdefault(key, _Shares()).add(count)

    def summary(self) -> dict[str, Any]:
        figures = {key: self._ratios[key].figures(is_share=each.is_share) for key, each in self._measures.items()}
        figures |= {key: shares.figures(self._measures[key]) for key, shares in self._shares.items()}
        return {"health": figures | self._options.summary()}
