"""Zhanguo: the Wall, the five regions, the sea and the Mausoleum; then each family, and the viewer's hand."""

from collections.abc import Sequence
from math import ceil

from ....engines.words import counted, spaced
from ....engines.zhanguo.state import ROUNDS
from ....engines.zhanguo.view import Board, Record
from ....engines.zhanguo.words.phrases import in_brief, metric_words, needs_words, officials_words
from ....saves.view import View
from ...pictures.cards import PAD, Card, deal
from ...pictures.look import (
    BLUE,
    BODY,
    FAINT,
    GOLD,
    GREEN,
    INK,
    LARGE,
    NIGHT,
    NOTE,
    PURPLE,
    RED,
    RULE,
    SEAT_COLOURS,
    SMALL,
    WASH,
    Type,
    tint,
)
from ...pictures.page import GAP, MARGIN, Page

_STONE, _CLAY, _LACQUER = "#7d7466", "#a05f3c", "#8f2a24"
_DECKS = {"writing": GREEN, "currency": GOLD, "laws": PURPLE}
_SLOT = 25  # a piece, with the room beside it
_MOST_ACROSS = 26  # spaces of the sea


def draw(view: View) -> Page:
    board: Board = view.board
    stage = {"setup": "setup", "over": "the end"}.get(board.phase, f"round {board.round} of {ROUNDS}")
    supply = f"supply: {counted(board.supply['workers'], 'worker')}, {_tokens(board.supply)}"
    page = Page(view, "Zhanguo: The First Empire", f"{stage} · turn order {spaced(board.turn_order)} · {supply}", 1200)
    page.y -= GAP
    _wall(page, board)
    _regions(page, board)
    _sea(page, board)
    top, (lefts, size) = page.y, page.columns(5)
    _mausoleum(page, board, 3 * size + 2 * GAP)
    bottom, page.y = page.y, top
    _court(page, board, lefts[3] + GAP, 2 * size)
    page.y = max(page.y, bottom)
    for family in board.families:
        _family(page, family)
    if board.starting_tiles:
        page.heading("Your starting tiles")
        deal(page, [Card(tile["id"], NIGHT, [(in_brief(tile["effect"]), SMALL)]) for tile in board.starting_tiles], 6)
    if board.hand:
        page.heading("Your hand", "✓ the Emperor would approve")
        deal(page, [_held(board, card) for card in board.hand], 6)
    return page


def _tokens(holder: Record) -> str:
    return ", ".join(f"{count} {deck}" for deck, count in holder["tokens"].items())


def _slots(page: Page, at: complex, seats: Sequence[int], free: Sequence[object], width: float) -> None:
    """Pieces, and then the free spaces with what is written on them."""
    pitch = min(_SLOT, (width - _SLOT) / max(1, len(seats) + len(free) - 1))
    for index, each in enumerate([*seats, *free]):
        x, y = at.real + 11 + index * pitch, at.imag + 13
        if index < len(seats):
            page.piece(x, y, seats[index], 11)
        else:
            page.disc(x, y, 10.5, WASH, RULE)
            page.centred(x, y, str(each), Type(10, FAINT), 19)


def _wall(page: Page, board: Board) -> None:
    page.heading("Great Wall", f"scores at the end, counting up to {board.wall[0]['cap']}")
    lefts, size = page.columns(len(board.wall))
    page.y += 8
    for left in lefts:
        for merlon in range(6):
            page.box(left + merlon * size / 5.5, page.y - 8, size / 11, 20, _STONE, radius=0)
    cards = []
    for section in board.wall:
        tile = section["emperor_tile"]
        texts = [
            (f"{section['vp_each']} VP per {metric_words(section['metric'])[0]}", SMALL),
            (f"Emperor: {in_brief(tile['effect'])}" if tile else "", NOTE),
        ]
        cards.append(
            Card(f"{section['section']} · costs {counted(section['cost'], 'worker')}", _STONE, texts, foot=_SLOT)
        )
    for section, foot in zip(board.wall, deal(page, cards, len(cards)), strict=True):
        _slots(page, foot, section["builders"], [""] * (section["room"] - len(section["builders"])), size - 2 * PAD)


