"""Stepping through what has happened, a scene at a time, when it is more than the screen can show at once."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs
from rich.text import Text

from ....saves.match import Match
from ....saves.view import ViewEvent
from ...boards import DIM, STRONG, hanging
from ...boards.layout import arrange
from ...boards.screen import parts_of
from .scene import Scene
from .story import Entries

_FEWEST_LINES = 3  # on a page, before a new scene gets a page of its own


class Page(NamedTuple):
    move: int  # the board is as it stood after this one
    events: list[ViewEvent]


def pages(match: Match, unseen: Entries, width: int, height: int, in_view: int) -> list[Page]:
    """A page for each scene of the unseen events, or more for a long one. The last `in_view` events need none."""
    found: list[Page] = []
    used = 0
    for index, opens in enumerate(_openings(match, unseen)):
        (move, event), is_shown = unseen[index], index >= len(unseen) - in_view
        lines = len(list(hanging("• ", event.text, width)))
        if not found or used + lines > height // 3 or (opens and used >= _FEWEST_LINES):
            if is_shown:
                break
            found, used = [*found, Page(move, [])], 0
        found[-1], used = Page(move, [*found[-1].events, event]), used + lines
    return found


def _openings(match: Match, entries: Entries) -> Iterator[bool]:
    """Whether each event opens a scene: another seat's turn, or one of the kinds that the game names."""
    actor = None
    for move, event in entries:
        is_automaton = (event.seat or 0) > match.game.player_count
        now = event.seat if is_automaton else match.log[move - 1].seat if move else None
        yield now != actor or event.type in match.game.scene_events
        actor = now


def draw(scene: Scene, page: Page, place: str, width: int, height: int) -> list[Text]:
    """The board as it then stood, which follows the page's events to their place, and those events."""
    match, seat = scene.keyboard.match, scene.view.seat
    then = match.position_after(page.move)
    view = structs.replace(scene.view, board=then.board(seat), scores=then.scores(), events=page.events, news=[])
    view.moves, view.prompt, view.to_act, view.over = [], "", list(then.to_act), not then.to_act
    told = [line for event in page.events for line in hanging("• ", event.text, width)]
    keys = Text.assemble(("── ", DIM), (f"What happened, {place}", STRONG), " · Enter goes on, Esc skips ")
    below = [keys.append("─" * (width - keys.cell_len), DIM), *told]
    room = height - max(len(below), height // 3 + 1)
    board = arrange([part for part in parts_of(view) if part.name != "hand"], width, room).board
    return [*board, *[Text()] * (room - len(board)), *below]
