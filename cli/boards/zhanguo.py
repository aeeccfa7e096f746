"""Zhanguo: the shared board, every family in brief, then your own regions and hand, nearest the prompt."""

from collections.abc import Iterator, Sequence

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from ...engines.seats import labels
from ...engines.words import counted, listed, spaced
from ...engines.zhanguo.state import ACTIONS, ROUNDS
from ...engines.zhanguo.view import Board, Record
from ...engines.zhanguo.words.phrases import in_brief, metric_words, needs_words, officials_words
from ...saves.view import View
from . import BAD, DIM, GOOD, SEAT_STYLES, STRONG, column_titles, columns, fit, hanging, heading, name_width

Lines = Iterator[Text]


class _Page:
    """Lines that are already laid out. Having Rich wrap each of them again would double the cost of the board."""

    def __init__(self, lines: Lines) -> None:
        self.lines = list(lines)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in self.lines:
            if line.cell_len > options.max_width:
                yield line
            else:
                yield from Text.assemble(line).render(console, end="\n")


def draw(view: View, width: int) -> Iterator[_Page]:
    yield _Page(_parts(view, width))


def _parts(view: View, width: int) -> Lines:
    board: Board = view.board
    names = labels(view.players)
    stage = {"setup": "setup", "over": "the end"}.get(board.phase, f"round {board.round} of {ROUNDS}")
    yield heading("Zhanguo", f"{stage} · turn order {_marks(board.turn_order)}", width)
    yield from _map(board, width)
    yield from _wall(board, view.seat, width)
    yield from _mausoleum(board, view.seat, width)
    yield from _track(board, width)
    if not view.over:
        yield from _rewards(board, width)
    yield from _families(board, names, width)
    if view.over:
        yield from _final_scores(board, names, view.winners, width)
        return
    shown = view.seat or view.to_act[0]
    yield from _regions(board.families[shown - 1], "Your regions" if view.seat else f"Regions of #{shown}", width)
    yield from _court(board, width)


def _marks(seats: Sequence[int], room: int = 0) -> str:
    """Pieces by their seats, and a dot for each free space."""
    return spaced([*(f"#{seat}" for seat in seats), *"·" * (room - len(seats))])


def _flow(lead: str, items: Sequence[str], width: int, style: str = "") -> Lines:
    """Items beside a lead, breaking lines between them. Seat marks take their seat's colour."""
    rows: list[str] = []
    for item in items:
        if rows and len(lead) + len(rows[-1]) + len(item) + 3 <= width:
            rows[-1] += f" │ {item}"
        else:
            rows.append(item)
    for index, row in enumerate(rows):
        start = " " * len(lead) if index else lead
        for line in [Text(start + row, style)] if len(start + row) <= width else hanging(start, row, width, style):
            at = -1
            while (at := line.plain.find("#", at + 1)) >= 0:
                line.stylize(SEAT_STYLES[int(line.plain[at + 1]) - 1], at, at + 2)
            yield line


def _lead(name: str, regions: Sequence[Record]) -> str:
    return name.ljust(max(len(region["region"]) for region in regions) + 2)


def _map(board: Board, width: int) -> Lines:
    for region in board.map:
        seats, lead = region["governors"], _lead(region["region"], board.map)
        items = [f"governors {_marks(seats, region['governor_spaces'])}"]
        if len(region["majority"]) > 1:
            items.append(f"#{region['majority'][0]} leads")
        if len(seats) < region["governor_spaces"]:
            early = region["governor_tile_uses"]
            bonus = in_brief(region["governor_tile"]["effect"]) if early else f"{region['late_governor_vp']} VP"
            items.append(f"the next gets {bonus}")
        yield from _flow(lead, items, width)
        spaces = [
            f"{each['space']}: " + (f"#{each['owner']}" if each["owner"] else in_brief(each["tile"]["effect"]))
            for each in region["palaces"]
        ]
        yield from _flow(" " * len(lead) + "palaces   ", spaces, width)


