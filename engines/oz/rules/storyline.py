"""Reading the Storyline: filters, statics, Vitality, and what may step or be played."""

from collections.abc import Iterable
from operator import attrgetter
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ..pack import GUARDS, MOVEMENT, VITALITY, Face
from ..state import FRANK, GOAL, LOCATIONS, MOST_CARRIED, Piece, State
from .language import Filter, Instruction

if TYPE_CHECKING:
    from ..game import Oz

Statics = list[tuple[Piece, Instruction]]
_BOARD_ORDER = attrgetter("at", "side", "id")
_GUARDED_AGAINST = ("hurt", "attack", "archive", "return", "push")
_ON_ENTERING = ("bar", "entry")


def in_board_order(pieces: Iterable[Piece]) -> list[Piece]:
    """O1.8."""
    return sorted(pieces, key=_BOARD_ORDER)


def cards_in_play(state: State) -> list[Piece]:
    return [*state.characters, *state.objects, *state.effects]


def pieces_of(state: State, kind: str) -> list[Piece]:
    if kind == "char":
        return state.characters
    return state.locations if kind == "loc" else state.objects if kind == "object" else state.effects


def find(state: State, serial: int) -> Piece | None:
    """The piece, if it is still in the Storyline."""
    if serial:
        for pieces in (state.characters, state.objects, state.effects, state.locations):
            for piece in pieces:
                if piece.serial == serial:
                    return piece
    return None


def named(pieces: Iterable[Piece], card: str) -> Piece | None:
    for piece in pieces:
        if piece.id == card:
            return piece
    return None


def attached(state: State, host: Piece) -> list[Piece]:
    """Its Objects and Effects, and whatever is attached to those."""
    serial = host.serial
    found = [piece for piece in state.objects + state.effects if piece.host == serial]
    return found + [inner for piece in found for inner in attached(state, piece)] if found else found


def place(state: State, character: Piece, at: int) -> None:
    """Stand it and its attachments on a position, and nothing more: also how a step is tried and taken back."""
    character.at = at
    for piece in state.objects + state.effects:
        if piece.host == character.serial:
            place(state, piece, at)


def is_face_down(game: "Oz", at: int) -> bool:
    return at in LOCATIONS and not game.state.locations[at - 1].working


def colour_at(game: "Oz", at: int) -> str | None:
    if 0 < at < 7 and (location := game.state.locations[at - 1]).working:
        return game.faces[location.id].colour
    return None


def on_its_colour(game: "Oz", character: Piece) -> bool:
    colour = colour_at(game, character.at)
    return colour is not None and colour == game.faces[character.id].colour


# Filters


def fits(game: "Oz", wanted: Filter, piece: Piece, side: int, source: Piece | None) -> bool:
    """O10.7, for a piece of the filter's kind, as `side` means it."""
    if wanted.here and (source is None or piece.at != source.at):
        return False
    if (wanted.own and piece.side != side) or (wanted.enemy and piece.side != RIVAL[side]):
        return False
    if wanted.other and piece is source:
        return False
    if not piece.side and not piece.working:  # face down, so nothing printed on it counts
        return not wanted.up and not wanted.traits
    if wanted.down or (wanted.up and piece.side):
        return False
    face = game.faces[piece.id]
    return wanted.traits <= face.traits and wanted.lacks.isdisjoint(face.traits) and face.vitality <= wanted.most


def matches(game: "Oz", wanted: Filter, side: int, source: Piece | None = None) -> list[Piece]:
    at = source.at if source and wanted.here else None  # most filters say `here`, so sift by that first
    pieces = pieces_of(game.state, wanted.kind)
    return [piece for piece in pieces if (at is None or piece.at == at) and fits(game, wanted, piece, side, source)]


def affected(game: "Oz", operation: str, pieces: list[Piece]) -> list[Piece]:
    """Those of the pieces that the operation can touch (O10.8)."""
    if operation == "replace":
        return [piece for piece in pieces if piece.working and game.state.folio]
    if pieces and operation in _GUARDED_AGAINST and (guards := statics(game, GUARDS)):
        return [piece for piece in pieces if not any(covers(game, *guard, piece) for guard in guards)]
    return pieces


def can_begin(game: "Oz", first: Instruction, side: int, source: Piece | None) -> bool:
    """O4.13: whether an Event or a use has the candidate that its first step needs."""
    if first.target != "one" or first.may:
        return True
    wanted = first.filter
    assert wanted
    at = source.at if source and wanted.here else None
    for piece in pieces_of(game.state, wanted.kind):
        fitting = (at is None or piece.at == at) and fits(game, wanted, piece, side, source)
        if fitting and affected(game, first.operation, [piece]):
            return True
    return False


# Statics


def statics(game: "Oz", group: int) -> Statics:
    """Every static of the group that is on, with its source."""
    state, printed, found = game.state, game.pack.statics[group], []
    for piece in [*state.locations, *state.characters, *state.objects, *state.effects]:
        if piece.id in printed and piece.working:
            for step in printed[piece.id]:
                found.append((piece, step))
    return found


