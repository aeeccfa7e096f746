"""The option that chooses a course."""

from typing import Annotated

from msgspec import Meta

from ..options import Options


class ElephantRallyOptions(Options, frozen=True):
    course: Annotated[
        str | None,
        Meta(description="The course: village (usual for 2 to 4), highlands (for 5 or 6), or one from your pack."),
    ] = None
