"""Telling a whole move log from one that was cut short.

In every log that turnpipe has ever written, the first move has a check, and an assertion follows the last.
"""

import re
from contextlib import suppress

from msgspec import structs

from ...engines.errors import FileError
from .log_grammar import ExpectLine, LuckLine, MoveLine, RefuseLine
from .move_log import MoveLog, read_log
from .text import Document


class CutError(FileError):
    """A log that has lost its end. The moves that are left can be salvaged."""


def check_not_cut(log: MoveLog, document: Document) -> None:
    """Raises `CutError` for a log that has lost its end, or that has nothing in it to hold a game to."""
    if all(isinstance(line, LuckLine) for line in log.lines):
        fault, remedy = "it has no move and no assertion, so it may be cut off", "Restore a copy, or add a move"
    elif is_cut(log, document):
        fault = "it is cut off: it begins as an export does, and the closing `expect:` is missing"
        remedy = "Restore a copy; or if it is whole, end it with `expect: SCORES`"
    else:
        return
    raise CutError("damaged-log", f"{fault}. {remedy}.")


def is_cut(log: MoveLog, document: Document) -> bool:
    """Whether the log opens as those that turnpipe writes do, and does not close as they do."""
    if not {"rules-version", "players", "seed"} <= log.header_lines.keys():
        return False
    first = next((index for index, line in enumerate(log.lines) if isinstance(line, MoveLine)), None)
    if first is None:  # `expect moves_made: 0` parts the deal's luck from the first move's
        names = [
            line.name if isinstance(line, ExpectLine) else "" for line in log.lines if not isinstance(line, LuckLine)
        ]
        return not names or ("staged" in log.header_lines and names == ["moves_made"])
    move, *rest = log.lines[first:]
    if any(isinstance(line, ExpectLine | RefuseLine) for line in rest):
        return False
    checked = isinstance(move, MoveLine) and (move.check or "").strip("0")  # !0 is a placeholder
    return bool(checked) or move.line == unended_line(document)


def unended_line(document: Document) -> int | None:
    """The number of the last line, if no line break follows it."""
    return None if document.text.endswith(("\n", "\r")) else len(document.lines())


def without_stump(document: Document, path: str) -> Document:
    """Drops the half line that ends a cut log, since half a move may be another legal move."""
    if not unended_line(document):
        return document
    *rows, last = document.lines()
    checked = re.match(r".* ![0-9a-f]{8}", last)
    before = structs.replace(document, text="".join(rows))
    with suppress(FileError):
        if is_cut(read_log(before, path), before):
            kept = checked[0] if checked and last.endswith("@") else last if checked else ""
            return structs.replace(document, text=before.text + kept)
    return document
