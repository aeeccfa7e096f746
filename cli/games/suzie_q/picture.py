"""Suzie-Q: the score sheet, with a column for each player."""

from ....engines.suzie_q.options import ROUNDS_IN_SET
from ....engines.suzie_q.rules.results import Result
from ....engines.suzie_q.view import Board
from ....saves.view import View
from ...pictures.look import BODY, FAINT, GOLD, GREEN, INK, LARGE, NOTE, RED, RULE, STRONG, WASH, WHITE, Type, tint
from ...pictures.page import GAP, MARGIN, Page
from .board import points_sum, submission

_LABELS, _ROW = 96, 56  # the first column's width, and the height of a round's numbers
_DIGIT = Type(20, bold=True)


def draw(view: View) -> Page:
    board: Board = view.board
    title = "The Number" if board.edition == "the-number" else "Suzie-Q"
    mode = f"mode {board.mode}" + (f", link {board.link}" if board.link else "") + (", sealed" if board.sealed else "")
    page = Page(view, title, mode, max(760, 150 + 205 * len(view.players)))
    lefts, size = page.columns(len(view.players), MARGIN + _LABELS, page.inner - _LABELS)
    for seat, x in enumerate(lefts, 1):
        page.player(x + 6, page.y + 12, seat, size - 12)
    page.y += 34
    for index in range(board.last_round):
        _round(page, board, index, lefts, size)
    page.text(MARGIN, page.y + 34, "Digits left", STRONG, _LABELS - GAP)
    page.text(MARGIN, page.y + 94, "Total" if view.over else "Points", LARGE, _LABELS - GAP)
    for seat, x in enumerate(lefts, 1):
        _digits(page, board.digits_left[seat - 1], x + size / 2, page.y + 16)
        wins = seat in view.winners
        page.box(x, page.y + 66, size, 44, tint(GOLD, 0.5) if wins else WASH)
        page.centred(x + size / 2, page.y + 88, f"{view.scores[seat - 1]}{' · wins' if wins else ''}", _DIGIT, size)
    page.y += 120
    return page


def _round(page: Page, board: Board, index: int, lefts: list[float], size: float) -> None:
    sets_done, turn = divmod(index, ROUNDS_IN_SET)
    label = f"Round {turn + 1}" if board.last_round == ROUNDS_IN_SET else f"Set {sets_done + 1}/{turn + 1}"
    page.text(MARGIN, page.y + 19, label, STRONG, _LABELS - GAP)
    page.text(MARGIN, page.y + 35, f"bonus {board.bonus[turn]}", NOTE, _LABELS - GAP)
    page.text(MARGIN, page.y + 50, "digit ×2" if turn == ROUNDS_IN_SET - 1 else "", NOTE, _LABELS - GAP)
    bottom, played = page.y + _ROW, index < len(board.rounds)
    current = index == len(board.rounds) and not page.view.over
    for seat, x in enumerate(lefts, 1):
        if played:
            bottom = max(bottom, _result(page, board.rounds[index].results[seat - 1], x, size))
        elif current and seat in board.submitted:
            page.centred(x + size / 2, page.y + _ROW / 2, submission(page.view, seat), BODY, size - GAP)
    with page.behind():
        for x in lefts:
            fill = WHITE if played or current else "none"
            page.box(x, page.y, size, bottom - page.y, fill, GOLD if current else RULE, weight=1 + current)
    page.y = bottom + 6


def _result(page: Page, result: Result, x: float, size: float) -> float:
    colour, y = GREEN if result.passed else RED, page.y + 8
    for place, digit in enumerate(result.number or ""):
        page.box(x + 10 + 27 * place, y, 24, 30, tint(colour, 0.14), radius=4)
        page.centred(x + 22 + 27 * place, y + 15, digit, _DIGIT.coloured(INK if result.passed else FAINT), 22)
    verdict = (points_sum(result), _DIGIT.coloured(GREEN)) if result.passed else ("fails", STRONG.coloured(RED))
    page.text(x + size - 10, y + 22, *verdict, size - 105, "end")
    return page.paragraph(x + 10, y + 34, result.why.removeprefix(f"{result.number} "), NOTE, size - 20) + 7


def _digits(page: Page, left: str, middle: float, top: float) -> None:
    for digit in range(10):
        at = complex(middle + (digit % 5 - 2) * 30, top + digit // 5 * 27)
        crossed = str(digit) not in left
        page.disc(at.real, at.imag, 11.5, "none" if crossed else WHITE, RULE if crossed else FAINT)
        page.centred(at.real, at.imag, str(digit), BODY.coloured(FAINT) if crossed else STRONG, 20)
        for arm in (8 + 8j, 8 - 8j) if crossed else ():
            page.line(at - arm, at + arm, RED, 1.5)
