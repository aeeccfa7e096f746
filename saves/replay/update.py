"""Updating: putting new checks and values into a move log, and leaving the rest as it was."""

import json
import re

from msgspec import structs

from ...engines.words import spaced
from ..formats.log_ending import is_cut, unended_line
from ..formats.log_grammar import ExpectLine, MoveLine, Statement
from ..formats.log_lines import LineError, visible
from ..formats.move_log import read_log
from ..formats.text import Document
from .playback import Change, Playback, value_text


def rewrite(document: Document, played: Playback, path: str) -> bytes:
    """The log with its new checks and values, and with the headers that it was assumed to have."""
    rows, log = document.lines(), played.log
    for line, actual in played.changes:
        row = rows[line.line - 1]
        if isinstance(line, MoveLine):
            row = re.sub(r"![ \t]*[^\s!@#]*", f"!{actual}", row, count=1)
        else:
            row = visible(row).replace("".join(line.around), _filled(line, actual, document), 1)
        rows[line.line - 1] = row
    assumed = [f"{key}: {value}" for key, value in log.assumed().items()]
    updated = _with_lines(structs.replace(document, text="".join(rows)), log.header_lines["game"].number, assumed)
    if is_cut(again := read_log(updated, path), updated):  # new checks or headers have made it look like an export
        updated = _with_lines(updated, again.lines[-1].line, [f"expect: {spaced(played.match.game.scores())}"])
    return document.encode(updated.text)


def _with_lines(document: Document, after: int, lines: list[str]) -> Document:
    """New lines below the one of this number, quoted as that one is."""
    rows = document.lines()
    body = rows[after - 1].rstrip("\r\n")
    quoting = body[: len(body) - len(body.lstrip("> \t"))]
    rows[after - 1] = document.newline.join([body, *(quoting + line for line in lines)]) + rows[after - 1][len(body) :]
    return structs.replace(document, text="".join(rows))


def _filled(line: ExpectLine, actual: object, document: Document) -> str:
    before, old, after = line.around
    text = value_text(line, actual)
    try:
        document.encode(text)
    except UnicodeEncodeError:
        text = json.dumps(actual)
    if not old:
        before = before if before.endswith("\t") else f"{before.rstrip()}{'' if before[-1] in ':=' else ':'} "
        after = f" {after}" if after.startswith("#") else after
    return f"{before}{text}{after}"


def check_whole(document: Document, last: Statement, changes: list[Change]) -> None:
    """What is left of a last line that was cut short differs too, and is the only sign of all that was lost."""
    unended = last.line == unended_line(document)
    if isinstance(last, ExpectLine):
        cut = changes[-1][0] is last and _is_stump(last, changes[-1][1], unended)
    else:
        check = last.check if isinstance(last, MoveLine) else None
        cut = unended or bool(re.fullmatch(r"(?!0+$)[0-9a-f]{1,7}", check or ""))  # !0 is a placeholder
    if cut:
        remedy = "end it with a line break" if unended else "complete or remove this line"
        raise LineError(last.line, f"the log seems cut off in mid-line. Restore a copy; or if it is whole, {remedy}.")


def _is_stump(line: ExpectLine, actual: object, unended: bool) -> bool:
    begins = value_text(line, actual).replace(" ", "").lstrip('"').startswith(line.around[1].replace(" ", ""))
    too_few = (
        not line.path and isinstance(line.value, list) and isinstance(actual, list) and len(line.value) < len(actual)
    )
    return (begins or too_few) if unended else (begins and too_few)
