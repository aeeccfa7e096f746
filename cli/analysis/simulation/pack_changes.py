"""What differs between two packs, of any game."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import json

_NAMING_FIELDS = ("id", "n", "type", "name")


class Change(NamedTuple):
    path: tuple[str | int, ...]  # field names, ids and indexes
    before: object  # None for what is new
    after: object  # None for what is gone

    def document(self) -> dict[str, object]:
        path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.path)
        return {"path": path.removeprefix("."), "before": self.before, "after": self.after}


def pack_changes(before: object, after: object) -> list[Change]:
    """The differences between two packs' contents. Defaults are filled in, so spelling one out changes nothing."""
    return list(_changes((), *(json.decode(json.encode(pack)) for pack in (before, after))))


def _changes(path: tuple[str | int, ...], before: Any, after: Any) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in after | before:
            yield from _changes((*path, key), before.get(key), after.get(key))
    elif not (_is_table(before) and _is_table(after)):
        yield Change(path, before, after)
    elif field := next((field for field in _NAMING_FIELDS if _names(field, before) and _names(field, after)), None):
        old, new = ({str(item[field]): item for item in items} for items in (before, after))
        yield from _changes(path, old, new)
        if [name for name in old if name in new] != [name for name in new if name in old]:  # it decides the shuffle
            yield Change((*path, "(order)"), list(old), list(new))
    elif len(before) == len(after):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from _changes((*path, index), *pair)
    else:  # rows without names, such as links, of which some are added or removed
        gone = [Change((*path, index), item, None) for index, item in enumerate(before) if item not in after]
        added = [Change((*path, index), None, item) for index, item in enumerate(after) if item not in before]
        yield from gone + added or [Change(path, before, after)]


def _is_table(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict | list) for item in value)


def _names(field: str, items: list[Any]) -> bool:
    """Whether the field tells each item from every other."""
    return len({str(item[field]) for item in items if isinstance(item, dict) and field in item}) == len(items)
