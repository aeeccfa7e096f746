"""Who has the keyboard in `play`, and so what may be shown, masked and completed."""

from contextlib import suppress
from typing import NamedTuple

from ...engines.errors import TurnpipeError
from ...saves.match import Match
from ...saves.view import LessonState
from ..app.next_words import Offers, next_words
from .verbs import LUCK_FLAGS, PLAY_VERBS, Verbs, first_word


class Keyboard(NamedTuple):
    match: Match
    verbs: Verbs
    shared: bool  # several people take turns at it
    seat: int | None = None  # whose it is
    ready: bool = True  # False until that player has pressed Enter
    lesson: LessonState | None = None

    @property
    def reader(self) -> int | None:
        """Whose secrets may be on the screen."""
        return self.seat if self.ready else None

    @property
    def prompt(self) -> str:
        game = self.match.game
        return f"{game.names[self.seat - 1] if self.seat else game.name}> "

    @property
    def request(self) -> str:
        """What to say while the keyboard is on its way."""
        waiting = self.seat and not self.ready and self.match.game.names[self.seat - 1]
        return f"Pass the keyboard to {waiting}, then press Enter." if waiting else ""

    @property
    def is_secret(self) -> bool:
        game = self.match.game
        return bool(game.to_act) and game.decision.secret

    @property
    def is_watched(self) -> bool:
        """Whether a secret move is to be typed with rivals looking on."""
        return self.shared and self.is_secret

    @property
    def shows_moves(self) -> bool:
        return self.ready and not self.is_watched and not (self.lesson and self.lesson.done)

    def hides(self, line: str) -> bool:
        word = first_word(line)
        return self.is_watched and not any(verb.startswith(word) and word != "move" for verb in PLAY_VERBS)

    def next_words(self, typed: str) -> Offers:
        """The words that could finish the last one typed, in a move or after a verb."""
        words, current = words_and_current(typed)
        offers: Offers = {}
        with suppress(TurnpipeError, KeyError):
            if self.shows_moves:
                offers = next_words(self.match, self.seat, words, current)
                if not offers and words[:1] == ["move"]:  # the verb, and not a game's own word
                    offers = next_words(self.match, self.seat, words[1:], current)
        return offers | self.next_verb_words(typed)

    def next_verb_words(self, typed: str) -> Offers:
        (words, current), verbs = words_and_current(typed), self.verbs.offered
        if not words:
            return {verb: text for verb, text in verbs.items() if verb.startswith(current.lower())}
        if words[0] not in verbs:
            if words[-1] not in LUCK_FLAGS:
                return {}
            words = ["move", *words]
        with suppress(TurnpipeError, KeyError):
            if words[0] == "hint" and not any(word.startswith("-") for word in (*words, current)):
                return next_words(self.match, self.seat, words[1:], current) if self.shows_moves else {}
            if words[0] != "hint" or current.startswith("-") or words[-1] == "--bot":  # else it offers anybody's moves
                return self.verbs.complete(self.match, words, current)
        return {}


def words_and_current(typed: str) -> tuple[list[str], str]:
    *words, current = typed.split(" ")
    return [word for word in words if word], current
