"""Which form of each part a window has room for, and where it goes."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from msgspec import Struct
from rich.text import Text

from . import DIM
from .part import ASKED, MUST, Canvas, Part, lines_of

GUTTER = " │ "
_NARROWEST_COLUMN = 72


class Layout(Struct):
    board: list[Text]
    below: list[Text]
    left_out: list[str]
    in_brief: list[str]
    cramped: bool  # something that must be seen has no room
    allotted: int  # lines, to the board; a canvas may use fewer


def arrange(parts: Sequence[Part], width: int, height: int | None, below: Sequence[Part] = ()) -> Layout:
    """The parts in their order, side by side where there is room, and under them those `below`.

    Forms are given room by priority. With no height, every part is in full.
    """
    board, under, count = _slots(parts, below, width)
    if height is None:
        for slot in board + under:
            if slot.wanted and not isinstance(slot.part.forms[slot.wanted[-1]][1], Canvas):
                slot.take(slot.wanted[-1])
    else:
        _share_out(board, under, count, height)
    foot = [line for slot in under for line in slot.lines]
    bands = list(_bands(board, count))
    allotted = sum(map(_tallest, bands))
    spare = 0 if height is None else height - len(foot) - allotted
    lines: list[Text] = []
    for band in bands:
        tallest = _tallest(band)
        drawn = list(beside([_column(slots, tallest + spare) for slots in band], band[0][0].width))
        spare -= len(drawn) - tallest
        lines += drawn
    lacking = [slot for slot in board if slot.lacks_something()]
    return Layout(
        lines,
        foot,
        [slot.part.name for slot in lacking if not slot.lines],
        [slot.part.name for slot in lacking if slot.lines],
        height is not None and _is_cramped(board + under),
        allotted,
    )


def has_room(parts: Sequence[Part], width: int, height: int, below: Sequence[Part] = ()) -> bool:
    """Whether the forms that must be seen fit. It draws no others."""
    board, under, count = _slots(parts, below, width)
    _share_out(board, under, count, height, MUST)
    return not _is_cramped(board + under)


class _Slot:
    """A part, and the form that it has been given so far."""

    def __init__(self, part: Part, width: int) -> None:
        self.part, self.width = part, width
        self.wanted = [index for index, (priority, _) in enumerate(part.forms) if priority < ASKED]
        self.form: int | None = None
        self.lines: list[Text] = []
        self.too_tall = len(part.forms)  # the briefest form that had no room; no fuller one is drawn

    @property
    def canvas(self) -> Canvas | None:
        form = None if self.form is None else self.part.forms[self.form][1]
        return form if isinstance(form, Canvas) else None

    def take(self, index: int) -> None:
        """A canvas is costly, so it stays blank until its size is known."""
        self.form, form = index, self.part.forms[index][1]
        self.lines = [Text()] * form.lines if isinstance(form, Canvas) else lines_of(form(self.width), self.width)

    def lacks_something(self) -> bool:
        return self.too_tall < len(self.part.forms) and not self.canvas


_Band = list[list[_Slot]]  # columns, side by side


def _slots(parts: Sequence[Part], below: Sequence[Part], width: int) -> tuple[list[_Slot], list[_Slot], int]:
    """The slots of the board, the slots below it, and how many columns there are."""
    count = max(1, (width + len(GUTTER)) // (_NARROWEST_COLUMN + len(GUTTER)))
    column = (width - len(GUTTER) * (count - 1)) // count
    return [_Slot(part, width if part.wide else column) for part in parts], [_Slot(p, width) for p in below], count


def _is_cramped(slots: Sequence[_Slot]) -> bool:
    return any(slot.form is None and slot.part.forms[0][0] == MUST for slot in slots)


def _share_out(board: list[_Slot], under: list[_Slot], count: int, height: int, last: int = ASKED) -> None:
    # In too small a window, the prompt is the last thing to go.
    wishes = [(slot.part.forms[index][0], slot, index) for slot in under[::-1] + board for index in slot.wanted]
    for priority, slot, index in sorted(wishes, key=lambda wish: wish[0]):
        before, lines = slot.form, slot.lines
        if priority <= last and (before is None or index > before) and index < slot.too_tall:
            slot.take(index)
            if sum(map(_tallest, _bands(board, count))) + _height(under) > height:
                slot.form, slot.lines, slot.too_tall = before, lines, index


def _height(slots: Sequence[_Slot]) -> int:
    return sum(len(slot.lines) for slot in slots)


def _tallest(band: _Band) -> int:
    return max(map(_height, band))


def _bands(slots: Sequence[_Slot], count: int) -> Iterator[_Band]:
    for wide, run in groupby((slot for slot in slots if slot.lines), lambda slot: slot.part.wide):
        yield _columns(list(run), 1 if wide else count)


def _columns(slots: list[_Slot], count: int) -> _Band:
    """Deal slots into at most so many columns, read down and then across, and as short as they can be."""
    limit = max(-(-_height(slots) // count), *(len(slot.lines) for slot in slots))
    while True:
        band: _Band = [[]]
        for slot in slots:
            if _height(band[-1]) + len(slot.lines) > limit:
                band.append([])
            band[-1].append(slot)
        if len(band) <= count:
            return band
        limit += 1


def _column(slots: Sequence[_Slot], height: int) -> list[Text]:
    lines: list[Text] = []
    for index, slot in enumerate(slots):
        room = height - len(lines) - _height(slots[index + 1 :])
        lines += lines_of(slot.canvas.draw(slot.width, room), slot.width)[:room] if slot.canvas else slot.lines
    return lines


def beside(columns: Sequence[list[Text]], width: int) -> Iterator[Text]:
    """Set columns of this width side by side."""
    if len(columns) == 1:
        yield from columns[0]
        return
    for *others, last in zip_longest(*columns, fillvalue=Text()):
        cells = (piece for cell in others for piece in (cell, " " * (width - cell.cell_len), (GUTTER, DIM)))
        yield Text.assemble(*cells, last)
