"""Zhanguo: the scores, the shared board, then your own regions and hand, nearest the prompt."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.text import Text

from ....engines.seats import labels
from ....engines.words import counted, spaced
from ....engines.zhanguo.state import ACTIONS, ROUNDS
from ....engines.zhanguo.view import Board, Record
from ....engines.zhanguo.words.phrases import in_brief, officials_words
from ....saves.view import View
from ...boards import (
    BAD,
    DIM,
    GOOD,
    SEAT_STYLES,
    STRONG,
    column_titles,
    columns,
    fit,
    flow,
    hanging,
    heading,
    marked,
    name_width,
)
from ...boards.part import MUST, NEEDED, SPARE, USEFUL, Part
from . import empire
from .empire import Lines, Words, region_lead, seat_flow, seat_marks

# The first word of a move, and the parts that it is chosen by.
_CHOSEN_BY = {
    "unify": ("hand",),
    "palace": ("palaces",),
    "governor": ("governors",),
    "wall": ("wall",),
    "unlock": ("mausoleum",),
    "place": ("mausoleum",),
    "claim": ("rewards",),
    "token": ("rewards", "scores"),
    "start": ("regions",),
    "use": ("regions",),
    "attach": ("regions",),
    "alchemy": ("regions",),
    "activate": ("regions",),
    "calm": ("regions",),
}


def parts(view: View, move: str | None) -> Iterator[Part]:
    board: Board = view.board
    words = _targets(move)
    verbs = {each.split()[0] for each in view.moves or view.forms}
    wanted = {name for verb in verbs for name in _CHOSEN_BY.get(verb, ())} if not view.over else {"scores"}

    def rank(name: str, usual: int = USEFUL) -> int:
        return NEEDED - 2 if name in wanted else usual

    yield Part(
        "scores",
        (MUST, partial(_brief_scores, view)),
        (rank("scores"), partial(_scores, view, view.over)),
        (SPARE, partial(_scores, view, True)),
    )
    yield Part("governors", (rank("governors", USEFUL + 2), partial(empire.governors, board, words.get("governor"))))
    yield Part("palaces", (rank("palaces", USEFUL + 3), partial(empire.palaces, board, words.get("palace"))))
    yield Part("wall", (rank("wall", USEFUL + 2), partial(empire.wall, board, view.seat, words.get("wall"))))
    yield Part(
        "mausoleum",
        (rank("mausoleum", USEFUL + 3), partial(empire.brief_mausoleum, board, view.seat, words.get("place"))),
        (
            SPARE if "mausoleum" not in wanted else NEEDED,
            partial(empire.mausoleum, board, view.seat, words.get("place")),
        ),
    )
    yield Part("elixir", (USEFUL + 4, partial(empire.track, board)))
    yield Part(
        "rewards", (rank("rewards", USEFUL + 1), lambda width: [] if view.over else empire.rewards(board, width))
    )
    named = (move or "").split()[1:] if "wall" not in words else (move or "").split()[2:]
    regions = partial(_regions, view, named)
    yield Part("regions", (MUST, partial(regions, False)), (rank("regions", NEEDED + 6), partial(regions, True)))
    yield Part("court", (MUST, partial(_court, board, words.get("start"))))
    card = (words.get("unify") or words.get("court") or [""])[0]
    yield Part(
        "hand", (MUST, partial(_brief_hand, board, card)), (rank("hand", USEFUL - 1), partial(_hand, board, card))
    )


def _targets(move: str | None) -> dict[str, list[str]]:
    """The highlighted move's words, under its first."""
    verb, *words = (move or "-").split()
    return {verb: words}


def _name(names: Sequence[str], seat: int) -> Text:
    return Text(f"#{seat} {fit(names[seat - 1], name_width(names, 12))}", SEAT_STYLES[seat - 1])


def _title(board: Board, width: int) -> Text:
    stage = {"setup": "setup", "over": "the end"}.get(board.phase, f"round {board.round} of {ROUNDS}")
    return heading("Zhanguo", f"{stage} · turn order {seat_marks(board.turn_order)}", width)


def _brief_scores(view: View, width: int) -> Lines:
    board: Board = view.board
    yield _title(board, width)
    scores = []
    for side, name in zip(board.families, labels(view.players), strict=True):
        figures = side["total"] if view.over else f"{side['subtotals']['play']} ({side['total']})"
        scores.append(
            Text.assemble((f"#{side['seat']} {fit(name, 10).rstrip()}", SEAT_STYLES[side["seat"] - 1]), f" {figures}")
        )
    yield from flow("VP: " if view.over else "VP (if ended): ", scores, width)


def _scores(view: View, broken_down: bool, width: int) -> Lines:
    names = labels(view.players)
    yield _title(view.board, width)
    yield from _families(view.board, names, width)
    if broken_down:
        yield heading("Final scores" if view.over else "If ended", "", width)
        yield from _breakdown(view.board, names, view.winners, width)


