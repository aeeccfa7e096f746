"""Matches, and the files that hold them."""

from .formats.save_file import dump_save, load_save
from .match import Match
from .view import View

__all__ = ["Match", "View", "dump_save", "load_save"]
