"""Finding the field at fault in a user's pack, and saying so in its author's terms."""

import json
import re
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Struct, structs

from .pack_errors import PackError, check_unique
from .words import is_plain, listed, plain, quote, suggest

_DEEPEST = 20
_TYPE_WORDS = {
    "`int`": "a whole number",
    "`float`": "a fraction",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "an object",
    "`null`": "null",
}


def parse_strictly(text: bytes) -> dict[str, Any]:
    """The pack as plain data. Uses `json`, since orjson silently drops the first of two equal keys."""
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise PackError("", "it is nested too deeply to be a pack") from None
    except json.JSONDecodeError as error:
        raise _syntax_fault(error) from None
    except ValueError:
        raise PackError("", "it holds a number or a character that cannot be read") from None
    if not isinstance(data, dict):
        raise PackError("", "a pack is one JSON object, in { }")
    _check_values(data, "", 0)
    return data


def _syntax_fault(error: json.JSONDecodeError) -> PackError:
    text, at, fault = error.doc, error.pos, f"not JSON: {error.msg}"
    comma = text.rfind(",", 0, at + 1)  # Python 3.13 points at a trailing comma, and earlier ones at its bracket
    if not text.strip():
        return PackError("", "it is empty")
    if text.startswith("```", at):
        fault = "this code fence is not JSON. Remove it, and the one at the end"
    elif text.startswith(("//", "/*", "#"), at):
        fault = "JSON has no comments. Remove this one"
    elif (trailing := re.match(r",\s*([\]}])", text[max(comma, 0) :])) and comma + trailing.end() > at:
        at, fault = comma, f"JSON allows no trailing comma. Remove this one, before the {trailing[1]}"
    place = json.JSONDecodeError(fault, text, at)
    return PackError(f"line {place.lineno}, column {place.colno}", fault)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    check_unique("", (key for key, _ in pairs), "key")
    return dict(pairs)


def _check_values(value: object, path: str, depth: int) -> None:
    if depth > _DEEPEST:
        raise PackError("", "it is nested too deeply to be a pack")
    if isinstance(value, str) and not is_plain(value):
        raise PackError(path, f"{quote(value)} must be one line of printable text")
    if isinstance(value, int | float) and not abs(value) < 1 << 31:
        raise PackError(path, "NaN is not a number" if value != value else "the number is too large")
    if isinstance(value, dict):
        for key, item in value.items():
            _check_values(key, path, depth)
            _check_values(item, _field(path, key), depth + 1)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            _check_values(item, _item(path, index, item), depth + 1)


def _field(path: str, key: str) -> str:
    return f"{path}.{plain(key[:40])}".lstrip(".")


def _item(path: str, index: int, item: object) -> str:
    name = item.get("id") if isinstance(item, dict) else None
    return f"{path}[{plain(str(name)[:40]) if isinstance(name, str | int) else index}]"


def shape_fault(value: Any, kind: Any, error: msgspec.ValidationError, path: str = "") -> PackError:
    """Follow a failed conversion down to the innermost value that fails."""
    kind = _narrow(value, kind)
    if _is_struct(kind) and isinstance(value, dict):
        known = [*kind.__struct_encode_fields__, *filter(None, [kind.__struct_config__.tag_field])]
        for key in value:
            if key not in known:
                return PackError(path, f"unknown field {quote(key)}. {suggest(key, known)}")
    for part_path, part, part_kind in _parts(value, kind, path):
        try:
            msgspec.convert(part, part_kind)
        except msgspec.ValidationError as inner:
            return shape_fault(part, part_kind, inner, part_path)
    if get_origin(kind) is Literal:
        words = [str(word) for word in get_args(kind)]
        if type(value) not in map(type, get_args(kind)):
            wanted = listed((json.dumps(word) for word in get_args(kind)), "or")
            return PackError(path, f"expected {wanted}, got {plain(json.dumps(value, ensure_ascii=False)[:40])}")
        return PackError(path, f"unknown value {quote(str(value))}. {suggest(str(value), words)}")
    if tagged := [each.__struct_config__ for each in get_args(kind) if _is_struct(each)]:
        field = tagged[0].tag_field
        if field and isinstance(value, dict) and field in value:
            word, tags = str(value[field]), [str(config.tag) for config in tagged]
            return PackError(_field(path, field), f"unknown value {quote(word)}. {suggest(word, tags)}")
    fault = re.sub(r"`\w+`", lambda name: _TYPE_WORDS.get(name[0], name[0]), str(error).split(" - at ")[0])
    fault = fault.replace("Object missing required field", "missing field").replace("`", "'")
    return PackError(path, plain(fault[0].lower() + fault[1:]))


def _is_struct(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Struct)


def _narrow(value: Any, kind: Any) -> Any:
    """The type without its constraints, and of a union the member that the value was meant to be."""
    if get_origin(kind) is Annotated:
        return _narrow(value, get_args(kind)[0])
    if get_origin(kind) not in (Union, UnionType):
        return kind
    members = [member for member in get_args(kind) if member is not type(None)]
    if len(members) == 1:
        return _narrow(value, members[0])
    for member in filter(_is_struct, members):
        config = member.__struct_config__
        if isinstance(value, dict) and value.get(config.tag_field) == config.tag:
            return member
    return kind


def _parts(value: Any, kind: Any, path: str) -> list[tuple[str, Any, Any]]:
    origin, arguments = get_origin(kind), get_args(kind)
    if isinstance(value, dict) and _is_struct(kind):
        given = [field for field in structs.fields(kind) if field.encode_name in value]
        return [(_field(path, field.encode_name), value[field.encode_name], field.type) for field in given]
    if isinstance(value, dict) and origin is dict:
        keys = [(_field(path, key), key, arguments[0]) for key in value if arguments[0] is not int]
        return keys + [(_field(path, key), item, arguments[1]) for key, item in value.items()]
    if isinstance(value, list) and origin in (list, tuple):
        kinds = arguments if origin is tuple and ... not in arguments else arguments[:1] * len(value)
        pairs = enumerate(zip(value, kinds, strict=False))
        return [(_item(path, index, item), item, item_kind) for index, (item, item_kind) in pairs]
    return []
