"""A path such as `board.families[seat=1].hand[0]`, and the part of a JSON view that it names."""

import json
import re
from typing import Any

from ...engines.errors import RefusalError
from ...engines.seats import fold
from ...engines.words import counted, listed, nearest, quote, suggest

Selector = dict[str, str]  # the keys and values that pick one item of a list
Path = tuple[str | Selector, ...]

_PAIR = r'\s*(\w+)\s*=\s*(?:"([^"]*)"|([^\s\[\]",=]+))\s*'
_STEP = re.compile(
    rf'(?:^|\.)([^\s.\[\]"]+)|\.?\[(?:"([^"]*)"|([^\s\[\]"=]+))\]|\.?\[(?P<pairs>{_PAIR}(?:,{_PAIR})*)\]'
)


def read_path(text: str) -> Path | None:
    steps = list(_STEP.finditer(text))
    if "".join(step[0] for step in steps) != text:
        return None
    path = tuple(_selector(step["pairs"]) if step["pairs"] else step[step.lastindex or 0] for step in steps)
    return None if {} in path else path


def _selector(text: str) -> Selector:
    """Empty if it names a key twice."""
    pairs = [(key, quoted or bare) for key, quoted, bare in re.findall(_PAIR, text)]
    return dict(pairs) if len(dict(pairs)) == len(pairs) else {}


def follow(value: Any, path: Path) -> Any:
    """Raises `RefusalError`, with the nearest keys, where the path leads nowhere."""
    place = ""
    for step in path:
        if isinstance(step, dict):
            value = _select(value, step, place or "the view")
            place += f"[{_written(step)}]"
        elif isinstance(value, dict):
            key = _key(value, step, place or "the view")
            place, value = within(place, key), value[key]
        elif step == "length" and isinstance(value, list | str):
            place, value = within(place, step), len(value)
        elif isinstance(value, list):
            if not (re.fullmatch(r"-?[0-9]{1,9}", step) and -len(value) <= int(step) < len(value)):
                raise _nowhere(f"{place} has no [{step}]: it is a list of {counted(len(value), 'item')}, from [0]")
            place, value = f"{place}[{step}]", value[int(step)]
        else:
            raise _nowhere(
                f"{place} is {'null here' if value is None else 'a single value'}, so it has no {quote(step)}"
            )
    return value


def within(place: str, key: str) -> str:
    """The path of a key of what lies at `place`."""
    return f"{place}.{key}".lstrip(".") if re.fullmatch(r"[\w-]+", key) else f'{place}["{key}"]'


def _key(value: dict[str, Any], step: str, place: str) -> str:
    key = step if step in value else next((each for each in value if fold(each) == fold(step)), None)
    if key is None:
        near = nearest(step, value)
        advice = f"Did you mean {listed(near, 'or')}?" if near else suggest(step, value) or "It is empty."
        raise _nowhere(f"{place} has no key {quote(step)}. {advice}")
    return key


def _select(value: Any, selector: Selector, place: str) -> Any:
    """Exactly one item must match, so that a test cannot read another than was meant."""
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise _nowhere(f"{place} is no list of objects, so [{_written(selector)}] picks nothing")
    if not value:
        raise _nowhere(f"{place} has no [{_written(selector)}]: it is empty")
    known = {key: None for item in value for key in item}
    keys = [_key(known, key, f"an item of {place}") for key in selector]
    rows = [[_as_word(item.get(key)) for key in keys] for item in value]
    found = [item for item, row in zip(value, rows, strict=True) if row == list(map(fold, selector.values()))]
    if len(found) > 1:
        raise _nowhere(f"{place} has {len(found)} items with {_written(selector)}. Add a key, as in [a=1,b=2]")
    if not found:
        others = list(dict.fromkeys(map(",".join, rows)))
        some = nearest(",".join(selector.values()), others) if len(others) > 12 else others
        raise _nowhere(f"{place} has no [{_written(selector)}]" + (f", but has {listed(some)}" if some else ""))
    return found[0]


def _as_word(value: object) -> str:
    return fold(value if isinstance(value, str) else json.dumps(value))


def _written(selector: Selector) -> str:
    return ",".join(map("=".join, selector.items()))


def _nowhere(fault: str) -> RefusalError:
    return RefusalError("replay-differs", fault)
