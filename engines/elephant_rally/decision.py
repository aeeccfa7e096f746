"""What the game's decisions share."""

from typing import TYPE_CHECKING, ClassVar

from ..steps import Choice, Reason

if TYPE_CHECKING:
    from .game import ElephantRally


class RallyChoice(Choice["ElephantRally"]):
    """Previews and refusals are worded in modules of their own, which a plain move never loads."""

    kind: ClassVar[str]  # its name in E10.2
    shapes: ClassVar[tuple[str, ...]]

    def forms(self, game: "ElephantRally") -> tuple[str, ...]:
        return self.shapes

    def explain(self, game: "ElephantRally", seat: int, move: str) -> str:
        from .previews import preview

        return preview(game, self, move)

    def refusal(self, game: "ElephantRally", seat: int, move: str) -> Reason:
        from .refusals import refusal

        return refusal(game, self, move)