def _regions(page: Page, board: Board) -> None:
    page.heading("Regions", "palaces, and governors in order of arrival")
    _, size = page.columns(len(board.map))
    row, palaces = 30, len(board.map[0]["palaces"])
    cards = [Card(each["region"].title(), _LACQUER, foot=row * palaces + _SLOT + 20) for each in board.map]
    for region, foot in zip(board.map, deal(page, cards, len(cards)), strict=True):
        for index, space in enumerate(region["palaces"]):
            at = foot + complex(15, 17 + row * index)
            _palace(page, at, space["owner"])
            text = f"{space['space']}: " + (
                page.names[space["owner"] - 1] if space["owner"] else in_brief(space["tile"]["effect"])
            )
            page.text(at.real + 22, at.imag + 4, text, SMALL, size - 2 * PAD - 37)
        at, free = foot + (row * palaces + 4) * 1j, region["governor_spaces"] - len(region["governors"])
        _slots(page, at, region["governors"], [""] * free, size - 2 * PAD)
        early = region["governor_tile_uses"]
        bonus = in_brief(region["governor_tile"]["effect"]) if early else f"{region['late_governor_vp']} VP"
        page.text(at.real, at.imag + 40, f"next governor: {bonus}" if free else "full", NOTE, size - 2 * PAD)


def _palace(page: Page, at: complex, seat: int | None) -> None:
    colour = SEAT_COLOURS[seat - 1] if seat else RULE
    page.shape(
        [at + corner for corner in (-15 - 6j, -8 - 7j, -4 - 13j, 4 - 13j, 8 - 7j, 15 - 6j, 11 - 2j, -11 - 2j)], colour
    )
    page.box(at.real - 9, at.imag - 1, 18, 13, colour if seat else WASH, radius=1)
    page.centred(at.real, at.imag + 5.5, str(seat or ""), Type(11, WASH, bold=True), 16)


