"""At a terminal, the reader's own seat is "you": `ann draws a card` becomes `You draw a card`."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from msgspec import convert, json, structs, to_builtins

from ...engines.game import AnyGame
from ...saves.view import View, ViewEvent

E = TypeVar("E", bound=ViewEvent)
Voice = Callable[[str], str]

_IRREGULAR = {"is": "are", "has": "have", "was": "were", "does": "do", "goes": "go"}
_BEFORE_OBJECT = r"(?:to|on|for|from|with|of|by|than|against|and|or|\w+ing) $"
# A later verb of the same subject cannot be told from a plural noun by its shape.
_LATER_VERB = (
    r"((?:,|\band|\bbut|\bthen|\bso) )(is|has|goes|commissions|deals|discards|dodges|draws|gains|gets|keeps|loses|moves"
    r"|owes|pays|places|plays|scores|sees|takes|wins|writes)\b"
)
# A name that sentences use for something else cannot be told from that word.
_COMMON_WORDS = [
    "a",
    "an",
    "the",
    "and",
    "or",
    "to",
    "of",
    "in",
    "on",
    "at",
    "is",
    "it",
    "no",
    "for",
    "by",
    "round",
    "turn",
    "move",
    "card",
    "tile",
    "set",
    "game",
    "one",
    "all",
]


class SpokenView(View):
    """A view whose sentences address its seat."""

    voice: Voice = str


def voice_of(view: View) -> Voice:
    """For a sentence that a board makes up itself."""
    return view.voice if isinstance(view, SpokenView) else str


def voice_for(game: AnyGame, seat: int | None) -> Voice:
    """How to reword a sentence for this reader. A name that is also a word of the game is left as it is."""
    if seat is None:
        return str
    name = game.names[seat - 1]
    pattern = rf"(?<![\w'@-]){re.escape(name)}(?![\w(-])"
    is_word = name.lower() in _COMMON_WORDS or (name != "you" and re.search(pattern, json.encode(game.pack).decode()))
    if is_word or any(re.search(pattern, other) for other in game.names if other != name):
        return str
    return partial(_second_person, re.compile(rf"{pattern}('s\b| to move\b| [a-z]+s\b)?"))


def spoken(view: View, voice: Voice) -> View:
    """The view with every sentence reworded."""
    said = SpokenView(**structs.asdict(view), voice=voice)
    said.prompt, said.goal, said.result = voice(view.prompt), voice(view.goal), view.result and voice(view.result)
    said.warnings = list(map(voice, view.warnings))
    said.events, said.news = ([spoken_event(event, voice) for event in each] for each in (view.events, view.news))  # type: ignore[assignment]
    if view.seat and json.encode(view.players[view.seat - 1])[1:-1] in json.encode(view.board):
        said.board = convert(_reworded(to_builtins(view.board), voice), type(view.board))
    return said


def spoken_event(event: E, voice: Voice) -> E:
    return structs.replace(event, text=voice(event.text))


def _reworded(value: Any, voice: Voice) -> Any:
    if isinstance(value, dict):
        return {key: _reworded(each, voice) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_reworded(each, voice) for each in value]
    return voice(value) if isinstance(value, str) and value.count(" ") > 1 else value


def _second_person(name: re.Pattern[str], text: str) -> str:
    for found in reversed(list(name.finditer(text))):
        before, tail, after = text[: found.start()], found[1] or "", text[found.end() :]
        if before.count("`") % 2 or re.search(r"(--as[ =]|If you are |turnpipe .*)$", before):
            continue  # part of a command
        opens = not before.strip() or re.search(r"[.!?] $", before)
        if tail == "'s":
            words = "your" if re.match(r" \w", after) else "yours"
        elif tail == " to move" and opens:
            words = "your move"
        elif tail.endswith("s") and not re.search(rf"\b{_BEFORE_OBJECT}", before.replace(", and ", ", ")):
            words = f"you {_plain_form(tail.strip())}"
            clause, *rest = re.split(r"(?=[.:;]|, (?:which|who|where))", after, maxsplit=1)
            after = "".join([re.sub(_LATER_VERB, lambda verb: verb[1] + _plain_form(verb[2]), clause), *rest])
        else:
            words = f"you{tail}"
        text = before + (words.capitalize() if opens else words) + after
    return text


def _plain_form(verb: str) -> str:
    return _IRREGULAR.get(verb) or re.sub(
        r"(?:(?<=ss)|(?<=[cs]h)|(?<=x))es$|s$", "", re.sub(r"(?<=\w\w)ies$", "ys", verb)
    )
