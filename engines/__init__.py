"""The rules of every game, with no terminal and no save files."""

from .errors import FileError, RefusalError, TurnpipeError, UsageError
from .registry import game_names

__all__ = ["FileError", "RefusalError", "TurnpipeError", "UsageError", "game_names"]
