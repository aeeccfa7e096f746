"""The game of a command that names none, since its save does."""

import os
from collections.abc import Sequence

from ...engines.errors import FileError
from ...engines.game import AnyGame
from ...engines.words import plain
from ...saves.disk.files import about, read_file
from ...saves.formats.save_file import SaveFile


def game_of_save(words: Sequence[str]) -> type[AnyGame] | None:
    """None if the words name no file that can be read twice."""
    path = _path(words) or os.environ.get("TURNPIPE_FILE")
    if not path or path == "-" or (os.path.exists(path) and not os.path.isfile(path)):
        return None
    if not os.path.exists(path):
        raise FileError("no-such-file", f"{plain(path)}: there is no such save. Start one: turnpipe GAME new")
    with about(path):
        return SaveFile(read_file(path), path=path).header.game_type


def _path(words: Sequence[str]) -> str | None:
    """The last that is given, as Typer has it."""
    path, rest = None, iter(words)
    for word in rest:
        if word == "--":
            break
        if word in ("-f", "--file"):
            path = next(rest, None)
        elif word.startswith(("-f", "--file=")):
            path = word.removeprefix("--file=" if word.startswith("--") else "-f")
    return path
