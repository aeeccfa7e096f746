"""Elephant Rally: the course in stretches, with its animals; then the standings and the viewer's hand."""

from collections import Counter
from math import ceil

from ....engines.elephant_rally.rules.course import CARPET_STALL, FOREST, HOLE, LANES, MANGO_STALL, START, WALL
from ....engines.elephant_rally.view import Board, Racer
from ....engines.words import counted, spaced
from ....saves.view import View
from ...pictures.cards import Card, deal
from ...pictures.look import GOLD, GREEN, INK, NOTE, PURPLE, SEAT_COLOURS, SMALL, STRONG, WHITE
from ...pictures.page import MARGIN, Page
from .pieces import CELL, carpet, cow, elephant, hole, mango, mouse, start, tree, wall

_STRETCH = 24  # the most columns in one
_SAND, _JOINT = "#efdcb0", "#dcc590"
_TERRAIN = {WALL: wall, START: start, HOLE: hole, FOREST: tree, MANGO_STALL: mango, CARPET_STALL: carpet}
_PAINTS = {"green": GREEN, "purple": PURPLE, "yellow": GOLD}


def draw(view: View) -> Page:
    board: Board = view.board
    piles = f"draw pile {board.draw_pile} · discards {len(board.discards)} · cobras in supply {board.cobra_supply}"
    stretches = ceil(board.length / _STRETCH)
    across = ceil(board.length / stretches)
    width = max(900, across * CELL + 2 * MARGIN + 44)
    page = Page(view, "Elephant Rally", f"{board.course} · round {board.round} · {piles}", width)
    for first in range(1, board.length + 1, across):
        _stretch(page, board, range(first, min(first + across, board.length + 1)), (width - across * CELL) / 2)
    _legend(page, board)
    page.heading("Standings")
    racers = sorted(board.elephants, key=lambda racer: racer.place)
    deal(page, [_standing(page, board, racer) for racer in racers], 4 if len(racers) == 4 else 3)
    if board.table:
        page.note(f"Played this turn: {spaced(board.table)}", STRONG)
    if board.hand and not view.over:
        page.heading("Your hand", "one card, or a green and a yellow")
        copies = Counter(card.id for card in board.hand)
        held = sorted({card.id: card for card in board.hand}.values(), key=lambda card: card.colour)
        cards = [
            Card(
                card.id + (f" ×{copies[card.id]}" if copies[card.id] > 1 else ""),
                _PAINTS[card.colour],
                [(card.colour, NOTE), (card.text, SMALL)],
                str(card.points or ""),
            )
            for card in held
        ]
        deal(page, cards, 5)
    return page


def _stretch(page: Page, board: Board, columns: range, left: float) -> None:
    top, height, right = page.y + 16, CELL * len(board.lanes), left + CELL * len(columns)
    page.box(left, top, right - left, height, _SAND, _JOINT, radius=0)
    for index, column in enumerate(columns):
        x = left + index * CELL
        page.line(complex(x, top), complex(x, top + height), _JOINT)
        page.centred(x + CELL / 2, top - 10, str(column), NOTE, CELL)
    seats = {racer.space: racer.seat for racer in board.elephants}
    for row, (letter, lane) in enumerate(zip(LANES, board.lanes, strict=False)):
        y = top + row * CELL
        page.line(complex(left, y), complex(right, y), _JOINT)
        page.centred(left - 13, y + CELL / 2, letter, STRONG, 20)
        for index, column in enumerate(columns):
            space, at = f"{letter}{column}", complex(left + (index + 0.5) * CELL, y + CELL / 2)
            ground = _TERRAIN.get(lane[column - 1])
            if ground and not (ground is start and space in seats):
                ground(page, at)
            if space in board.cows:
                cow(page, at)
            if space == board.mouse:
                mouse(page, at)
            if space in seats:
                elephant(page, at, seats[space])
            if board.decision and space == board.decision.cow:
                page.disc(at.real, at.imag, CELL / 2, "none", PURPLE, 2.5)
    if columns[-1] == board.length:
        check = CELL / 4
        for row in range(4 * len(board.lanes)):
            for file in (0, 1):
                page.box(
                    right + file * check, top + row * check, check, check, (INK, WHITE)[(row + file) % 2], radius=0
                )
    else:
        tip = complex(right + 18, top + height / 2)
        page.shape([tip, tip - 12 - 10j, tip - 12 + 10j], _JOINT)
    page.y = top + height + 16


def _legend(page: Page, board: Board) -> None:
    entries = [
        (cow, "cow"), (mouse, "mouse"), (hole, "hole"), (tree, "forest"), (wall, "wall"),
        (mango, f"stop: move {board.stalls['mango']}"), (carpet, f"stop: fly {board.stalls['carpet']}"),
    ]  # fmt: skip
    x: float = MARGIN + CELL / 2
    for sign, meaning in entries:
        sign(page, complex(x, page.y + CELL / 2))
        x += page.text(x + CELL / 2 + 5, page.y + CELL / 2 + 4, meaning, NOTE, 110) + CELL + 22
    page.y += CELL + 4


def _standing(page: Page, board: Board, racer: Racer) -> Card:
    if racer.space:
        where = f"place {racer.place} · at {racer.space}, {board.length + 1 - racer.column} to go"
    else:
        where = "across the line" if racer.crossed else "not placed"
    notes = [counted(racer.hand_size, "card")]
    notes += [f"holds {spaced(racer.known_cards)}"] if racer.known_cards and racer.seat != page.view.seat else []
    notes += [f"cobra: will keep {racer.cobra}"] if racer.cobra is not None else []
    texts = [(where + (" · wins" if racer.seat in page.view.winners else ""), SMALL), (" · ".join(notes), NOTE)]
    return Card(page.names[racer.seat - 1], SEAT_COLOURS[racer.seat - 1], texts, str(racer.seat))
