"""Zhanguo: the shared board, every family in brief, then your own regions and hand, nearest the prompt."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest

from rich.text import Text

from ...engines.seats import labels
from ...engines.words import counted, spaced
from ...engines.zhanguo.state import ACTIONS, ROUNDS
from ...engines.zhanguo.view import Board, Record
from ...engines.zhanguo.words.phrases import in_brief, metric_words, needs_words, officials_words
from ...saves.view import View
from . import (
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
from .part import MUST, NEEDED, SPARE, USEFUL, Part

Lines = Iterator[Text]
Words = list[str] | None  # of the highlighted move, if it concerns this part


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

    yield Part("scores", (MUST, partial(_brief_scores, view)), (rank("scores"), partial(_scores, view)))
    yield Part("governors", (rank("governors", USEFUL + 2), partial(_governors, board, words.get("governor"))))
    yield Part("palaces", (rank("palaces", USEFUL + 3), partial(_palaces, board, words.get("palace"))))
    yield Part("wall", (rank("wall", USEFUL + 2), partial(_wall, board, view.seat, words.get("wall"))))
    yield Part(
        "mausoleum",
        (rank("mausoleum", USEFUL + 3), partial(_brief_mausoleum, board, view.seat, words.get("place"))),
        (SPARE if "mausoleum" not in wanted else NEEDED, partial(_mausoleum, board, view.seat, words.get("place"))),
    )
    yield Part("elixir", (USEFUL + 4, partial(_track, board)))
    yield Part("rewards", (rank("rewards", USEFUL + 1), lambda width: [] if view.over else _rewards(board, width)))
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


def _marks(seats: Sequence[int], room: int = 0) -> str:
    """Pieces by their seats, and a dot for each free space."""
    return spaced([*(f"#{seat}" for seat in seats), *"·" * (room - len(seats))])


def _flow(lead: Text | str, items: Sequence[Text | str], width: int, style: str = "") -> Lines:
    """Seat marks take their seat's colour."""
    for line in flow(lead, items, width):
        line.style, at = style, -1
        while (at := line.plain.find("#", at + 1)) >= 0:
            line.stylize(SEAT_STYLES[int(line.plain[at + 1]) - 1], at, at + 2)
        yield line


def _lead(name: str, regions: Sequence[Record], is_target: bool) -> Text:
    lead = marked(name, is_target)
    return Text.assemble(lead, " " * (max(len(region["region"]) for region in regions) + 2 - lead.cell_len))


def _governors(board: Board, target: Words, width: int) -> Lines:
    yield heading("Governors", "", width)
    for region in board.map:
        seats = region["governors"]
        items = [_marks(seats, region["governor_spaces"])]
        if len(region["majority"]) > 1:
            items.append(f"#{region['majority'][0]} leads")
        if len(seats) < region["governor_spaces"]:
            early = region["governor_tile_uses"]
            bonus = in_brief(region["governor_tile"]["effect"]) if early else f"{region['late_governor_vp']} VP"
            items.append(f"the next gets {bonus}")
        yield from _flow(_lead(region["region"], board.map, target == [region["region"]]), items, width)


def _palaces(board: Board, target: Words, width: int) -> Lines:
    yield heading("Palaces", "", width)
    for region in board.map:
        spaces = [
            marked(
                f"{each['space']}: " + (f"#{each['owner']}" if each["owner"] else in_brief(each["tile"]["effect"])),
                (target or [])[:2] == [region["region"], str(each["space"])],
            )
            for each in region["palaces"]
        ]
        yield from _flow(_lead(region["region"], board.map, False), spaces, width)


