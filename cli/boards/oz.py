"""Oz: the Storyline across the middle, the other side above it and the viewer's below, then card texts and the hand."""

import re
from collections.abc import Iterator, Sequence

from rich.cells import cell_len, chop_cells
from rich.text import Text

from ...engines.oz.view import Board, CardView, LocationView, PieceView
from ...engines.seats import RIVAL, labels
from ...engines.words import counted, spaced
from ...saves.view import View
from . import BAD, DIM, SEAT_STYLES, STRONG, columns, fit, hanging, heading

Cell = list[tuple[str, str]]  # the entries at one position, each with its style

_POSITIONS = range(8)
_COLOURS = {"blue": "blue", "yellow": "yellow", "red": "red", "green": "green", "grey": "white"}
_PART = r" \dw of \d| ?[^ -]*-?"  # of an entry, up to where it may be folded
_KEY = "★ Prime · number: Vitality · w: wounds · + carried · ○ not carried · ~ Effect"


def draw(view: View, width: int) -> Iterator[Text | str]:
    board: Board = view.board
    names = [fit(name, 16).rstrip() for name in labels(view.players)]
    below = 2 if view.seat == 2 and not board.solo else 1
    piles = f"Library {board.library_size} · Archive {len(board.archive)} · Folio {board.folio_size}"
    yield heading("Oz", f"round {board.round} · {piles}" if width >= 60 else f"round {board.round}", width)
    yield _side(view, names, RIVAL[below])
    yield from _storyline(board, names, below, width)
    yield _side(view, names, below)
    if board.in_play:
        yield Text(_KEY, DIM)
    if notes := list(_notes(board, width)):
        yield ""
        yield from notes
    if view.over:
        return
    if board.playing:
        yield ""
        yield heading("Being played", "", width)
        yield from _cards([board.playing], width)
    yield ""
    dice = f"blue {spaced(board.blue_dice)}" + f", gold {spaced(board.gold_dice)}" * bool(board.gold_dice)
    purse = f"{names[board.active - 1]} has {board.sp} SP (rolled {dice})" if board.blue_dice else ""
    if board.hand is None:
        yield Text(purse)
    else:
        yield heading("Your hand", purse, width)
        yield from _cards(board.hand, width) if board.hand else [Text("No cards", DIM)]


def _side(view: View, names: Sequence[str], seat: int) -> Text:
    board: Board = view.board
    side = board.sides[seat - 1]
    facts = [side.standing or "no Prime", "heads →" if seat == 1 else "heads ←"]
    facts += [] if board.solo and seat == 2 else [counted(side.hand_size, "card")]
    facts += [f"{side.bank} SP banked"] * bool(side.bank) + ["finished"] * side.finished
    facts += ["wins"] if view.winners == [seat] else []
    return Text.assemble(
        (names[seat - 1], f"{STRONG} {SEAT_STYLES[seat - 1]}"),
        (f"  Vitality {view.scores[seat - 1]}", STRONG),
        f" · {' · '.join(facts)}",
    )


def _storyline(board: Board, names: Sequence[str], below: int, width: int) -> Iterator[Text]:
    line = [_title(0, names[0]), *map(_location, board.locations), _title(7, names[1])]
    upper, lower = ([_stack(board, seat, at) for at in _POSITIONS] for seat in (RIVAL[below], below))
    widths = _widths([upper[at] + line[at] + lower[at] for at in _POSITIONS], width - 9)
    yield from _band(upper, widths, " ", sink=True)
    yield Text("┌" + "┬".join(f"{at}".center(size, "─") for at, size in enumerate(widths)) + "┐", DIM)
    yield from _band(line, widths, "│")
    yield Text("└" + "┴".join("─" * size for size in widths) + "┘", DIM)
    yield from _band(lower, widths, " ")


