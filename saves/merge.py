"""Joining two copies of a game in which different seats moved at the same time."""

from ..engines.errors import RefusalError
from ..engines.words import listed
from .match import Entry, Match

# The moves that answered one decision, by seat. Their order means nothing, and an earlier merge may have changed it.
Answers = dict[int, Entry]


def merge(base: Match | None, ours: Match, theirs: Match) -> Match:
    """`base` is the game that both grew from, if they had one. Raises `RefusalError` unless all can be kept."""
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
    joined.header.custody.check(joined.game)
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
