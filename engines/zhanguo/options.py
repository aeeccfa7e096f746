"""Options (Z1.5)."""

from typing import Annotated, Literal

from msgspec import Meta

from ..options import Options

LEVELS = {"easy": 0, "normal": 1, "hard": 2, "expert": 2}  # which of a pack's three figures is Li Si's (Z13.11)


class ZhanguoOptions(Options, frozen=True):
    rewards: Annotated[Literal["a", "b", "c"], Meta(description="Which table of unification rewards to use.")] = "a"
    advanced: Annotated[bool, Meta(description="Put a bonus token on each mausoleum tile.")] = False
    level: Annotated[
        Literal["easy", "normal", "hard", "expert"], Meta(description="How strong Li Si is, in a solo game.")
    ] = "normal"
