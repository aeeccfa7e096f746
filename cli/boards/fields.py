"""For a game that brings no board of its own: the scores, and the fields of its view."""

from collections.abc import Iterator

import orjson
from msgspec import to_builtins
from rich.text import Text

from ...engines.seats import labels
from ...engines.words import plain
from ...saves.view import View
from . import hanging, heading


def draw(view: View, width: int) -> Iterator[Text]:
    yield heading(view.game, "", width)
    scores = (f"{name} {score}" for name, score in zip(labels(view.players), view.scores, strict=True))
    yield from hanging("scores: ", ", ".join(scores), width)
    for name, value in to_builtins(view.board).items():
        yield from hanging(f"{name}: ", plain(orjson.dumps(value).decode()), width)
