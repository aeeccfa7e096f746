"""Users' bytes as text, however an editor, a shell or a spreadsheet encoded them."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress

from msgspec import Struct

from ...engines.errors import FileError

WINDOWS = "cp1252"  # nearly any bytes are text in it, so it is always a guess
# Given the choice of every encoding, the library takes short Windows-1252 files for others.
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
# The library's own limit of 0.2 declines accents that stand side by side, as in `JOSÉ,Émile`.
_MOST_MESS = 0.5


class Document(Struct, frozen=True):
    """Text that remembers its encoding, so that an edit can be written back in kind."""

    text: str
    encoding: str = "utf-8"
    before: str = ""  # a byte-order mark
    after: str = ""  # DOS's end-of-file mark

    def lines(self) -> list[str]:
        """The lines with their endings. `str.splitlines` would also break at form feeds and the like."""
        return re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", self.text)

    @property
    def newline(self) -> str:
        found = re.search(r"\r\n|\r|\n", self.text)
        return found[0] if found else "\n"

    def encode(self, text: str) -> bytes:
        return (self.before + text + self.after).encode(self.encoding)


def decode(data: bytes, code: str, encoding: str | None = None) -> Document:
    """Raises `FileError` with this code for bytes that are no text, or none in the encoding named."""
    with suppress(UnicodeError):  # the library takes 35 ms to import, which no move should pay
        return _document(data, encoding or "utf_8")
    if encoding:
        raise FileError(code, f"it is not text in the encoding {encoding}. Name another, or save it as UTF-8.")
    from charset_normalizer import from_bytes

    could_be_wide = b"\0" in data or data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    if found := from_bytes(data, cp_isolation=_WIDE if could_be_wide else [WINDOWS], threshold=_MOST_MESS).best():
        with suppress(UnicodeError):
            return _document(data, found.encoding)
    raise FileError(
        code, "its encoding is unknown, or it is not text, or was cut off in mid-character. Save it as UTF-8."
    )


def ascii_in(data: bytes) -> str:
    """The ASCII among bytes that are no whole text. It may tell whose file this was, and is never read as content."""
    return data.translate(None, bytes([0, *range(128, 256)])).decode()


def _document(data: bytes, encoding: str) -> Document:
    if mark := "".encode(encoding):  # such a codec would write its own mark and byte order, and not the file's
        order = "be" if b"\xfe\xff" in data[: len(mark)] else "le"
        encoding = "utf_8" if len(mark) == 3 else f"utf_{8 * len(mark)}_{order}"
    whole = data.decode(encoding)
    if "\0" in whole:
        raise UnicodeError("no text holds a NUL")
    body = whole.lstrip("\ufeff")
    text = body.rstrip("\x1a")
    return Document(text, encoding, whole[: len(whole) - len(body)], body[len(text) :])
