"""Users' bytes as text, however an editor, a shell or a spreadsheet encoded them."""

import codecs
import re

from msgspec import Struct

from ..engines.errors import FileError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


class Document(Struct, frozen=True):
    """Text that remembers its encoding, so that an edit can be written back in kind."""

    text: str
    encoding: str = "utf-8"
    mark: bytes = b""

    def lines(self) -> list[str]:
        """With their endings. Not `str.splitlines`, which also breaks at form feeds and the like."""
        return re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", self.text)

    @property
    def newline(self) -> str:
        found = re.search(r"\r\n|\r|\n", self.text)
        return found[0] if found else "\n"

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.encoding)


def decode(data: bytes, code: str) -> Document:
    """Raises `FileError` with this code for bytes that are no text."""
    mark, encoding = next((pair for pair in _MARKS if data.startswith(pair[0])), (b"", ""))
    if not encoding and 0 in data[:40]:
        encoding = "utf-16-be" if data[:40:2].count(0) > data[1:40:2].count(0) else "utf-16-le"
    for attempt in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            text = data[len(mark) :].decode(attempt)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return Document(text.lstrip("\ufeff").rstrip("\x1a"), attempt, mark)
    raise FileError(code, "it is not text, or was cut off in mid-character. Save it as UTF-8.")
