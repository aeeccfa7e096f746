"""Unhappy King Charles!: the map, with the two sides, the regions and a key beside it, and the viewer's hand below."""

from ....engines.king_charles.view import Board, CardView, Pieces, SideView
from ....engines.words import counted
from ....saves.view import View
from ...pictures.cards import Card, deal
from ...pictures.look import FAINT, NIGHT, NOTE, RED, RULE, SMALL, STRONG
from ...pictures.page import MARGIN, Page
from ...pictures.placing import Patch
from .picture_map import COLOURS, LANDS, WIDTH, counter, draw_map, marker, reach_mark, road, siege_ring

_SIDE = 290
_LEFT = MARGIN + WIDTH + 16


def draw(view: View) -> Page:
    board: Board = view.board
    when = f"turn {board.turn} of {board.last_turn}, {board.date} · {board.phase.replace('-', ' ')}"
    page = Page(view, "Unhappy King Charles!", f"{when} · an adaptation", _LEFT + _SIDE + MARGIN)
    top = page.y
    draw_map(page, board, MARGIN)
    bottom, page.y = page.y, top
    deal(page, [_side(board, side, name) for side, name in zip(board.sides, page.names, strict=True)], 1, _LEFT, _SIDE)
    page.note(f"Parliament must end {board.final_margin} ahead.", NOTE, _LEFT, _SIDE)
    for warning in board.warnings:
        page.note(warning, SMALL.coloured(RED), _LEFT, _SIDE)
    _regions(page, board)
    _key(page)
    page.y = max(page.y, bottom)
    if board.hand and not view.over:
        page.heading("Your hand", f"{counted(board.pile, 'card')} in the pile")
        deal(page, [_held(card) for card in board.hand], 6)
    return page


def _pieces(pieces: Pieces) -> str:
    return ", ".join(
        [*(man.id for man in pieces.generals), *([counted(pieces.brigades, "brigade")] if pieces.brigades else [])]
    )


def _side(board: Board, side: SideView, name: str) -> Card:
    facts = f"{side.economic} economic · {counted(side.hand_size, 'card')} · {side.pool} in the pool"
    texts = [(f"Score {side.score} (minimum {side.minimum})", STRONG), (facts, NOTE)]
    texts += [(f"{stack.area}: {_pieces(stack)}", SMALL) for stack in side.stacks if stack.generals]
    texts += [
        (f"Besieging {siege.area}: {siege.points} of {siege.resistance} points", SMALL.coloured(RED))
        for siege in board.sieges
        if siege.besieger == side.side
    ]
    texts += [
        (f"Turn {group.due}, {group.region}: {_pieces(group)}", NOTE)
        for group in side.waiting
        if group.due <= min(board.turn + 1, board.last_turn)
    ]
    notables = ", ".join(f"{each.id} at {each.seat}" for each in side.notables if each.active)
    return Card(
        f"{side.side.title()} · {name}", COLOURS[side.side], [*texts, (notables and f"Notables: {notables}", NOTE)]
    )


def _regions(page: Page, board: Board) -> None:
    page.heading("Regions", "areas held", _LEFT, _SIDE)
    for index, region in enumerate(board.regions):
        page.box(_LEFT, page.y, _SIDE, 40, LANDS[index % len(LANDS)])
        title = region.id.title() + (f" · {region.control}" if region.control else "")
        page.text(_LEFT + 8, page.y + 17, title, STRONG, _SIDE - 140)
        counts = f"R {region.royalist}, P {region.parliament}, need {region.needed}"
        page.text(_LEFT + _SIDE - 8, page.y + 17, counts, SMALL, 122, "end")
        size, y = _SIDE - 16, page.y + 25
        each = size / sum(area.region == region.id for area in board.areas)
        page.box(_LEFT + 8, y, size, 8, COLOURS[None], RULE, radius=0)
        page.box(_LEFT + 8, y, each * region.royalist, 8, COLOURS["royalist"], radius=0)
        held = each * region.parliament
        page.box(_LEFT + 8 + size - held, y, held, 8, COLOURS["parliament"], radius=0)
        page.y += 44


def _key(page: Page) -> None:
    page.heading("Key", "ports are in italics", _LEFT, _SIDE)

    def entry(meaning: str) -> complex:
        page.text(_LEFT + 84, page.y + 15, meaning, SMALL, _SIDE - 84)
        page.y += 29
        return complex(_LEFT + 38, page.y - 18)

    at = entry("Royalist, Parliament, neutral")
    for index, side in enumerate(COLOURS):
        marker(page, at + 22 * (index - 1), side, 0)
    marker(page, entry("a fortress, and its size"), "royalist", 2)
    marker(page, entry("an economic area"), None, 0, economic=True)
    counter(page, Patch(entry("Royalist general and brigades"), 72, 15), "▲ Name 3", "royalist")
    counter(page, Patch(entry("Parliament's; + more generals"), 72, 15), "■ Name+ 3", "parliament")
    for meaning, rough in (("a road: 1 point", False), ("a rough link: 2 points", True)):
        at = entry(meaning)
        road(page, at - 28, at + 28, rough=rough)
    siege_ring(page, entry("under siege"), 10)
    reach_mark(page, entry("in reach, for so many points"), 2)


def _held(card: CardView) -> Card:
    colour = COLOURS.get(card.side, FAINT) if card.side else NIGHT
    kind = " · ".join(filter(None, (card.kind, card.side)))
    return Card(card.name, colour, [(card.id, NOTE), (kind, NOTE), (card.text, SMALL)], str(card.value or ""))
