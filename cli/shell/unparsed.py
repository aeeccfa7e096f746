"""A command line that Typer cannot be asked about: one that is half typed, is faulty, or names no game."""

import os
from collections.abc import Callable, Sequence

from ...engines.errors import FileError
from ...engines.game import AnyGame
from ...saves.disk.files import naming_file, read_file
from ...saves.formats.save_file import SaveFile

_COMMON_FLAGS = {"-f": True, "--file": True, "--as": True, "--at": True, "--json": False}  # whether a value follows


class Unparsed:
    """The words after a verb, read as far as they go. `takes_value` is asked about any flag that is not common."""

    def __init__(self, words: Sequence[str], takes_value: Callable[[str], bool] = lambda flag: False) -> None:
        self.flags: dict[str, str] = {}
        self.operands: list[str] = []
        self.open_flag: str | None = None  # one that still lacks its value
        rest = iter(words)
        for word in rest:
            name, equals, value = word.partition("=")
            if word == "--":
                self.operands += rest
            elif not word.startswith("-") or word == "-":
                self.operands.append(word)
            elif word.startswith("-f") and word != "-f":
                self.flags["--file"] = word[2:]
            elif equals or not (_COMMON_FLAGS[word] if word in _COMMON_FLAGS else takes_value(word)):
                self.flags[name] = value
            elif (following := next(rest, None)) is None:
                self.open_flag = word
            else:
                self.flags["--file" if word == "-f" else word] = following


def game_of_save(words: Sequence[str]) -> type[AnyGame] | None:
    """The game of a command that names none, since its save does. None if there is no file that can be read twice."""
    path = Unparsed(words).flags.get("--file") or os.environ.get("TURNPIPE_FILE")
    if not path or path == "-" or (os.path.exists(path) and not os.path.isfile(path)):
        return None
    if not os.path.exists(path):
        raise FileError("no-such-file", "there is no such save.", remedy="Start one: turnpipe GAME new", path=path)
    with naming_file(path):
        return SaveFile(read_file(path), path=path).header.game_type
