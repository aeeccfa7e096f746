"""Oz: the Storyline across the middle, with the other side's cards above it and the viewer's below."""

from collections.abc import Iterator, Sequence

from ....engines.arithmetic import added
from ....engines.oz.view import Board, CardView, LocationView, PieceView
from ....engines.seats import RIVAL
from ....engines.words import counted, spaced
from ....saves.view import View
from ...pictures.cards import Card, deal
from ...pictures.look import (
    BLUE,
    BODY,
    FAINT,
    GOLD,
    GREEN,
    LARGE,
    NIGHT,
    NOTE,
    PURPLE,
    RED,
    SEAT_COLOURS,
    SMALL,
    WHITE,
    Type,
    tint,
)
from ...pictures.page import GAP, MARGIN, Page

_POSITIONS = 8
_PAINTS = {"blue": BLUE, "yellow": GOLD, "red": RED, "green": GREEN, "purple": PURPLE}  # any other is grey
_KINDS = {"prime": "Prime", "minor": "Character", "object": "Object", "effect": "Effect", "event": "Event"}
_BRICK = 13


def draw(view: View) -> Page | None:
    if not isinstance(view.board, Board):  # real cards are on the table already
        return None
    board: Board = view.board
    piles = f"Library {board.library_size} · Archive {len(board.archive)} · Folio {board.folio_size}"
    page = Page(view, "The Card Game of Oz", f"round {board.round} · {piles} · {board.pack} pack", 1240)
    below = 2 if view.seat == 2 and not board.solo else 1
    _side(page, board, RIVAL[below])
    _stacks(page, board, RIVAL[below], sink=True)
    _storyline(page, board)
    _stacks(page, board, below, sink=False)
    _side(page, board, below)
    if board.playing and not view.over:
        page.heading("Being played")
        deal(page, [_held(board.playing)], 6)
    if board.hand and not view.over:
        page.heading("Your hand", "the figure on a card in hand is its cost in SP; in play, its Vitality")
        deal(page, [_held(card) for card in board.hand], min(8, max(6, len(board.hand))))
    return page


def _side(page: Page, board: Board, seat: int) -> None:
    side, y = board.sides[seat - 1], page.y + 19
    page.box(MARGIN, page.y, page.inner, 38, tint(SEAT_COLOURS[seat - 1], 0.13))
    page.player(MARGIN + GAP, y, seat, 210)
    page.text(MARGIN + 230, y + 6, f"Vitality {page.view.scores[seat - 1]}", LARGE, 130)
    facts = [side.standing or "no Prime", "heads →" if seat == 1 else "heads ←"]
    facts += [] if board.solo and seat == 2 else [counted(side.hand_size, "card")]
    facts += ([f"{side.bank} SP banked"] if side.bank else []) + (["finished"] if side.finished else [])
    facts += ["wins"] if page.view.winners == [seat] else []
    page.text(MARGIN + 370, y + 5, " · ".join(facts), BODY, 480)
    if seat == board.active and board.blue_dice and not page.view.over:
        dice = [(die, BLUE) for die in board.blue_dice] + [(die, GOLD) for die in board.gold_dice]
        left = page.width - MARGIN - 30 * len(dice) - 4
        page.text(left - GAP, y + 6, f"{board.sp} SP", LARGE, 80, "end")
        for index, (die, colour) in enumerate(dice):
            page.box(left + 30 * index, y - 13, 26, 26, WHITE, colour, weight=2.5)
            page.centred(left + 30 * index + 13, y, str(die), Type(15, bold=True), 22)
    page.y += 38 + GAP


def _storyline(page: Page, board: Board) -> None:
    top = page.y
    page.y += 2 * _BRICK
    first, last = (Card("Title", SEAT_COLOURS[seat], [(page.names[seat], BODY)]) for seat in (0, 1))
    cards = [first, *map(_location, board.locations), last]
    feet = deal(page, [card._replace(foot=22) for card in cards], _POSITIONS)
    _, size = page.columns(_POSITIONS)
    for position, foot in enumerate(feet):
        page.badge(foot.real + size / 2 - 8, page.y - GAP, str(position), NIGHT, 13)
    rows = round((page.y + 2 * _BRICK - GAP - top) / _BRICK)
    page.y = top + rows * _BRICK + GAP
    with page.behind():
        _road(page, top, rows)


