"""Unhappy King Charles!: the score, the map where the action is, every area, both sides' forces, and the hand."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.text import Text

from ....engines.king_charles.view import Board, CardView, ForceView, Pieces, SideView
from ....engines.seats import labels
from ....engines.words import counted
from ....saves.view import View
from ...boards import DIM, STRONG, column_titles, columns, fit, flow, frame, hanging, heading, marked, name_width
from ...boards.part import ASKED, MUST, NEEDED, SPARE, USEFUL, Canvas, Part
from .areas import FLAGS, STYLES, all_areas, area_label, overview, tally
from .focus import areas_named, areas_offered, place_in_question

_FEW_AREAS = 8  # among the moves; more than these are not listed at the prompt
_WHOLE_MAP = 40  # lines
_PLAIN = ("ops", "core")  # cards that are only their points


def parts(view: View, move: str | None) -> Iterator[Part]:
    board: Board = view.board
    verbs = {each.split()[0] for each in view.moves}
    words = (move or "").split()[1:]
    target = next(iter(areas_named(board, words)), None)
    place = place_in_question(view, target)
    draw = partial(_map, board, place, target)
    own = [
        Part("scores", (MUST, partial(_brief_standings, view)), (USEFUL, partial(_standings, view))),
        Part(
            "map",
            (MUST, Canvas(6, draw)),
            (NEEDED + 2 if "play" in verbs else NEEDED - 2, Canvas(10, draw)),
            (USEFUL - 2, Canvas(14, draw)),
            (USEFUL + 2, Canvas(22, draw)),
            (USEFUL + 4, Canvas(_WHOLE_MAP, draw)),
        ),
        Part("march", (MUST, partial(_force, view, False)), (USEFUL, partial(_force, view, True))),
        Part("options", (NEEDED, partial(_options, view, target))),
        Part("areas", (SPARE, partial(all_areas, board, target))),
    ]
    for seat, side in enumerate(board.sides, 1):
        mine = seat == view.seat
        rank = NEEDED - 3 if mine and verbs & {"general", "intercept"} else USEFUL + 1 - mine
        forces = partial(_forces, board, side, mine, words)
        own.append(Part(side.side, (rank, partial(forces, False)), (USEFUL + 3, partial(forces, True))))
    choosing = NEEDED if verbs & {"play", "combat"} else USEFUL
    own += [
        Part(
            "hand",
            (MUST, partial(_brief_hand, view, words)),
            (choosing, partial(_hand, view, words, False)),
            (choosing + 1, partial(_hand, view, words, True)),
        ),
        Part("warnings", (ASKED, partial(frame.warning_lines, view.warnings))),
    ]
    yield from own
    taken = {part.name for part in own}
    for region in board.regions:
        name = f"region-{region.id}" if region.id in taken else region.id
        yield Part(name, (ASKED, Canvas(6, partial(_close_up, board, region.id, target))))
    yield Part("overview", (ASKED, partial(overview, board, target)))  # last, so that one key leads back to it


def _map(board: Board, place: str, target: str | None, width: int, height: int) -> Iterator[Text]:
    """Draw the whole country if it fits, and otherwise the place in question."""
    from .board_map import LEGEND, draw_country

    key = list(flow("", [Text(entry, DIM) for entry in LEGEND.split("  ")], width, "  "))
    if country := draw_country(board, width, height - len(key), target):
        yield from country + key
    else:
        yield from _close_up(board, place, target, width, height)


def _close_up(board: Board, place: str, target: str | None, width: int, height: int) -> Iterator[Text]:
    from .board_map import LEGEND, draw_map

    region = next((each for each in board.regions if each.id == place), None)
    key = list(flow("", [Text(entry, DIM) for entry in LEGEND.split("  ")], width, "  ")) if height >= 16 else []
    if region:
        yield heading(place.title(), tally(region), width)
    else:
        yield heading(f"Near {place}", "" if key else "R P control  ▲ ■ brigades  * general  (2) in reach", width)
    yield from draw_map(board, place, width, height - 1 - len(key), target)
    yield from key


def _options(view: View, target: str | None, width: int) -> Iterator[Text]:
    """The areas to choose from, where the prompt does not list the moves."""
    board: Board = view.board
    offered = areas_offered(view)
    if len(view.moves) > _FEW_AREAS and offered and not board.force and not view.moves[0].startswith("general"):
        regions = [
            [area.id for area in board.areas if area.region == each.id and area.id in offered] for each in board.regions
        ]
        groups = [
            Text.assemble((f"{region.id.title()}: ", DIM), Text(" ").join(marked(id, id == target) for id in ids))
            for region, ids in zip(board.regions, regions, strict=True)
            if ids
        ]
        yield from flow("Choose from ", groups, width)


def _title(board: Board, width: int) -> Text:
    when = f"turn {board.turn} of {board.last_turn}, {board.date}"
    return heading("Unhappy King Charles!", f"{when} · {board.phase.replace('-', ' ')}", width)


def _brief_standings(view: View, width: int) -> Iterator[Text]:
    yield _title(view.board, width)
    sides = [
        Text.assemble(
            (f"{FLAGS[side.side]} {side.side.title()} {fit(name, 8).rstrip()} ", STYLES[side.side]),
            (str(side.score), STRONG),
            f" (minimum {side.minimum})",
        )
        for name, side in zip(labels(view.players), view.board.sides, strict=True)
    ]
    yield from flow("", sides, width)


def _standings(view: View, width: int) -> Iterator[Text]:
    board: Board = view.board
    names = labels(view.players)
    yield _title(board, width)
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


def _pieces(pieces: Pieces, own: bool) -> str:
    generals = [
        f"{man.id} {man.strategy}/{man.battle}/{man.command}{' (halted)' if man.halted else ''}"
        for man in pieces.generals
    ]
    types = ", ".join(f"{number} {kind}" for kind, number in pieces.types.items())
    troops = types if own else counted(pieces.brigades, "brigade") + (f" (seen: {types})" if types else "")
    return " + ".join(filter(None, (", ".join(generals), troops if pieces.brigades else "")))


def _forces(board: Board, side: SideView, own: bool, named: Sequence[str], full: bool, width: int) -> Iterator[Text]:
    """Draw a side's armies. The brief form has only those with a general."""
    yield heading(
        f"{FLAGS[side.side]} {side.side.title()}", "generals: strategy/battle/command" if width > 52 else "", width
    )
    lead = max([len(stack.area) for stack in side.stacks] + [8]) + 1
    sieges = {siege.area: siege for siege in board.sieges}
    for stack in sorted(side.stacks, key=lambda stack: not stack.generals):
        if stack.generals or (full and (own or stack.types or stack.area in sieges)):
            text = _pieces(stack, own)
            if siege := sieges.get(stack.area):
                role = "besieged" if siege.besieger != side.side else "investing" if siege.invested else "besieging"
                text += f" · {role}, {siege.points} of {siege.resistance} points"
            is_target = any(man.id in named for man in stack.generals)
            yield from flow(stack.area.ljust(lead), [marked(text, is_target)], width)
    if not full:
        return
    unled = [stack for stack in side.stacks if not (stack.generals or own or stack.types or stack.area in sieges)]
    due = [group for group in side.waiting if group.due <= min(board.turn + 1, board.last_turn)]
    lines = {
        "unled": [f"{stack.area} {stack.brigades}" for stack in unled],
        "coming": [f"{_pieces(group, own)} ({group.region}, turn {group.due})" for group in due],
        "notables": [
            f"{each.id} at {each.seat}{'' if each.active else ' (dormant)'}{' (raided)' if each.raided else ''}"
            for each in side.notables
        ],
        "holds": [] if own else side.known_cards,
    }
    for title, items in lines.items():
        if items:
            yield from hanging(title.ljust(lead), ("; " if title == "coming" else ", ").join(items), width, DIM)


