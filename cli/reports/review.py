"""A review at a terminal."""

from collections.abc import Iterator

from rich.text import Text

from ...engines.seats import labels
from ...engines.words import counted, sentence
from ...saves.disk.names import save_command
from ...saves.view import View
from ..analysis.review import Decision, Review
from ..boards import BAD, DIM, GOOD, SEAT_STYLES, STRONG, flow, hanging, heading
from ..quoting import spelt

LETTERS = "ABC"
_ROWS, _MARGIN = 7, 6


def charted_seats(review: Review) -> list[int]:
    """The reviewed seat last, so that it is drawn on top. Seats that always fare alike have one line."""
    seats = range(1, len(review.chances[0].values) + 1)
    alike = all(len(set(point.values)) == 1 for point in review.chances)
    return [*([] if alike else (seat for seat in seats if seat != review.seat)), review.seat]


def verdict(decision: Decision) -> str:
    better = f"Better was {decision.best} ({decision.best_value:.0%} against {decision.value:.0%})"
    return f"{better}: {sentence(decision.text)} {decision.why}"


def nothing_found(review: Review) -> str:
    if not review.looked_at:
        return "There is no decision to review yet."
    return f"Of {counted(review.looked_at, 'decision')}, none was clearly costly."


def report(view: View, review: Review, path: str | None, width: int) -> Iterator[Text]:
    names = labels(view.players)
    yield heading("Review", review.measure, width)
    yield from _chart(review, view.moves_made, width)
    key = [Text(f"{seat} {names[seat - 1]}", SEAT_STYLES[seat - 1]) for seat in sorted(charted_seats(review))]
    yield from flow(" " * _MARGIN, [*key, Text("as far as you could tell", DIM)], width)
    if not review.decisions:
        yield Text(nothing_found(review), GOOD)
    for letter, decision in zip(LETTERS, review.decisions, strict=False):
        yield Text.assemble(
            (f"{letter}  Move {decision.number}, {decision.move}, ", STRONG), (f"cost {decision.loss:.0%}", BAD)
        )
        yield from hanging("   ", verdict(decision), width)
        if path:
            branch = spelt(save_command(path, to=decision.number - 1, ending=f"-move-{decision.number}.json"))
            yield Text(f"   {branch}", DIM, no_wrap=True)
    if review.decisions and not path:
        yield from hanging("", "To branch from one of these, keep the game in a file and review that.", width, DIM)


def _chart(review: Review, moves: int, width: int) -> Iterator[Text]:
    """Draw each seat's chances as a line made of its number."""
    size = min(width - _MARGIN, max(4 * moves, 20))
    rows = [[Text("·" if row == _ROWS // 2 else " ", DIM) for _ in range(size)] for row in range(_ROWS)]
    for column in range(size):
        point = min(review.chances, key=lambda each: abs(each.move - column * moves / (size - 1)))
        for seat in charted_seats(review):
            style = SEAT_STYLES[seat - 1] + (f" {STRONG}" if seat == review.seat else "")
            rows[round((1 - point.values[seat - 1]) * (_ROWS - 1))][column] = Text(str(seat), style)
    for row, cells in enumerate(rows):
        label = f"{1 - row / (_ROWS - 1):.0%}" if row % (_ROWS // 2) == 0 else ""
        yield Text.assemble((f"{label:>4} │", DIM), *cells)
    axis = [Text("─", DIM) for _ in range(size)]
    for letter, decision in zip(LETTERS, review.decisions, strict=False):
        wanted = round(decision.number / moves * (size - 1))
        free = (column for column, mark in enumerate(axis) if mark.plain == "─")
        axis[min(free, key=lambda column: abs(column - wanted))] = Text(letter, f"{STRONG} {BAD}")
    yield Text.assemble(("     └", DIM), *axis)
    yield Text(" " * _MARGIN + "0" + f"move {moves}".rjust(size - 1), DIM)
