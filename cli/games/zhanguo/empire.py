"""Zhanguo: the parts of the board that every family shares."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.text import Text

from ....engines.words import counted, spaced
from ....engines.zhanguo.view import Board, Record
from ....engines.zhanguo.words.phrases import in_brief, metric_words, needs_words
from ...boards import DIM, GOOD, SEAT_STYLES, STRONG, flow, hanging, heading, marked, padded

Lines = Iterator[Text]
Words = list[str] | None  # of the highlighted move, if it concerns this part


def seat_marks(seats: Sequence[int], room: int = 0) -> str:
    """Pieces by their seats, and a dot for each free space."""
    return spaced([*(f"#{seat}" for seat in seats), *"·" * (room - len(seats))])


def seat_flow(lead: Text | str, items: Sequence[Text | str], width: int, style: str = "") -> Lines:
    """Seat marks take their seat's colour."""
    for line in flow(lead, items, width):
        line.style, at = style, -1
        while (at := line.plain.find("#", at + 1)) >= 0:
            line.stylize(SEAT_STYLES[int(line.plain[at + 1]) - 1], at, at + 2)
        yield line


def region_lead(name: str, regions: Sequence[Record], is_target: bool) -> Text:
    return padded(marked(name, is_target), max(len(region["region"]) for region in regions) + 2)


def governors(board: Board, target: Words, width: int) -> Lines:
    yield heading("Governors", "", width)
    for region in board.map:
        seats = region["governors"]
        items = [seat_marks(seats, region["governor_spaces"])]
        if len(region["majority"]) > 1:
            items.append(f"#{region['majority'][0]} leads")
        if len(seats) < region["governor_spaces"]:
            early = region["governor_tile_uses"]
            bonus = in_brief(region["governor_tile"]["effect"]) if early else f"{region['late_governor_vp']} VP"
            items.append(f"the next gets {bonus}")
        yield from seat_flow(region_lead(region["region"], board.map, target == [region["region"]]), items, width)


def palaces(board: Board, target: Words, width: int) -> Lines:
    yield heading("Palaces", "", width)
    for region in board.map:
        spaces = [
            marked(
                f"{each['space']}: " + (f"#{each['owner']}" if each["owner"] else in_brief(each["tile"]["effect"])),
                (target or [])[:2] == [region["region"], str(each["space"])],
            )
            for each in region["palaces"]
        ]
        yield from seat_flow(region_lead(region["region"], board.map, False), spaces, width)


def wall(board: Board, seat: int | None, target: Words, width: int) -> Lines:
    left = f" · you have {counted(board.families[seat - 1]['walls_left'], 'wall')} left" if seat else ""
    yield heading("Great Wall", f"scores at the end, counting up to {board.wall[0]['cap']}{left}", width)
    for section in board.wall:
        builders = seat_marks(section["builders"], section["room"]).ljust(3 * section["room"] - 1)
        rule = f"{section['vp_each']} VP per {metric_words(section['metric'])[0]}"
        items = [f"{rule} ({section['worth'][seat - 1]} VP for you now)" if seat else rule]
        if section["emperor_tile"]:
            items.append(f"Emperor: {in_brief(section['emperor_tile']['effect'])}")
        number = marked(str(section["section"]), (target or [])[:1] == [str(section["section"])])
        lead = padded(number, 2).append(f" cost {section['cost']} {builders} ")
        yield from seat_flow(lead, items, width)


def _mausoleum_heading(board: Board, seat: int | None, width: int) -> Text:
    return heading(
        "Mausoleum", f"{board.line_vp} VP a full row or column" + (" · ✓ you qualify" if seat else ""), width
    )


def brief_mausoleum(board: Board, seat: int | None, target: Words, width: int) -> Lines:
    """Draw the mausoleum without what each tile needs."""
    yield _mausoleum_heading(board, seat, width)
    yield from _grid([[_spots(tile, seat, target)] for tile in board.mausoleum], width)


def mausoleum(board: Board, seat: int | None, target: Words, width: int) -> Lines:
    yield _mausoleum_heading(board, seat, width)
    yield from _grid([[_spots(tile, seat, target), *_needs(tile)] for tile in board.mausoleum], width)


def _grid(tiles: Sequence[list[Text]], width: int) -> Lines:
    size = (width - 6) // 3
    for first in (0, 3, 6):
        cells = [[line for text in tile for line in flow("", [text], size)] for tile in tiles[first : first + 3]]
        for row in zip_longest(*cells, fillvalue=Text()):
            yield Text(" │ ").join(padded(line, size) for line in row)


def _spots(tile: Record, seat: int | None, target: Words) -> Text:
    met = seat in tile["met_by"] and seat not in tile["soldiers"] and tile["free_spots"]
    spots = spaced([*(f"#{owner}" for owner in tile["soldiers"]), *(f"[{vp}]" for vp in tile["free_spots"])])
    return marked(Text(f"{tile['id']} {spots}{' ✓' if met else ''}", GOOD if met else STRONG), target == [tile["id"]])


def _needs(tile: Record) -> Lines:
    for metric, least in tile["needs"].items():
        yield Text(needs_words({metric: least}).replace("your ", ""))
    if tile["token"]:
        yield Text(f"first: {in_brief(tile['token']['effect'])}", DIM)


def track(board: Board, width: int) -> Lines:
    yield heading("Elixir", f"spaces 0-{len(board.track) - 1}", width)
    bonuses: dict[str, list[int]] = {}
    steps = []
    for number, space in enumerate(board.track):
        if space["effect"]:
            bonuses.setdefault(in_brief(space["effect"]), []).append(number)
        if not number or space["multiplier"] != board.track[number - 1]["multiplier"]:
            steps.append(f"{number}+ ×{space['multiplier']}")
    yield from seat_flow("", [f"{bonus} on {spaced(numbers)}" for bonus, numbers in bonuses.items()], width)
    yield from hanging("VP per alchemist card, by space: ", ", ".join(steps), width)


def rewards(board: Board, width: int) -> Lines:
    supply = board.supply
    stock = f"{counted(supply['workers'], 'worker')}, tokens {'/'.join(map(str, supply['tokens'].values()))}"
    yield heading("Rewards", f"for most tokens · supply {stock}", width)
    now = max(board.round, 1)
    for reward in board.rewards:
        leader = f"#{reward['ranking'][0]}" if reward["ranking"] else "·"
        items = [("settled: " if reward["settled"] else "") + in_brief(reward["effects"][now - 1])]
        items += [f"next: {in_brief(effect)}" for effect in reward["effects"][now : now + 1]]
        yield from seat_flow(f"{reward['deck']:9}{leader:3}", items, width)
