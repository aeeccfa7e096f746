"""`simulate`'s players: our bots, and the user's own programs."""

import os
import re
import shutil
from collections.abc import Sequence

from ....engines.bots import KINDS
from ....engines.errors import UsageError
from ....engines.seats import is_bot, read_line_up
from ....engines.words import quote, whole_number
from ...quoting import split


def read_programs(flags: Sequence[str]) -> dict[str, list[str]]:
    """Each `NAME=COMMAND`, by its name in a line-up. The command is split into words, and no shell runs it."""
    programs = {}
    for flag in flags:
        name, _, command = flag.partition("=")
        name = name.strip().lower().removeprefix("@")
        try:
            words = split(command)
        except ValueError:
            raise _bad(f"The command of {quote(name)} has a quote that is not closed.") from None
        if not words or not re.fullmatch(r"[a-z][a-z0-9_-]{0,29}", name):
            raise _bad(f"--program takes a name and a command, as in 'mine=node bot.js', not {quote(flag)}.")
        if name in KINDS or f"@{name}" in programs:
            raise _bad(f"There is a bot called @{name} already. Give the program another name.")
        _check_runs(words[0])
        programs[f"@{name}"] = words
    return programs


def _check_runs(program: str) -> None:
    if shutil.which(program):
        return
    if not os.path.isfile(program):
        raise _bad(f"There is no program {quote(program)} to run. Give its path, or what runs it: node bot.js")
    if shutil.which(path := os.path.join(os.curdir, program)):
        raise _bad(f"{quote(program)} is not on the PATH. Give it as {quote(path)}.")
    raise _bad(f"{quote(program)} is not executable. Put what runs it first, such as python3 or node.")


def bots_of(players: str | None, usual_count: int, programs: dict[str, list[str]]) -> list[str]:
    """A count means the programs, and then @greedy in the other seats."""
    if players is None or whole_number(players.strip()) is not None:
        count = usual_count if players is None else len(read_line_up(players))
        line_up = [*programs, *["@greedy"] * count][: max(count, len(programs)) if players is None else count]
    else:
        line_up = read_line_up(players)
    for player in line_up:
        if not is_bot(player):
            like = f"@{player.lower()}" if f"@{player.lower()}" in programs else "@greedy"
            raise UsageError("bad-players", f"simulate is for bots, and {quote(player)} is none. Try {like}.")
    if unused := [name for name in programs if name not in line_up]:
        raise _bad(f"{unused[0]} has no seat. Add it to --players.")
    return line_up


def seat_names(line_up: list[str], programs: dict[str, list[str]]) -> list[str]:
    """In a header, a program has a person's name: no file can then ask for it to be run."""
    return [
        player if player not in programs else f"{player[1:]}-{place}" if line_up.count(player) > 1 else player[1:]
        for place, player in enumerate(line_up, 1)
    ]


def _bad(message: str) -> UsageError:
    return UsageError("bad-program", message)
