"""Elephant Rally: the course, its legend, the standings and your hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from rich.text import Text

from ....engines.elephant_rally.rules.course import LANES
from ....engines.elephant_rally.view import Board, HeldCard, Racer
from ....engines.seats import labels
from ....engines.words import counted, listed, spaced
from ....saves.view import View
from ...boards import (
    BAD,
    DIM,
    MARK,
    MARKED,
    SEAT_STYLES,
    STRONG,
    columns,
    fit,
    flow,
    hanging,
    heading,
    marked,
    name_width,
    padded,
)
from ...boards.part import MUST, NEEDED, SPARE, USEFUL, Part

Marks = dict[str, tuple[str, str]]  # by space, what is drawn over the terrain, and its style

_MARGIN, _CELL = 5, 2  # the margin holds a lane's letter on each side, and the finish line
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


def parts(view: View, move: str | None) -> Iterator[Part]:
    board: Board = view.board
    marks, kind = _marks(view, move), board.decision.kind if board.decision else None
    choosing_a_card = bool(view.moves) and kind in ("main", "second", "discarding", "cobra")
    yield Part(
        "course",
        (MUST, partial(_near_course, view, marks)),
        (SPARE, partial(_whole_course, view, marks)),
        wide=True,
    )
    yield Part("key", (NEEDED + 1, partial(_legend, board, marks)), wide=True)
    yield Part(
        "scores",
        (MUST, partial(_brief_standings, view, move)),
        (NEEDED if kind in ("target", None) else USEFUL, partial(_standings, view, move)),
    )
    yield Part("boxed-in", (MUST, partial(_boxed_in, view, False)), (USEFUL, partial(_boxed_in, view, True)))
    yield Part("piles", (NEEDED if kind == "take" else USEFUL, partial(_piles, board)))
    yield Part(
        "hand",
        (MUST, partial(_brief_hand, view, move)),
        (NEEDED if choosing_a_card else USEFUL, partial(_hand, view, move)),
    )


def _marks(view: View, move: str | None) -> Marks:
    board: Board = view.board
    signs = dict.fromkeys(board.cows, "C")
    if board.mouse:
        signs[board.mouse] = "M"
    if board.decision and board.decision.cow:
        signs |= {each.removeprefix("to "): "+" for each in view.moves} | {board.decision.cow: "*"}
    marks = {space: _LOOKS[sign] for space, sign in signs.items()}
    for racer in board.elephants:
        if racer.space:
            marks[racer.space] = f"#{racer.seat}", f"bold reverse {SEAT_STYLES[racer.seat - 1]}"
    for space in _targets(board, move):
        column = int(space[1:])
        terrain = _LOOKS[board.lanes[LANES.index(space[0])][column - 1]] if column <= board.length else ("", "")
        marks[space] = MARK + marks.get(space, terrain)[0][-1:], MARKED
    return marks


def _targets(board: Board, move: str | None) -> list[str]:
    verb, _, word = (move or "").partition(" ")
    if verb in ("start", "cow", "to", "hole"):
        return [word]
    if verb == "target":
        return [racer.space for racer in board.elephants if racer.space and str(racer.seat) == word]
    return board.landings.get(move or "", [])


def _title(board: Board, width: int) -> Text:
    played = f" · played {spaced(board.table)}" if board.table else ""
    return heading("Elephant Rally", f"{board.course}, {board.length} long · round {board.round}{played}", width)


def _near_course(view: View, marks: Marks, width: int) -> Iterator[Text]:
    """The columns that matter most: first the pieces' own, then what lies ahead, of the mover above all."""
    board: Board = view.board
    mover = view.to_act[0] if view.to_act else 0
    kept = [int(space[1:]) for space, (sign, _) in marks.items() if sign[0] in ("#", "*", "+", MARK)]
    offered = [int(word[1:]) for move in view.moves for word in _targets(board, move)]
    racers = [(max(racer.column, 1), 1 if racer.seat == mover else 3) for racer in board.elephants]

    def distance(column: int) -> tuple[bool, float]:
        away = min(weight * (column - at if column >= at else 4 * (at - column)) for at, weight in racers)
        return column not in kept, min(away, 8) if column in offered else away

    shown: set[int] = set()
    for column in sorted(range(1, board.length + 1), key=distance):
        gaps = sum(each + 1 not in shown and each + 1 != column for each in (*shown, column)) - 1
        if (len(shown) + 1 + gaps) * _CELL <= width - _MARGIN:
            shown.add(column)
    yield _title(board, width)
    yield from _track(board, marks, sorted(shown))


def _whole_course(view: View, marks: Marks, width: int) -> Iterator[Text]:
    board: Board = view.board
    across = (width - _MARGIN) // _CELL
    yield _title(board, width)
    for first in range(1, board.length + 1, across):
        yield from _track(board, marks, range(first, min(first + across, board.length + 1)))


