"""The screen above the prompt, as lines. From the top: the board, the bar of its parts, the story and the list."""

from collections.abc import Sequence
from functools import cache, cached_property, partial
from typing import NamedTuple

from rich.text import Text

from ...analysis.preview import Previews
from ...boards import frame
from ...boards.layout import GUTTER, Layout, arrange, beside
from ...boards.part import MUST, NEEDED, USEFUL, Part, lines_of
from ...boards.screen import parts_of
from . import pages, previewing, recap, strips
from .browser import BOARD, STORY, Browser

_NARROWEST, _SHORTEST = 40, 11
_SIDE_BY_SIDE = 130  # columns, for the story to go beside the list
_STORY_LINES = {1: MUST, 2: MUST + 1, 3: NEEDED - 1, 5: USEFUL + 2}  # and how they rank among the parts of a board
_LIST_LINES = {1: MUST, 3: MUST + 1, 5: NEEDED - 1, 7: NEEDED + 3, 9: USEFUL + 2}
_LINES_BESIDE = {3: MUST, 6: MUST + 1, 9: NEEDED + 6, 12: USEFUL + 5}


class Drawing(NamedTuple):
    """The lines, and what is where for the keys and the mouse."""

    lines: list[Text]
    page: str = BOARD
    page_height: int = 0
    last_scroll: int = 0
    bar: int = -1  # its line
    tabs: Sequence[tuple[range, str]] = ()  # the columns of each name in the bar
    rows: Sequence[tuple[int, int]] = ()  # the line of each row in view, and its place in the list
    list_column: int = 0
    list_top: int = 0
    news_in_view: int = 0  # events
    is_recap: bool = False


