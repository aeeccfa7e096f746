"""The options that a game offers (kinds of move, cards and tiles), and which are seldom or always taken."""

from collections import Counter
from fnmatch import fnmatchcase
from typing import Any

from ....engines.game import AnyGame
from ....engines.health import Health
from ....engines.referee import fits
from .intervals import wilson
from .played import OptionUse, Played

_SELDOM = 0.1  # of the players' games in which it was offered
_NEARLY_ALWAYS = 0.95  # of the decisions at which it was offered
_FEWEST_OFFERS = 3


class Offers:
    """Counts one game's options. Each is named by a pattern over moves, such as `play * raid` or `start s7`."""

    def __init__(self, game: AnyGame, health: Health[Any]) -> None:
        self._health, self._cards = health, game.cards()
        self._names: dict[tuple[type, str], list[str]] = {}
        self.by_seat = [OptionUse(Counter(), Counter()) for _ in range(game.player_count)]

    def note(self, game: AnyGame, seat: int, move: str) -> None:
        """Called before the move is made. An option that every legal move belongs to is no choice."""
        moves, use = game.moves(seat), self.by_seat[seat - 1]
        sizes = Counter(option for each in moves for option in self._options(game, each))
        choices = {option for option, size in sizes.items() if size < len(moves)}
        use.offered.update(choices)
        use.taken.update(choices.intersection(self._options(game, move)))

    def _options(self, game: AnyGame, move: str) -> list[str]:
        """The move's kind, and the same with its card or tile if the game counts that kind by item."""
        key = type(game.decision), move
        if key not in self._names:
            health, form = self._health, next((form for form in game.decision.all_forms if fits(move, form)), move)
            pairs = list(zip(form.removesuffix("...").split(), move.split(), strict=False))
            kind = [word if slot == word or slot in health.kind_slots else "*" for slot, word in pairs]
            item = [
                self._cards.get(word, word) if slot in health.item_slots else general
                for (slot, word), general in zip(pairs, kind, strict=True)
            ]
            by_item = item != kind and any(fnmatchcase(" ".join(kind), each) for each in health.item_kinds)
            self._names[key] = [" ".join(kind), " ".join(item)] if by_item else [" ".join(kind)]
        return self._names[key]


class OptionTally:
    """A card in hand is offered at many decisions and played at one, so neglect is counted by a player's games."""

    def __init__(self) -> None:
        self._games, self._decisions = OptionUse(Counter(), Counter()), OptionUse(Counter(), Counter())

    def add(self, played: Played) -> None:
        for use in played.options:
            for games, decisions, counts in zip(self._games, self._decisions, use, strict=True):
                games.update(counts.keys())
                decisions.update(counts)

    def summary(self) -> dict[str, Any]:
        """Both lists have the surest cases first."""
        unused = [row for row in _rows(self._games) if row["value"] <= _SELDOM]
        always = [row for row in _rows(self._decisions) if row["value"] >= _NEARLY_ALWAYS]
        return {
            "unused": sorted(unused, key=lambda row: row["ci"][1]),
            "always_taken": sorted(always, key=lambda row: -row["ci"][0]),
        }


def _rows(use: OptionUse) -> list[dict[str, Any]]:
    rows = []
    for option, offered in sorted(use.offered.items()):
        if offered >= _FEWEST_OFFERS:
            taken = use.taken[option]
            figures = {"value": round(taken / offered, 4), "ci": wilson(taken / offered, offered)}
            rows.append({"move": option, "offered": offered, "taken": taken, **figures})
    return rows
