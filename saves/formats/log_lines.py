"""A move log's lines, freed of what mail, chat and editors wrap them in."""

import re

from msgspec import Struct

from ...engines.errors import FileError
from ...engines.seats import fold

_KEY = re.compile(r"([^:=#!,]+)[:=]")
_BUDGET = re.compile(r"(?<=@search):(?=[0-9])", re.IGNORECASE)  # the one colon that ends no key
_COMMENT = re.compile(r"(?:^|\s)#")
_QUOTE = re.compile(r"[>\s]*")
_FENCE = re.compile(r"(?:`{3,}|~{3,}) ?[\w-]*")
_SIGNATURE = re.compile(r"--|(?:Sent from|Get Outlook for) [^:=\t]*")
# A joiner after a letter of another script, or after an emoji, is part of the spelling.
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|(?<![^\0-\x7f])[\u200c\u200d\ufe0f]+"
)
_WIDE_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")


class LineError(FileError):
    def __init__(self, line: int, fault: str, code: str = "damaged-log") -> None:
        super().__init__(code, f"line {line}: {fault}")
        self.line = line


class Line(Struct, gc=False):
    """`KEY: VALUE`, or a value alone."""

    number: int
    text: str
    key: str | None  # folded
    value: str
    unclean: "Line | None" = None  # the same line with its invisible characters, if it has any
    aside: bool = False  # in a signature, or past the end of a code fence

    @property
    def as_written(self) -> "Line":
        return self.unclean or self

    @property
    def bare(self) -> str:
        return uncommented(self.value)

    def fault(self, message: str) -> LineError:
        return LineError(self.number, message)


def visible(text: str) -> str:
    return text if text.isascii() else _WIDE_SPACE.sub(" ", _INVISIBLE.sub("", text))


def uncommented(text: str) -> str:
    return (_COMMENT.split(text, 1)[0] if "#" in text else text).strip()


def split_line(number: int, text: str) -> Line:
    if keyed := _KEY.match(_BUDGET.sub(" ", text) if "@" in text else text):
        key, value = text[: keyed.end(1)], text[keyed.end() :]
    elif "\t" in text.partition("#")[0].partition("!")[0].partition("@")[0].rstrip():
        key, value = text.split("\t", 1)
    else:
        key, value = None, text
    return Line(number, text, key and fold(key), value.strip())


def significant_lines(rows: list[str]) -> list[Line]:
    """A name may begin with `>`, so that is a mail's quoting only if the `game:` line has it too."""
    lines = _lines(rows, quoted=False)
    return lines if any(line.key == "game" for line in lines) else _lines(rows, quoted=True)


def _lines(rows: list[str], *, quoted: bool) -> list[Line]:
    lines = []
    begun = fenced = past_fence = False
    depth, signed_at = 0, -1  # a signature ends with the mail that it signs
    for number, row in enumerate(rows, 1):
        written = row.strip()
        text = written if written.isascii() else visible(written).strip()
        if quoted:
            body = _QUOTE.sub("", text, 1)
            depth, written, text = text.count(">") - body.count(">"), _QUOTE.sub("", written, 1), body
        if text.startswith("#") or not text.strip(",;\t "):
            continue
        line = split_line(number, text)
        if line.key is None and _FENCE.fullmatch(text):
            fenced, past_fence = not fenced, fenced and begun
        elif line.key is None and begun and _SIGNATURE.fullmatch(text):
            signed_at = depth
        else:
            begun = begun or line.key == "game"
            line.aside = past_fence or signed_at == depth
            if written != text:
                line.unclean = split_line(number, written)
            lines.append(line)
    return lines
