"""Cards, spaces, courses and racers in plain English, from the pack's own figures."""

from typing import TYPE_CHECKING

from ...glossary import Glossary
from ...seats import fold
from ...words import counted, listed, spaced
from ..pack import GREEN, PURPLE, Card, RallyPack
from ..rules.course import COW, LANES, TERRAIN, Course, name_of
from ..rules.hands import known
from .phrases import summary

if TYPE_CHECKING:
    from ..game import ElephantRally

_BAND = 70  # columns of a course drawn on one line
_PAIRING = " Played before a green card, it adds that card's points to one such move; after one, it moves apart (E6.2)."
_AHEAD = "A trick works only in the columns ahead of you, except under rules version 1 (E7.9)."
_EFFECTS = {
    None: "Move {points} straight ahead, pushing elephants and dodging obstacles (E5.2).",
    "mango": "Move {points} in the ordinary way (E6.3)." + _PAIRING,
    "diagonal": "Move {points}, choosing ahead, ahead-left or ahead-right for each step (E6.4)." + _PAIRING,
    "charge": "Move {points}, pushing cows as well as elephants, so long as cows land on pasture (E6.5)." + _PAIRING,
    "carpet": "Fly up to {0.points} along your lane, over everything, to the farthest free space (E6.6)." + _PAIRING,
    "cow": "Move up to {cows}, each to free pasture at most {0.range} columns and {0.range} lanes away (E7.3).",
    "mouse": "Put the mouse on any hole without an elephant. Every elephant that it can reach in that column or the "
    "{0.range} before it retreats {0.retreat} (E7.4).",
    "tiger": "A rival retreats {0.retreat}, or {0.forest_retreat} if they stand on forest (E7.5).",
    "charmer": "Give a cobra chip to a rival who has none. After their next turn's draw they discard down to "
    "{0.keep} (E7.6).",
    "monkey": "Take a random card from a rival's hand (E7.7).",
    "bazaar": "Take any card but a bazaar from the discard pile (E7.8).",
}

_WORDS = {
    "win, line, finish": "The first elephant over the finish line wins, even if a rival pushed it there (E9.1, E9.2).",
    "dodge, dead end": "A blocked elephant steps sideways, at a point a lane, until it can go on. If it cannot, that "
    "is a dead end, and the rest of its move is lost (E5.4, E5.5).",
    "sunset": "If nobody has crossed after the last round, whoever is farthest ahead wins (E9.4).",
    "green, yellow, purple, play, card, hand": "A turn's play is a green card, a yellow card, one of each, or a purple "
    "alone (E3.1).",
    "boxed, boxed in": "An elephant is boxed in when it can neither step ahead nor dodge (E5.5).",
    "lane, column": "Lanes have letters, and run towards the finish. Columns have numbers: c12 is lane c, column 12.",
    "trick, ahead": _AHEAD,
    "retreat": "An elephant that retreats goes back along its lane, away from the finish.",
    "push, pushing": "An elephant that steps into others pushes the whole line of them, if there is room (E5.1).",
    "fly": "To fly is to go along your lane over everything, to the farthest free space in range (E6.6).",
    "stall, stop, bonus": "Stop at a mango stall (m) or a carpet stall (k), by ending a card's move there, for a "
    "bonus, once a turn (E8.4).",
    "point": "A point moves an elephant one step: ahead, or sideways to dodge an obstacle (E5.2).",
    "discard, pile, draw, draw pile, discard pile": "In place of playing you may discard any cards. After each turn "
    "you fill your hand from the draw pile. Cards played or discarded lie face up, and are shuffled when it runs out "
    "(E3.6, E3.7).",
    "supply": "The supply holds the cobra chips that nobody has (E7.6).",
    "to go": "How many columns an elephant must still gain to cross the finish line.",
    "elephant, rival": "Each player races one elephant, shown as # and their seat.",
    "round, turn": "A round is a turn for each player. In a turn you play, discard or pass, and then draw (E3.1).",
    "pass": "`pass` ends your turn with no card played or discarded (E3.2).",
    "done": "`done` plays no second card, discards no more, or moves no more cows.",
    "step, steering": "With a diagonal card you steer each step: `step ahead`, `step left` or `step right` (E6.4).",
    "target": "`target SEAT` picks the rival for a tiger, a snake charmer or a monkey.",
    "take": "`take CARD` picks the card that a bazaar brings from the discard pile (E7.8).",
    "to": "`to SPACE` says where the cow that you picked goes (E7.3).",
}


