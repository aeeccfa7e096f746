"""From what a person types to cards, pieces, colours and positions (O14.2). A slip raises `MisreadError`."""

import unicodedata
from collections.abc import Callable, Sequence
from itertools import takewhile

from msgspec import Struct

from ...steps import Reason
from ...words import listed, nearest, quote, suggest, whole_number
from ..pack import NO_COLOUR
from ..rules.clauses import mismatch
from ..rules.language import STANDINGS
from ..state import LOCATIONS
from .state import Card, Piece, State
from .words import card_words, shown

KINDS = ("prime", "minor", "object", "effect", "event")
COLOURS = ("blue", "yellow", "red", "green", "purple", "grey", "white", "black", "brown", "orange", "pink", NO_COLOUR)
MOST_VITALITY = 99
_LONGEST_NAME = 60
_SPELLINGS = {"gray": "grey", "character": "minor"}
_WORDS = {"kind": KINDS, "standing": STANDINGS, "colour": COLOURS}
_DETAIL_OF = {word: detail for detail, words in _WORDS.items() for word in words}
_NEEDS = {"prime": ("standing", "colour", "vitality"), "minor": ("colour", "vitality"), "object": ()}
_JOINING = ("the", "of", "and", "in")  # the word after one belongs to the name: Glinda the Good


class MisreadError(Exception):
    def __init__(self, cause: str, remedy: str = "", rule: str = "O14.2") -> None:
        self.reason = Reason(cause, rule, remedy)


class Reading(Struct):
    """A move that has been understood."""

    explanation: str
    perform: Callable[[], object]


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).replace("-", " ").replace("’", "'").split())


def read_colour(word: str) -> str:
    if (colour := _SPELLINGS.get(word, word)) not in COLOURS:
        raise MisreadError(f"{quote(word)} is not a colour", suggest(word, COLOURS))
    return colour


def read_position(word: str, allowed: Sequence[int] = LOCATIONS) -> int:
    if (at := whole_number(word)) is None or at not in allowed:
        what = "Location" if allowed == LOCATIONS else "position"
        raise MisreadError(f"A {what} is {allowed[0]} to {allowed[-1]}, counted from your Title, not {quote(word)}")
    return at


def pieces_called(state: State, typed: str) -> list[Piece]:
    """By id, or else by name, or else by some whole words of the name."""
    key, pieces = _key(typed), state.of_kind(*KINDS)
    is_telling = not typed.endswith("-") and not set(key.split()) <= set(_JOINING)  # not `witch -`, nor `the`
    return (
        [each for each in pieces if typed == state.id_of(each) or _is_numbered(each, typed)]
        or [each for each in pieces if is_telling and key == _key(each.card.name)]
        or [each for each in pieces if is_telling and f" {key} " in f" {_key(each.card.name)} "]
    )


def _is_numbered(piece: Piece, typed: str) -> bool:
    """A copy's number needs its hyphen, since after a space it could as well be a position."""
    name, _, copy = typed.rpartition("-")
    return (_key(name), copy) == (_key(piece.card.name), str(piece.copy))


def read_piece(state: State, typed: str, remedy: str = "") -> Piece:
    found = pieces_called(state, typed)
    if len(found) == 1:
        return found[0]
    held = [f"{state.id_of(each)} on {each.at}" for each in found or state.of_kind(*KINDS)]
    if found:
        raise MisreadError(f"{quote(typed)} could be {listed(held, 'or')}", "Say which.")
    cause = f"Frank has no {quote(typed)}: his side holds {listed(held) or 'nothing yet'}"
    raise MisreadError(cause, remedy or "Only his cards are tracked, not yours.", "O14.3")


def card_met(state: State, name: str) -> Card | None:
    return next((card for card in state.met if _key(card.name) == _key(name)), None)


def read_card(state: State, text: str, usual_kind: str | None = None, move: str = "draw CARD") -> Card:
    """A name, with whatever of its details the clauses need and do not know yet. `move` is for a remedy."""
    known = card_met(state, text)
    name, details = (text, {}) if known else _split(text)
    if known := known or card_met(state, name):
        name, details = known.name, _merged(known, details)
    else:
        _check_name(name)
    kind = details.get("kind", usual_kind)
    needs = _NEEDS.get(kind, ("standing",)) if kind else ("kind",)
    if kind and "standing" in details and mismatch(kind, details["standing"], state.standing):
        needs = ()  # he archives it
    if missing := [detail for detail in needs if detail not in details]:
        raise _incomplete(state, name, details, missing, move)
    assert kind
    if "vitality" in details and kind not in ("prime", "minor"):
        raise MisreadError(f"An {kind.title()} has no Vitality", "Leave the number out.")
    vitality = whole_number(details.get("vitality", ""))
    if "vitality" in details and not 1 <= (vitality or 0) <= MOST_VITALITY:
        raise MisreadError(f"A printed Vitality is 1 to {MOST_VITALITY}, not {quote(details['vitality'])}")
    return Card(name, kind, details.get("standing"), details.get("colour"), vitality)


def _detail(word: str) -> str | None:
    return "vitality" if word.isascii() and word.isdigit() else _DETAIL_OF.get(_SPELLINGS.get(word, word))


