"""Staged luck: chosen cards and dice, which wait until the game draws or rolls."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from .chance import Chance, Luck
from .errors import RefusalError, UsageError
from .game import AnyGame
from .registry import GAMES
from .words import listed, nearest, quote, spaced, suggest, whole_number

T = TypeVar("T")

MOST_RESULTS = 1000  # staged at once
_MEND_FACE = "Change it where it was staged. If an earlier command staged it, undo that move, or start again."
_WORD = re.compile(r"""[^\s,;'"\[\]]+(?:'\w+)*""")


def read_luck(draw: str | None, roll: str | None) -> Luck:
    """From flags or log lines: words parted by spaces or commas, perhaps in a flag's quotes or a list's brackets."""
    cards, faces = (_WORD.findall((text or "").lower()) for text in (draw, roll))
    for flag, text, words in (("draw", draw, cards), ("roll", roll, faces)):
        if text is not None and not 1 <= len(words) <= MOST_RESULTS:
            raise UsageError("bad-luck", f"{flag} takes 1 to {MOST_RESULTS:,} results, parted by spaces.")
    if odd := [word for word in faces if whole_number(word) is None]:
        raise UsageError("bad-luck", f"roll takes the numbers that dice show, such as 2 5, not {quote(odd[0])}.")
    return Luck(tuple(cards), tuple(map(int, faces)))


def joined(first: Luck | None, then: Luck) -> Luck:
    return Luck(first.draw + then.draw, first.roll + then.roll) if first else then


def luck_words(luck: Luck) -> str:
    return listed([f"{name} {spaced(each)}" for name, each in (("draw", luck.draw), ("roll", luck.roll)) if each])


def check_possible(game: AnyGame, luck: Luck) -> None:
    """Refuse what could never happen in this game. It needs no position."""
    possible = game.stageable()
    if possible is None:
        advice = "" if game.name in GAMES else " If it has, its author must list them in the game's `stageable()`."
        raise UsageError("bad-luck", f"{game.name} has no cards or dice to stage.{advice}")
    for card in luck.draw:
        if card not in possible.draw:
            raise UsageError("bad-luck", f"There is no card {quote(card)} to draw. {suggest(card, possible.draw)}")
    for face in luck.roll:
        if face not in possible.roll:
            faces = f"Dice show {listed(sorted(set(possible.roll)), 'or')}." if possible.roll else "Nothing is rolled."
            raise UsageError("bad-luck", f"No die shows {face} in this game. {faces}")


def is_like_luck(game: AnyGame, text: str) -> bool:
    """Whether text that stages nothing was meant to: a slip in a `draw:` or `roll:` line, or a command's flag."""
    found = re.match(r"(?:.*--)?(draw|roll)s?[\s:=]+(.+)", text.lower())
    try:
        possible = found and game.stageable()
    except UsageError:
        return False
    if not (found and possible and (words := _WORD.findall(found[2])[:MOST_RESULTS])):
        return False
    if found[1] == "roll":
        return bool(possible.roll) and all(map(str.isdigit, words))
    return all(word in possible.draw or nearest(word, possible.draw) for word in words)


def stage(chance: Chance, luck: Luck) -> "StagedChance":
    """The same generator, with these results waiting behind any that already are."""
    return StagedChance(chance.state, chance.used, joined(chance.waiting, luck))


class StagedChance(Chance):
    """The generator runs as it would have, so that staging one result changes no other."""

    __slots__ = ("_cards", "_faces", "last_pile")

    def __init__(self, state: int, used: int, waiting: Luck) -> None:
        super().__init__(state, used)
        self._cards, self._faces = list(waiting.draw), list(waiting.roll)
        self.last_pile: list[str] = []  # the latest that held none of the waiting cards

    @property
    def waiting(self) -> Luck:
        return Luck(tuple(self._cards), tuple(self._faces))

    def copy(self) -> "StagedChance":
        return StagedChance(self.state, self.used, self.waiting)

    def roll(self, sides: int = 6) -> int:
        return self.face(range(1, sides + 1))

    def face(self, faces: Sequence[int]) -> int:
        rolled = super().face(faces)
        if not self._faces:
            return rolled
        if self._faces[0] not in faces:
            fault = f"A {self._faces[0]} is staged, but this die shows {listed(sorted(set(faces)), 'or')}."
            raise RefusalError("impossible-luck", fault, remedy=_MEND_FACE)
        return self._faces.pop(0)

    def draw(self, pile: list[T], top: int = -1, name: Callable[[T], str] = str) -> T:
        index = self._use([name(card) for card in pile])
        return pile.pop(top if index is None else index)

    def take(self, cards: Sequence[T]) -> T:
        taken, index = super().take(cards), self._use([str(card) for card in cards])
        return taken if index is None else cards[index]

    def favour(self, pile: list[Any]) -> None:
        pile.sort(key=lambda card: str(card) not in self._cards)

    def _use(self, names: list[str]) -> int | None:
        """Where in the pile the first waiting card lies, if any does."""
        card = next((card for card in self._cards if card in names), None)
        if card is None:
            self.last_pile = names if self._cards else []
            return None
        self._cards.remove(card)
        return names.index(card)
