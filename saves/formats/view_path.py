"""A path such as `board.digits_left[0]`, and the part of a JSON view that it names."""

import re
from typing import Any

from ...engines.errors import RefusalError
from ...engines.seats import composed, fold
from ...engines.words import counted, listed, nearest, quote, suggest

Path = tuple[str, ...]

_STEP = re.compile(r'(?:^|\.)([^\s.\[\]"]+)|\.?\[(?:"([^"]*)"|([^\s\[\]"]+))\]')


def read_path(text: str) -> Path | None:
    steps = list(_STEP.finditer(text))
    return tuple(step[step.lastindex or 0] for step in steps) if "".join(s[0] for s in steps) == text else None


def follow(value: Any, path: Path) -> Any:
    """Raises `RefusalError`, with the nearest keys, where the path leads nowhere."""
    place = "the view"
    for depth, step in enumerate(path):
        if isinstance(value, dict):
            key = step if step in value else next((each for each in value if fold(each) == fold(step)), None)
            if key is None:
                near = nearest(step, value)
                advice = f"Did you mean {listed(near, 'or')}?" if near else suggest(step, value) or "It is empty."
                raise RefusalError("replay-differs", f"{place} has no key {quote(step)}. {advice}")
            place, value = f"{place}.{key}" if depth else key, value[key]
        elif isinstance(value, list):
            if not (re.fullmatch(r"-?[0-9]{1,9}", step) and -len(value) <= int(step) < len(value)):
                size = counted(len(value), "item")
                raise RefusalError("replay-differs", f"{place} has no [{step}]: it is a list of {size}, from [0]")
            place, value = f"{place}[{step}]", value[int(step)]
        else:
            what = "null here" if value is None else "a single value"
            raise RefusalError("replay-differs", f"{place} is {what}, so it has no {quote(step)}")
    return value


def same(one: Any, other: Any) -> bool:
    """Equal as JSON. To Python, `true` is also 1."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    if isinstance(one, str) and isinstance(other, str):
        return composed(one) == composed(other)
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)
