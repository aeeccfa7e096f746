"""The game's flags, which are also its log headers."""

from typing import Annotated

from msgspec import Meta

from turnpipe.engines.options import Options


class ToyOptions(Options, frozen=True):
    goal: Annotated[int, Meta(description="The score that wins.")] = 25
    head_start: Annotated[bool, Meta(description="Seat 1 begins on 3.")] = False
