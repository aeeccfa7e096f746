"""Where a save is kept."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Protocol

from ..formats.save_file import SaveFile, dump_save
from ..match import Match
from .files import LockedFile, OnWait, already_there, naming_file, read_file

Change = Callable[[Match], object]
Guard = Callable[[], AbstractContextManager[object]]


class Store(Protocol):
    @property
    def path(self) -> str | None: ...

    @property
    def name(self) -> str | None:
        """The path, if a later command must be told it."""

    def is_meant(self) -> bool:
        """Whether there is a save to read, for a verb that can do without one."""

    def read(self) -> Match: ...

    def stamp(self) -> object:
        """A value that differs whenever the save has changed, and costs next to nothing."""

    def update(self, change: Change) -> Match:
        """Read, change and keep the match, as one act. If `change` raises, the save is as it was."""

    def create(self, match: Match, *, force: bool) -> None: ...


class FileStore:
    """A save in a file. It must hold `game`, if one is given, and `guard` wraps each replacement of it."""

    def __init__(self, path: str, game: str | None = None, guard: Guard = nullcontext, on_wait: OnWait = None) -> None:
        self.path, self._game, self.guard, self.on_wait = path, game, guard, on_wait
        self.name: str | None = path
        self._latest: Match | None = None

    def is_meant(self) -> bool:
        return True

    def read(self) -> Match:
        with naming_file(self.path):
            return self._open(read_file(self.path))

    def stamp(self) -> object:
        with suppress(OSError):
            status = os.stat(self.path)
            return status.st_ino, status.st_mtime_ns, status.st_size
        return None

    def update(self, change: Change) -> Match:
        with LockedFile(self.path, self.on_wait) as file:
            with naming_file(self.path):
                match = self._open(file.read())
            change(match)
            self._replace(file, match)
        return match

    def create(self, match: Match, *, force: bool) -> None:
        with LockedFile(self.path, self.on_wait) as file:
            if file.exists and not force:
                raise already_there(self.path)
            self._replace(file, match, is_new=True)

    def _open(self, data: bytes) -> Match:
        match = SaveFile(data, self._game, path=self.path).match()
        if self._latest:
            match.remember(self._latest)
        self._latest = match
        return match

    def _replace(self, file: LockedFile, match: Match, *, is_new: bool = False) -> None:
        if match.header.sealed or (is_new and match.header.could_be_sealed):
            from ..sealed.places import note_place

            note_place(self.path, sealed=match.header.sealed)
        data = dump_save(match)
        with self.guard():
            file.replace(data)


class MemoryStore:
    """A save that came down a pipe, or has no file."""

    path = name = None

    def __init__(self, match: Match | None) -> None:
        self._match = match

    def is_meant(self) -> bool:
        return True

    def read(self) -> Match:
        assert self._match
        return self._match

    def stamp(self) -> object:
        return self._match, self._match and self._match.moves_made

    def update(self, change: Change) -> Match:
        change(match := self.read())
        return match

    def create(self, match: Match, *, force: bool) -> None:
        self._match = match