class ElephantRallyGlossary(Glossary["ElephantRally", RallyPack]):
    def ids(self) -> list[str]:
        pack = self.pack
        return list(dict.fromkeys([*pack.cards, *_terms(pack), *pack.courses]))

    def titles(self) -> dict[str, str]:
        return {name: card.title for name, card in self.pack.cards.items()}

    def terms(self) -> dict[str, str]:
        return _WORDS

    def card(self, name: str) -> tuple[str, str]:
        card = self.pack.cards[name]
        return card.title, f"{card.colour}: {summary(card)}" if card.effect else summary(card)

    def describe(self, name: str) -> str | None:
        """With no game at hand, a space is named with its course: `village c12`."""
        pack, terms = self.pack, _terms(self.pack)
        signs = {sign.lower(): word for sign, word in TERRAIN.items()} | {"hole": "mouse hole", "start": "start space"}
        parts = [terms.get(signs.get(name, name))]
        if name in pack.cards:
            parts.append(_card(name, pack.cards[name]))
        course, _, space = name.partition(" ")
        if course in pack.courses:
            parts.append(_space(pack, pack.course(course), space) if space else _course(pack, course))
        return "\n".join(filter(None, parts)) or None

    def describe_now(self, game: "ElephantRally", name: str, seat: int | None) -> str | None:
        state, pieces = game.state, game.state.pieces
        parts = [_space(game.pack, game.course, name)]
        if space := game.course.find(name):
            standing = {at: f"{who}'s elephant" for at, who in zip(pieces.elephants, game.names, strict=True)}
            standing |= dict.fromkeys(pieces.cows, "A cow") | {pieces.mouse: "The mouse"}
            parts.append(f"{standing.get(space, 'Nothing')} stands there.")
        if name in game.pack.cards:
            mine = f", {state.hands[seat - 1].count(name)} in your hand" if seat else ""
            parts.append(f"Now: {state.discards.count(name)} in the discard pile{mine}.")
        for racer, who in enumerate(game.names, 1):
            if fold(name) in (fold(who), str(racer), f"seat {racer}"):
                parts.append(_racer(game, racer, seat))
        return "\n".join(filter(None, parts)) or None


def _terms(pack: RallyPack) -> dict[str, str]:
    once = "One bonus a turn, and none for an elephant that is pushed here (E8.4)."
    return {
        "road": "Road (.): open ground (E8.2).",
        "wall": "Wall (#): nothing enters it, though a carpet flies over (E8.2).",
        "start space": "Start space (S): elephants begin on these. Cows may not stand here (E8.2).",
        "mouse hole": "Mouse hole (o): road for elephants, unless the mouse (M) is there. Barred to cows (E8.2).",
        "forest": "Forest (t): as road, but a tiger drives an elephant back by its forest figure (E7.5).",
        "mango stall": f"Mango stall (m): end a card's move here to move {pack.mango_stall} more. {once}",
        "carpet stall": f"Carpet stall (k): end a card's move here to fly {pack.carpet_stall} more. {once}",
        "pasture": "Pasture: any space but a wall, a start space or a mouse hole. Cows stand only there (E1.6).",
        "cobra": "Cobra: its holder discards after their next turn's draw, and the chip then goes back (E7.6).",
    }


def _card(name: str, card: Card) -> str:
    effect = _EFFECTS[card.effect].format(card, points=counted(card.points, "point"), cows=counted(card.cows, "cow"))
    company = {GREEN: "alone or with one yellow card", PURPLE: "alone"}.get(card.colour, "alone or with one green card")
    aim = f"\n{_AHEAD}" * (card.effect in ("cow", "mouse", "tiger", "charmer", "monkey"))
    return f"Card {name} ({card.colour}, {card.count} in the deck), played {company}.\n{effect}{aim}"


def _course(pack: RallyPack, name: str) -> str:
    course, usual = pack.course(name), listed(pack.courses[name].default_for, "or")
    size = f"{course.length} columns, {len(course.lanes)} lanes and {counted(len(course.cows), 'cow')} ({COW})"
    lines = [f"Course {name}: {size}" + f"; the usual one for {usual} players" * bool(usual) + "."]
    for first in range(0, course.length, _BAND):
        lines.append(f"From column {first + 1}:")
        lines += [
            f"{letter} {lane[first : first + _BAND]}" for letter, lane in zip(LANES, pack.drawing(name), strict=False)
        ]
    return "\n".join(lines)


def _space(pack: RallyPack, course: Course, name: str) -> str | None:
    space = course.find(name)
    return f"Space {name} of {course.name}. {_terms(pack)[TERRAIN[course.terrain[space]]]}" if space else None


def _racer(game: "ElephantRally", seat: int, viewer: int | None) -> str:
    state, space = game.state, game.state.pieces.elephants[seat - 1]
    where = "is not placed" if not space else "has crossed" if space > game.course.finish else f"is on {name_of(space)}"
    seen = state.hands[seat - 1] if seat == viewer else known(state, seat, viewer)
    cards = counted(len(state.hands[seat - 1]), "card") + f", among them {spaced(seen)}" * bool(seen)
    cobra = "" if state.chips[seat - 1] is None else f" A cobra will leave them {state.chips[seat - 1]}."
    return f"{game.names[seat - 1]} (seat {seat}) {where} and holds {cards}.{cobra}"
