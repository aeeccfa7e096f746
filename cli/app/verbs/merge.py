from msgspec import Struct

from ....engines.errors import Command, Remedy
from ....saves.disk.stores import Guard
from ....saves.merge import ConflictError, merge_files


class Merged(Struct):
    moves_made: int
    joined: int  # of those, how many were theirs


def merge(base: str, ours: str, theirs: str, guard: Guard) -> Merged:
    """Write the joined game over ours. `guard` wraps that write."""
    try:
        before, after = merge_files(base, ours, theirs, guard)
    except ConflictError as error:
        words = "The file now holds both, between conflict markers. To see how to keep one: {command}"
        error.remedy = Remedy(words, command=Command("status"))
        raise
    return Merged(after, after - before)
