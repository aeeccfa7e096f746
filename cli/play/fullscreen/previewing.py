"""The board as a chosen move would leave it."""

from difflib import SequenceMatcher
from itertools import takewhile

from msgspec import structs
from rich.text import Text

from ....engines.words import counted
from ....saves.view import View, word_events
from ...analysis.preview import Consequence, Previews
from ...boards import MARKED


def view_after(view: View, previews: Previews, consequence: Consequence) -> View | None:
    """None if luck decides what follows, or if nothing on the board would change."""
    if not consequence.afters or (board := previews.board_after(consequence)) == view.board:
        return None
    after = consequence.afters[0]
    events = word_events(takewhile(lambda event: not event.reveals, after.events or ()), after, view.seat)
    scores = previews.certain(consequence, lambda game: dict(enumerate(game.scores())))
    return structs.replace(view, board=board, scores=list(scores.values()), events=events, moves=[])


def verdict(consequence: Consequence, *, is_drawn: bool) -> str:
    """A few words for the bar."""
    change = consequence.score_change
    words = ["preview"] if is_drawn else []
    if change:
        words.append(f"{'+' if change > 0 else '-'}{counted(abs(change), 'point')}")
    if consequence.ends_game:
        words.append(consequence.ending.upper() if consequence.loses else consequence.ending)
    return ", ".join(words)


def with_changes_marked(before: list[Text], after: list[Text]) -> list[Text]:
    """The lines of the board after the move, with the words that were not there before it lit up."""
    old = [line.plain for line in before]
    lines = [line.copy() for line in after]
    for tag, first, last, start, end in SequenceMatcher(None, old, [line.plain for line in lines], False).get_opcodes():
        for offset, line in enumerate(lines[start:end] if tag != "equal" else ()):
            _mark_new_words(line, old[first + offset] if first + offset < last else "")
    return lines


def _mark_new_words(line: Text, old: str) -> None:
    at, gone = 0, old.split()
    for word in line.plain.split():
        at = line.plain.index(word, at)
        if word in gone and (old[at : at + len(word)] == word or gone.count(word) == 1):
            gone.remove(word)
        elif any(map(str.isalnum, word)):
            line.stylize(MARKED, at, at + len(word))
        at += len(word)
