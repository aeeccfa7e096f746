"""Oz with real cards: Frank's side and the Locations, to be compared with the table."""

from collections.abc import Iterator
from functools import partial

from rich.text import Text

from ....engines.oz.real_cards.view import PieceView, RealBoard
from ....engines.oz.state import FRANK, TITLE, YOU
from ....saves.view import View
from ...boards import BAD, DIM, SEAT_STYLES, STRONG, flow, hanging, heading
from ...boards.part import MUST, NEEDED, SPARE, Part
from .storyline import COLOURS

_KEY = "★ Prime · number: Vitality · + carried · ○ not carried"
_HIS = SEAT_STYLES[FRANK - 1]


def parts(view: View) -> Iterator[Part]:
    board: RealBoard = view.board
    yield Part("scores", (MUST, partial(_scores, view)), wide=True)
    yield Part("storyline", (MUST, partial(_in_brief, board)), (NEEDED - 2, partial(_in_full, board)), wide=True)
    yield Part("key", (SPARE + 2, lambda width: hanging("", _KEY, width, DIM) if board.in_play else []), wide=True)


def _scores(view: View, width: int) -> Iterator[Text]:
    board: RealBoard = view.board
    yield heading(
        "Oz", f"real cards · round {board.round}" + ("" if board.level == "normal" else f" · {board.level}"), width
    )
    facts = [board.standing or "no Prime"]
    facts += [f"your total {board.your_total}"] if board.your_total is not None else []
    facts += (["you have finished"] if YOU in board.finished else []) + (["pausing"] if board.pausing else [])
    his = Text.assemble(("Frank", f"{STRONG} {_HIS}"), (f"  Vitality {view.scores[FRANK - 1]}", STRONG))
    yield from flow("", [his, *facts], width, " · ")


def _place(board: RealBoard, at: int) -> Text:
    if at in TITLE:
        name = Text("his Title", _HIS) if at == TITLE[FRANK] else Text("your Title", SEAT_STYLES[YOU - 1])
    elif (location := board.locations[at - 1]).face_up:
        name = Text(location.colour or "no colour", COLOURS.get(location.colour or "", ""))
    else:
        name = Text("face down", DIM)
    return Text.assemble((f"{at} ", STRONG), name)


def _cards(board: RealBoard, at: int) -> list[Text]:
    """List Frank's cards, each with what it carries."""
    here = [piece for piece in board.in_play if piece.position == at]
    roots = sorted((piece for piece in here if not piece.host), key=lambda piece: piece.vitality is None)
    return [Text(" ").join(map(_entry, [root, *(each for each in here if each.host == root.id)])) for root in roots]


def _entry(piece: PieceView) -> Text:
    if piece.vitality is None:
        return Text(f"{'+' if piece.host else '○'}{piece.id}", _HIS)
    return Text.assemble(
        (f"{piece.id} {'★' if piece.kind == 'prime' else ''}{piece.vitality}", f"{STRONG} {_HIS}"),
        (f" {piece.colour}" if piece.colour else "", COLOURS.get(piece.colour or "", "")),
        ((" held" if piece.held else "") + "".join(f" not to {at}" for at in piece.barred), BAD),
    )


def _in_full(board: RealBoard, width: int) -> Iterator[Text]:
    for at in range(8):
        lead = _place(board, at)
        lead.truncate(13, pad=True)
        yield from flow(lead.append("│", DIM), _cards(board, at) or [""], width, ", ")


def _in_brief(board: RealBoard, width: int) -> Iterator[Text]:
    yield from flow("", [_place(board, each.position) for each in board.locations], width)
    cards = [Text.assemble(card, (f" on {at}", DIM)) for at in range(8) for card in _cards(board, at)]
    yield from flow("", cards, width, ", ")
