"""Rows of a lead and a text, such as a move and what it does."""

from collections.abc import Iterable, Iterator, Sequence

from . import hanging

_SHORT_CLAUSE = 30  # characters


def beside_leads(rows: Sequence[tuple[str, str]], columns: int) -> str:
    """Texts wrapped in one column, each beside its lead; or below it, if the lead would take half the screen."""
    lines = []
    indent = 2 + max((len(lead) for lead, _ in rows if len(lead) < columns // 2), default=2)
    for lead, text in rows:
        if len(lead) + 2 > indent:
            lines.append(lead)
            lead = ""
        lines += [line.plain.rstrip() for line in hanging(lead.ljust(indent), text, columns)]
    return "\n".join(lines)


def without_repeats(rows: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Moves that differ only in their last word may end on the same long clause, such as a card's text."""
    before = ("", "")
    for move, text in rows:
        opening, _, ending = text.rpartition("; ")
        this = (move.rpartition(" ")[0], ending)
        repeated = opening and this[0] and this == before and len(ending) > _SHORT_CLAUSE
        yield move, f"{opening}; as above" if repeated else text
        before = this
