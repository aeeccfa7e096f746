"""Shahrazad: the tiles in their staggered columns, how they score, and those still to come."""

from cmath import pi, rect
from collections.abc import Sequence
from math import ceil

from ....engines.shahrazad.options import COLOURS
from ....engines.shahrazad.rules.tableau import Spot, Tableau, arithmetic
from ....engines.shahrazad.view import Board
from ....engines.words import counted
from ....saves.view import View
from ...pictures.look import (
    BLUE,
    BODY,
    FAINT,
    GOLD,
    INK,
    LARGE,
    NOTE,
    RED,
    RULE,
    STRONG,
    WASH,
    WHITE,
    Type,
    ink_on,
    tint,
)
from ...pictures.page import MARGIN, Page

_PAINTS = {"black": "#35323a", "yellow": GOLD, "blue": BLUE, "red": RED}
_TILE, _SMALLEST, _LOOSE = 84, 60, 56  # on the table, there at the least, and off it
_WIDTH = 900


def draw(view: View) -> Page:
    board: Board = view.board
    tables = [[*board.table.tiles, *board.open_cells]] if board.table else [each.tiles for each in board.finished]
    width = max(_WIDTH, 4 * MARGIN + _SMALLEST * max(map(_span, tables)))
    page = Page(view, "Shahrazad", f"{board.rules} rules · round {board.round} of 2", width)
    if board.table:
        _table(page, tables[0], final=False)
        page.note(f"If scored now: {arithmetic(board.table.score)}", STRONG)
        rules = f"Numbers must rise to the right. At most {board.column_limit} tiles a column."
        page.note(f"{rules} Dashed cells are open. A tile marked ! would flip if scored now.")
        if board.finished:
            page.note(f"Round 1 scored {board.finished[0].score.score}.")
        _hands(page, board)
        _loose(page, board, "To come", f"{board.deck_size} in the deck", board.unseen)
    else:
        for number, scored in enumerate(board.finished, 1):
            _scored(page, number, scored)
        if len(board.finished) > 1:
            page.note(
                f"Total: {' + '.join(str(each.score.score) for each in board.finished)} = {view.scores[0]}", LARGE
            )
    if not view.over:
        _loose(page, board, "Out of the game", "", board.removed)
    return page


def _span(spots: Sequence[Spot]) -> int:
    return max(spot.column for spot in spots) - min(spot.column for spot in spots) + 1


def _scored(page: Page, number: int, scored: Tableau) -> None:
    page.heading(f"Round {number}", "pale tiles are face down" if scored.score.face_down else "")
    _table(page, scored.tiles, final=True)
    page.note(arithmetic(scored.score), STRONG)


def _table(page: Page, spots: Sequence[Spot], *, final: bool) -> None:
    pitch = min(_TILE, (page.inner - 2 * MARGIN) / _span(spots))
    first, top = min(spot.column for spot in spots), min(spot.row for spot in spots)
    height = (max(spot.row for spot in spots) - top + 2) * pitch / 2 + 2 * 18
    page.box(MARGIN, page.y, page.inner, height, WASH, radius=12)
    left, size = (page.width - pitch * _span(spots)) / 2, pitch - 5
    for spot in spots:
        x, y = left + (spot.column - first + 0.5) * pitch, page.y + 18 + (spot.row - top + 1) * pitch / 2
        if spot.colour is None:
            page.box(x - size / 2 + 5, y - size / 2 + 5, size - 10, size - 10, "none", tint(FAINT, 0.6), dashed=True)
            page.centred(x, y, spot.cell, BODY.coloured(FAINT), size)
            continue
        ink = _tile(page, complex(x, y), size, spot.tile, spot.colour, down=final and bool(spot.flipped))
        page.text(x - size / 2 + 5, y - size / 2 + 12, spot.cell, Type(9, ink), size / 2)
        if spot.flipped and not final:
            page.badge(x + size / 2 - 10, y - size / 2 + 10, "!", WHITE, 7)
    page.y += height + 10


def _tile(page: Page, at: complex, size: float, number: int | None, colour: str, *, down: bool = False) -> str:
    """An eight-pointed star on a square. Returns the ink that can be read on it."""
    paint = tint(_PAINTS[colour], 0.2) if down else _PAINTS[colour]
    ink = FAINT if down else ink_on(paint)
    page.box(at.real - size / 2, at.imag - size / 2, size, size, paint, RULE if down else None, radius=size / 12)
    star = [at + rect(size * (0.26 if point % 2 else 0.34), point * pi / 8) - 0.03j * size for point in range(16)]
    page.shape(star, "none" if down else tint(paint, 0.1), WHITE if down else None)
    figure = Type(max(14, size * 0.28), FAINT if down else INK, bold=True)
    page.centred(at.real, at.imag - 0.03 * size, str(number), figure, size * 0.55)
    page.centred(at.real, at.imag + size * 0.4, colour, Type(max(8, size / 8.5), ink), size)
    return ink


def _loose(page: Page, board: Board, title: str, detail: str, tiles: Sequence[int]) -> None:
    if not tiles:
        return
    page.heading(title, detail)
    pitch = _LOOSE + 4
    across = page.inner // pitch
    for index, tile in enumerate(tiles):
        at = complex(MARGIN + index % across * pitch, page.y + index // across * pitch) + (1 + 1j) * _LOOSE / 2
        _tile(page, at, _LOOSE, tile, COLOURS[board.colours[tile]])
    page.y += ceil(len(tiles) / across) * pitch + 4


def _hands(page: Page, board: Board) -> None:
    for seat, name in enumerate(page.names, 1):
        owes = "owes a double turn" if board.owes_double[seat - 1] and seat not in page.view.to_act else ""
        holds = f"{name} holds {counted(board.hand_sizes[seat - 1], 'tile')}"
        if seat == page.view.seat:
            _loose(page, board, "Your hand", owes, board.hand or [])
        elif board.known[seat - 1]:
            _loose(page, board, f"{holds}, including", owes, board.known[seat - 1])
        else:
            page.note(holds + (f", and {owes}" if owes else ""), NOTE)
