"""The option that chooses a course."""

from typing import Annotated

from msgspec import Meta

from ..options import Options


class ElephantRallyOptions(Options, frozen=True):
    course: Annotated[
        str | None,
        Meta(
            description="The course: backstreets (usual for 2), village (3 or 4), highlands (5 or 6), or your pack's."
        ),
    ] = None
