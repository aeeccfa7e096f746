import os
from collections.abc import Sequence

from msgspec import Struct

from ....engines.errors import FileError
from ....engines.words import plain
from ....saves.disk.files import naming_file, read_head
from ....saves.disk.stores import FileStore
from ....saves.formats.recognition import recognise
from ....saves.formats.text import ascii_in
from ....saves.match import Match
from ....saves.replay.search import Found, find_files


class Status(Struct):
    path: str
    game: str
    players: list[str]
    to_act: list[int]
    over: bool
    scores: list[int]

    @classmethod
    def of(cls, path: str, match: Match) -> "Status":
        view = match.view()
        return cls(path, view.game, view.players, view.to_act, view.over, view.scores)


def status(paths: Sequence[str]) -> tuple[list[tuple[str, Match]], list[FileError]]:
    """The saves at these paths and below, and why any cannot be opened. A fault in one that is named is raised."""
    games, faults = [], []
    for found in find_files(paths):
        try:
            if found.named or _is_save(found):
                games.append((plain(os.path.normpath(found.path)), FileStore(found.path).read()))
        except FileError as error:
            if found.named:
                raise
            faults.append(error)
    return games, faults


def _is_save(found: Found) -> bool:
    with naming_file(found.path):
        if found.fault:  # a folder or a link that may have led to games
            raise found.fault
        if found.skipped or not found.path.lower().endswith(".json"):
            return False
        return recognise(ascii_in(read_head(found.path, 1 << 20)), called_json=True) == "save"
