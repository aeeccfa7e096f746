"""The cells of a table of figures."""

from rich.text import Text

from ..boards import STRONG


def titles(*words: str) -> list[str | Text]:
    return [Text(each, STRONG) for each in words]


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def interval(ends: list[float] | None, style: str) -> str:
    return f"{ends[0]:{style}} to {ends[1]:{style}}" if ends else "-"
