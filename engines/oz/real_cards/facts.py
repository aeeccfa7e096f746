"""What a person may tell at any time, since card text can do anything (O14.3)."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...words import quote, whole_number
from ..state import FRANK, GOAL, LOCATIONS, YOU
from .reading import (
    COLOURS,
    MOST_VITALITY,
    MisreadError,
    Reading,
    pieces_called,
    read_card,
    read_colour,
    read_piece,
    read_position,
)
from .state import Piece
from .words import colour_words, shown

if TYPE_CHECKING:
    from .game import RealOz

_POSITIONS = range(8)


def _contradiction(cause: str, remedy: str = "") -> MisreadError:
    return MisreadError(cause, remedy, "O14.3")


def _character(game: "RealOz", typed: str) -> Piece:
    piece = read_piece(game.state, typed)
    if not piece.card.is_character:
        raise _contradiction(f"{game.called(piece)} is an Object, not a Character")
    return piece


def _noted(game: "RealOz", kind: str, text: str, change: Callable[[], object], seat: int = FRANK) -> Reading:
    """A fact that is told back in the words that explain it."""

    def perform() -> None:
        game.say(kind, seat, "O14.3", "{text}", text=text)
        change()

    return Reading(text, perform)


def _leave(game: "RealOz", piece: Piece) -> None:
    for item in game.state.remove(piece):
        game.say("dropped", FRANK, "O5.4", "{piece} falls loose on {at}", piece=item, at=item.at)


def _archive(game: "RealOz", words: list[str]) -> Reading:
    piece = read_piece(game.state, " ".join(words))
    return _noted(game, "archived", f"{game.called(piece)} is archived", lambda: _leave(game, piece))


def _return(game: "RealOz", words: list[str]) -> Reading:
    typed = " ".join(words)
    piece = read_piece(game.state, typed, "For a card that comes to his hand from elsewhere: give CARD to frank")

    def send_back() -> None:
        _leave(game, piece)
        game.receive(piece.card, returned=True)

    return _noted(game, "returned", f"{game.called(piece)} returns to his hand", send_back)


def _move(game: "RealOz", words: list[str]) -> Reading:
    state, (*name, where) = game.state, words
    piece = read_piece(state, " ".join(name[:-1] if name[1:] and name[-1] == "to" else name))
    where = str({"left": piece.at - 1, "right": piece.at + 1}.get(where, where))
    at = read_position(where, _POSITIONS)
    if at == piece.at and not piece.host:
        raise _contradiction(f"{game.called(piece)} is already on {at}")

    def jump() -> None:
        piece.host = 0
        state.place(piece, at)
        if piece.card.kind == "prime" and at == GOAL[FRANK] and FRANK not in state.finished:
            game.end_by_card_text()

    verb = "moves to" if piece.card.is_character else "lies loose on"
    return _noted(game, "jumped", f"{game.called(piece)} {verb} {game.place_name(at)}", jump)


def _hold(game: "RealOz", words: list[str]) -> Reading:
    piece = _character(game, " ".join(words))
    if piece.held:
        raise _contradiction(f"{game.called(piece)} is already held")
    return _noted(game, "held", f"{game.called(piece)} is held until freed", lambda: setattr(piece, "held", True))


def _bar(game: "RealOz", words: list[str]) -> Reading:
    *name, where = words
    piece = _character(game, " ".join(name[:-1] if name[1:] and name[-1] == "from" else name))
    at = read_position(where, _POSITIONS)
    if at in piece.barred:
        raise _contradiction(f"{game.called(piece)} is already barred from {at}")
    text = f"{game.called(piece)} is barred from {game.place_name(at)} until freed"
    return _noted(game, "barred", text, lambda: piece.barred.append(at))


def _free(game: "RealOz", words: list[str]) -> Reading:
    piece = _character(game, " ".join(words))
    if not (piece.held or piece.barred):
        raise _contradiction(f"{game.called(piece)} is neither held nor barred")

    def free() -> None:
        piece.held, piece.barred = False, []

    return _noted(game, "freed", f"{game.called(piece)} is free to step", free)


def _vitality(game: "RealOz", words: list[str]) -> Reading:
    here = words[-1] == "here" and len(words) > 2
    *name, figure = words[:-1] if here else words
    if name[1:] and name[-1] in ("+", "-"):
        figure = name.pop() + figure
    number = whole_number(figure[1:] if figure[0] in "+-" else figure)
    if number is None or number > MOST_VITALITY:
        remedy = "Write what it is now, or a change: vitality CARD 4, or vitality CARD +1."
        raise MisreadError(f"A Vitality is 0 to {MOST_VITALITY}, not {quote(figure)}", remedy, "O14.4")
    piece = _character(game, " ".join(name))
    before = game.vitality_of(piece)
    after = {"+": before + number, "-": before - number}.get(figure[0], number)

    def fall() -> None:
        game.cite("O5.6", "O14.4")
        _leave(game, piece)

    if after <= 0:
        return _noted(game, "archived", f"{game.called(piece)} is archived: its Vitality is 0", fall)

    def change() -> None:
        gain = after - game.own_vitality(piece) - piece.local
        game.cite("O14.4")
        if here:
            game.cite("O5.1")
            piece.local += gain
        else:
            piece.lasting += gain

    extent = f"while it stays on {piece.at}" if here else "from now on"
    return _noted(game, "vitality", f"{game.called(piece)} has Vitality {after} {extent}", change)


def _give(game: "RealOz", words: list[str]) -> Reading:
    state = game.state
    cuts = [index for index in range(1, len(words) - 1) if words[index] == "to"]
    if not cuts:
        raise MisreadError("Say who gets it", "Write give CARD to, and then a Character of his, me or frank.")
    cut = next((each for each in cuts if pieces_called(state, " ".join(words[each + 1 :]))), cuts[-1])
    what, whom = " ".join(words[:cut]), " ".join(words[cut + 1 :])
    if whom == "me":
        piece = read_piece(state, what)
        return _noted(game, "taken", f"{game.called(piece)} passes to your side", lambda: _leave(game, piece), YOU)
    if whom != "frank":
        return _equip(game, what, _character(game, whom))
    if his := pieces_called(state, what):
        name, kind = his[0].card.name, his[0].card.kind
        raise _contradiction(
            f"{game.called(his[0])} is in play already, on {his[0].at}",
            f"If it went to his hand: return {state.id_of(his[0])}. For another copy: give {name} {kind} to frank",
        )
    card = read_card(state, what, move="give CARD to frank")
    if card.kind in ("effect", "event"):
        remedy = (
            f"Play it yourself if it is neutral or {state.standing or 'of his standing'}, and otherwise archive it."
        )
        raise MisreadError("Frank keeps no Effect or Event", remedy, "O8.14")
    return Reading(f"{shown(card.name)} comes to Frank's hand", lambda: game.receive(card, returned=True))


def _equip(game: "RealOz", what: str, bearer: Piece) -> Reading:
    """One of his Objects, or one that you give him."""
    state = game.state
    item = None
    if what.endswith(" object") and not pieces_called(state, what):
        card = read_card(state, what)
        for his in pieces_called(state, card.name):
            if his.card.kind == "object" and his.at == bearer.at and not his.host:
                remedy = (
                    f"If that is the one: give {state.id_of(his)} to {state.id_of(bearer)}. Give yours another name."
                )
                raise _contradiction(f"{game.called(his)} lies loose on {his.at}", remedy)
    else:
        item = read_piece(state, what, f"For an Object of yours: give {what} object to {state.id_of(bearer)}")
        card = item.card
    if card.kind != "object":
        raise _contradiction(f"{shown(card.name)} is not an Object, so nobody can carry it")
    if item and item.host == bearer.serial:
        raise _contradiction(f"{game.called(bearer)} already carries it")

    def equip() -> None:
        state.learn(card)
        carried = item or state.enter(card, bearer.at)
        carried.host, carried.at = bearer.serial, bearer.at

    return _noted(game, "equipped", f"{game.called(bearer)} carries {'' if item else 'your '}{shown(card.name)}", equip)


def turn_up(game: "RealOz", at: int, colour: str) -> Reading:
    text = f"Location {at} is turned up: {colour_words(colour)}"

    def reveal() -> None:
        game.cite("O4.2")
        game.state.colours[at - 1] = colour

    return _noted(game, "revealed", text, reveal, YOU)


def _place_and_colour(words: list[str]) -> tuple[int, str]:
    if len(words) > 2:
        raise MisreadError("Give only a Location's position and colour, as in: location 3 blue")
    return read_position(words[0]), read_colour(words[1])


def _location(game: "RealOz", words: list[str]) -> Reading:
    at, colour = _place_and_colour(words)
    if shows := game.state.colours[at - 1]:
        raise _contradiction(
            f"Location {at} is face up already: {colour_words(shows)}", f"If it changed: replace {at} {colour}"
        )
    return turn_up(game, at, colour)


def _replace(game: "RealOz", words: list[str]) -> Reading:
    at, colour = _place_and_colour(words)
    if game.state.is_face_down(at):
        raise _contradiction(f"Location {at} is face down", f"If it was turned up: location {at} {colour}")

    def replace() -> None:
        game.state.colours[at - 1] = colour
        for piece in game.state.pieces:
            if piece.at == at:
                piece.local = 0
            piece.barred = [each for each in piece.barred if each != at]

    return _noted(game, "replaced", f"Location {at} is replaced: {colour_words(colour)}", replace, YOU)


def _finish(game: "RealOz", words: list[str]) -> Reading:
    if YOU in game.state.finished:
        raise _contradiction("You have finished already")
    text = "Your Prime has reached Frank's Title: the game ends after his phase (the variant's note)"
    return _noted(game, "finished", text, lambda: game.state.finished.append(YOU), YOU)


def _pause(game: "RealOz", words: list[str]) -> Reading:
    if game.state.pausing:
        raise _contradiction("Frank is already pausing in this phase")
    text = "In this phase Frank waits after each act, so that you can report what card text does"
    return _noted(game, "paused", text, lambda: setattr(game.state, "pausing", True), YOU)


# Each fact's form, and its reader, which is given at least a word for each NAME.
FACTS: dict[str, Callable[["RealOz", list[str]], Reading]] = {
    "location N COLOUR": _location,
    "replace N COLOUR": _replace,
    "archive CARD": _archive,
    "return CARD": _return,
    "move CARD N": _move,
    "vitality CARD N": _vitality,
    "hold CARD": _hold,
    "bar CARD N": _bar,
    "free CARD": _free,
    "give CARD to WHOM": _give,
    "pause": _pause,
    "finish": _finish,
}
FORMS = {form.split()[0]: form for form in FACTS}


def read_fact(game: "RealOz", verb: str, words: list[str]) -> Reading:
    form = FORMS[verb]
    names = sum(map(str.isupper, form.split()))
    if len(words) < names or (words and not names):
        raise MisreadError(f"That is written {quote(form)}", rule="O14.3")
    return FACTS[form](game, words)


def usual_facts(game: "RealOz") -> list[str]:
    """Those worth listing and completing. `read_fact` takes more: any Vitality, a new card, part of a name."""
    state = game.state
    facts = [
        f"{'location' if state.is_face_down(at) else 'replace'} {at} {colour}" for at in LOCATIONS for colour in COLOURS
    ]
    for piece in state.pieces:
        card = state.id_of(piece)
        facts += [f"archive {card}", f"return {card}", f"give {card} to me"]
        facts += [f"move {card} {at}" for at in _POSITIONS if at != piece.at]
        if piece.card.is_character:
            facts += [f"vitality {card} {number}" for number in range(10)]
            facts += [f"hold {card}"] * (not piece.held) + [f"free {card}"] * bool(piece.held or piece.barred)
            facts += [f"bar {card} {at}" for at in _POSITIONS if abs(at - piece.at) == 1 and at not in piece.barred]
        else:
            bearers = [each for each in state.characters if each.serial != piece.host]
            facts += [f"give {card} to {state.id_of(each)}" for each in bearers]
    return facts + ["pause"] * (not state.pausing) + ["finish"] * (YOU not in state.finished)
