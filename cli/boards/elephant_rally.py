"""Elephant Rally: the course, its legend, the standings and your hand."""

from collections import Counter
from collections.abc import Iterator

from rich.text import Text

from ...engines.elephant_rally.rules.course import LANES
from ...engines.elephant_rally.view import Board, Racer
from ...engines.seats import labels
from ...engines.words import counted, spaced
from ...saves.view import View
from . import DIM, SEAT_STYLES, STRONG, columns, fit, hanging, heading, name_width

_MARGIN = 6  # a lane's letter on each side, and the finish line
_BEHIND, _IN_SIGHT = 3, 10  # columns kept in view around each elephant when the course scrolls
_LOOKS = {
    ".": ("·", DIM),
    "#": ("█", DIM),
    "S": ("S", DIM),
    "o": ("o", ""),
    "t": ("t", "dim green"),
    "m": ("m", "yellow"),
    "k": ("k", "magenta"),
    "C": ("C", STRONG),
    "M": ("M", "bold red"),
    "*": ("*", "bold reverse"),
    "+": ("+", "bold cyan"),
}
_CARD_STYLES = {"green": "green", "purple": "magenta", "yellow": "yellow"}
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def draw(view: View, width: int) -> Iterator[Text | str]:
    board: Board = view.board
    yield heading("Elephant Rally", f"{board.course} · round {board.round}", width)
    marks = _marks(view)
    windows = _windows(board, width - _MARGIN)
    for window in windows:
        yield from _track(board, marks, window, 2 if board.length * 2 <= width - _MARGIN else 1)
    if len(windows[0]) < board.length:
        shown = ", ".join(f"{window[0]}-{window[-1]}" for window in windows)
        yield from hanging("", f"Columns {shown} of {board.length}. Cows: {spaced(board.cows) or 'none'}", width, DIM)
    yield from _legend(board, marks, width)
    yield ""
    yield from _standings(view, width)
    yield from _piles(board, width)
    if board.hand and not view.over:
        yield heading("Your hand", "one card, or a green and a yellow", width)
        yield from _hand(board, width)


def _marks(view: View) -> dict[str, tuple[str, str]]:
    """What is drawn over the terrain, by space."""
    board: Board = view.board
    signs = dict.fromkeys(board.cows, "C")
    if board.mouse:
        signs[board.mouse] = "M"
    if board.decision and board.decision.cow:
        signs |= {move.removeprefix("to "): "+" for move in view.moves} | {board.decision.cow: "*"}
    marks = {space: _LOOKS[sign] for space, sign in signs.items()}
    return marks | {
        racer.space: (str(racer.seat), f"bold reverse {SEAT_STYLES[racer.seat - 1]}")
        for racer in board.elephants
        if racer.space
    }


def _windows(board: Board, room: int) -> list[range]:
    """The whole course if it fits; else as few stretches as show every elephant, and any cow being moved."""
    if board.length <= room:
        return [range(1, board.length + 1)]
    wanted = [racer.column for racer in board.elephants]
    if board.decision and board.decision.cow:
        wanted.append(int(board.decision.cow[1:]))
    windows: list[range] = []
    for column in sorted(wanted):
        if not windows or min(column + _IN_SIGHT, board.length) not in windows[-1]:
            first = max(1, min(column - _BEHIND, board.length - room + 1))
            windows.append(range(first, first + room))
    return windows


def _track(board: Board, marks: dict[str, tuple[str, str]], window: range, cell: int) -> Iterator[Text]:
    tens = "".join(str(column).ljust(10 * cell) for column in window if column % 10 == 0)
    yield Text(f"  {' ' * (-window[0] % 10 * cell)}{tens}".rstrip(), DIM)
    yield Text("  " + "".join(str(column % 10).ljust(cell) for column in window), DIM)
    for letter, lane in zip(LANES, board.lanes, strict=False):
        line = Text.assemble((letter, STRONG), " " if window[0] == 1 else "◂")
        for column in window:
            sign, style = marks.get(f"{letter}{column}") or _LOOKS[lane[column - 1]]
            line.append(sign * cell if sign == "█" else sign.ljust(cell), style)
        yield line.append("║" if window[-1] == board.length else "▸").append(f" {letter}", STRONG)