def _split(text: str) -> tuple[str, dict[str, str]]:
    """Every word after the kind is a detail. Before it, the name gives up only those that are still wanted."""
    words = _with_one_kind(text.split())
    details: dict[str, str] = {}
    kind_at = max((index for index, word in enumerate(words) if _detail(word) == "kind"), default=len(words))
    if kind_at == 0:
        raise MisreadError("A card's name comes first, and then its kind", "For example: toto minor blue 2")
    for word in words[kind_at:]:
        if not (detail := _detail(word)):
            raise _unknown(word, words[kind_at:])
        if detail in details:
            raise MisreadError(f"A card has one {_named(detail)}, not {details[detail]} and {word}")
        details[detail] = _SPELLINGS.get(word, word)
    del words[kind_at:]
    wanted = {"standing", *_NEEDS.get(details.get("kind", "prime"), ())}
    while len(words) > 1 and words[-2] not in _JOINING and (detail := _detail(words[-1])) in wanted - details.keys():
        assert detail
        details[detail] = _SPELLINGS.get(words[-1], words[-1])
        words.pop()
    return " ".join(words), details


def _with_one_kind(words: list[str]) -> list[str]:
    """`character` means a minor only if no other word says otherwise: a Prime must never pass for one."""
    start = len(words) - sum(1 for _ in takewhile(_detail, reversed(words[1:])))
    name, details = words[:start], words[start:]
    if {"prime", "minor"} & set(details):
        details = [word for word in details if word != "character"]
    elif "character" in details and name[1:] and _is_nearly_prime(name[-1]):
        remedy = "Did you mean prime? If it ends the name of a minor, write minor for character."
        raise MisreadError(f"{quote(name[-1])} is not a kind", remedy)
    kinds = [word for word in details if word in KINDS]
    if kinds[1:] and kinds[0] in ("prime", "minor"):
        raise MisreadError(f"A card has one kind, not {listed(kinds)}")
    return name + details


def _is_nearly_prime(word: str) -> bool:
    return len(word.strip("()")) <= len("prime") and bool(nearest(word, ["prime"]))


def _unknown(word: str, details: list[str]) -> MisreadError:
    """For a word that follows the kind, which is the first of `details`."""
    lacking = {*_NEEDS.get(_SPELLINGS.get(details[0], details[0]), ("standing",))} - set(map(_detail, details))
    wanted = [detail for detail in ("standing", "colour") if detail in lacking] or ["standing", "colour"]
    choices = " ".join(f"A {detail} is {listed(_WORDS[detail], 'or')}." for detail in wanted)
    return _slip(word, wanted) or MisreadError(f"{quote(word)} is not a {' or a '.join(wanted)}", choices)


def _named(detail: str) -> str:
    return detail.replace("vitality", "Vitality")


def _slip(word: str, details: Sequence[str]) -> MisreadError | None:
    near = nearest(word, [each for detail in details for each in _WORDS.get(detail, ())], 1)
    if near and near[0] != word:
        return MisreadError(f"{quote(word)} is not a {_DETAIL_OF[near[0]]}", f"Did you mean {near[0]}?")
    return None


def _check_name(name: str) -> None:
    """It must come back from a move log as it went in."""
    for letter in name:
        is_accent = unicodedata.category(letter) in ("Mn", "Mc") and letter not in "\u034f\ufe0f"
        if not (letter.isalnum() or letter in " -'’.&?()/" or is_accent):
            raise MisreadError(f"A card's name cannot hold {letter!a}", "Leave it out.")
    if not name[0].isalnum() or len(name) > _LONGEST_NAME:
        raise MisreadError(f"A card's name begins with a letter or a digit, and has at most {_LONGEST_NAME} characters")


def _merged(known: Card, details: dict[str, str]) -> dict[str, str]:
    told = {detail: str(value) for detail in (*_WORDS, "vitality") if (value := getattr(known, detail))}
    if any(told.get(detail, word) != word for detail, word in details.items()):
        remedy = f"Give its name alone; or, for another card, another name, such as {quote(known.name + ' ii')}."
        raise MisreadError(f"{shown(known.name)} was met before, as: {card_words(known)}", remedy, "O14.3")
    return told | details


def _incomplete(state: State, name: str, details: dict[str, str], missing: list[str], move: str) -> MisreadError:
    is_new = not card_met(state, name)
    if is_new and " " in name and (slip := _slip(name.split()[-1], missing)):
        return slip
    remedy = "Write: " + move.replace("CARD", " ".join([name, *details.values(), *map(str.upper, missing)]))
    if missing == ["kind"]:
        remedy = f"{remedy}, where KIND is {listed(KINDS, 'or')}, and add its standing, colour and Vitality."
    met = [card.name for card in state.met] if is_new and not details else []
    if near := [each for each in met if f" {_key(name)} " in f" {_key(each)} "] or nearest(name, met, 1):
        remedy = f"Did you mean {listed(near, 'or')}? If not, {remedy[0].lower()}{remedy[1:]}"
    return MisreadError(f"Frank needs the {listed(map(_named, missing))} of {quote(name)}", remedy)
