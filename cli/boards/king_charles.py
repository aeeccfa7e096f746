"""Unhappy King Charles!: the score, the map by region, both sides' forces, and the viewer's hand."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.text import Text

from ...engines.king_charles.view import AreaView, Board, ForceView, Pieces, RegionView, SideView
from ...engines.seats import labels
from ...engines.words import counted
from ...saves.view import View
from . import BAD, DIM, SEAT_STYLES, STRONG, column_titles, columns, fit, hanging, heading, name_width

STYLES = {"royalist": SEAT_STYLES[0], "parliament": SEAT_STYLES[1], None: DIM}
LETTERS = {"royalist": "R", "parliament": "P", None: "·"}
FLAGS = {"royalist": "▲", "parliament": "■"}
LEGEND = "R P · control  1-3 fortress  $ economic  + recruits  ▲ ■ troops  ! siege"
NARROWEST_PANEL = 24

Rows = Sequence[Sequence[str | None]]


def draw(view: View, width: int) -> Iterator[Text | str]:
    board: Board = view.board
    when = f"turn {board.turn} of {board.last_turn}, {board.date}"
    yield heading("Unhappy King Charles!", fit(f"{when} · {board.phase.replace('-', ' ')}", 51).rstrip(), width)
    yield from _standings(board, labels(view.players), width)
    yield from _map(board, width)
    yield from hanging("", LEGEND, width, DIM)
    for seat, side in enumerate(board.sides, 1):
        yield from _forces(board, side, seat == view.seat, width)
    if board.hand:
        yield heading("Your hand", "", width)
        yield from _hand(board, board.sides[(view.seat or 1) - 1].side, width)
    if board.force:
        yield from _force(board, board.force, view.seat, width)
    for warning in board.warnings:
        yield from hanging("! ", warning, width, BAD)


def _standings(board: Board, names: Sequence[str], width: int) -> Iterator[Text]:
    rows = [column_titles("", "", "Score", "Minimum", "Regions", "Economic", "Cards", "Pool")]
    for name, side in zip(names, board.sides, strict=True):
        style, regions = STYLES[side.side], sum(region.control == side.side for region in board.regions)
        figures = map(str, (side.minimum, regions, side.economic, side.hand_size, side.pool))
        title = Text(f"{FLAGS[side.side]} {side.side.title()}", style)
        rows.append([title, Text(fit(name, name_width(names)), style), Text(str(side.score), STRONG), *figures])
    shown = len(rows[0]) if width >= 76 else 4
    yield from columns([row[:shown] for row in rows], "<<>>>>>>"[:shown])
    notes = [f"Parliament must end {board.final_margin} ahead", f"{counted(board.pile, 'card')} in the pile"]
    notes += [flag for flag in board.flags if flag != "war"] if "war" in board.flags else ["no war yet"]
    yield from hanging("", " · ".join(notes), width, DIM)


# The map


def _map(board: Board, width: int) -> Iterator[Text]:
    cells = {area.id: _label(board, area) for area in board.areas}
    bands: list[list[tuple[str, Rows]]] = [[(panel.region, panel.rows) for panel in band] for band in board.layout]
    laid_out = [region for band in bands for region, _ in band]
    bands += [[(region.id, [])] for region in board.regions if region.id not in laid_out]
    regions = {region.id: region for region in board.regions}
    for band in bands:
        for group in [band] if width // len(band) > NARROWEST_PANEL else [[panel] for panel in band]:
            size = (width + 1) // len(group) - 1
            panels = [_panel(board, regions[region], rows, cells, size) for region, rows in group]
            for index, parts in enumerate(zip_longest(*panels, fillvalue=Text())):
                line = Text()
                for column, part in enumerate(parts):
                    line.append(("│" if index else "┬") if column else "", DIM)
                    line.append_text(part).append(" " * (size - part.cell_len))
                yield line


def _label(board: Board, area: AreaView) -> Text:
    troops = [side.side for side in board.sides for stack in side.stacks if stack.area == area.id]
    marks = "$" * area.economic + "+" * (area.control in area.recruit)
    style = STYLES[area.control]
    label = Text(f"{LETTERS[area.control]}{area.fortress or ''} {area.id}{marks}", style)
    for side in troops:
        label.append(FLAGS[side], f"{STRONG} {STYLES[side]}")
    if any(siege.area == area.id for siege in board.sieges):
        label.append("!", f"{STRONG} {BAD}")
    return label


def _panel(board: Board, region: RegionView, rows: Rows, cells: dict[str, Text], width: int) -> list[Text]:
    counts = f"R{region.royalist} P{region.parliament} need {region.needed}"
    owner = f" {FLAGS[region.control]}" if region.control else ""
    title = Text.assemble(("─ " * (width > 30), DIM), (region.id.title() + owner, STRONG), f" {counts} ")
    title.append("─" * (width - title.cell_len), DIM)
    title.truncate(width)
    placed = {area for row in rows for area in row}
    others = [area.id for area in board.areas if area.region == region.id and area.id not in placed]
    across = max(1, width // 16)
    rows = [*rows, *(others[first : first + across] for first in range(0, len(others), across))]
    return [title, *(line for row in rows for line in _row([cells[area] if area else None for area in row], width))]


def _row(cells: Sequence[Text | None], width: int) -> Iterator[Text]:
    """Each label at its share of the width, nudged aside by its neighbours; too many for one line take two."""
    present = [(index, cell) for index, cell in enumerate(cells) if cell]
    needed = sum(cell.cell_len + 1 for _, cell in present) - 1
    if needed > width and len(present) > 1:
        half = present[len(present) // 2][0]
        yield from _row([*cells[:half], *[None] * (len(cells) - half)], width)
        yield from _row([*[None] * half, *cells[half:]], width)
        return
    line = Text()
    for index, cell in present:
        start = min(index * width // len(cells) + (not index), width - needed)
        line.append(" " * max(start - line.cell_len, 1 if line else 0)).append_text(cell)
        needed -= cell.cell_len + 1
    line.truncate(width)
    yield line


# The forces


def _pieces(pieces: Pieces, own: bool) -> str:
    generals = [
        f"{man.id} {man.strategy}/{man.battle}/{man.command}{' (halted)' * man.halted}" for man in pieces.generals
    ]
    types = ", ".join(f"{number} {kind}" for kind, number in pieces.types.items())
    troops = types if own else counted(pieces.brigades, "brigade") + (f" (seen: {types})" if types else "")
    return " + ".join(filter(None, (", ".join(generals), troops if pieces.brigades else "")))


def _forces(board: Board, side: SideView, own: bool, width: int) -> Iterator[Text]:
    yield heading(f"{FLAGS[side.side]} {side.side.title()}", "generals: strategy/battle/command" * (width > 52), width)
    lead = max([len(stack.area) for stack in side.stacks] + [8]) + 1
    sieges = {siege.area: siege for siege in board.sieges}
    for stack in sorted(side.stacks, key=lambda stack: not stack.generals):
        if stack.generals or own or stack.types or stack.area in sieges:
            text = _pieces(stack, own)
            if siege := sieges.get(stack.area):
                role = "besieged" if siege.besieger != side.side else "investing" if siege.invested else "besieging"
                text += f" · {role}, {siege.points} of {siege.resistance} points"
            yield from hanging(stack.area.ljust(lead), text, width)
    unled = [stack for stack in side.stacks if not (stack.generals or own or stack.types or stack.area in sieges)]
    due = [group for group in side.waiting if group.due <= min(board.turn + 1, board.last_turn)]
    lines = {
        "unled": [f"{stack.area} {stack.brigades}" for stack in unled],
        "coming": [f"{_pieces(group, own)} ({group.region}, turn {group.due})" for group in due],
        "notables": [
            f"{each.id} at {each.seat}{'' if each.active else ' (dormant)'}{' (raided)' * each.raided}"
            for each in side.notables
        ],
        "holds": [] if own else side.known_cards,
    }
    for title, items in lines.items():
        if items:
            yield from hanging(title.ljust(lead), ("; " if title == "coming" else ", ").join(items), width, DIM)


def _hand(board: Board, side: str, width: int) -> Iterator[Text]:
    lead = min(max(len(card.id) for card in board.hand), 24) + 2
    for card in board.hand:
        if card.kind in ("ops", "core"):
            text = card.text
        elif card.kind == "mandatory":
            text = f"must be played this turn, for {card.side}: {card.text}"
        elif card.side in (side, "either"):
            text = f"1 point, or {card.kind}: {card.text}"
        else:
            text = f"1 point (the enemy's {card.kind} card)"
        yield from hanging(card.id.ljust(lead), text, width)


def _force(board: Board, force: ForceView, viewer: int | None, width: int) -> Iterator[Text]:
    own = viewer is not None and board.sides[viewer - 1].side == force.side
    yield heading("On the march", f"at {force.area}, {counted(force.points, 'point')} left", width)
    yield from hanging(f"{FLAGS[force.side]} ", f"{_pieces(force, own)} (limit {force.limit})", width)
    areas = {area.id: area for area in board.areas}
    exits = [_label(board, areas[area]).append(" (rough)" * (cost > 1), DIM) for area, cost in force.exits.items()]
    yield Text("Next to it:", DIM)
    across = max(1, width // 20)
    for first in range(0, len(exits), across):
        yield from _row([*exits[first : first + across], *[None] * across][:across], width)
