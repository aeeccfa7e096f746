"""Options (sections 14 and 15). Each is unset by default, so that a save that uses none is as it always was."""

from typing import Annotated, Literal

from msgspec import Meta

from ..options import Options


class OzOptions(Options, frozen=True):
    level: Annotated[
        Literal["normal", "hard"] | None,
        Meta(description="How strong Frank is. Hard adds our house rules to the variant. Default: normal."),
    ] = None

    @property
    def franks_bonus(self) -> int:
        """O15.2: the Vitality that each of his Characters gains."""
        return 3 if self.level == "hard" else 0