def covers(game: "Oz", source: Piece, step: Instruction, piece: Piece) -> bool:
    if wanted := step.filter:
        if wanted.here and piece.at != source.at:
            return False
        return fits(game, wanted, piece, source.side, source) and wanted.kind == game.faces[piece.id].kind
    return piece.serial == (source.host if step.target == "host" else source.serial)


def level_bonus(game: "Oz", character: Piece) -> int:
    """O15.2."""
    return game.bonus.of(prime=game.faces[character.id].prime) if game.solo and character.side == FRANK else 0


def vitality(game: "Oz", character: Piece, boosts: Statics | None = None) -> int:
    """O5.2. `boosts` saves gathering the statics again."""
    value = game.faces[character.id].vitality - character.wounds + on_its_colour(game, character)
    if game.solo:
        value += level_bonus(game, character)
    for source, step in statics(game, VITALITY) if boosts is None else boosts:
        if covers(game, source, step, character):
            value += step.number
    return value if value > 0 else 0


def feels_location(game: "Oz", character: Piece) -> bool:
    """O5.1: whether the Location that it stands on adds to its Vitality or takes from it."""
    boosts = [(source, step) for source, step in statics(game, VITALITY) if not source.side]
    return on_its_colour(game, character) or any(covers(game, *boost, character) for boost in boosts)


def totals(game: "Oz") -> list[int]:
    """O6.4."""
    boosts, sums = statics(game, VITALITY), [0, 0]
    for character in game.state.characters:
        sums[character.side - 1] += vitality(game, character, boosts)
    return sums


def totals_on_finishing(game: "Oz", prime: Piece) -> list[int]:
    """O8.27."""
    at = prime.at
    place(game.state, prime, GOAL[prime.side])
    sums = totals(game)
    place(game.state, prime, at)
    return sums


def ways(game: "Oz", character: Piece, restraints: Statics | None = None) -> tuple[int | None, int | None]:
    """O4.8: the full price of a step to the left and of one to the right, or None where it cannot go."""
    at, goal = character.at, GOAL[character.side]
    if at == goal:
        return None, None
    left, right = at > 0, at < 7
    if goal - at in (-1, 1) and not game.faces[character.id].prime:
        left, right = left and goal > at, right and goal < at
    price, left_entry, right_entry = 1, 0, 0
    for source, step in statics(game, MOVEMENT) if restraints is None else restraints:
        distance = source.at - at
        if step.operation in _ON_ENTERING:
            if distance in (-1, 1) and covers(game, source, step, character):
                if step.operation == "bar":
                    left, right = left and distance > 0, right and distance < 0
                elif distance < 0:
                    left_entry += step.number
                else:
                    right_entry += step.number
        elif not (distance and (step.filter is None or step.filter.here)) and covers(game, source, step, character):
            if step.operation == "hold":
                return None, None
            price += step.number
    if price < 1:
        price = 1
    return price + left_entry if left else None, price + right_entry if right else None


def step_price(game: "Oz", character: Piece, to: int) -> int | None:
    return ways(game, character)[to > character.at]


def restraint(game: "Oz", character: Piece, to: int) -> tuple[Piece, str] | None:
    """The card that stops this step, if one does, and whether by `hold` or by `bar`."""
    for source, step in statics(game, MOVEMENT):
        stops = step.operation == "hold" or (step.operation == "bar" and source.at == to)
        if stops and covers(game, source, step, character):
            return source, step.operation
    return None


# Playing and equipping


def primes(game: "Oz", side: int) -> list[Piece]:
    faces = game.faces
    return [piece for piece in game.state.characters if piece.side == side and faces[piece.id].prime]


def standing(game: "Oz", side: int) -> str | None:
    """O4.3."""
    for piece in game.state.characters:
        if piece.side == side and (face := game.faces[piece.id]).prime:
            return face.standing
    return None


def standing_allows(face: Face, held: str | None) -> bool:
    """O4.3 to O4.6, for a seat whose standing is `held`."""
    if face.prime:
        return held is None or face.standing == held
    return face.kind in ("char", "object") or face.standing in ("neutral", held)


def namesake(game: "Oz", face: Face) -> Piece | None:
    """O4.7: the card in play that keeps this one out."""
    if face.unique:
        faces = game.faces
        for piece in cards_in_play(game.state):
            if faces[piece.id].name == face.name:
                return piece
    return None


def has_target(game: "Oz", face: Face, side: int) -> bool:
    """Whether an Effect has a host (O4.6), or an Event a candidate (O4.13). Other cards need neither."""
    if face.kind == "event":
        return can_begin(game, face.abilities[0].steps[0], side, None)
    if face.kind == "effect" and (host := face.host):
        return any(fits(game, host, piece, side, None) for piece in pieces_of(game.state, host.kind))
    return True


def bearers(game: "Oz", item: Piece) -> list[Piece]:
    """O4.11: the Characters eligible for a loose Object."""
    state, host = game.state, game.faces[item.id].host
    if host is None:
        return []
    return [
        character
        for character in state.characters
        if character.at == item.at
        and fits(game, host, character, item.side, item)
        and sum(other.host == character.serial for other in state.objects) < MOST_CARRIED
    ]
