"""The verbs that can be typed in `play`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol

from ...engines.game import AnyGame
from ...saves.match import Match
from ..app.context import Context
from ..app.next_words import Offers
from ..app.table import VERBS
from ..reports.printer import Printer

_OWN = {"help": "show this list", "quit": "leave; the game is always saved"}
PLAY_VERBS = {verb: row.in_play for verb, row in VERBS.items() if row.in_play} | _OWN
PLAY_VERBS |= {"redo": "make again what undo took back", "next": "go on to the next lesson"}
OTHER_NAMES = {"exit": "quit", "?": "help"}
YES, NO = ("yes", "y"), ("no", "n")
LUCK_FLAGS = ("--draw", "--roll")


class Request(Protocol):
    """A verb whose words have been parsed. `given` names the values that the user wrote."""

    values: dict[str, Any]
    given: dict[str, str]

    def run(self, context: Context, out: Printer) -> int: ...


class Verbs:
    """The verbs on offer. `parse` reads one's words, and `complete` offers its next word in a match."""

    def __init__(
        self,
        game_type: type[AnyGame],
        allowed: Iterable[str],
        parse: Callable[[str, list[str]], Request | None],
        complete: Callable[[Match, Sequence[str], str], Offers],
    ) -> None:
        self.game_type, self.parse, self.complete = game_type, parse, complete
        verbs = [each for verb in allowed for each in ((verb, "redo") if verb == "undo" else (verb,))]
        self.offered = {verb: PLAY_VERBS[verb] for verb in verbs if verb in PLAY_VERBS} | _OWN


def first_word(line: str) -> str:
    word = "".join(line.lower().split()[:1])
    return OTHER_NAMES.get(word, word)