def _wall(board: Board, seat: int | None, width: int) -> Lines:
    yield heading("Great Wall", f"scores at the end, counting up to {board.wall[0]['cap']}", width)
    for section in board.wall:
        builders = _marks(section["builders"], section["room"]).ljust(3 * section["room"] - 1)
        rule = f"{section['vp_each']} VP per {metric_words(section['metric'])[0]}"
        items = [f"{rule} (you: {section['worth'][seat - 1]})" if seat else rule]
        if section["emperor_tile"]:
            items.append(f"Emperor: {in_brief(section['emperor_tile']['effect'])}")
        yield from _flow(f"{section['section']}  cost {section['cost']}  {builders}  ", items, width)


def _mausoleum(board: Board, seat: int | None, width: int) -> Lines:
    yield heading("Mausoleum", f"{board.line_vp} VP a full row or column" + " · ✓ you qualify" * bool(seat), width)
    size = (width - 6) // 3
    for first in (0, 3, 6):
        cells = [list(_objective(tile, seat, size)) for tile in board.mausoleum[first : first + 3]]
        for index in range(max(map(len, cells))):
            row = [cell[index] if index < len(cell) else Text() for cell in cells]
            for line in row:
                line.pad_right(size - line.cell_len)
            yield Text(" │ ").join(row)


def _objective(tile: Record, seat: int | None, size: int) -> Iterator[Text]:
    met = seat in tile["met_by"] and seat not in tile["soldiers"] and tile["free_spots"]
    spots = spaced([*(f"#{owner}" for owner in tile["soldiers"]), *(f"[{vp}]" for vp in tile["free_spots"])])
    yield from hanging("", f"{tile['id']} {spots}{' ✓' if met else ''}", size, GOOD if met else STRONG)
    for metric, least in tile["needs"].items():
        yield from hanging("  ", needs_words({metric: least}).replace("your ", ""), size)
    if tile["token"]:
        yield from hanging("  ", f"first: {in_brief(tile['token']['effect'])}", size, DIM)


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


def _families(board: Board, names: Sequence[str], width: int) -> Lines:
    yield heading("Families", "`describe seat N` shows one in full", width)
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


def _regions(side: Record, title: str, width: int) -> Lines:
    yield heading(title, "each is next to those above and below", width)
    for region in side["regions"]:
        state = " REVOLT" if region["revolt"] else " dormant" if region["dormant"] else ""
        lead, people = _lead(region["region"], side["regions"]), officials_words(region["officials"])
        items = [f"unrest {region['unrest']}{state}", counted(region["workers"], "worker"), ", ".join(people)]
        yield from _flow(lead, list(filter(None, items)), width, BAD if state else "")
        cards = [f"{card['id']} {_ability(card)}" for card in region["cards"]]
        yield from _flow(" " * len(lead), cards, width, DIM if state else "")
    if side["master"]:
        yield from hanging("", f"{side['master']['id']} {_ability(side['master'])}", width)


def _court(board: Board, width: int) -> Lines:
    for tile in board.starting_tiles:
        yield from hanging(f"Starting tile {tile['id']}: ", in_brief(tile["effect"]), width, STRONG)
    if board.phase != "play":
        return
    yield heading("Court", f"top card {board.court[-1]}" if board.court else "empty: any card is approved", width)
    higher = [action for action in ACTIONS if action not in board.lower_actions]
    rule = f"lower for {', '.join(board.lower_actions) or 'nothing'}; higher for {', '.join(higher) or 'nothing'}"
    yield from hanging("Approval: ", rule, width, DIM)
    if not board.hand:
        return
    yield heading("Your hand", "✓ the Emperor would approve", width)
    for card in board.hand:
        approved = [action for action in card["approved_for"] if action in board.open_actions]
        verdict = f"✓ {spaced(approved)}" if approved else "no approval"
        yield from _flow(f"{card['id']:>3} {card['deck']:9}", [_ability(card).ljust(30), verdict], width)
    yield from hanging("Actions open to you: ", listed(board.open_actions), width)


def _final_scores(board: Board, names: Sequence[str], winners: Sequence[int], width: int) -> Lines:
    yield heading("Final scores", "", width)
    rows = [column_titles("", "Play", "Governors", "Elixir", "Lines", "Walls", "Entrance", "Total", "")]
    for side in board.families:
        total, note = Text(str(side["total"]), STRONG), Text("wins" if side["seat"] in winners else "", GOOD)
        rows.append([_name(names, side["seat"]), *map(str, side["subtotals"].values()), total, note])
    yield from columns(rows, "<>>>>>>><")
