"""Restricted play: what a bot loses without some moves is what those moves are worth."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase

from ....engines.bots import Perspective
from ....engines.chance import Chance
from ....engines.errors import UsageError
from ....engines.game import AnyGame
from ....engines.referee import spell
from ....engines.words import quote, suggest


def read_patterns(typed: Iterable[str], game_type: type[AnyGame]) -> list[str]:
    """The patterns, spelt as moves are. Raises `UsageError` for one that begins as none of the game's moves does."""
    patterns = list(dict.fromkeys(map(spell, typed)))
    verbs = {form.split()[0] for step in game_type.step_types for form in getattr(step, "all_forms", ())}
    for pattern in patterns:
        if not pattern:
            raise UsageError("usage", "--without needs a pattern over moves, such as 'play *'.")
        first = pattern.split()[0]
        if "*" not in first and not any(verb.isupper() or fnmatchcase(verb, first) for verb in verbs):
            advice = f"{suggest(first, sorted(verbs))}\nA pattern covers a whole move, as {quote(f'* {pattern}')} may."
            raise UsageError("usage", f"No move of {game_type.name} begins with {quote(first)}. {advice}")
    return patterns


class Restriction:
    """The moves that one seat must avoid in one game. A card's id in a pattern stands for its copies too."""

    def __init__(self, patterns: Sequence[str], cards: Mapping[str, str]) -> None:
        self._patterns, self._cards = patterns, cards
        self._matches: dict[str, list[str]] = {}
        self.applied = Counter[str]()  # at how many decisions each pattern ruled a move out

    def allowed(self, moves: Sequence[str]) -> list[str]:
        """The moves that no pattern matches, or all of them if that leaves none."""
        matches = [self._matching(move) for move in moves]
        if all(matches):
            return list(moves)
        self.applied.update({pattern for patterns in matches for pattern in patterns})
        return [move for move, patterns in zip(moves, matches, strict=True) if not patterns]

    def _matching(self, move: str) -> list[str]:
        if move not in self._matches:
            spellings = move, " ".join(self._cards.get(word, word) for word in move.split())
            self._matches[move] = [each for each in self._patterns if any(fnmatchcase(s, each) for s in spellings)]
        return self._matches[move]


class Restricted(Perspective):
    """A bot's window on one decision, which shows only some of the legal moves."""

    def __init__(self, game: AnyGame, seat: int, chance: Chance, allowed: list[str]) -> None:
        super().__init__(game, seat, chance)
        self._allowed = allowed

    def moves(self) -> Sequence[str]:
        return self._allowed

    def of_moves(self, ratings: Sequence[float]) -> Sequence[float]:
        by_move = dict(zip(super().moves(), ratings, strict=True))
        return [by_move[move] for move in self._allowed]
