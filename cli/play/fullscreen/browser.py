"""What the player is looking at: the open page and how far it is scrolled, and the place in the list."""

from functools import partial
from os.path import commonprefix

from ...boards.part import Part
from ...boards.screen import parts_of
from .choosing import Path
from .menu import Row, rows_for
from .scene import Scene
from .story import Entries

BOARD, STORY = "board", "story"


class Browser:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.typed = scene, ""
        self.page: str | None = None  # None: the board, or a reply that is too long to go below it
        self.scroll = 0  # lines from the page's start; in the story, from its end
        self.first_row = 0  # of the list, in view
        self.parts: list[Part] = parts_of(scene.view)
        self.rows: list[Row] = rows_for(scene.keyboard, "")
        self.path: Path = ()  # the card, and then its use, that have been chosen so far
        self.chosen: int | None = None
        self.step = 0  # the page of unseen events that is being read
        self._seen: dict[int | None, int] = {}  # for each reader, the last move whose events they have had
        if scene.view.lesson:
            self.catch_up()
        self.searching = False  # by keys, so that the list may grow; under the mouse it must keep still
        self.unanswered = 0  # lines sent; until their scenes come back, the list is out of date

    def show(self, scene: Scene, *, keep_page: bool) -> None:
        older, self.scene, self.parts = self.scene, scene, parts_of(scene.view)
        if scene.keyboard.match.header != older.keyboard.match.header:
            self._seen.clear()
        made = scene.view.moves_made
        if made < older.view.moves_made or (scene.view.lesson and older.view.lesson and older.view.lesson.done):
            self._seen = dict.fromkeys([*self._seen, scene.view.seat], made)  # an undo, or another lesson
        if not keep_page:
            self.open(None)
        if scene.keyboard != older.keyboard:  # a move chosen in one position is never played in another
            self.narrow(self.typed)

    def open(self, page: str | None) -> None:
        self.page, self.scroll = page, 0

    @property
    def unseen(self) -> Entries:
        """The news that the reader has neither stepped through nor had in view."""
        seen = self._seen.get(self.scene.view.seat, -1)
        return [entry for entry in self.scene.steps if entry[0] > seen]

    def catch_up(self) -> None:
        self._seen[self.scene.view.seat], self.step = self.scene.view.moves_made, 0

    def narrow(self, typed: str, path: Path = ()) -> None:
        if typed:
            self.catch_up()
        self.typed, self.path = typed, path
        rows = rows_for(self.scene.keyboard, typed, path)
        self.rows = [row._replace(explain=partial(self._spoken, row)) for row in rows]
        self.chosen, self.first_row, self.searching = None, 0, bool(typed or path)

    def _spoken(self, row: Row) -> str:
        return self.scene.voice(row.explain())

    def descend(self, row: Row) -> None:
        """Go on to the choices that follow this one."""
        self.narrow("", row.leads_to)
        self.choose(0)

    def ascend(self) -> None:
        """Go back to the last real choice."""
        path, rows = self.path, [row.label for row in self.rows]
        while self.path and [row.label for row in self.rows] == rows:
            self.narrow("", self.path[:-1])
        came_from = (
            index for index, row in enumerate(self.rows) if row.leads_to and row.leads_to == path[: len(row.leads_to)]
        )
        self.searching, self.chosen = True, next(came_from, None)

    @property
    def row(self) -> Row | None:
        """The one to explain and mark: that which is chosen, or all that the typing leaves."""
        if self.chosen is not None:
            return self.rows[self.chosen]
        if self.typed.strip() and self.rows and (len(self.rows) == 1 or self.rows[0].line == self.typed.strip()):
            return self.rows[0]
        return None

    def walk(self, step: int) -> None:
        if self.rows:
            self.searching = True
            start = self.chosen if self.chosen is not None else -1 if step > 0 else 0
            self.choose((start + step) % len(self.rows))

    def choose(self, index: int) -> None:
        if self.unanswered:
            return
        self.chosen = index
        if self.rows[index].move and self.page not in [part.name for part in self.parts]:
            self.open(BOARD)  # where its target is marked

    def completed(self) -> str | None:
        """What Tab makes of the line, if it can add anything."""
        if self.unanswered:
            return None
        if self.chosen is None:
            begun = self.typed.rpartition(" ")[2]
            words = list(self.scene.keyboard.next_words(self.typed))
            more = commonprefix(words) + (" " if len(words) == 1 else "")  # noqa: RUF071 (words, not paths)
            if len(more) > len(begun):
                return self.typed.removesuffix(begun) + more
        return f"{self.row.line} " if self.row and not self.row.leads_to else None
