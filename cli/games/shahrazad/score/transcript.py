"""What was typed or saved, sorted into option lines, titles and each round's columns (S8.2, S8.5)."""

import re

from .....engines.errors import FileError, UsageError
from .....engines.shahrazad.options import TILES, ShahrazadOptions
from .....engines.words import quote, whole_number
from .....saves.sheets.option_lines import OptionLines

_MOST_LINES = 100_000
_PADDING = '",; \t'
_ROUND = re.compile(r"(?:round *(?:(1|one)|2|two)|(?:(first)|second) round)\b[ \t:.,;-]*+(.*)", re.IGNORECASE)
_RULING = re.compile(r"[-=_*]{3,}")
_TILES = re.compile(r"[\s\d.,;kybr]+", re.IGNORECASE)


class Transcript:
    def __init__(self) -> None:
        self.remembered = OptionLines(ShahrazadOptions, but="start")
        self.layouts: list[str] = []
        self.first_round = 1  # or 2, if the first layout says so

    def read(self, text: str) -> list[str]:
        """Adds the one or two layouts in a text, and returns the titles and comments that it passed over."""
        lines = text.rstrip().splitlines()
        if len(lines) > _MOST_LINES:
            raise FileError("too-large", "it is far too large for a layout. Check the path.")
        passed = []
        rounds: list[list[str]] = [[]]  # with an empty column for an empty line
        for number, whole in enumerate(lines, 1):
            if self.remembered.take(whole, number):
                continue
            line, _, comment = (part.strip().strip(_PADDING) for part in whole.partition("#"))
            mark = _ROUND.fullmatch(line or comment.lstrip("# "))
            if mark and (not mark[3] or (line and not _TILES.fullmatch(mark[3]))):
                if not (self.layouts or len(rounds) > 2 or any(rounds) or mark[1] or mark[2]):
                    self.first_round = 2
                rounds.append([])
                line = mark[3]
            elif comment and not line:  # it may be an option line with a slip in it
                passed.append(f"the comment in line {number} ({quote(comment, 24)})")
            if _RULING.fullmatch(line):
                rounds.append([])
            elif not rounds[-1] and _is_title(line):
                passed.append(f"the title in line {number} ({quote(line, 24)})")
            elif line or (rounds[-1] and rounds[-1][-1] and not comment):
                rounds[-1].append(line)
        found = [part for columns in rounds if columns for part in _in_rounds(columns)]
        self.layouts += [" / ".join(columns) for columns in found or [[]]]
        if len(self.layouts) > 2:
            message = "A game has two rounds (rule S6.6). Give a layout for each, with / between its columns."
            raise UsageError("bad-layout", message, "S6.6")
        if len(self.layouts) == 2 and self.first_round == 2:
            raise UsageError("bad-layout", "Round 2 comes first (rule S8.5). Put round 1 before it.", "S8.5")
        return passed


def _is_title(line: str) -> bool:
    """Words, unless they end like a column: with a colon and tiles, or with three tiles in a row."""
    _, colon, end = line.rpartition(":")
    last = [whole_number(word.rstrip("kybr")) for word in line[-40:].split()[-3:]]
    ends_in_tiles = len(last) == 3 and all(tile is not None and tile < TILES for tile in last)
    return bool(re.match(r"[^\W\d]{2}", line)) and not (colon and _TILES.fullmatch(end)) and not ends_in_tiles


def _in_rounds(lines: list[str]) -> list[list[str]]:
    """Two paragraphs, or two lines of columns, are two rounds if the same tiles stand in both."""
    if len(lines) == 2 and all("/" in line for line in lines):
        parts = [lines[:1], lines[1:]]
    elif lines[:-1].count("") == 1:
        parts = [lines[: lines.index("")], lines[lines.index("") + 1 :]]
    else:
        return [lines]
    above, below = ({*re.findall(r"(?<!\d)\d++(?!\s*+:)", " ".join(part))} for part in parts)
    return parts if len(above & below) > 1 else [lines]