def _track(board: Board, marks: Marks, shown: Sequence[int]) -> Iterator[Text]:
    """A gap stands for the columns that are left out."""
    cells: list[int] = []
    for column in shown:
        cells += [0, column] if cells and cells[-1] != column - 1 else [column]
    tens = "  "
    for index, column in enumerate(cells):
        opens = not index or not cells[index - 1]
        if column >= 10 and (opens or column % 10 == 0) and len(tens) <= _CELL * (index + 1):
            tens = tens.ljust(_CELL * (index + 1)) + str(column) + (" " if not opens else "")
    yield Text(tens, DIM)
    yield Text("  " + "".join(f"{column % 10 if column else '':<{_CELL}}" for column in cells), DIM)
    for letter, lane in zip(LANES, board.lanes, strict=False):
        line = Text.assemble((letter, STRONG), " " if shown[0] == 1 else "◂")
        for column in cells:
            sign, style = marks.get(f"{letter}{column}") or _LOOKS[lane[column - 1]] if column else ("┆", DIM)
            line.append(sign * _CELL if sign == "█" else sign.ljust(_CELL), style)
        line.append("║" if shown[-1] == board.length else "▸")
        yield line.append(*marks.get(f"{letter}{board.length + 1}", (" ", ""))).append(letter, STRONG)


def _legend(board: Board, marks: Marks, width: int) -> Iterator[Text]:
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
    entries = [Text(f"{sign} {meaning}", DIM) for sign, meaning in meanings.items() if sign in present]
    yield from flow("", entries, width, "  ")


def _in_order(view: View, move: str | None, most: int) -> Iterator[tuple[Racer, str, Text, str]]:
    """Yield each elephant with its place, its name and where it is."""
    names = labels(view.players)
    for racer in sorted(view.board.elephants, key=lambda racer: racer.place):
        name = fit(names[racer.seat - 1], name_width(names, most)).rstrip()
        yield (
            racer,
            _PLACES[racer.place - 1] if racer.column else "",
            marked(Text(f"#{racer.seat} {name}", SEAT_STYLES[racer.seat - 1]), move == f"target {racer.seat}"),
            racer.space or ("across" if racer.crossed else "not placed"),
        )


def _brief_standings(view: View, move: str | None, width: int) -> Iterator[Text]:
    entries = [
        Text.assemble(f"{place}: " if place else "", name, f" {where}", " cobra" if racer.cobra is not None else "")
        for racer, place, name, where in _in_order(view, move, 8)
    ]
    yield from flow("", entries, width)


def _standings(view: View, move: str | None, width: int) -> Iterator[Text]:
    board: Board = view.board
    racers = list(_in_order(view, move, 14))
    rows: list[list[str | Text]] = [
        [
            f"{place}:" if place else "",
            name,
            where,
            f"{board.length + 1 - racer.column} to go" if racer.space else "",
            counted(racer.hand_size, "card") if racer.hand_size or board.turns else "",
        ]
        for racer, place, name, where in racers
    ]
    for line, (racer, *_) in zip(columns(rows, "<<<><"), racers, strict=True):
        notes = "; ".join(_notes(view, racer))
        if line.cell_len + 2 + len(notes) <= width or not notes:
            yield Text.assemble(line, f"  {notes}")
        else:
            yield line
            yield from hanging(" " * 7, notes, width)


def _boxed_in(view: View, rivals_too: bool, width: int) -> Iterator[Text]:
    board: Board = view.board
    for racer in board.elephants:
        own = racer.seat == (view.seat or (view.to_act or [0])[0])
        if racer.boxed_in and not view.over and (own or rivals_too):
            who = "You are" if racer.seat == view.seat else f"#{racer.seat} is"
            held = {card.id for card in board.hand} if racer.seat == view.seat else set()
            cards = listed((name + (" (in hand)" if name in held else "") for name in racer.freed_by), "or")
            way_out = f"The way out: {cards}." if cards else "No card helps until something else moves."
            yield from hanging("! ", f"{who} boxed in. {way_out}", width, BAD if own else "")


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
        yield f"cobra: will keep {racer.cobra or 'no card'}"


def _piles(board: Board, width: int) -> Iterator[Text]:
    piles = f"Draw pile {board.draw_pile} · discards {len(board.discards)} · cobras in supply {board.cobra_supply}"
    if board.max_rounds - board.round < 10:
        piles += f" · sunset after round {board.max_rounds}"
    yield from hanging("", piles, width, DIM)
    if board.bonus_used and board.table:
        yield Text("This turn's stall bonus is used.", DIM)
    if board.decision and board.decision.kind == "take":
        yield from hanging("Discards: ", spaced(sorted(set(board.discards))), width)


def _held(view: View, move: str | None) -> list[tuple[HeldCard, Text]]:
    """Give each different card of the hand, with its name and the number of copies."""
    hand: list[HeldCard] = [] if view.over else view.board.hand
    copies, (verb, *named) = Counter(card.id for card in hand), (move or "").split(" ")
    held = []
    for card in sorted({card.id: card for card in hand}.values(), key=lambda card: card.colour):
        name = Text(card.id + (f" ×{copies[card.id]}" if copies[card.id] > 1 else ""), _CARD_STYLES[card.colour])
        held.append((card, marked(name, verb in ("play", "discard") and card.id in named)))
    return held


def _brief_hand(view: View, move: str | None, width: int) -> Iterator[Text]:
    groups = groupby(_held(view, move), lambda held: held[0].colour)
    cards = [Text.assemble(f"{colour} ", Text(", ").join(name for _, name in group)) for colour, group in groups]
    yield from flow(Text("Your hand: ", STRONG), cards, width)


def _hand(view: View, move: str | None, width: int) -> Iterator[Text]:
    held = _held(view, move)
    if not held:
        return
    yield heading("Your hand", "one card, or a green and a yellow", width)
    size = max(len(card.id) for card, _ in held) + 4  # with room for the copies and the mark
    for card, name in held:
        lead = padded(name, size).append(f" {card.colour:<6}  ", _CARD_STYLES[card.colour])
        yield from flow(lead, [card.text], width)
