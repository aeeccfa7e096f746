"""All that the screen may show at one moment. Once made, it never changes."""

from collections.abc import Callable
from typing import NamedTuple

from rich.text import Text

from ....saves.view import View, ViewEvent
from ..keyboard import Keyboard


class Reply(NamedTuple):
    """What a line printed: a verb's answer, or a refusal."""

    title: str = "reply"
    lines: tuple[Text, ...] = ()


class Scene(NamedTuple):
    keyboard: Keyboard
    view: View  # its `events` are the news: the end of the story, from the reader's last move on
    story: list[tuple[int, ViewEvent]]  # each event, with the number of its move
    history: list[str]
    reply: Reply
    steps: list[tuple[int, ViewEvent]]  # the news, if it may be stepped through
    fresh: int  # how many of the story's last events are news
    voice: Callable[[str], str]  # which addresses the reader


class Line(NamedTuple):
    text: str
    scene: Scene  # on the screen when it was typed
    ahead: bool  # it was typed before the last was answered
    pasted: bool = False
