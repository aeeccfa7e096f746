"""Joining two copies of a game in which different seats moved at the same time."""

from contextlib import nullcontext, suppress

from ..engines.errors import FileError, RefusalError, TurnpipeError
from ..engines.words import listed
from .disk.files import LockedFile, naming_file, read_file
from .disk.stores import Guard
from .formats.conflicts import marked
from .formats.recognition import recognise
from .formats.save_file import SaveFile, dump_save
from .formats.text import decode
from .match import Entry, Match

# The moves that answered one decision, by seat. Their order means nothing, and an earlier merge may have changed it.
Answers = dict[int, Entry]


class ConflictError(RefusalError):
    """Two saves that cannot be joined. Our file now holds both, between conflict markers."""


def merge_files(base: str, ours: str, theirs: str, guard: Guard = nullcontext) -> tuple[int, int]:
    """Writes the joined game over ours, and returns how many moves it had before and has now.

    Raises `ConflictError` for two saves that cannot be joined, and `RefusalError` if either is no save.
    """
    with naming_file(base):
        common = read_file(base)  # empty, if each side added the file
    with naming_file(theirs):
        other = read_file(theirs)
    with LockedFile(ours) as file:
        with naming_file(ours):
            own = file.read()
        try:
            mine, yours = _opened(own, "Our side"), _opened(other, "Their side")
            joined = merge(_opened(common, "The common ancestor") if common else None, mine, yours)
        except TurnpipeError as error:
            own_text, other_text = _text_of_save(own), _text_of_save(other)
            if own_text is None or other_text is None:
                raise RefusalError("merge-refused", _cause(error)) from None
            file.replace(marked(own_text, other_text))
            raise ConflictError("merge-refused", _cause(error)) from None
        data = dump_save(joined)
        with guard():
            file.replace(data)
    return len(mine.log), len(joined.log)


def _opened(data: bytes, side: str) -> Match:
    """Errors name the side, since git's files have names that say nothing and are soon gone."""
    with naming_file(side):
        return SaveFile(data).match()


def _cause(error: TurnpipeError) -> str:
    return f"{error.path}: {error.cause}" if error.path else error.cause


def _text_of_save(data: bytes) -> str | None:
    """The text, if it is a save, whole or damaged."""
    with suppress(FileError):
        text = decode(data, "damaged-save").text
        if text.lstrip().startswith("{") and recognise(text, called_json=True) == "save":
            return text
    return None


def merge(base: Match | None, ours: Match, theirs: Match) -> Match:
    """Join two games that grew from `base`, if they had one. Raises `RefusalError` unless all can be kept."""
    if any(other.header != ours.header for other in (base, theirs) if other):
        raise _refused("they are not the same game: the seed, the players or the options differ")
    before, mine, yours = (_history(match) if match else [] for match in (base, ours, theirs))
    for side, history in (("our", mine), ("their", yours)):
        if not _leads_to(before, history):
            raise _refused(f"{side} side has changed or taken back a move that both had")
    if _leads_to(yours, mine):
        return ours
    if _leads_to(mine, yours):
        return Match.rebuild(theirs.header, theirs.log)  # its cached state is not taken on trust
    if len(mine) != len(yours) or mine[:-1] != yours[:-1] or not _agree(mine[-1], yours[-1]):
        first, second = next(pair for pair in zip(mine, yours, strict=False) if pair[0] != pair[1])
        names = [ours.game.names[seat - 1] for seat in first if second.get(seat, first[seat]) != first[seat]]
        raise _refused(f"{listed(names) or 'somebody'} made a different move on each side")
    together = [entry for _, entry in sorted((mine[-1] | yours[-1]).items())]  # so both sides merge alike
    joined = Match.rebuild(ours.header, [*ours.log[: -len(mine[-1])], *together])
    joined.let_bots_play()
    return joined


def _history(match: Match) -> list[Answers]:
    again, history, waiting = Match(match.header), list[Answers](), set[int]()
    moves = again.replay(match.log)
    for entry in match.log:
        if entry.seat not in waiting:
            history.append({})
            waiting = set(again.game.to_act)
        waiting.discard(entry.seat)
        history[-1][entry.seat] = Entry(entry.seat, entry.move, None, entry.by, entry.luck)
        next(moves)
    return history


def _leads_to(earlier: list[Answers], later: list[Answers]) -> bool:
    if not earlier or len(earlier) > len(later):
        return not earlier
    last = len(earlier) - 1
    return earlier[:last] == later[:last] and all(later[last].get(seat) == move for seat, move in earlier[last].items())


def _agree(one: Answers, other: Answers) -> bool:
    return all(one[seat] == other[seat] for seat in one.keys() & other.keys())


def _refused(why: str) -> RefusalError:
    return RefusalError("merge-refused", f"The two saves cannot be joined: {why}.")
