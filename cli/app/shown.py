"""The result of every verb that ends by showing the game."""

from msgspec import UNSET, Struct

from ...saves.match import Match
from ...saves.view import LessonState, View, ViewEvent


class Shown(Struct):
    match: Match
    viewer: int | None
    mover: int | None = None  # who has just moved by hand
    remark: str = ""  # on the change, if the view does not tell all
    warning: str | None = None  # for the mover
    ahead: int = 0  # moves that the save has beyond those shown
    may_undo: bool = True
    playable: bool = False  # whether a file holds this very position, so that a command can be offered
    file: str | None = None  # the name that such a command must give, if any
    lesson: LessonState | None = None

    def view(self) -> View:
        view = self.match.view(self.viewer)
        view.shortcut = view.shortcut if self.mover else UNSET
        view.lesson = self.lesson or UNSET
        return view

    def notes(self) -> list[ViewEvent]:
        """What a board says below its events, since a view does not hold it."""
        match, seat = self.match, self.viewer
        if self.ahead:
            texts = [f"This is the game as it stood after move {len(match.log)} of {len(match.log) + self.ahead}."]
        else:
            texts = [(seat and match.header.custody.reminder(match.game, seat)) or "", self.remark]
        if self.mover and (expanded := match.expanded(seat)):
            undoing = f" `undo --moves {len(expanded.moves)}` takes back all that was played."
            texts.append(expanded.text + undoing if self.may_undo and len(expanded.moves) > 1 else expanded.text)
        return [note(text, seat) for text in texts if text]


def note(text: str, seat: int | None = None) -> ViewEvent:
    """A remark of turnpipe's own, to stand among the game's events."""
    return ViewEvent("note", seat, text, None, [])