def _wall(board: Board, seat: int | None, target: Words, width: int) -> Lines:
    yield heading("Great Wall", f"scores at the end, counting up to {board.wall[0]['cap']}", width)
    for section in board.wall:
        builders = _marks(section["builders"], section["room"]).ljust(3 * section["room"] - 1)
        rule = f"{section['vp_each']} VP per {metric_words(section['metric'])[0]}"
        items = [f"{rule} ({section['worth'][seat - 1]} VP for you now)" if seat else rule]
        if section["emperor_tile"]:
            items.append(f"Emperor: {in_brief(section['emperor_tile']['effect'])}")
        number = marked(str(section["section"]), (target or [])[:1] == [str(section["section"])])
        lead = Text.assemble(number, " " * (2 - number.cell_len), f" cost {section['cost']} {builders} ")
        yield from _flow(lead, items, width)


def _mausoleum_heading(board: Board, seat: int | None, width: int) -> Text:
    return heading("Mausoleum", f"{board.line_vp} VP a full row or column" + " · ✓ you qualify" * bool(seat), width)


def _brief_mausoleum(board: Board, seat: int | None, target: Words, width: int) -> Lines:
    """Without what each tile needs."""
    yield _mausoleum_heading(board, seat, width)
    yield from _grid([[_spots(tile, seat, target)] for tile in board.mausoleum], width)


def _mausoleum(board: Board, seat: int | None, target: Words, width: int) -> Lines:
    yield _mausoleum_heading(board, seat, width)
    yield from _grid([[_spots(tile, seat, target), *_needs(tile)] for tile in board.mausoleum], width)


def _grid(tiles: Sequence[list[Text]], width: int) -> Lines:
    size = (width - 6) // 3
    for first in (0, 3, 6):
        cells = [[line for text in tile for line in flow("", [text], size)] for tile in tiles[first : first + 3]]
        for row in zip_longest(*cells, fillvalue=Text()):
            yield Text(" │ ").join(Text.assemble(line, " " * (size - line.cell_len)) for line in row)


def _spots(tile: Record, seat: int | None, target: Words) -> Text:
    met = seat in tile["met_by"] and seat not in tile["soldiers"] and tile["free_spots"]
    spots = spaced([*(f"#{owner}" for owner in tile["soldiers"]), *(f"[{vp}]" for vp in tile["free_spots"])])
    return marked(Text(f"{tile['id']} {spots}{' ✓' if met else ''}", GOOD if met else STRONG), target == [tile["id"]])


def _needs(tile: Record) -> Lines:
    for metric, least in tile["needs"].items():
        yield Text(needs_words({metric: least}).replace("your ", ""))
    if tile["token"]:
        yield Text(f"first: {in_brief(tile['token']['effect'])}", DIM)


def _track(board: Board, width: int) -> Lines:
    yield heading("Elixir", f"spaces 0-{len(board.track) - 1}", width)
    bonuses: dict[str, list[int]] = {}
    steps = []
    for number, space in enumerate(board.track):
        if space["effect"]:
            bonuses.setdefault(in_brief(space["effect"]), []).append(number)
        if not number or space["multiplier"] != board.track[number - 1]["multiplier"]:
            steps.append(f"{number}+ ×{space['multiplier']}")
    yield from _flow("", [f"{bonus} on {spaced(numbers)}" for bonus, numbers in bonuses.items()], width)
    yield from hanging("VP per alchemist card, by space: ", ", ".join(steps), width)


def _rewards(board: Board, width: int) -> Lines:
    supply = board.supply
    stock = f"{counted(supply['workers'], 'worker')}, tokens {'/'.join(map(str, supply['tokens'].values()))}"
    yield heading("Rewards", f"for most tokens · supply {stock}", width)
    now = max(board.round, 1)
    for reward in board.rewards:
        leader = f"#{reward['ranking'][0]}" if reward["ranking"] else "·"
        items = ["settled: " * reward["settled"] + in_brief(reward["effects"][now - 1])]
        items += [f"next: {in_brief(effect)}" for effect in reward["effects"][now : now + 1]]
        yield from _flow(f"{reward['deck']:9}{leader:3}", items, width)


