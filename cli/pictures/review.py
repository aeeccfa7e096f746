"""A review: each side's chances through the game, and the costliest decisions."""

from itertools import pairwise

from ...engines.registry import find_game
from ...saves.view import View
from ..analysis.review import Review
from ..reports.review import LETTERS, charted_seats, nothing_found, verdict
from .look import BODY, INK, NOTE, RULE, SEAT_COLOURS, WHITE, Type
from .page import GAP, MARGIN, Page

_WIDTH, _HEIGHT, _LABELS = 860, 260, 44


def draw(view: View, review: Review) -> Page:
    page = Page(view, find_game(view.game).title, f"A review of {view.moves_made} moves", _WIDTH)
    page.heading(review.measure.capitalize(), f"as far as {page.names[review.seat - 1]} could tell at the time")
    _chart(page, review)
    seats = sorted(charted_seats(review))
    lefts, size = page.columns(max(3, len(seats)))
    for left, seat in zip(lefts, seats, strict=False):
        page.player(left, page.y, seat, size)
    page.y += 2 * GAP
    page.heading("Costliest decisions")
    if not review.decisions:
        page.note(nothing_found(review), BODY)
    for letter, decision in zip(LETTERS, review.decisions, strict=False):
        page.badge(MARGIN + 10, page.y + 10, letter, INK)
        title = f"Move {decision.number}, {decision.move}, cost {decision.loss:.0%}"
        for text, type in ((title, Type(14, bold=True)), (verdict(decision), BODY)):
            page.note(text, type, MARGIN + 30, page.inner - 30)
        page.y += GAP
    return page


def _chart(page: Page, review: Review) -> None:
    left, top, width, moves = MARGIN + _LABELS, page.y + 2 * GAP, page.inner - _LABELS, max(page.view.moves_made, 1)

    def at(move: float, value: float) -> complex:
        return complex(left + width * move / moves, top + _HEIGHT * (1 - value))

    page.box(left, top, width, _HEIGHT, WHITE, RULE, radius=0)
    for value in (0, 0.25, 0.5, 0.75, 1):
        page.line(at(0, value), at(moves, value), RULE)
        page.text(left - 8, at(0, value).imag + 4, f"{value:.0%}", NOTE, _LABELS, "end")
    for move in sorted({round(moves * part / 4) for part in range(5)}):
        page.centred(at(move, 0).real, top + _HEIGHT + 14, str(move), NOTE, _LABELS)
    for seat in charted_seats(review):
        for one, other in pairwise(at(point.move, point.values[seat - 1]) for point in review.chances):
            page.line(one, other, SEAT_COLOURS[seat - 1], 3 if seat == review.seat else 1.5)
    for letter, decision in zip(LETTERS, review.decisions, strict=False):
        page.line(at(decision.number, 0), at(decision.number, 1), INK, dashed=True)
        page.badge(at(decision.number, 1).real, top - 12, letter, INK)
    page.y = top + _HEIGHT + 44
