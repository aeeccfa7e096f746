"""A lesson: a move log in a game's `lessons/` folder, whose comments say what to ask of the learner."""

import json
import os
import re
from collections.abc import Callable
from fnmatch import fnmatchcase

from msgspec import Struct

from ...engines.errors import RefusalError
from ...engines.game import AnyGame
from ...engines.staging import joined
from ..disk.files import naming_file, read_file
from ..header import Header
from ..match import Entry, Match
from .comparisons import SIGNS, UnlikeError, holds, same
from .log_grammar import LuckLine, MoveLine
from .log_lines import LineError
from .move_log import read_log
from .text import decode
from .view_path import follow, read_path

LEARNER = "me"
_NOTE = re.compile(r"# (lesson|say|aim|miss|next): (.*)")

Aim = Callable[[str, Match, int], bool]  # whether a move, which has led to this match, does for this seat


class Step(Struct):
    """One question. Its solution is move number `at` (from 0) of the lesson's log."""

    at: int
    text: str
    aims: list[Aim]
    miss: str  # what a move that meets no aim has overlooked


class Lesson(Struct):
    number: int
    title: str
    header: Header
    log: list[Entry]
    steps: list[Step]
    closing: str
    next_game: dict[str, str]  # the players and options of the real game that follows the last lesson


def lesson_paths(game_type: type[AnyGame]) -> list[str]:
    """In the order of the numbers that their names begin with."""
    folder = game_type.resource("lessons")
    names = [name for name in os.listdir(folder) if name.endswith(".log")] if os.path.isdir(folder) else []
    return [os.path.join(folder, name) for name in sorted(names, key=lambda name: (name.find("-"), name))]


def read_lessons(game_type: type[AnyGame]) -> list[Lesson]:
    lessons = []
    for number, path in enumerate(lesson_paths(game_type), 1):
        with naming_file(path):
            lessons.append(_read(number, path))
    return lessons


def _read(number: int, path: str) -> Lesson:
    document = decode(read_file(path), "damaged-log")
    log = read_log(document, path)
    notes = [
        (line, str(found[1]), str(found[2]))
        for line, row in enumerate(document.lines(), 1)
        if (found := _NOTE.match(row))
    ]

    def take(key: str, before: float) -> list[tuple[int, str]]:
        taken = [note for note in notes if note[1] == key and note[0] < before]
        notes[:] = [note for note in notes if note not in taken]
        return [(line, text.strip()) for line, _, text in taken]

    def words(key: str, before: float = float("inf")) -> str:
        return " ".join(text for _, text in take(key, before))

    entries, steps, luck, learner = list[Entry](), [], None, log.header.find_seat(LEARNER)
    for line in log.lines:
        if isinstance(line, LuckLine):
            luck = joined(luck, line.luck)
        elif isinstance(line, MoveLine):
            if line.seat is None or line.chain:
                raise LineError(line.line, "in a lesson, each move has a line of its own, with its seat.")
            if text := words("say", line.line):
                aims, miss = [_read_aim(*each) for each in take("aim", line.line)], words("miss", line.line)
                if line.seat != learner or (aims and not miss):
                    raise LineError(
                        line.line, f"`# say:` must come before a move of {LEARNER}, and an aim needs `# miss:`."
                    )
                steps.append(Step(len(entries), text, aims, miss))
            entries.append(Entry(line.seat, line.move, luck=luck))
            luck = None
    flags = dict(each.partition("=")[::2] for each in words("next").split())
    lesson = Lesson(number, words("lesson"), log.header, entries, steps, words("say"), flags)
    if notes or not (lesson.title and lesson.steps and lesson.closing):
        raise LineError(
            notes[0][0] if notes else 1, "a lesson has `# lesson:`, `# say:` before a move, and a last `# say:`."
        )
    return lesson


def _read_aim(line: int, text: str) -> Aim:
    kind, _, rest = text.partition(" ")
    wanted = [each.strip() for each in rest.split("|")]
    if kind == "move":
        return lambda move, match, seat: any(fnmatchcase(move, pattern) for pattern in wanted)
    if kind == "event":
        return lambda move, match, seat: any(event.type in wanted for event in match.events)
    sign, _, value = rest.partition(" ")
    fault = LineError(line, "an aim is `move PATTERN`, `event TYPE`, or a path, a comparison and a value.")
    try:
        path, expected = read_path(kind), json.loads(value)
    except ValueError:
        raise fault from None
    if not path or sign not in ("==", *SIGNS):
        raise fault

    def is_met(move: str, match: Match, seat: int) -> bool:
        try:
            actual = follow(match.view(seat).to_dict(), path)
            return same(actual, expected) if sign == "==" else holds(actual, sign, expected)
        except (RefusalError, UnlikeError):  # after another move the path may lead nowhere, or to null
            return False

    return is_met
