"""What a scorer is given, from a file or stdin, and its remarks on how that was read."""

import sys
from collections.abc import Sequence
from typing import Annotated

from ...engines.errors import FileError, UsageError
from ...engines.words import listed, quote
from ...saves.disk.files import read_file, read_stream
from ...saves.formats.text import WINDOWS, Document, decode
from ..shell.flags import text_option

Encoding = Annotated[
    str | None, text_option("--encoding", metavar="NAME", help="The file's encoding, such as gbk or cp1251.")
]
PlayersIn = Annotated[
    str | None, text_option("--players-in", metavar="rows|columns", help="Which way round a sheet is.")
]
Worksheet = Annotated[str | None, text_option("--worksheet", metavar="NAME", help="The workbook's tab to read.")]
_MOST_NAMED = 8


def way_round(players_in: str | None) -> str | None:
    if players_in is not None and players_in.lower() not in ("rows", "columns"):
        raise UsageError("bad-option", f"--players-in is rows or columns, not {quote(players_in)}.")
    return players_in and players_in.lower()


def check_encoding(name: str | None) -> None:
    try:
        "a".encode(name or "utf-8")
    except (LookupError, ValueError):
        message = f"There is no encoding called {quote(name or '')}. Try utf-8, cp1252, cp1251, gbk or shift-jis."
        raise UsageError("bad-option", message) from None


def read_bytes(path: str) -> bytes:
    if path != "-":
        return read_file(path)
    return read_stream(sys.stdin.buffer) if sys.stdin else b""


def read_text(data: bytes, code: str, encoding: str | None) -> tuple[Document, list[str]]:
    """The text, and a remark if its encoding is a guess."""
    try:
        document = decode(data, code, encoding)
    except FileError as error:
        if not encoding:
            error.cause += "\nOr name its encoding, as in --encoding cp1252, cp1251, gbk or shift-jis."
        raise
    is_guess = document.encoding == WINDOWS and not encoding
    return document, ["taken for Windows-1252. If a letter looks wrong, add --encoding NAME."] if is_guess else []


def passed_over(parts: Sequence[str]) -> list[str]:
    """One remark on all that was not scored, if there is any."""
    if len(parts) > _MOST_NAMED + 1:
        parts = [*parts[:_MOST_NAMED], f"{len(parts) - _MOST_NAMED} more"]
    return [f"passed over {listed(parts)}."] if parts else []
