"""Holding a part of a view to a value, and saying where the two differ."""

import json
import operator
from itertools import takewhile
from typing import Any

from ...engines.seats import composed, fold
from ...engines.words import quote, suggest
from .view_path import within

ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
SIGNS = (*ORDERS, "!=", "has", "lacks")

_KINDS = {bool: "true or false", int: "a number", float: "a number", str: "text", list: "a list", dict: "an object"}
_LONGEST_VALUE = 200  # in a message
_SHORT_VALUE = 60


class UnlikeError(Exception):
    """A comparison that no game could fail, or none could pass. It says why, to follow the path's name."""


def same(one: Any, other: Any) -> bool:
    """Equal as JSON. To Python, `true` is also 1."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    if isinstance(one, str) and isinstance(other, str):
        return composed(one) == composed(other)
    return bool(one == other) and isinstance(one, bool) == isinstance(other, bool)


def is_number(value: object) -> bool:
    return _kind(value) == "a number"


def holds(actual: Any, sign: str, wanted: Any) -> bool:
    """For one of `SIGNS`. Raises `UnlikeError` for a slip such as `!= 882` where the view has "882"."""
    if sign in ("has", "lacks"):
        return _has(actual, wanted) == (sign == "has")
    if _kind(actual) != _kind(wanted) and (sign in ORDERS or wanted is not None):
        raise UnlikeError(f"is {_kind(actual)}, and cannot be compared with {_kind(wanted)}")
    return bool(ORDERS[sign](actual, wanted)) if sign in ORDERS else not same(actual, wanted)


def _has(whole: Any, part: Any) -> bool:
    if isinstance(whole, str) and isinstance(part, str):
        return fold(part) in fold(whole)
    if isinstance(whole, dict) and isinstance(part, str):
        return fold(part) in map(fold, whole)
    if not isinstance(whole, list):
        raise UnlikeError(f"is {_kind(whole)}, and cannot hold {_kind(part)}")
    _check_alike(whole, part)
    return any(_matches(item, part) for item in whole)


def _matches(item: Any, part: Any) -> bool:
    """As `same`, but in any letter case, and an object need have only the keys that are asked for."""
    if isinstance(item, dict) and isinstance(part, dict):
        return all(_matches(item.get(key), value) for key, value in part.items())
    if isinstance(item, list) and isinstance(part, list):
        return len(item) == len(part) and all(map(_matches, item, part))
    return fold(item) == fold(part) if isinstance(item, str) and isinstance(part, str) else same(item, part)


def _check_alike(items: list[Any], part: Any) -> None:
    items = [item for item in items if item is not None]
    if not items or part is None:
        return
    alike = [item for item in items if _kind(item) == _kind(part)]
    if not alike:
        raise UnlikeError(f"holds {_kind(items[0])} in each item, and never {_kind(part)}")
    for key, value in part.items() if isinstance(part, dict) else ():
        if not (values := [item[key] for item in alike if key in item]):
            raise UnlikeError(f"has no item with the key {quote(key)}. {suggest(key, alike[0])}".rstrip(". "))
        _check_alike(values, value)


def _kind(value: object) -> str:
    return _KINDS.get(type(value), "null")


def difference(place: str, wanted: Any, actual: Any) -> str:
    """`expected PATH A, got B`, for the innermost path at which two unequal values differ."""
    found = "expected {} {}, got {}".format(*innermost(place, wanted, actual))
    whole = json_text(actual)
    is_part = isinstance(actual, list | dict) and isinstance(wanted, type(actual))
    return f"{found}; in all, got {whole}" if is_part and len(whole) <= _SHORT_VALUE else found


def innermost(place: str, wanted: Any, actual: Any) -> tuple[str, str, str]:
    """The first path at which two unequal values differ, and what each has there."""
    if isinstance(wanted, dict) and isinstance(actual, dict):
        parts = [(within(place, key), wanted.get(key, ...), actual.get(key, ...)) for key in wanted | actual]
    elif isinstance(wanted, list) and isinstance(actual, list):
        pairs = enumerate(zip([*wanted, ...], [*actual, ...], strict=False))
        parts = [(f"{place}[{index}]", one, other) for index, (one, other) in pairs]
    else:
        texts = ["nothing" if value is ... else json_text(value) for value in (wanted, actual)]
        start = sum(takewhile(bool, map(operator.eq, *texts))) - _SHORT_VALUE
        one, other = (short(f"...{text[start:]}" if start > 0 else text) for text in texts)
        return place, one, other
    return next(innermost(*part) for part in parts if not same(*part[1:]))


def json_text(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)


def short(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."
