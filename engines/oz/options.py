"""Options (sections 14 and 15). Each is unset by default, so that a save that uses none is as it always was."""

from typing import Annotated, Literal

from msgspec import Meta

from ..options import Options


class OzOptions(Options, frozen=True):
    level: Annotated[
        Literal["easy", "normal", "hard"] | None,
        Meta(description="How strong Frank is. Above easy, our house rule adds to his Vitality. Default: normal."),
    ] = None
    real_cards: Annotated[
        bool | None, Meta(description="Play the printed game at your table, and let turnpipe run Frank.")
    ] = None
