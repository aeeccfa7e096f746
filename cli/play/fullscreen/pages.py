"""What fills a pane: the hand, the whole story or its end."""

from collections.abc import Mapping
from itertools import accumulate

from rich.text import Text

from ....engines.words import counted
from ...boards import DIM, fit, frame, hanging
from ...boards.layout import arrange
from ...boards.part import Canvas, Part
from .scene import Scene

_ROOM_TO_COUNT = 4  # lines; with fewer, a + in the bar alone says that there is more news


def has_something(found: Part, width: int) -> bool:
    form = found.forms[-1][1]
    return isinstance(form, Canvas) or any(True for _ in form(width))


def hand(parts: Mapping[str, Part], width: int, height: int) -> list[Text]:
    """Draw the hand in whatever form leaves most of the pane to another page."""
    return arrange([parts["hand"]], width, height * 2 // 5).board if "hand" in parts else []


def story(scene: Scene, width: int) -> list[Text]:
    lines: list[Text] = []
    previous = 0
    for number, told in scene.story:
        lines += hanging(f"{number if number != previous else '':>4}  ", scene.voice(told.text), width)
        previous = number
    return lines or [Text("Nothing has happened yet.", DIM)]


def news(scene: Scene, width: int) -> list[Text]:
    return [line for event in scene.view.events for line in hanging("• ", event.text, width)]


def news_in_view(scene: Scene, width: int, height: int) -> int:
    """How many of the last events of the news fit so many lines, leaving out the notes that follow them."""
    sizes = [len(list(hanging("• ", event.text, width))) for event in reversed(scene.view.events)]
    room = height - (sum(sizes) > height >= _ROOM_TO_COUNT)
    return sum(total <= room for total in accumulate(sizes)) - (len(sizes) - len(scene.steps))


def latest(scene: Scene, fresh: list[Text], width: int, height: int) -> list[Text]:
    """Draw the last whole events that fit: the news, and before it what is older and dimmer."""
    if len(fresh) > height > 0 and not scene.steps:  # nothing steps through it, so what matters most is kept
        kept = arrange([frame.events(scene.view)], width, height).board
        return kept or _cut(frame.chief_event(scene.view).text, "", width, height)
    older = scene.story[: len(scene.story) - scene.fresh]
    events = [(scene.voice(told.text), DIM) for _, told in older[-height:]]
    events += [(event.text, "") for event in scene.view.events]
    counts_unseen = len(fresh) > height >= _ROOM_TO_COUNT
    lines: list[Text] = []
    while events:
        text, style = events[-1]
        more = list(hanging("• ", text, width, style))
        if len(more) + len(lines) > height - counts_unseen:
            break
        lines = more + lines
        events.pop()
    if events and height and not lines:
        return _cut(text, style, width, height)
    unseen = sum(style != DIM for _, style in events)
    return ([Text(f"… PgUp has {counted(unseen, 'earlier event')}", DIM)] if counts_unseen else []) + lines


def _cut(event: str, style: str, width: int, height: int) -> list[Text]:
    """Draw as much of one event as fits."""
    lines = list(hanging("• ", event, width, style))
    if len(lines) <= height:
        return lines
    return [*lines[: height - 1], Text(fit(f"{lines[height - 1].plain} …", width), style)]