def _families(board: Board, names: Sequence[str], width: int) -> Lines:
    rows = [column_titles("", "VP", "If ended", "Tokens", "Ship", "Alchemy", "Soldiers", "Hand")]
    for side in board.families:
        soldiers = side["soldiers"]
        rows.append(
            [
                _name(names, side["seat"]),
                Text(str(side["subtotals"]["play"]), STRONG),
                str(side["total"]),
                "/".join(map(str, side["tokens"].values())),
                str(side["ship"]),
                f"{side['alchemy']} ×{side['multiplier']}",
                f"{soldiers['locked']}/{soldiers['entrance']}/{soldiers['placed']}",
                str(sum(side["hand_sizes"].values())),
            ]
        )
    yield from columns(rows, "<>>>>>>>")
    yield from hanging("", "Tokens are writing/currency/laws; soldiers are locked/entrance/placed.", width, DIM)
    if (li_si := board.li_si) and (board.phase == "setup" or any(board.families[1]["hand_sizes"].values())):
        cards = [
            *li_si["recurring_left"],
            *([counted(li_si["one_offs_left"], "one-off")] if li_si["one_offs_left"] else []),
        ]
        yield from hanging(f"Li Si ({li_si['level']}) may yet draw: ", ", ".join(cards) or "nothing", width)


def _ability(card: Record) -> str:
    tile = card["emperor_tile"]
    return f"{card['trigger']} → {in_brief(card['effect'] + (tile['effect'] if tile else []))}"


def _regions(view: View, named: Sequence[str], full: bool, width: int) -> Lines:
    """Draw a family's regions. The brief form cuts a card's ability down to the action that sets it off."""
    if view.over:
        return
    seat = view.seat or view.to_act[0]
    side: Record = view.board.families[seat - 1]
    stock = f"tokens {'/'.join(map(str, side['tokens'].values()))} · ship {side['ship']} · alchemy {side['alchemy']}"
    yield heading("Your regions" if view.seat else f"Regions of #{seat}", f"each borders the next · {stock}", width)
    for region in side["regions"]:
        state = " REVOLT" if region["revolt"] else " dormant" if region["dormant"] else ""
        lead = region_lead(region["region"], side["regions"], region["region"] in named)
        people = ([counted(region["workers"], "worker")] if region["workers"] else []) + officials_words(
            region["officials"]
        )
        items = [
            Text(f"unrest {region['unrest']}{state}", BAD if state else ""),
            *map(Text, [", ".join(people)] if people else []),
        ]
        cards = [
            marked(
                Text(f"{card['id']} {_ability(card) if full else card['trigger']}", DIM if state else ""),
                card["id"] in named,
            )
            for card in region["cards"]
        ]
        if not full and cards:
            cards = [Text(", ").join(cards)]
            if sum(each.cell_len + 3 for each in items + cards) + lead.cell_len - 3 > width:
                ids = (marked(card["id"], card["id"] in named) for card in region["cards"])
                cards = [Text.assemble("cards ", Text(" ").join(ids))]
        yield from seat_flow(lead, items + cards, width)
    if side["master"] and full:
        yield from flow(
            "", [marked(f"{side['master']['id']} {_ability(side['master'])}", side["master"]["id"] in named)], width
        )


def _court(board: Board, target: Words, width: int) -> Lines:
    for tile in board.starting_tiles:
        lead = marked(Text(f"Starting tile {tile['id']}: ", STRONG), target == [tile["id"]])
        yield from flow(lead, [in_brief(tile["effect"])], width)
    if board.phase != "play":
        return
    higher = [action for action in ACTIONS if action not in board.lower_actions]
    rule = f"approves lower: {spaced(board.lower_actions) or 'nothing'}; higher: {spaced(higher) or 'nothing'}"
    top = f"Court {board.court[-1]} " if board.court else "Court empty: "
    yield from flow(Text(top, STRONG), [rule if board.court else "any card is approved"], width)


def _brief_hand(board: Board, target: str, width: int) -> Lines:
    cards = [marked(f"{card['id']} {_ability(card)}", card["id"] == target) for card in board.hand]
    yield from flow(Text("Your hand: ", STRONG), cards, width)


def _hand(board: Board, target: str, width: int) -> Lines:
    if not board.hand:
        return
    yield heading("Your hand", f"✓ approved · open to you: {spaced(board.open_actions)}", width)
    abilities = [_ability(card) for card in board.hand]
    for card, ability in zip(board.hand, abilities, strict=True):
        approved = [action for action in card["approved_for"] if action in board.open_actions]
        verdict = f"✓ {spaced(approved)}" if approved else "no approval"
        name = marked(card["id"], card["id"] == target)
        lead = Text.assemble(" " * (4 - name.cell_len), name, f" {card['deck']:9}")
        size = min(max(map(len, abilities)), width - lead.cell_len - len(verdict) - 3)
        yield from seat_flow(lead, [ability.ljust(size), verdict], width)


def _breakdown(board: Board, names: Sequence[str], winners: Sequence[int], width: int) -> Lines:
    rows = [column_titles("", "Play", "Governors", "Elixir", "Lines", "Walls", "Entrance", "Total", "")]
    for side in board.families:
        total, note = Text(str(side["total"]), STRONG), Text("wins" if side["seat"] in winners else "", GOOD)
        rows.append([_name(names, side["seat"]), *map(str, side["subtotals"].values()), total, note])
    yield from columns(rows, "<>>>>>>><")