def _name(names: Sequence[str], seat: int) -> Text:
    return Text(f"#{seat} {fit(names[seat - 1], name_width(names, 12))}", SEAT_STYLES[seat - 1])


def _title(board: Board, width: int) -> Text:
    stage = {"setup": "setup", "over": "the end"}.get(board.phase, f"round {board.round} of {ROUNDS}")
    return heading("Zhanguo", f"{stage} · turn order {_marks(board.turn_order)}", width)


def _brief_scores(view: View, width: int) -> Lines:
    board: Board = view.board
    yield _title(board, width)
    scores = []
    for side, name in zip(board.families, labels(view.players), strict=True):
        figures = side["total"] if view.over else f"{side['subtotals']['play']} ({side['total']})"
        scores.append(
            Text.assemble((f"#{side['seat']} {fit(name, 8).rstrip()}", SEAT_STYLES[side["seat"] - 1]), f" {figures}")
        )
    yield from flow("VP: " if view.over else "VP (if ended): ", scores, width)


def _scores(view: View, width: int) -> Lines:
    names = labels(view.players)
    yield _title(view.board, width)
    yield from _families(view.board, names, width)
    if view.over:
        yield from _final_scores(view.board, names, view.winners, width)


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
        cards = [*li_si["recurring_left"], *[counted(li_si["one_offs_left"], "one-off")] * bool(li_si["one_offs_left"])]
        yield from hanging(f"Li Si ({li_si['level']}) may yet draw: ", ", ".join(cards) or "nothing", width)


def _ability(card: Record) -> str:
    tile = card["emperor_tile"]
    return f"{card['trigger']} → {in_brief(card['effect'] + (tile['effect'] if tile else []))}"


def _regions(view: View, named: Sequence[str], full: bool, width: int) -> Lines:
    """In brief, a card's ability is cut down to the action that sets it off."""
    if view.over:
        return
    seat = view.seat or view.to_act[0]
    side: Record = view.board.families[seat - 1]
    stock = f"tokens {'/'.join(map(str, side['tokens'].values()))} · ship {side['ship']} · alchemy {side['alchemy']}"
    yield heading("Your regions" if view.seat else f"Regions of #{seat}", f"each borders the next · {stock}", width)
    for region in side["regions"]:
        state = " REVOLT" if region["revolt"] else " dormant" if region["dormant"] else ""
        lead = _lead(region["region"], side["regions"], region["region"] in named)
        people = [counted(region["workers"], "worker")] * bool(region["workers"]) + officials_words(region["officials"])
        items = [
            Text(f"unrest {region['unrest']}{state}", BAD if state else ""),
            *map(Text, [", ".join(people)] * bool(people)),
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
        yield from _flow(lead, items + cards, width)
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
    rule = f"lower for {spaced(board.lower_actions) or 'nothing'}; higher for {spaced(higher) or 'nothing'}"
    top = f"Court {board.court[-1]}: " if board.court else "Court empty: "
    yield from flow(Text(top, STRONG), [rule if board.court else "any card is approved"], width)


def _brief_hand(board: Board, target: str, width: int) -> Lines:
    cards = [marked(f"{card['id']} {card['deck']}", card["id"] == target) for card in board.hand]
    yield from flow(Text("Your hand: ", STRONG), cards, width, ", ")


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
        yield from _flow(lead, [ability.ljust(size), verdict], width)


def _final_scores(board: Board, names: Sequence[str], winners: Sequence[int], width: int) -> Lines:
    yield heading("Final scores", "", width)
    rows = [column_titles("", "Play", "Governors", "Elixir", "Lines", "Walls", "Entrance", "Total", "")]
    for side in board.families:
        total, note = Text(str(side["total"]), STRONG), Text("wins" if side["seat"] in winners else "", GOOD)
        rows.append([_name(names, side["seat"]), *map(str, side["subtotals"].values()), total, note])
    yield from columns(rows, "<>>>>>>><")
