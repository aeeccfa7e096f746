"""What a pack's types cannot say (E11.1 to E11.4)."""

import re

from ..pack_errors import PackError, check_known
from ..words import counted, listed, plain, quote, spaced
from .pack import FLIP, MODES, NAME, YELLOW, Card, RallyPack
from .rules.course import AHEAD, LANES, SIGNS, WALL, Course, name_of

_FIGURES: dict[str | None, tuple[str, ...]] = {
    **dict.fromkeys([None, *MODES], ("points",)),
    "cow": ("cows", "range"),
    "mouse": ("range", "retreat"),
    "tiger": ("retreat", "forest_retreat"),
    "charmer": ("keep",),
    "monkey": (),
    "bazaar": (),
}
_SEATS = 6


def check_pack(pack: RallyPack) -> None:
    named = {"name": [pack.name], "cards": [*pack.cards], "segments": [*pack.segments], "courses": [*pack.courses]}
    for field, names in named.items():
        for name in names:
            if not re.fullmatch(NAME, name):
                fault = f"{quote(name)} must be 1 to 16 lower-case letters and digits, beginning with a letter"
                raise PackError(field, fault, "E11.3")
    _check_cards(pack)
    for name, lanes in pack.segments.items():
        _check_segment(f"segments.{name}", lanes)
    for name in pack.courses:
        _check_course(pack, name)
    for count in range(2, _SEATS + 1):
        homes = [name for name, layout in pack.courses.items() for each in layout.default_for if each == count]
        if len(homes) != 1:
            fault = f"{count} players must be in exactly one default_for, but are in {listed(homes) or 'none'}"
            raise PackError("courses", fault, "E11.3")


def _check_cards(pack: RallyPack) -> None:
    for name, card in pack.cards.items():
        _check_card(f"cards.{name}", card)
        if card.keep >= pack.hand_size:
            raise PackError(f"cards.{name}.keep", f"it must be less than hand_size, {pack.hand_size}", "E11.3")
    if all(card.colour == YELLOW for card in pack.cards.values()):
        raise PackError("cards", "at least one card must be green or purple", "E11.3")
    if len(pack.deck) < (least := _SEATS * pack.hand_size + 12):
        fault = f"hands of {pack.hand_size} need at least {least} cards, and there are {len(pack.deck)}"
        raise PackError("cards", fault, "E11.3")


def _check_card(field: str, card: Card) -> None:
    if (card.colour == YELLOW) != (card.effect is not None):
        fault = f"a {card.colour} card has no effect" if card.effect else "a yellow card needs an effect"
        raise PackError(f"{field}.effect", fault, "E11.1")
    blank = Card(card.colour, card.count)
    for figure in ("points", "cows", "range", "retreat", "forest_retreat", "keep"):
        given = getattr(card, figure) != getattr(blank, figure)
        if given != (figure in _FIGURES[card.effect]):
            fault = f"a {card.effect or card.colour} card {'does not take' if given else 'needs'} this figure"
            raise PackError(f"{field}.{figure}", fault, "E11.1")


def _check_segment(field: str, lanes: list[str]) -> None:
    for letter, lane in zip(LANES, lanes, strict=False):
        if not lane:
            raise PackError(field, f"lane {letter} is empty", "E11.2")
        if len(lane) != len(lanes[0]):
            fault = f"lane {letter} has {counted(len(lane), 'space')}, but lane a has {len(lanes[0])}"
            raise PackError(field, fault, "E11.2")
        for column, sign in enumerate(lane, 1):
            if sign not in SIGNS:
                raise PackError(field, f"{letter}{column} is '{plain(sign)}', not one of {spaced(SIGNS)}", "E11.2")


def _check_course(pack: RallyPack, name: str) -> None:
    field = f"courses.{name}"
    parts = [each.removesuffix(FLIP) for each in pack.courses[name].segments]
    for index, part in enumerate(parts):
        check_known(f"{field}.segments[{index}]", part, pack.segments, "segment", "E11.4")
        lanes, first = len(pack.segments[part]), len(pack.segments[parts[0]])
        if lanes != first:
            fault = f"{part} has {lanes} lanes, but {parts[0]} has {first}"
            raise PackError(f"{field}.segments[{index}]", fault, "E11.4")
    length = sum(len(pack.segments[part][0]) for part in parts)
    if not 10 <= length <= 200:
        raise PackError(field, f"it has {counted(length, 'column')}, and needs 10 to 200", "E11.4")
    homes = [(part, column) for part in parts for column in range(1, len(pack.segments[part][0]) + 1)]
    course = Course(name, pack.drawing(name))
    if found := _misplaced(course, len(pack.segments[parts[0]][0])) or _trap(course):
        space, fault = found
        part, column = homes[space // AHEAD - 1]
        raise PackError(field, f"{name_of(space)} (column {column} of {part}) {fault}", "E11.4")
    if len(course.starts) != _SEATS:
        raise PackError(field, f"it has {counted(len(course.starts), 'start space')} (S), and needs six", "E11.4")


def _misplaced(course: Course, first_width: int) -> tuple[int, str] | None:
    for start in course.starts:
        if start // AHEAD > first_width:
            return start, "is a start space outside the first segment"
    for spaces, most, what in ((course.cows, 20, "cow"), (course.holes, 40, "mouse hole")):
        if len(spaces) > most:
            return spaces[most], f"is one {what} more than the {most} allowed"
        if spaces and course.starts and spaces[0] // AHEAD <= course.starts[-1] // AHEAD:
            return spaces[0], f"is a {what}, and must lie in a higher column than every start space"
    return None


def _trap(course: Course) -> tuple[int, str] | None:
    columns = {top: course.terrain[top : top + AHEAD] for top in range(AHEAD, course.finish, AHEAD)}
    for top, column in columns.items():
        if not column.strip(WALL):
            return top + 1, "is in a column that is all wall"
    for top, column in columns.items():
        for stretch in re.finditer(f"[^{WALL}]+", column):
            if not course.terrain[top + AHEAD + stretch.start() : top + AHEAD + stretch.end()].strip(WALL):
                return top + stretch.start(), "is a trap: walls bar every way ahead from it"
    return None
