"""Updating: putting new checks and values into a move log, and leaving the rest as it was."""

import json
import re
from collections.abc import Sequence

from msgspec import UNSET, Struct, field, structs

from ...engines.words import spaced
from ..formats.log_ending import is_cut, unended_line
from ..formats.log_grammar import ExpectLine, MoveLine, Statement
from ..formats.log_lines import LineError, visible
from ..formats.move_log import read_log
from ..formats.text import Document
from .playback import Change, Playback, value_text


class Edit(Struct):
    """One of the `changes` in `replay --json`. A save has no lines, and a blank or an added line was nothing."""

    line: int | None
    old: object = field(name="from")
    new: object = field(name="to")


def edit_of(change: Change, shift: int = 0) -> Edit:
    line, actual = change
    old = line.check if isinstance(line, MoveLine) else None if line.value is UNSET else line.value
    return Edit(line.line + shift if line.line else None, old, actual)


def rewrite(document: Document, games: Sequence[Playback], *, adding: bool) -> tuple[Document, list[list[Edit]]]:
    """The log with its scenarios' new checks and values, and what each changed. `adding` writes in assumed headers."""
    rows, top = document.lines(), games[0].log.header_lines["game"].number
    for line, actual in {change[0].line: change for played in games for change in played.changes}.values():
        row = rows[line.line - 1]
        if isinstance(line, MoveLine):
            row = re.sub(r"![ \t]*[^\s!@#]*", f"!{actual}", row, count=1)
        else:
            old = "".join(line.around[:2])
            row = (row if old in row else visible(row)).replace(old, _filled(line, actual, document), 1)
        rows[line.line - 1] = row
    assumed = {key: value for played in games if adding for key, value in played.log.assumed().items()}
    headers = [f"{key}: {value}" for key, value in assumed.items()]
    edits = [[edit_of(change, len(headers) * (change[0].line > top)) for change in played.changes] for played in games]
    edits[0][:0] = [Edit(number, None, header) for number, header in enumerate(headers, top + 1)]
    return _with_lines(structs.replace(document, text="".join(rows)), top, headers), edits


def closed(document: Document, played: Playback, path: str) -> tuple[Document, list[Edit]]:
    """A log of one game, with a last `expect:` if new checks or headers have made it look like a cut export."""
    if not is_cut(log := read_log(document, path), document):
        return document, []
    last, closing = log.lines[-1].line, f"expect: {spaced(played.match.game.scores())}"
    return _with_lines(document, last, [closing]), [Edit(last + 1, None, closing)]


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
        text += " " * after.startswith("#")
    return before + text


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
