"""Oz: the Storyline, across a wide window and down a narrow one. Its columns depend on the width alone."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Literal

from msgspec import Struct
from rich.text import Text

from ....engines.oz.view import Board, PieceView
from ....engines.seats import RIVAL
from ...boards import BAD, DIM, MARK, MARKED, SEAT_STYLES, STRONG, flow, marked
from ...boards.you import Voice

COLOURS = {"blue": "blue", "yellow": "yellow", "red": "red", "green": "green", "grey": "white", "purple": "magenta"}
KEY = "★ Prime · number: Vitality · w: wounds · + carried · ○ not carried · ~ Effect"

_POSITIONS = range(8)
_ACROSS_FROM = 137  # columns, which give each position 16
_PLACE = 20  # cells for a position's number, Location and colour
_HEADS = {1: "↓", 2: "↑"}


class Storyline(Struct):
    board: Board
    names: Sequence[str]
    own: int  # the side that is drawn first, or nearest
    card: str | None  # the targets of the highlighted move
    position: int | None
    voice: Voice  # which addresses the reader

    def in_full(self, width: int) -> Iterator[Text]:
        return self._across(width) if width >= _ACROSS_FROM else self._down(width)

    def in_brief(self, width: int) -> Iterator[Text]:
        """Draw the Storyline with both sides in one column, so that a crowded position takes fewer lines."""
        sides = " ".join(f"{_HEADS[seat]} {self.names[seat - 1]}" for seat in (1, 2))
        yield _rule([(f"left ↑ right ↓ · {sides}", width)])
        for at in _POSITIONS:
            cards = [
                Text.assemble((_HEADS[seat], SEAT_STYLES[seat - 1]), entry) if not index else entry
                for seat in (self.own, RIVAL[self.own])
                for group in self._groups(seat, at)
                for index, entry in enumerate(group)
            ]
            lead = self._place_in_a_line(at).append("│", DIM)
            yield from flow(lead, cards or [""], width, " ")

    def _down(self, width: int) -> Iterator[Text]:
        if width < 3 * _PLACE:
            yield from self.in_brief(width)
            return
        seats, size = (self.own, RIVAL[self.own]), (width - _PLACE - 2) // 2
        titles = [(self.voice(f"{self.names[seat - 1]} heads {_HEADS[seat]}"), size) for seat in seats]
        yield _rule([("left ↑ right ↓", _PLACE), *titles])
        for at in _POSITIONS:
            sides = [flow("", map(Text(" ").join, self._groups(seat, at)), size, ", ") for seat in seats]
            for cells in zip_longest([self._place_in_a_line(at)], *sides, fillvalue=Text()):
                yield _row(cells, [_PLACE, size, size], "│")

    def _across(self, width: int) -> Iterator[Text]:
        size = min((width - 9) // 8, 24)
        yield self._side(RIVAL[self.own])
        yield from self._band([self._stack(RIVAL[self.own], at, size) for at in _POSITIONS], size, " ", sink=True)
        numbers = [marked(Text(str(at), STRONG), at == self.position) for at in _POSITIONS]
        tops = [Text.assemble("─", number, "─" * (size - 1 - number.cell_len)) for number in numbers]
        yield Text.assemble("┌", Text("┬").join(tops), "┐", style=DIM)
        yield from self._band([self._place(at) for at in _POSITIONS], size, "│")
        yield Text("└" + "┴".join(["─" * size] * 8) + "┘", DIM)
        yield from self._band([self._stack(self.own, at, size) for at in _POSITIONS], size, " ")
        yield self._side(self.own)

    def _side(self, seat: int) -> Text:
        return Text(self.voice(f"{self.names[seat - 1]} heads {'→' if seat == 1 else '←'}"), SEAT_STYLES[seat - 1])

    def _stack(self, seat: int, at: int, size: int) -> list[Text]:
        return [line for group in self._groups(seat, at) for entry in group for line in flow("", [entry], size)]

    @staticmethod
    def _band(stacks: Sequence[list[Text]], size: int, edge: str, *, sink: bool = False) -> Iterator[Text]:
        height = max(map(len, stacks))
        sunk = [[Text()] * (height - len(stack)) * sink + stack for stack in stacks]
        for cells in zip_longest(*sunk, fillvalue=Text()):
            yield Text.assemble((edge, DIM), _row(cells, [size] * 8, edge), (edge, DIM))

    def _place(self, at: int) -> list[Text]:
        """What lies at a position, and then its colour or its owner."""
        if at in (0, 7):
            return [Text(text, SEAT_STYLES[at // 7]) for text in ("Title", self.names[at // 7])]
        location = self.board.locations[at - 1]
        if location.id is None:
            return [Text("░░░░", DIM), Text("face down", DIM)]
        colour = Text(location.colour or "-", COLOURS.get(location.colour or "", ""))
        return [Text(location.id, STRONG), colour if location.face_up else Text.assemble(colour, (" (down)", DIM))]

    def _place_in_a_line(self, at: int) -> Text:
        name, note = self._place(at)
        gap = " " * max(1, 10 - name.cell_len if note.cell_len <= 8 else 1)
        number = (f"{at}{MARK}", MARKED) if at == self.position else (f"{at} ", STRONG)
        line = Text.assemble(number, name, gap, note)
        line.truncate(_PLACE, overflow="ellipsis", pad=True)
        return line

    def _groups(self, seat: int, at: int) -> list[list[Text]]:
        """A side's cards at one position, each with what is attached to it."""
        here = [piece for piece in self.board.in_play if piece.position == at]
        ids = {piece.id for piece in here}
        roots = [piece for piece in here if piece.seat == seat and piece.host not in ids]
        return [self._entries(root, here) for root in sorted(roots, key=lambda piece: piece.vitality is None)]

    def _entries(self, piece: PieceView, here: Sequence[PieceView]) -> list[Text]:
        style = SEAT_STYLES[piece.seat - 1]
        if piece.vitality is not None:
            entry = Text.assemble(
                (f"{piece.id} {'★' if piece.kind == 'prime' else ''}{piece.vitality}", f"{STRONG} {style}"),
                (f" {piece.colour}" if piece.colour else "", COLOURS.get(piece.colour or "", "")),
            )
        elif piece.kind == "object":
            entry = Text(f"{'+' if piece.host else '○'}{piece.id}", style)
        else:
            entry = Text(f"~{piece.id}" + (f" ({piece.turns_left})" if piece.turns_left else ""), style)
        attached = [each for other in here if other.host == piece.id for each in self._entries(other, here)]
        wounds = [Text(f"{piece.wounds}w of {piece.printed_vitality}", BAD)] if piece.wounds else []
        return [marked(entry, piece.id == self.card), *wounds, *attached]


def _rule(titles: Sequence[tuple[str, int]]) -> Text:
    return _row(
        [Text(f"─ {title} " + "─" * size, DIM) for title, size in titles], [size for _, size in titles], "┬", "crop"
    )


def _row(
    cells: Sequence[Text], sizes: Sequence[int], edge: str, overflow: Literal["crop", "ellipsis"] = "ellipsis"
) -> Text:
    line = Text()
    for cell, size in zip(cells, sizes, strict=True):
        shown = cell.copy()
        shown.truncate(size, overflow=overflow, pad=True)
        line.append(edge * bool(line), DIM).append_text(shown)
    return line
