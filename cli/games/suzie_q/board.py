"""Suzie-Q: each player's digits and points, then the rounds so far with their reasons."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.text import Text

from ....engines.seats import labels
from ....engines.suzie_q.options import ROUNDS_IN_SET
from ....engines.suzie_q.rules.results import Result, Round
from ....engines.suzie_q.view import Board
from ....saves.view import View
from ...boards import BAD, DIM, GOOD, SEAT_STYLES, STRONG, columns, fit, heading, name_width
from ...boards.part import MUST, NEEDED, USEFUL, Part


def parts(view: View, move: str | None) -> Iterator[Part]:
    board: Board = view.board
    latest = [
        (NEEDED if count == 1 else USEFUL, partial(_history, board, count))
        for count in range(1, max(len(board.rounds), 1) + 1)
    ]
    yield Part("scores", (MUST, partial(_scores, view)))
    yield Part("stakes", (NEEDED, lambda width: [] if view.over else [Text(_stakes(board), DIM)]))
    yield Part("rounds", *latest)


def _scores(view: View, width: int) -> Iterator[Text]:
    board: Board = view.board
    names = labels(view.players)
    title = "The Number" if board.edition == "the-number" else "Suzie-Q"
    mode = f"mode {board.mode}" + (f", link {board.link}" if board.link else "") + (", sealed" if board.sealed else "")
    yield heading(title, f"{mode} · bonuses {' '.join(map(str, board.bonus))}", width)
    notes = ["wins" if seat in view.winners else "" for seat in range(1, len(names) + 1)]
    for seat in board.submitted:
        notes[seat - 1] = submission(view, seat)
    yield from draw_standings(names, board.digits_left, view.scores, notes, over=view.over)


def _history(board: Board, count: int, width: int) -> Iterator[Text]:
    if board.rounds:
        yield heading("Rounds", f"the last {count} of {len(board.rounds)}" if count < len(board.rounds) else "", width)
        yield from draw_rounds(board.rounds[-count:], board.last_round, width)


def submission(view: View, seat: int) -> str:
    board: Board = view.board
    if not board.sealed:
        return f"wrote {board.number}" if seat == view.seat else "has written"
    if number := board.revealed[seat - 1]:
        return f"revealed {number}"
    return "has no number" if "reveal" in view.forms and seat not in view.to_act else "has sealed"


def _stakes(board: Board) -> str:
    index = len(board.rounds) % ROUNDS_IN_SET
    aim = "share no digit" if board.mode == "different" else "be the lowest, or share a digit"
    pay = "twice your first digit" if index == ROUNDS_IN_SET - 1 else "your first digit"
    return (
        f"To pass, {aim} with a lower number.\nPassing earns {pay}; the highest to pass gets {board.bonus[index]} more."
    )


def _name(names: Sequence[str], index: int) -> Text:
    return Text(fit(names[index], name_width(names, 12)), SEAT_STYLES[index % len(SEAT_STYLES)])


def draw_rounds(rounds: Sequence[Round], last_round: int, width: int) -> Iterator[Text]:
    rows: list[list[str | Text]] = []
    reasons = []
    for each in rounds:
        sets_done, index = divmod(each.round - 1, ROUNDS_IN_SET)
        label = f"Round {index + 1}" if last_round == ROUNDS_IN_SET else f"Set {sets_done + 1}/{index + 1}"
        names = [result.name for result in each.results]
        for seat, result in enumerate(each.results):
            verdict = Text("passes", GOOD) if result.passed else Text("fails" if result.number else "", BAD)
            number = Text(result.number or "-", STRONG)
            rows.append([Text("" if seat else label, DIM), _name(names, seat), number, verdict, points_sum(result)])
            reasons.append(_reason(result))
    lines = list(columns(rows, "<<<<>"))
    indent = max(line.cell_len for line in lines) + 2
    for line, reason in zip(lines, reasons, strict=True):
        if indent + len(reason) <= width:
            yield Text.assemble(line, "  ", (reason, DIM))
        else:
            yield line
            yield Text(" " * 9 + reason, DIM)


def points_sum(result: Result) -> str:
    """The points as a sum such as `8+2`, so that the bonus can be told from what the number earned."""
    return f"{result.points - result.bonus}+{result.bonus}" if result.bonus else str(result.points)


def _reason(result: Result) -> str:
    return result.why.removeprefix(f"{result.number} ").replace(" with a lower number", " with any lower")


def draw_standings(
    names: Sequence[str],
    digits_left: Sequence[str],
    totals: Sequence[int],
    notes: Sequence[str],
    *,
    over: bool,
) -> Iterator[Text]:
    """Crossed-out digits stand apart from the points until their set ends (Q5.8)."""
    headings = ["", "Digits left", "Crossed", "Total" if over else "Points", ""]
    rows: list[list[str | Text]] = [[Text(each, STRONG) for each in headings]]
    for seat, (left, total, note) in enumerate(zip(digits_left, totals, notes, strict=True)):
        digits = " ".join(digit if digit in left else "·" for digit in "0123456789")
        rows.append([_name(names, seat), digits, str(10 - len(left)), Text(str(total), STRONG), note])
    yield from columns(rows, "<<>><")
