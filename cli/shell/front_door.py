"""`turnpipe play` with no game: the unfinished saves in this folder, a new game, or the lessons."""

import os
import time
from contextlib import suppress
from glob import glob

from ...engines.errors import FileError
from ...engines.registry import every_game
from ...engines.words import counted, listed, nearest, plain, quote, whole_number
from ...saves.disk.names import operand, unused_name
from ...saves.disk.stores import FileStore
from ...saves.formats.lesson_file import lesson_paths
from ...saves.match import Match
from ..boards import fit
from ..boards.you import Voice
from ..quoting import command
from ..reports.printer import Printer
from .company import LEAVING, ask

_MOST_SAVES = 4  # so that the page fits 24 lines
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60))


def front_door(out: Printer) -> list[str]:
    """Ask what to play, and return the words of the command that plays it."""
    saves, games = _unfinished(), every_game()[0]
    choices = [[match.game.name, "play", "-f", operand(path)] for path, match in saves[:_MOST_SAVES]]
    lines = ["Go on with a game:"] if saves else []
    for number, (path, match) in enumerate(saves[:_MOST_SAVES], 1):
        voice = out.voice(match, match.header.only_person)
        lines += [
            f"{number:>3}  {plain(path)}: {match.game.title}, {listed(match.game.names)}",
            f"     {_standing(path, match, voice)}",
        ]
    if saves[_MOST_SAVES:]:
        lines.append(f"     and {len(saves) - _MOST_SAVES} older: type a file's name, or see `turnpipe status`")
    lines.append("Start a new game, or learn one by playing it:")
    for game in games:
        choices.append([game.name, "play", "-f", unused_name(f"{game.name}.json", ".json")])
        lessons = f"learn {len(choices)}: {counted(len(paths), 'lesson')}" if (paths := lesson_paths(game)) else ""
        lines.append(f"{len(choices):>3}  {game.title:<32}{lessons}")
    first_game = len(choices) - len(games) + 1
    usual = "1" if saves else f"learn {first_game}"
    out.say("\n".join(fit(line, out.columns - 1).rstrip() for line in lines))
    named = {words[0]: words for words in choices} | {
        path: [match.game.name, "play", "-f", operand(path)] for path, match in saves
    }
    while True:
        answer = ask(f"A number, or learn and a number [{usual}]: ") or usual
        learning, what = answer.lower().startswith("learn"), answer[5:].strip() or str(first_game)
        what = what if learning else answer
        number = whole_number(what) or 0
        if words := choices[number - 1] if 0 < number <= len(choices) else named.get(what) or named.get(what.lower()):
            words = [words[0], "learn"] if learning else words
            out.say(f"That is: {command(*words)}")
            return words
        if answer.lower() in LEAVING:
            return []
        near = nearest(what, named, 1)
        out.remark(
            f"There is no {quote(what)}. "
            + (f"Did you mean {near[0]}?" if near else f"Give 1 to {len(choices)}, or quit.")
        )


def _unfinished() -> list[tuple[str, Match]]:
    """The saves in this folder whose games are not over, the latest first."""
    found = []
    for path in sorted(filter(os.path.isfile, glob("*.json")), key=os.path.getmtime, reverse=True):
        with suppress(FileError):  # `status` says what is wrong with a save, and other JSON is not ours
            found.append((path, FileStore(path).read()))
    return [(path, match) for path, match in found if match.to_act]


def _standing(path: str, match: Match, voice: Voice) -> str:
    game, seconds = match.game, time.time() - os.path.getmtime(path)
    ago = next((f"{counted(int(seconds // size), unit)} ago" for unit, size in _UNITS if seconds >= size), "just now")
    stage = game.round_name() or f"after {counted(match.moves_made, 'move')}"
    turn = voice(f"{listed(game.names[seat - 1] for seat in game.to_act)} to move")
    return f"{turn}: {stage}, last played {ago}"