def _named(card: CardView, named: Sequence[str]) -> Text:
    title = counted(card.value, "point") if card.kind in _PLAIN and card.value else card.name
    return Text.assemble(marked(title, card.id in named[:1]), (f" ({card.id})", DIM))


def _brief_hand(view: View, named: Sequence[str], width: int) -> Iterator[Text]:
    hand = view.board.hand
    cards = [_named(card, named) if card.kind in _PLAIN else marked(card.name, card.id in named[:1]) for card in hand]
    yield from flow(Text("Your hand: ", STRONG), cards, width, ", ")


def _hand(view: View, named: Sequence[str], full: bool, width: int) -> Iterator[Text]:
    """Draw the hand. The plain operations cards share a line, and in the brief form any other has one."""
    board: Board = view.board
    if not board.hand:
        return
    yield heading("Your hand", "", width)
    side = board.sides[(view.seat or 1) - 1].side
    plain = [card for card in board.hand if card.kind in _PLAIN]
    yield from flow("", [_named(card, named) for card in plain], width, ", ")
    for card in (card for card in board.hand if card not in plain):
        line = _named(card, named).append(f": {_use(card, side)}")
        if not full:
            line.truncate(width, overflow="ellipsis")
        yield line


def _use(card: CardView, side: str) -> str:
    if card.kind == "mandatory":
        return f"must be played this turn, for {card.side}: {card.text}"
    if card.side in (side, "either"):
        return f"1 point, or {card.kind}: {card.text}"
    return f"1 point (the enemy's {card.kind} card)"


def _force(view: View, full: bool, width: int) -> Iterator[Text]:
    board: Board = view.board
    force: ForceView | None = board.force
    if force is None:
        return
    own = view.seat is not None and board.sides[view.seat - 1].side == force.side
    where, troops = (
        f"at {force.area}, {counted(force.points, 'point')} left",
        f"{_pieces(force, own)} (limit {force.limit})",
    )
    if not full:
        yield from hanging(f"{FLAGS[force.side]} ", f"{troops} {where}", width)
        return
    yield heading("On the march", where, width)
    yield from hanging(f"{FLAGS[force.side]} ", troops, width)
    areas = {area.id: area for area in board.areas}
    exits = [
        area_label(board, areas[area]).append(" (rough)" if cost > 1 else "", DIM) for area, cost in force.exits.items()
    ]
    yield from flow(Text("Next to it: ", DIM), exits, width)
