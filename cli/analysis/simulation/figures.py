"""A simulation's whole report: the figures of its pack, and how they differ from those of another."""

from collections import Counter
from typing import Any

from ....saves.header import Header
from .cards import CardTally
from .health import HealthTally
from .intervals import Ratio
from .pack_changes import pack_changes
from .played import WHOLE_WIN, Order, Played, share
from .tally import Tally


class Figures:
    """Adds up the games of an order."""

    def __init__(self, order: Order) -> None:
        self._order, self._own = order, _PackFigures(order, order.base)
        self._comparison = _Comparison(order, order.against) if order.against else None
        self._forbidden = Counter[str]()

    @property
    def games(self) -> int:
        return self._own.tally.games

    def add(self, played: Played) -> None:
        self._own.add(played)
        if self._comparison:
            self._comparison.add(played)
        if played.forbidden:
            self._forbidden.update(played.forbidden)

    def summary(self, seconds: float) -> dict[str, Any]:
        """The report, as its JSON has it."""
        summary = {"seconds": round(seconds, 4), **self._own.summary()}
        if patterns := self._order.without:
            summary["without"] = [{"pattern": each, "decisions": self._forbidden[each]} for each in patterns]
        if self._comparison:
            summary |= self._comparison.summary(summary)
        return summary


class _PackFigures:
    def __init__(self, order: Order, header: Header) -> None:
        self.tally = Tally(header, order.line_up)
        self._parts: list[Tally | CardTally | HealthTally] = [self.tally]
        if order.by_card:
            self._parts.append(CardTally(header))
        if order.health:
            self._parts.append(HealthTally(header))

    def add(self, played: Played) -> None:
        for part in self._parts:
            part.add(played)

    def summary(self) -> dict[str, Any]:
        return {key: value for part in self._parts for key, value in part.summary().items()}


class _Comparison:
    """Differences are measured game by game, so that the luck which both games share cancels out."""

    def __init__(self, order: Order, other: Header) -> None:
        self._other = _PackFigures(order, other)
        self._changes = pack_changes(*(header.pack and header.pack.content for header in (other, order.base)))
        self._players, self._seats = ([(Ratio(), Ratio()) for _ in self._other.tally.names] for _ in range(2))
        self._moves = Ratio()

    def add(self, played: Played) -> None:
        old = played.against
        assert old
        self._other.add(old)
        self._moves.add(played.moves - old.moves)
        for index, score in enumerate(played.scores):
            for wins, scores in (self._seats[index], self._players[self._other.tally.player_in(index, played)]):
                wins.add(share(played.winners, index + 1) - share(old.winners, index + 1), WHOLE_WIN)
                scores.add(score - old.scores[index])

    def summary(self, own: dict[str, Any]) -> dict[str, Any]:
        def figures(wins: Ratio, scores: Ratio) -> dict[str, Any]:
            return _named("win_rate", wins) | _named("mean_score", scores)

        players, other = zip(self._other.tally.names, self._players, strict=True), self._other.summary()
        differences = {
            "players": [{"name": name, **figures(*gaps)} for name, gaps in players],
            "seats": [{"seat": seat, **figures(*gaps)} for seat, gaps in enumerate(self._seats, 1)],
            **_named("moves", self._moves),
        }
        summary = {"against": other, "differences": differences, "changes": [each.document() for each in self._changes]}
        if "cards" in own:
            summary["changed_cards"] = self._changed_cards(other["cards"], own["cards"])
        return summary

    def _changed_cards(self, before: list[dict[str, Any]], after: list[dict[str, Any]]) -> list[dict[str, Any]]:
        old, new = ({card["id"]: card for card in cards} for cards in (before, after))
        changes: dict[str, list[dict[str, object]]] = {}
        for change in self._changes:
            if len(change.path) > 1 and isinstance(card := change.path[1], str) and (card in old or card in new):
                changes.setdefault(card, []).append(change.document())
        return [
            {"id": card, "changes": found, "before": old.get(card), "after": new.get(card)}
            for card, found in changes.items()
        ]


def _named(name: str, gap: Ratio) -> dict[str, Any]:
    figures = gap.figures()
    return {name: figures["value"], f"{name}_ci": figures["ci"]}