def _title(at: int, name: str) -> Cell:
    style = SEAT_STYLES[at // 7]
    return [("Title", style), (fit(name, 6).rstrip(), style)]


def _location(location: LocationView) -> Cell:
    if location.id is None:
        return [("░░░░", DIM)]
    colour = location.colour or "-"
    cell = [(location.id, STRONG), (colour, _COLOURS.get(colour, ""))]
    return cell if location.face_up else [*cell, ("(down)", DIM)]


def _stack(board: Board, seat: int, at: int) -> Cell:
    """A side's cards at one position, each with its attachments under it."""
    here = [piece for piece in board.in_play if piece.position == at]
    ids = {piece.id for piece in here}
    roots = [piece for piece in here if piece.seat == seat and piece.host not in ids]
    return [entry for root in sorted(roots, key=lambda piece: piece.vitality is None) for entry in _entries(root, here)]


def _entries(piece: PieceView, here: Sequence[PieceView]) -> Cell:
    style = SEAT_STYLES[piece.seat - 1]
    if piece.vitality is not None:
        cell = [(f"{piece.id} {'★' * (piece.kind == 'prime')}{piece.vitality}", f"{STRONG} {style}")]
        cell += [(f" {piece.wounds}w of {piece.printed_vitality}", BAD)] * bool(piece.wounds)
    elif piece.kind == "object":
        cell = [(f"{'+' if piece.host else '○'}{piece.id}", style)]
    else:
        cell = [(f"~{piece.id}" + f" ({piece.turns_left})" * bool(piece.turns_left), style)]
    return cell + [entry for other in here if other.host == piece.id for entry in _entries(other, here)]


def _widths(cells: Sequence[Cell], room: int) -> list[int]:
    """Room goes first to what cannot be folded, then to whole ids and whole entries; the rest is shared out."""
    parts = [max(cell_len(part.strip()) for text, _ in cell for part in re.findall(_PART, text)) for cell in cells]
    words = [max(cell_len(word) for text, _ in cell for word in text.split()) for cell in cells]
    entries = [max(cell_len(text) for text, _ in cell) for cell in cells]
    widths = [1] * len(cells)
    for wanted in (parts, words, entries, [room] * len(cells)):
        while sum(widths) < room and (short := [at for at in _POSITIONS if widths[at] < wanted[at]]):
            widths[min(short, key=widths.__getitem__)] += 1
    return widths


def _folded(text: str, size: int) -> list[str]:
    """Broken at a space or after a hyphen where it can be."""
    lines = [""]
    for part in re.findall(_PART, text):
        if cell_len(lines[-1] + part) > size:
            lines.append(part if cell_len(part) <= size else part.lstrip())
        else:
            lines[-1] += part
    return [piece for line in lines if line for piece in chop_cells(line, size)]


def _band(cells: Sequence[Cell], widths: Sequence[int], edge: str, *, sink: bool = False) -> Iterator[Text]:
    stacks = [
        [(line, style) for text, style in cell for line in _folded(text, size)]
        for cell, size in zip(cells, widths, strict=True)
    ]
    height = max(map(len, stacks))
    for row in range(height):
        line = Text.assemble((edge, DIM))
        for stack, size in zip(stacks, widths, strict=True):
            index = row - (height - len(stack) if sink else 0)
            text, style = stack[index] if 0 <= index < len(stack) else ("", "")
            line.append(fit(text, size), style).append(edge, DIM)
        yield line


def _text(card: CardView | LocationView) -> str:
    """Led by the name that the log uses, if the id does not give that away."""
    name, text = card.name or "", card.text or ""
    evident = all(word.isdigit() or word in name.lower() for word in (card.id or "").split("-"))
    return text if evident else f"{name}. {text}".rstrip()


def _notes(board: Board, width: int) -> Iterator[Text]:
    """What each card in the Storyline goes on doing."""
    notes = [(each.position, each.id, _text(each)) for each in board.locations if each.id and each.text]
    notes += [(each.position, each.id, _text(each) + " (Used.)" * each.used) for each in board.in_play if each.text]
    size = min(14, max((len(card) for _, card, _ in notes), default=0))
    for at, card, text in sorted(notes, key=lambda note: note[0]):
        lead = f"{at} {fit(card, size)}  "
        for index, line in enumerate(hanging(lead, text, width)):
            line.stylize(DIM, 0 if index else len(lead))
            yield line


def _cards(cards: Sequence[CardView], width: int) -> Iterator[Text]:
    rows: list[list[str | Text]] = [
        [
            f"{card.cost} SP",
            Text(card.id, STRONG),
            f"{card.standing} {card.kind}",
            f"{card.colour or '-'} {card.printed_vitality}" if card.printed_vitality else "",
        ]
        for card in cards
    ]
    lines = list(columns(rows, "><<<", gap=1))
    indent = max(line.cell_len for line in lines) + 2
    for line, card in zip(lines, cards, strict=True):
        text = _text(card)
        if width - indent < 30:
            yield line
            yield from hanging(" " * 5, text, width, DIM) if text else ()
            continue
        first, *rest = hanging(" " * indent, text, width, DIM)
        yield Text.assemble(line, first[line.cell_len :])
        yield from rest
