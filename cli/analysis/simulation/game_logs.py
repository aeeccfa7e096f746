"""`simulate --logs`: a move log a game."""

import os
import re
from collections.abc import Callable
from contextlib import suppress

from ....engines.errors import TurnpipeError
from ....saves.disk.files import make_folder
from ....saves.disk.outputs import Output, OutputKind
from ....saves.formats.move_log import export, read_log
from ....saves.formats.text import Document
from ....saves.replay.playback import DifferenceError, Playback

AddLog = Callable[[int, str], object]


def _is_unedited(old: bytes) -> bool:
    """Whether this is a whole game between bots, under a numbered seed, and to the byte as `simulate` writes it."""
    with suppress(UnicodeDecodeError, TurnpipeError, DifferenceError):
        log = read_log(Document(old.decode()))
        if re.search(r"/[0-9]+$", log.header.seed):
            match = Playback(log).run().match
            return not match.game.to_act and all(entry.by for entry in match.log) and export(match).encode() == old
    return False


LOG = OutputKind("an unedited log of simulate's", _is_unedited)


def log_folder(folder: str, game: str, numbers: range, *, force: bool) -> AddLog:
    """Every file in the way is looked at first, so that a refusal comes before any is replaced."""

    def output(number: int) -> Output:
        return Output(os.path.join(folder, f"{game}-{number:06}.log"), LOG, force=force)

    make_folder(folder)
    for name in sorted(os.listdir(folder)):
        if (found := re.fullmatch(rf"{game}-([0-9]{{6,10}})\.log", name)) and int(found[1]) in numbers:
            output(int(found[1])).check()
    return lambda number, log: output(number).write(log.encode())
