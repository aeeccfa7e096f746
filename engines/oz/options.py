"""Options (sections 14 and 15). Each is unset by default, so that a save that uses none is as it always was."""

from typing import Annotated, Literal

from msgspec import Meta

from ..options import Options


class OzOptions(Options, frozen=True):
    level: Annotated[
        Literal["normal", "hard"] | None,
        Meta(description="How strong Frank is. Hard adds our house rules to the variant. Default: normal."),
    ] = None
    real_cards: Annotated[
        bool | None, Meta(description="Play the printed game at your table, and let turnpipe run Frank.")
    ] = None

    def franks_bonus(self, *, prime: bool) -> int:
        """O15.2: the Vitality that a Character of his gains."""
        return 0 if self.level != "hard" else 3 if prime else 2
