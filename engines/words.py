"""Small helpers for plain English, for lists of words, and for quoting what a user typed."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

# Controls, line separators, text-direction overrides and lone surrogates: whatever can steer a terminal.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def is_plain(text: str) -> bool:
    """Whether the text is one line that is safe to print."""
    return text.isprintable() or not re.search(_UNPRINTABLE, text)


def plain(text: str) -> str:
    """The text on one line, with anything unsafe spelt out as an escape."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda found: ascii(found[0])[1:-1], text)


def quote(text: str, limit: int = 60) -> str:
    """A user's text for a message: quoted, harmless and short."""
    return f"'{plain(text[:limit])}{'...' if len(text) > limit else ''}'"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`ann, bob and cy`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2 cards`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def article(word: str) -> str:
    return "an" if word[:1].lower() in "aeiou" else "a"


def spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def sentence(text: str) -> str:
    """With a full stop, unless it has ended already."""
    return text if text.endswith((".", "?", "!")) else f"{text}."


def who_wins(names: Sequence[str], winners: Sequence[int]) -> str:
    """`ann wins`, `ann and bob share the win`: how a result opens."""
    return f"{listed(names[seat - 1] for seat in winners)} {'wins' if len(winners) == 1 else 'share the win'}"


def standing(names: Sequence[str], scores: Sequence[int], seat: int | None) -> str:
    """`ann leads by 3.`, `ann trails bob by 2.`: how a race for the highest score stands for a seat, or its leader."""
    own = seat or scores.index(max(scores)) + 1
    rival = max((each for each in range(1, len(scores) + 1) if each != own), key=lambda each: scores[each - 1])
    name, gap = names[own - 1], scores[own - 1] - scores[rival - 1]
    if len(set(scores)) == 1:
        return "The scores are level."
    if gap == 0:
        return f"{name} is level with {names[rival - 1]}."
    return f"{name} leads by {gap}." if gap > 0 else f"{name} trails {names[rival - 1]} by {-gap}."


def without(words: Iterable[str], gone: Iterable[str]) -> list[str]:
    """What is left when one copy of each of `gone` is taken out."""
    rest = list(words)
    for word in gone:
        rest.remove(word)
    return rest


def nearest(word: str, known: Iterable[str], most: int = 3) -> list[str]:
    """The known words most like this one, best first."""
    return list(_nearest(word[:200].lower(), tuple(known), most))


@lru_cache(maxsize=64)  # whether a refusal is secret is found by wording it again in many deals
def _nearest(word: str, known: tuple[str, ...], most: int) -> list[str]:
    from difflib import get_close_matches

    return get_close_matches(word, known, most)


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence for after an unknown word: those that it is a part of, the nearest, or else the choice."""
    choices = list(known)
    part = "-".join(word.lower().split())
    holders = [each for each in choices if f"-{part}-" in f"-{each}-"]
    if near := holders[:8] or nearest(word, choices, 1):
        return f"Did you mean {listed(near, 'or')}?"
    if len(choices) > 16:
        return f"Known: {', '.join(choices[:12])} and {len(choices) - 12} more."
    return f"Use {listed(choices, 'or')}." if choices else ""


def whole_number(text: str) -> int | None:
    """The value of up to nine ASCII digits. `int` alone also takes `1_0`, `+1` and other scripts' digits."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None
