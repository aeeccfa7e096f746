"""Editions and options (section 1)."""

from typing import Annotated, Literal

from msgspec import Meta

from ..errors import UsageError
from ..options import SealableOptions

ROUNDS_IN_SET = 5


class SuzieQOptions(SealableOptions, frozen=True):
    edition: Annotated[
        Literal["suzie-q", "the-number"],
        Meta(description="Suzie-Q is one set for 2-5 players; The Number is two sets for 3-5."),
    ] = "suzie-q"
    mode: Annotated[
        Literal["different", "same"],
        Meta(description="Whether a number must avoid the digits of lower numbers, or share one."),
    ] = "different"
    link: Annotated[
        Literal["scored", "smallest", "any"] | None,
        Meta(description="In mode same, which lower numbers count: scored unless you say otherwise."),
    ] = None
    bonus: Annotated[
        tuple[int, ...],
        Meta(description="What the highest passing number earns in rounds 1 to 5."),
    ] = (2, 3, 4, 6, 8)
    sealed: Annotated[
        bool, Meta(description="Keep numbers out of the save until all have written, for play by mail.")
    ] = False

    @property
    def rounds(self) -> int:
        """In the whole game (Q1.1, Q1.2)."""
        return ROUNDS_IN_SET * (2 if self.edition == "the-number" else 1)

    @property
    def player_counts(self) -> range:
        return range(3 if self.edition == "the-number" else 2, 6)

    @property
    def title(self) -> str:
        return "The Number" if self.edition == "the-number" else "Suzie-Q"

    def check(self) -> None:
        if self.link and self.mode != "same":
            raise UsageError("bad-option", "link needs mode same (rule Q1.4). Add that, or drop link.", "Q1.4")
        if len(self.bonus) != ROUNDS_IN_SET or min(self.bonus) < 0:
            raise UsageError(
                "bad-option",
                "bonus takes five whole numbers from 0 up, such as 2,3,4,6,8 (rule Q1.6).",
                "Q1.6",
            )
