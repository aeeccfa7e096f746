"""What a number would earn, and what could block it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...glossary import Glossary
from ...words import counted, listed
from ..rules.digits import digits_of, is_number, numbers_without, spelt

if TYPE_CHECKING:
    from ..game import SuzieQ


class SuzieQGlossary(Glossary["SuzieQ", None]):
    def ids(self) -> Sequence[str]:
        return numbers_without(0)

    def describe(self, name: str) -> str | None:
        if not is_number(name):
            return None
        digits = spelt(digits_of(name))
        blockers = sum(other < name and bool(digits_of(other) & digits_of(name)) for other in numbers_without(0))
        return (
            f"If {name} passes it earns {counted(int(name[0]), 'point')} (doubled in round 5) and crosses out "
            f"{listed(digits)}, for {counted(len(digits), 'point')} when the set ends. "
            f"Of the {counted(int(name), 'lower number')}, {blockers} share a digit with it."
        )

    def describe_now(self, game: "SuzieQ", name: str, seat: int | None) -> str | None:
        if not is_number(name) or not game.to_act:
            return None
        pairs = zip(game.names, game.state.card.crossed, strict=True)
        able = [who for who, crossed in pairs if not digits_of(name) & crossed]
        return f"It can still be written by {listed(able) or 'nobody'}."
