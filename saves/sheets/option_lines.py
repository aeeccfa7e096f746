"""Lines such as `# mode: same`, by which a file remembers the rules that it is scored by."""

import re
from collections.abc import Mapping
from typing import Generic, TypeVar

from ...engines.errors import UsageError
from ...engines.options import Option, Options, changed_settings, option_text, options_of, read_options, settings
from ...engines.words import nearest

T = TypeVar("T", bound=Options)

# A spreadsheet may have put the line in quotes, and separators round its parts.
_PADDING = " \t\r\n\"',;|"
_LINE = re.compile(r"(#*+) *+(?:--)?([a-z]{3,20})( *+[:=]|[ \t,;])(.*)", re.DOTALL)


def in_force(options: Options) -> list[str]:
    """`mode: same`, for each option that is not at its default."""
    return [f"{name}: {option_text(value)}" for name, value in changed_settings(options).items()]


class OptionLines(Generic[T]):
    """The options that a file sets, gathered as it is read."""

    def __init__(self, options_type: type[T], *, but: str) -> None:
        self._type = options_type
        self._known = {name: option for name, option in options_of(options_type).items() if name != but}
        self.values: dict[str, object] = {}

    def take(self, line: str, number: int, is_in_table: bool = False) -> bool:
        """Whether the line sets an option. One that only nearly does is refused: it would change every score."""
        found = _LINE.match(line.strip(_PADDING).lower())
        if not found:
            return False
        marked, name, text = found[1], found[2], found[4].partition("#")[0].strip(_PADDING)
        option = self._known.get(name)
        is_exact = option and self._could_be(option, text) and (marked or option.choices or not is_in_table)
        if found[3][-1] not in ":=" and not is_exact:
            return False  # with no colon, only `mode same` to the letter counts; in a table, `bonus 2 0 0` is a row
        if option is None:
            for meant in nearest(name, self._known, 1) if marked else []:
                if self._could_be(self._known[meant], text):
                    raise UsageError("bad-option", f"line {number}: there is no option {name}. Did you mean {meant}?")
            return False
        if not self._could_be(option, text) and (not marked or _is_prose(option, text)):
            return False
        try:
            value = self._value(option, text)
        except UsageError as error:
            error.cause = f"line {number}: {error.cause}"
            raise
        if self.values.setdefault(name, value) != value:
            raise UsageError("bad-option", f"line {number}: {name} is set twice, in two ways. Delete one line.")
        return True

    def _value(self, option: Option, text: str) -> object:
        text = "-".join(text.split()) if option.choices else text
        return settings(read_options(self._type, {option.name: text}))[option.name]

    def _could_be(self, option: Option, text: str) -> bool:
        try:
            value = self._value(option, text)
            if not option.choices:
                read_options(self._type, {option.name: value}).check()
        except UsageError:
            return False
        return True

    def with_flags(self, flags: Mapping[str, object]) -> T:
        """The options in force. A flag may add to the file's, but not contradict them."""
        flagged = settings(read_options(self._type, flags))
        for name, value in self.values.items():
            if flags.get(name) is not None and flagged[name] != value:
                raise UsageError(
                    "bad-option",
                    f"its line '# {name}: {option_text(value)}' contradicts --{name} {option_text(flagged[name])}. "
                    "Drop the flag, or change that line.",
                )
        options = read_options(self._type, {**flags, **self.values})
        options.check()
        return options


def _is_prose(option: Option, text: str) -> bool:
    """`# bonus: pizza for the winner` is a comment, where `# mode: smae` is a slip."""
    words = re.findall(r"[^\s,.;]+", text)
    in_pieces = set("".join(words)) <= set(option_text(option.default))
    return len(words) > 1 and not in_pieces and all(word.isalpha() and word not in option.choices for word in words)
