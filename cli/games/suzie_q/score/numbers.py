"""Numbers as they are called out: `882 650`, `ann=882, bob=650`, and `-` for none."""

import re
from collections.abc import Sequence

from .....engines.errors import UsageError
from .....engines.seats import check_count, check_names, numbered
from .....engines.suzie_q.options import SuzieQOptions
from .....engines.suzie_q.rules.digits import is_number
from .....engines.suzie_q.rules.scoring import NOTHING
from .....engines.words import quote
from ....quoting import command

Given = Sequence[tuple[str | None, str]]  # a name, if there was one, and a number
_LONGEST = 100_000


def read_numbers(words: list[str]) -> Given:
    text = "\n".join(words)
    if len(text) > _LONGEST:
        raise UsageError("bad-numbers", "That is far too much for one round. Give each player's number, and no more.")
    given = [each for part in re.split(r"[,;\n]", text) for each in _read_part(part)]
    if not given:
        raise UsageError("bad-numbers", f"Give each player's number: {command('suzie-q', 'score', 882, 650, 431)}")
    return given


def _read_part(part: str) -> Given:
    given: list[tuple[str | None, str]] = []
    name: list[str] = []
    tokens = re.findall(r"[=:]|[^\s=:]+", part)
    signs = {index for index, token in enumerate(tokens) if token in "=:"}
    last_sign = max(signs, default=0)
    for index, token in enumerate(tokens):
        if index in signs:
            continue
        follows = index - 1 in signs
        if not follows and index < last_sign and (index + 1 in signs or not re.fullmatch(r"[0-9]+|-", token)):
            name.append(token)
            continue
        if token != "-" and not is_number(token):
            raise not_a_number(token, _remedy(token))
        if follows and not name:
            raise UsageError("bad-numbers", f"A name is missing before ={token}. Write it as NAME={token}.")
        given.append((" ".join(name) or None, NOTHING if token == "-" else token))
        name = []
    if name:
        raise UsageError("bad-numbers", f"{quote(' '.join(name))} has no number. Write it as NAME=882.")
    return given


def _remedy(word: str) -> str:
    if word == "undo":
        return "To take a round back, write --undo."
    if re.search(r"\.[a-z]{2,4}$", word.lower()):
        return "If it is a sheet, put --sheet before it: each sheet needs its own."
    if word.isalpha():
        return "If it is a name, join it to its number, as in ann=882. Write - for no number."
    return "Write 882 or 007, or - for no number."


def not_a_number(text: str, remedy: str, where: str = "") -> UsageError:
    return UsageError("bad-numbers", f"{where}{quote(text)} is not three digits (rule Q2.4). {remedy}", "Q2.4")


def seat_names(given: Given, options: SuzieQOptions) -> list[str]:
    check_count(len(given), options.player_counts, options.title)
    names = [name or default for (name, _), default in zip(given, numbered(len(given)), strict=True)]
    check_names(names)
    return names