class Panes:
    """One scene in one size of window. The panes keep their places while the player types and browses."""

    def __init__(self, browser: Browser, width: int, height: int) -> None:
        self.scene, self.size = browser.scene, (width, height)
        self._browser, self._width, self._height = browser, width, height
        self._beside = width >= _SIDE_BY_SIDE
        self._story_width = (width - len(GUTTER)) // 2 if self._beside else width
        self._list_width = width - self._story_width - len(GUTTER) if self._beside else width
        self._board, self._page = cache(self._draw_board), cache(self._draw_page)
        self._consequence, self._recaps = cache(lambda move: self._previews.of(move)), dict[str, list[Text]]()

    # Sharing out the height

    @cached_property
    def _status(self) -> list[Text]:
        return strips.status(self.scene, self._list_width)

    @cached_property
    def _reply(self) -> list[Text]:
        return lines_of(self.scene.reply.lines, self._story_width)

    @cached_property
    def _news(self) -> list[Text]:
        return pages.news(self.scene, self._story_width)

    @cached_property
    def _wanted_rows(self) -> int:
        """The rows that the whole list would take, however much typing has narrowed it."""
        return max(2, strips.longest_list(self.scene))

    def _arrange(self, reply: int) -> Layout:
        """The board, with room kept below it."""
        fixed, story = 1 + len(self._status), frame.events(self.scene.view)
        if self._beside:
            below = [_room({fixed + max(lines, reply): rank for lines, rank in _LINES_BESIDE.items()})]
        else:
            rows = {min(lines, self._wanted_rows): rank for lines, rank in reversed(_LIST_LINES.items())}
            told = _room({1: MUST}) if reply else _room(_STORY_LINES) if len(self.scene.view.events) < 3 else story
            below = [told, _room(rows), _room({fixed + reply: MUST})]
        return arrange(self._browser.parts, self._width, self._height, below)

    @cached_property
    def _plan(self) -> tuple[Layout, bool]:
        """The board, and whether the reply fits below it."""
        if len(self._reply) <= self._height // 2 and not (layout := self._arrange(len(self._reply))).cramped:
            return layout, True
        return self._arrange(0), not self._reply

    @cached_property
    def _top(self) -> int:
        """The height of the board's pane. A short board leaves no more than half the window to the rest."""
        layout = self._plan[0]
        return max(len(layout.board), layout.allotted, min(self._height // 2, self._height - len(layout.below)))

    # Pages

    @cached_property
    def names(self) -> list[str]:
        layout, reply_fits = self._plan
        lacking = [*layout.left_out, *layout.in_brief]
        others = [part.name for part in self._browser.parts if pages.has_something(part, self._width)]
        names = [BOARD, *([self.scene.reply.title] if not reply_fits else []), STORY, *lacking, *others]
        return list(dict.fromkeys(names))

    @property
    def page(self) -> str:
        if self._browser.page in self.names:
            return self._browser.page or BOARD
        return BOARD if self._plan[1] else self.scene.reply.title

    @cached_property
    def _previews(self) -> Previews:
        return Previews(self.scene.keyboard.match.game, self.scene.view.seat or 0)

    def _draw_board(self, move: str | None) -> tuple[Layout, str]:
        """The board as the move would leave it, or else with its target marked; and a word on what would follow."""
        layout, view = self._plan[0], self.scene.view
        if move is None:
            return layout, ""
        consequence = self._consequence(move) if move in view.moves else None
        if consequence and (after := previewing.view_after(view, self._previews, consequence)):
            shown = arrange(parts_of(after), self._width, self._top)
            if not shown.cramped:
                shown.board = previewing.with_changes_marked(layout.board, shown.board)
                return shown, previewing.verdict(consequence, is_drawn=True)
        marked = arrange(parts_of(view, move), self._width, self._top)
        return marked, previewing.verdict(consequence, is_drawn=False) if consequence else ""

    def recap(self, page: "recap.Page", place: str) -> list[Text]:
        if (key := f"{place} {page.move}") not in self._recaps:
            self._recaps[key] = recap.draw(self.scene, page, place, self._width, self._height)
        return self._recaps[key]

    def _draw_page(self, name: str, move: str | None) -> tuple[list[Text], list[Text]]:
        """What scrolls, and the hand, which stays below it."""
        parts = {part.name: part for part in (parts_of(self.scene.view, move) if move else self._browser.parts)}
        hand = pages.hand(parts, self._width, self._top) if name != "hand" else []
        if name == self.scene.reply.title and not self._plan[1]:
            lines = lines_of(self.scene.reply.lines, self._width)
            return lines, hand if len(lines) + len(hand) <= self._top else []
        if name == STORY:
            return pages.story(self.scene, self._width), []
        return parts[name].page(self._width, self._top - len(hand)), hand

    # Drawing

    def draw(self) -> Drawing:
        if self._width < _NARROWEST or self._height < _SHORTEST:
            said = Text(f"The window is too small. Enlarge it to {_NARROWEST}x{_SHORTEST + 1} at least.")
            return Drawing(lines_of([said, *self._status], self._width)[: self._height])
        browser, page = self._browser, self.page
        move = browser.row.move if browser.row else None
        (layout, place), room, last = self._board(move if page == BOARD else None), self._top, 0
        if page == BOARD:
            top = _filled(layout.board, room)
        else:
            lines, hand = self._page(page, None if page == STORY else move)
            room -= len(hand)
            last = max(0, len(lines) - room)
            browser.scroll = min(browser.scroll, last)
            start = last - browser.scroll if page == STORY else browser.scroll
            top = _filled(lines[start : start + room], room) + hand
            place = f"{start + 1}-{start + room} of {len(lines)}" if last else ""
        lower, rows, list_top, told = self._lower(self._height - len(top) - 1)
        lacking = [*layout.left_out, *layout.in_brief, *([STORY] if told < len(self._news) else [])]
        bar, tabs = strips.bar(self.names, page, lacking, place, self._width)
        if layout.cramped and page == BOARD:
            bar, tabs = strips.too_small(self._width), []
        below = len(top) + 1
        placed = [(below + line, index) for line, index in rows]
        column = self._width - self._list_width
        in_view = pages.news_in_view(self.scene, self._story_width, told)
        return Drawing([*top, bar, *lower], page, room, last, len(top), tabs, placed, column, below + list_top, in_view)

    def _lower(self, height: int) -> tuple[list[Text], list[tuple[int, int]], int, int]:
        """The story and the list; each row's line; the question's line; and how many lines the story has."""
        reply = self._reply if self._plan[1] else []
        if self._beside:
            story = self._story(reply, height)
            room = height - len(self._status)
            question, rows = strips.question(self._browser, self._status, self._list_width, room, room)
            return list(beside([story, question], self._story_width)), rows, 0, height - len(reply)
        free = height - len(self._status) - len(reply)
        news = 1 if reply else 2 if self._browser.searching or self.scene.steps else max(2, len(self._news))
        usual = max(min(3, free - 1), min(free - news, free * 3 // 4), 1)
        question, rows = strips.question(
            self._browser, self._status, self._width, min(usual, self._wanted_rows), max(1, free - 1)
        )
        story = self._story(reply, height - len(question))
        return (
            story + question,
            [(len(story) + line, index) for line, index in rows],
            len(story),
            len(story) - len(reply),
        )

    def _story(self, reply: list[Text], height: int) -> list[Text]:
        lines = pages.latest(self.scene, self._news, self._story_width, max(0, height - len(reply))) + reply
        return ([Text()] * height + lines)[len(lines) :]


def _room(ranks: dict[int, int]) -> Part:
    """Blank lines that compete with the board: so many at each priority."""
    return Part("room", *((rank, partial(_blank, lines)) for lines, rank in sorted(ranks.items())))


def _blank(lines: int, width: int) -> list[Text]:
    return [Text()] * lines


def _filled(lines: list[Text], height: int) -> list[Text]:
    return (lines + [Text()] * height)[:height]
