"""For a game that brings no board of its own: the scores, and the fields of its view."""

from collections.abc import Iterator
from functools import partial

import orjson
from msgspec import to_builtins

from ...engines.seats import labels
from ...engines.words import plain
from ...saves.view import View
from . import hanging, heading
from .part import MUST, NEEDED, USEFUL, Part


def parts(view: View, move: str | None) -> Iterator[Part]:
    scores = (f"{name} {score}" for name, score in zip(labels(view.players), view.scores, strict=True))
    text = ", ".join(scores)
    yield Part("scores", (MUST, lambda width: [heading(view.game, "", width), *hanging("scores: ", text, width)]))
    for name, value in to_builtins(view.board).items():
        draw = partial(hanging, f"{name}: ", plain(orjson.dumps(value).decode()))
        yield Part("board-scores" if name == "scores" else name.lower(), (NEEDED if name == "hand" else USEFUL, draw))
