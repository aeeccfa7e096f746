"""Elephant Rally's animals and scenery, each drawn round the middle of its space."""

from ...pictures.look import FAINT, GOLD, GREEN, INK, PURPLE, RED, SEAT_COLOURS, WHITE, Type, tint
from ...pictures.page import Page

CELL = 38
_STONE, _BARK, _PINK = "#8a7b68", "#6b4a2b", "#e8a9a0"


def _ground(page: Page, at: complex, colour: str) -> None:
    page.box(at.real - CELL / 2, at.imag - CELL / 2, CELL, CELL, colour, radius=0)


def _blob(page: Page, at: complex, radius: float, colour: str, edge: str | None = None) -> None:
    page.disc(at.real, at.imag, radius, colour, edge)


def wall(page: Page, at: complex) -> None:
    _ground(page, at, _STONE)
    for start, end in ((-18 - 6j, 18 - 6j), (-18 + 6j, 18 + 6j), (-6j, 6j), (-9 - 18j, -9 - 6j), (9 + 6j, 9 + 18j)):
        page.line(at + start, at + end, tint(_STONE, 0.75))


def start(page: Page, at: complex) -> None:
    _ground(page, at, WHITE)
    page.centred(at.real, at.imag, "S", Type(15, tint(FAINT, 0.6), bold=True), CELL)


def hole(page: Page, at: complex) -> None:
    _blob(page, at, 10, tint(_BARK, 0.5))
    _blob(page, at + 1j, 7, INK)


def tree(page: Page, at: complex) -> None:
    _ground(page, at, "#c5d9a4")
    page.line(at, at + 12j, _BARK, 3)
    for crown in (-6, 6, -7j):
        _blob(page, at + crown, 7, tint(GREEN, 0.8))


def mango(page: Page, at: complex) -> None:
    _ground(page, at, tint(GOLD, 0.55))
    page.line(at + 2 - 1j, at - 2 + 4j, "#e2731d", 17)
    page.line(at + 3 - 10j, at + 9 - 12j, GREEN, 4)


def carpet(page: Page, at: complex) -> None:
    _ground(page, at, tint(PURPLE, 0.25))
    for fringe in (-6j, -2j, 2j, 6j):
        page.line(at - 15 + fringe, at + 15 + fringe, PURPLE)
    page.box(at.real - 12, at.imag - 9, 24, 18, PURPLE, radius=1)
    page.shape([at - 8, at - 6j, at + 8, at + 6j], GOLD)


def cow(page: Page, at: complex) -> None:
    for side in (-1, 1):
        page.line(at + 6 * side - 8j, at + 10 * side - 14j, _BARK, 2.5)
        page.line(at + 8 * side - 4j, at + 13 * side - 3j, INK, 5)
    page.box(at.real - 9, at.imag - 10, 18, 22, WHITE, INK, radius=8)
    page.box(at.real - 9, at.imag + 3, 18, 11, _PINK, INK, radius=5)
    for dot in (-4 - 3j, 4 - 3j, -3 + 8j, 3 + 8j):
        _blob(page, at + dot, 1.3, INK)


def mouse(page: Page, at: complex) -> None:
    for ear in (-8 - 7j, 8 - 7j):
        _blob(page, at + ear, 6.5, _PINK, FAINT)
    page.shape([at - 9 - 3j, at - 7j, at + 9 - 3j, at + 13j], "#c4c2bf", FAINT)
    for dot, colour in ((-3, INK), (3, INK), (12j, RED)):
        _blob(page, at + dot, 1.6, colour)


def elephant(page: Page, at: complex, seat: int) -> None:
    colour = SEAT_COLOURS[seat - 1]
    for leg in (-12, -1):
        page.box(at.real + leg - 3, at.imag + 3, 7, 13, colour, radius=2)
    page.box(at.real - 18, at.imag - 13, 26, 22, colour, radius=10)
    _blob(page, at + 9 - 7j, 8, colour)
    page.line(at + 14.5 - 5j, at + 15.5 + 10j, colour, 4.5)
    page.line(at + 4 - 9j, at + 4 - 4j, tint(colour, 0.6), 6)
    page.line(at + 11 - 1j, at + 18 + 1j, WHITE, 1.8)
    _blob(page, at + 12 - 8j, 1.2, WHITE)
    page.centred(at.real - 7.5, at.imag - 2, str(seat), Type(15, WHITE, bold=True), 16)