def _legend(board: Board, marks: dict[str, tuple[str, str]], width: int) -> Iterator[Text]:
    present = {_LOOKS[sign][0] for sign in set("".join(board.lanes))} | {sign for sign, _ in marks.values()}
    meanings = {
        "C": "cow",
        "M": "mouse",
        "o": "hole",
        "█": "wall",
        "t": "forest",
        "S": "start",
        "m": f"stop: move {board.stalls['mango']}",
        "k": f"stop: fly {board.stalls['carpet']}",
        "*": "the cow to move",
        "+": "where it may go",
    }
    line = ""
    for entry in (f"{sign} {meaning}" for sign, meaning in meanings.items() if sign in present):
        if len(line) + len(entry) > width:
            yield Text(line.rstrip(), DIM)
            line = ""
        line += f"{entry}  "
    yield Text(line.rstrip(), DIM)


def _standings(view: View, width: int) -> Iterator[Text]:
    board: Board = view.board
    names = labels(view.players)
    racers = sorted(board.elephants, key=lambda racer: racer.place)
    rows: list[list[str | Text]] = [
        [
            _PLACES[racer.place - 1] if racer.column else "",
            Text(f"{racer.seat} {fit(names[racer.seat - 1], name_width(names))}", SEAT_STYLES[racer.seat - 1]),
            racer.space or ("across" if racer.crossed else "not placed"),
            f"{board.length + 1 - racer.column} to go" if racer.space else "",
            counted(racer.hand_size, "card") if racer.hand_size or board.turns else "",
        ]
        for racer in racers
    ]
    lines = list(columns(rows, "<<<><"))
    for line, racer in zip(lines, racers, strict=True):
        notes = "; ".join(_notes(view, racer))
        if line.cell_len + 2 + len(notes) <= width or not notes:
            yield Text.assemble(line, f"  {notes}")
        else:
            yield line
            yield from hanging(" " * 7, notes, width)


def _notes(view: View, racer: Racer) -> Iterator[str]:
    if racer.seat in view.winners:
        yield "wins"
    if racer.seat == view.seat:
        yield "you"
    elif racer.known_cards:
        yield f"holds {spaced(racer.known_cards)}"
    if racer.terrain not in (None, "road", "start space"):
        yield f"on {racer.terrain}"
    if racer.cobra is not None:
        yield f"cobra: will keep {racer.cobra}"


def _piles(board: Board, width: int) -> Iterator[Text]:
    piles = f"Draw pile {board.draw_pile} · discards {len(board.discards)} · cobras in supply {board.cobra_supply}"
    if board.max_rounds - board.round < 10:
        piles += f" · sunset after round {board.max_rounds}"
    yield from hanging("", piles, width, DIM)
    if board.table:
        yield from hanging("Played this turn: ", spaced(board.table) + " (stall bonus used)" * board.bonus_used, width)
    if board.decision and board.decision.kind == "take":
        yield from hanging("Discards: ", spaced(sorted(set(board.discards))), width)


def _hand(board: Board, width: int) -> Iterator[Text]:
    copies = Counter(card.id for card in board.hand)
    cards = sorted({card.id: card for card in board.hand}.values(), key=lambda card: card.colour)
    names = [card.id + f" ×{copies[card.id]}" * (copies[card.id] > 1) for card in cards]
    for name, card in zip(names, cards, strict=True):
        lead = f"{name:<{max(map(len, names))}}  {card.colour:<6}  "
        for line in hanging(lead, card.text, width):
            line.stylize(_CARD_STYLES[card.colour], 0, len(lead))
            yield line