def _road(page: Page, top: float, rows: int) -> None:
    mortar = tint(GOLD, 0.75)
    page.box(0, top, page.width, rows * _BRICK, tint(GOLD, 0.45), radius=0)
    for row in range(rows + 1):
        page.line(complex(0, top + row * _BRICK), complex(page.width, top + row * _BRICK), mortar)
    for row in (0, 1, rows - 2, rows - 1):  # the cards hide the others
        for x in range(10 + row % 2 * 20, page.width, 40):
            page.line(complex(x, top + row * _BRICK), complex(x, top + (row + 1) * _BRICK), mortar)


def _location(location: LocationView) -> Card:
    if location.id is None:
        peeked = f"seen by seat {spaced(location.peeked_by)}" if location.peeked_by else ""
        return Card("Face down", tint(FAINT, 0.3), [(peeked, NOTE)])
    facts = [location.id, location.colour, "face down" if not location.face_up else ""]
    paint = _PAINTS.get(location.colour or "", FAINT)
    texts = [(" · ".join(filter(None, facts)), NOTE), (location.text or "", SMALL)]
    return Card(location.name or location.id, paint if location.face_up else tint(paint, 0.3), texts)


def _stacks(page: Page, board: Board, seat: int, *, sink: bool) -> None:
    """Draw each position's cards in a column that starts at the Storyline."""
    lefts, size = page.columns(_POSITIONS)
    stacks = []
    for position in range(_POSITIONS):
        here = [piece for piece in board.in_play if piece.position == position]
        ids = {piece.id for piece in here}
        roots = [piece for piece in here if piece.seat == seat and piece.host not in ids]
        roots.sort(key=lambda piece: piece.vitality is None)
        stacks.append([card for root in roots for card in _with_attachments(root, here)])
    heights = [added(card.height(size) + 5 for card in stack) for stack in stacks]
    for x, stack, height in zip(lefts, stacks, heights, strict=True):
        y = page.y + (max(heights) - height) * sink
        for card in stack:
            card.draw(page, x, y, size)
            y += card.height(size) + 5
    page.y += max(heights) + 5 * any(stacks)


def _with_attachments(piece: PieceView, here: Sequence[PieceView]) -> Iterator[Card]:
    colour = SEAT_COLOURS[piece.seat - 1]
    state = [
        f"{counted(piece.wounds, 'wound')} of {piece.printed_vitality}" if piece.wounds else "",
        f"on {piece.host}" if piece.host else ("not carried" if piece.kind == "object" else ""),
        f"{counted(piece.turns_left, 'turn')} left" if piece.turns_left else "",
        "used" if piece.used else "",
    ]
    status = (" · ".join(filter(None, state)), SMALL.coloured(RED if piece.wounds else colour))
    texts = [(piece.id, NOTE), (_kind(piece), NOTE), status, (piece.text, SMALL)]
    if piece.vitality is None:
        yield Card(piece.name, tint(colour, 0.3), texts)
    else:
        yield Card(piece.name, colour, texts, str(piece.vitality))
    for other in here:
        if other.host == piece.id:
            yield from _with_attachments(other, here)


def _kind(card: CardView) -> str:
    return ("★ " if card.kind == "prime" else "") + " ".join(filter(None, (card.colour, _KINDS[card.kind])))


def _held(card: CardView) -> Card:
    facts = f"{_kind(card)} · {card.standing}" + (
        f" · Vitality {card.printed_vitality}" if card.printed_vitality else ""
    )
    paint = _PAINTS.get(card.colour or "", FAINT)
    return Card(card.name, paint, [(card.id, NOTE), (facts, NOTE), (card.text, SMALL)], str(card.cost))
