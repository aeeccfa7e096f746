"""What Frank decides (V3.1 to V3.5), whether the cards are the referee's or lie on a real table.

Each function reads the game, tells the act with its clause, and leaves the caller to carry it out.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any

from ...steps import Reason
from ..base import C, OzBase
from ..state import FRANK, GOAL, LOCATIONS, TITLE

AnyOz = OzBase[Any, Any, C]


# 3.1 and 3.2: a card that comes to him


def mismatch(kind: str, standing: str | None, held: str | None) -> Reason | None:
    """Why he archives a card for its standing, if he does. `held` is that of his Primes."""
    allowed = held in (None, standing) if kind == "prime" else standing in ("neutral", held)
    if allowed or kind not in ("prime", "effect", "event"):
        return None
    return Reason(f"it is {standing} and he is {held}", "O8.16" if kind == "prime" else "O8.14")


def reject(game: AnyOz[Any], card: object, kind: str, reason: Reason, *, returned: bool) -> bool:
    """He archives the card. Returns whether he draws again."""
    why = reason.cause
    if returned:
        game.say("frank-rejected", FRANK, "O8.9", "Frank archives {card}: {why} (3.1.2)", card=card, why=why)
        return False
    if kind in ("effect", "event"):
        wording = "Frank draws {card} and archives it: {why} (3.2.1)"
        game.say("frank-rejected", FRANK, reason.rule, wording, reveals=True, card=card, why=why)
        return False
    wording = "Frank draws {card}, archives it and draws again: {why} (3.2.2)"
    game.say("frank-rejected", FRANK, reason.rule, wording, reveals=True, card=card, why=why)
    return True


def hand_over(game: AnyOz[Any], card: object, standing: str | None, you: str) -> None:
    game.cite("O8.15")
    wording = "Frank draws {card}, which is {standing}: {you} must play all of it (3.2.1)"
    game.say("frank-drew", FRANK, "O8.14", wording, reveals=True, card=card, standing=standing, you=you)


def object_place(objects: Container[int], characters: Iterable[int]) -> tuple[int, str]:
    """O8.19 and O8.20: where his Object goes, and why, given where both sides' cards stand."""
    if free := [at for at in LOCATIONS if at not in objects]:
        return free[0], "the left-most Location with no Object"
    if peopled := [at for at in characters if at in LOCATIONS]:
        return min(peopled), "all have Objects, so the left-most Location with a Character"
    return LOCATIONS[-1], "all have Objects and none a Character, so the right-most Location"


def entrance(game: AnyOz[Any], card: object, place: tuple[int, str] | None, *, returned: bool) -> int:
    """Where a card that he drew, or one returned to him, enters: an Object's `place`, or else his Title."""
    at, why = place or (TITLE[FRANK], "")
    where = "{position}: {why}" if place else "his Title"
    if place:
        game.cite("O8.19", "O8.20")
    if returned:
        game.cite("O8.9")
        wording = "Frank puts {card} straight back into play on " + where + " (3.1.2)"
        game.say("frank-redeployed", FRANK, "O8.8", wording, card=card, position=at, why=why)
    else:
        rule, clause = ("O8.19", "3.2.4") if place else ("O8.16", "3.2.2")
        wording = "Frank draws {card} and plays it on " + f"{where} ({clause})"
        game.say("frank-drew", FRANK, rule, wording, reveals=True, card=card, position=at, why=why)
    return at


def found(game: AnyOz[Any], card: object, standing: str | None, passed: str = "", *, first: bool) -> int:
    """O8.2 and O8.6: where the Prime that ends a hunt enters. `passed` names the cards archived on the way."""
    game.cite("O8.3")
    rule, clause = ("O8.2", "1.2") if first else ("O8.6", "3.1.1")
    wording = "Frank hunts for a Prime{passed} and finds {card} ({standing}), who enters on his Title ({clause})"
    passed = passed and f", archives {passed},"
    game.say(
        "frank-hunted", FRANK, rule, wording, None, True, card=card, passed=passed, standing=standing, clause=clause
    )
    return TITLE[FRANK]


def draws_nothing(game: AnyOz[Any]) -> None:
    game.say("frank-waited", FRANK, "O8.13", "Frank draws nothing: no card is left that he could play (3.2)")


# 3.4: his Prime


def could_finish(game: AnyOz[C], prime: C) -> bool:
    """Whether the totals decide if it steps."""
    return prime.at - 1 == GOAL[FRANK] and not game.obstacle(prime, GOAL[FRANK])


def stepping_prime(game: AnyOz[C], primes: Sequence[C]) -> tuple[C | None, list[C]]:
    """O8.24 to O8.27: the Prime that steps left, if any does, and those that it was preferred to."""
    able = [prime for prime in primes if _may_step(game, prime)]
    if not able:
        return None, []
    tied, why = able, "his only Prime" if len(primes) == 1 else "the only Prime free to move"
    tie_breaks: list[tuple[str, Callable[[C], int | str]]] = [  # in order: the lowest key wins
        ("lowest Vitality", game.vitality_of),
        ("left-most of the weakest", lambda prime: prime.at),
        ("not on its colour", lambda prime: prime.at in game.homes(prime)),
        ("first by name", lambda prime: game.name_of(prime).lower()),
    ]
    for reason, key in tie_breaks:
        if len(tied) == 1:
            break
        game.cite("O8.26")
        keys = [key(prime) for prime in tied]
        tied, why = [prime for prime, each in zip(tied, keys, strict=True) if each == min(keys)], reason
    prime, at = tied[0], tied[0].at - 1
    game.say("frank-moved", FRANK, "O8.24", "{piece} steps left to {at}: {why} (3.4)", piece=prime, at=at, why=why)
    game.cite("O8.10")
    if at == GOAL[FRANK]:
        game.cite("O8.29")
        game.say("finished", FRANK, "O8.28", "Frank is not behind, so he ends the game at once (3.4 and its note)")
    return prime, [other for other in able if other is not prime]


def _may_step(game: AnyOz[C], prime: C) -> bool:
    """O8.25."""
    if could_finish(game, prime):
        game.cite("O8.27")
        yours, his = game.totals_on_finishing(prime)
        why = f"ending the game would lose it, {his} to {yours}" if his < yours else None
    else:
        why = game.obstacle(prime, prime.at - 1)
    if why:
        game.say("frank-stayed", FRANK, "O8.25", "{piece} stays: {why} (3.4)", piece=prime, why=why)
    return not why


# 3.5: the others


def walk(game: AnyOz[C], character: C) -> int | None:
    """Where it steps to, or None if it stays."""
    game.cite("O8.31", "O8.32")
    colour, homes = game.colour_of(character), game.homes(character)
    rightwards = bool(homes) and homes[-1] > character.at
    at = character.at + (1 if rightwards else -1)
    if character.at in homes:
        why: str | None = f"it is on {colour}, its colour"
    else:
        why = "only the chosen Prime may end the game" if at <= GOAL[FRANK] else game.obstacle(character, at)
    if why:
        game.say("frank-stayed", FRANK, "O8.31", "{piece} stays: {why} (3.5)", piece=character, why=why)
        return None
    if homes:
        why = f"the right-most {colour} Location is {homes[-1]}"
    else:
        why = f"no {colour} Location shows" if colour else "it has no colour"
    wording = "{piece} steps right to {at}: {why} (3.5)" if rightwards else "{piece} steps left to {at}: {why} (3.5)"
    game.say("frank-moved", FRANK, "O8.30", wording, piece=character, at=at, why=why)
    game.cite("O8.10")
    return at
