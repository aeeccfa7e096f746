"""Game options. One typed struct gives a game its flags, its log headers and its part of a save."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from msgspec import Struct, structs

from .errors import UsageError
from .words import is_plain, listed, quote, suggest, whole_number

_SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


class Options(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """Each field is `Annotated[TYPE, Meta(description=...)]` with a default that never changes.

    TYPE is a `Literal` of words, `bool`, `int`, `str` or `tuple[int, ...]`, with `| None` if it may be unset.
    """

    def check(self) -> None:
        """Raises `UsageError` for values that are of their types, and still make no sense."""


class SealableOptions(Options, frozen=True):
    """The options of a `Sealable` game (sealing.py). They have the switch `sealed`."""


T = TypeVar("T", bound=Options)


class Option(Struct, frozen=True):
    name: str  # as a flag and as a header
    field: str
    kind: type
    choices: tuple[str, ...]
    default: Any
    help: str


@cache
def options_of(options_type: type[Options]) -> dict[str, Option]:
    found = {}
    for field in structs.fields(options_type):
        assert get_origin(field.type) is Annotated
        kind, meta = get_args(field.type)[:2]
        if type(None) in get_args(kind):
            kind = get_args(kind)[0]
        choices = get_args(kind) if get_origin(kind) is Literal else ()
        kind = str if choices else get_origin(kind) or kind
        name = field.encode_name
        found[name] = Option(name, field.name, kind, choices, field.default, meta.description)
    return found


def read_options(options_type: type[T], given: Mapping[str, object]) -> T:
    """Options from flags or headers, in any letter case. A value is text, or already of its type."""
    known = options_of(options_type)
    values = {}
    for name, value in given.items():
        option = known.get(name.replace("_", "-"))
        if option is None:
            raise UsageError("bad-option", f"There is no option {quote(name)}. {suggest(name, known)}")
        if value is not None:
            values[option.field] = _read(option, option_text(value).strip().lower())
    return options_type(**values)


def read_switch(name: str, text: str) -> bool:
    if text.lower() not in _SWITCH:
        raise UsageError("bad-option", f"{name} is true or false, not {quote(text)}.")
    return _SWITCH[text.lower()]


def _read(option: Option, text: str) -> object:
    if option.kind is bool:
        return read_switch(option.name, text)
    if option.kind is str:
        if text in option.choices or (not option.choices and text and is_plain(text)):
            return text
        wanted = listed(option.choices, "or") or "one line of text"
    elif option.kind is int:
        if (number := whole_number(text)) is not None:
            return number
        wanted = "a whole number"
    else:
        numbers = [whole_number(part) for part in re.split(r"\s*[,;]\s*|\s+", text)]
        if None not in numbers:
            return tuple(numbers)
        wanted = "whole numbers from 0 up, joined by commas"
    raise UsageError("bad-option", f"{option.name} takes {wanted}, not {quote(text)}.")


def option_text(value: object) -> str:
    """A value as it is typed."""
    if isinstance(value, bool):
        return str(value).lower()
    return ",".join(map(str, value)) if isinstance(value, tuple | list) else str(value)


def settings(options: Options) -> dict[str, object]:
    """Every option that is set, by name."""
    named = zip(options.__struct_encode_fields__, structs.astuple(options), strict=True)
    return {name: value for name, value in named if value is not None}


def changed_settings(options: Options) -> dict[str, object]:
    """Those that differ from their defaults, so that a later release's new option alters no check."""
    defaults = settings(type(options)())
    return {name: value for name, value in settings(options).items() if value != defaults.get(name)}