def _sea(page: Page, board: Board) -> None:
    page.heading("Elixir", "× is the VP for each alchemist card")
    rows = ceil(len(board.track) / _MOST_ACROSS)
    across = ceil(len(board.track) / rows)
    size, height = page.inner / across, 52 + 9 * len(board.families)
    bonuses = list(dict.fromkeys(in_brief(space["effect"]) for space in board.track if space["effect"]))
    steps = sorted({space["multiplier"] for space in board.track})
    for number, space in enumerate(board.track):
        x, y = MARGIN + number % across * size, page.y + number // across * (height + 3)
        page.box(
            x, y, size - 2, height, tint(BLUE, 0.1 + 0.3 * steps.index(space["multiplier"]) / len(steps)), radius=4
        )
        page.text(x + 4, y + 13, str(number), Type(10, INK, bold=True), size / 2 - 4)
        page.text(x + size - 6, y + 13, f"×{space['multiplier']}", Type(10), size / 2 - 4, "end")
        if space["effect"]:
            page.badge(x + size / 2 - 1, y + height - 12, _letter(bonuses.index(in_brief(space["effect"]))), GOLD, 8)
        ships = [family["seat"] for family in board.families if family["ship"] == number]
        for index, seat in enumerate(ships):
            at = complex(x + size / 2 - 1 + (index % 2 * 2 - 1) * 10 * (len(ships) > 1), y + 27 + index // 2 * 23)
            page.piece(at.real, at.imag, seat, 8)
            page.shape([at - 11 + 6j, at + 11 + 6j, at + 6 + 12j, at - 6 + 12j], NIGHT)
    page.y += rows * (height + 3) + 2
    page.note(" · ".join(f"{_letter(index)}: {bonus}" for index, bonus in enumerate(bonuses)))


def _letter(index: int) -> str:
    return chr(ord("a") + index % 26) * (1 + index // 26)


def _mausoleum(page: Page, board: Board, width: float) -> None:
    page.heading("Mausoleum", f"{board.line_vp} VP for a full row or column", width=width)
    cards = []
    for tile in board.mausoleum:
        first = f"first: {in_brief(tile['token']['effect'])}" if tile["token"] else ""
        needs = needs_words(tile["needs"]).replace("your ", "")
        cards.append(Card(f"{tile['id']} · {tile['icon']}", _CLAY, [(needs, SMALL), (first, NOTE)], foot=_SLOT))
    for tile, foot in zip(board.mausoleum, deal(page, cards, 3, width=width), strict=True):
        _slots(page, foot, tile["soldiers"], tile["free_spots"], width / 4)


def _court(page: Page, board: Board, x: float, width: float) -> None:
    page.heading("Court and rewards", "a reward goes to the most tokens", x, width)
    rule = f"Approved if lower for {', '.join(board.lower_actions) or 'nothing'}; if higher for the rest."
    top = f"Top card {board.court[-1]}" if board.court else "The Court is empty"
    cards = [Card(top, NIGHT, [(rule if board.court else "Any card is approved.", SMALL)])]
    now = max(board.round, 1)
    for reward in board.rewards:
        leader = f" · {page.names[reward['ranking'][0] - 1]} leads" if reward["ranking"] else ""
        texts = [(("settled: " if reward["settled"] else "") + in_brief(reward["effects"][now - 1]), SMALL)]
        texts += [(f"next round: {in_brief(effect)}", NOTE) for effect in reward["effects"][now : now + 1]]
        cards.append(Card(reward["deck"].title() + leader, _DECKS[reward["deck"]], texts))
    deal(page, cards, 1, x, width)


def _family(page: Page, family: Record) -> None:
    seat, soldiers, over = family["seat"], family["soldiers"], page.view.over
    colour, y = SEAT_COLOURS[seat - 1], page.y + GAP + 14
    page.player(MARGIN, y, seat, 170)
    page.text(MARGIN + 180, y + 6, f"{family['total'] if over else family['subtotals']['play']} VP", LARGE, 85)
    if over:
        facts = [f"{part} {points}" for part, points in family["subtotals"].items()]
        facts += ["wins"] if seat in page.view.winners else []
    else:
        facts = [f"{family['total']} if it ended now", _tokens(family), f"alchemy {family['alchemy']}"]
        facts += [f"soldiers: {soldiers['locked']} locked, {soldiers['entrance']} at the entrance"]
        facts += [counted(sum(family["hand_sizes"].values()), "card")]
    page.text(MARGIN + 275, y + 5, " · ".join(facts), BODY, page.inner - 275)
    page.y = y + 20
    cards = []
    for region in family["regions"]:
        state = " · revolt" if region["revolt"] else (" · dormant" if region["dormant"] else "")
        people = [
            *officials_words(region["officials"]),
            *([counted(region["workers"], "worker")] if region["workers"] else []),
        ]
        texts = [(", ".join(people), SMALL), *((f"{card['id']} {_ability(card)}", NOTE) for card in region["cards"])]
        title = f"{region['region'].title()} · unrest {region['unrest']}{state}"
        cards.append(Card(title, RED if state else tint(colour, 0.25), texts))
    if any(text for card in cards for text, _ in card.texts) or any(each["unrest"] for each in family["regions"]):
        deal(page, cards, len(cards))
    if family["master"]:
        page.note(f"{family['master']['id']} {_ability(family['master'])}")


def _ability(card: Record) -> str:
    tile = card["emperor_tile"]
    return f"{card['trigger']} → {in_brief(card['effect'] + (tile['effect'] if tile else []))}"


def _held(board: Board, card: Record) -> Card:
    approved = [action for action in card["approved_for"] if action in board.open_actions]
    verdict = (f"✓ {', '.join(approved)}", SMALL.coloured(GREEN)) if approved else ("no approval", NOTE)
    return Card(f"{card['id']} · {card['deck']}", _DECKS[card["deck"]], [(_ability(card), SMALL), verdict])
