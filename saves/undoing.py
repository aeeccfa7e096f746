"""Taking a move back, which among several people must not profit from anything seen since."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..engines.errors import RefusalError, Remedy
from .forced_moves import forced_move
from .secrecy import could_differ

if TYPE_CHECKING:
    from .match import Entry, Match

_DEALS_TRIED = 20


def take_back(
    match: "Match",
    seat: int | str | None,
    *,
    force: bool,
    moves: int = 1,
    stranger: bool = False,
    unasked: bool = False,
) -> None:
    """Take back so many moves made for people, or none. A `stranger` is not known to be the person who made them.

    With `unasked`, the forced moves that have followed the last real decision go too, and do not count.
    """
    earlier = match
    for number in range(moves):
        earlier = _before_last(earlier, seat, force=force, stranger=stranger, unasked=unasked and not number)
    mover = match.log[len(earlier.log)].seat
    match.become(earlier)
    match.undos, match.is_undone = match.undos + 1, True
    words = "{who}'s last move is taken back" if moves == 1 else "The last {moves} moves are taken back"
    match.game.tell("undone", mover, None, words, moves=moves)


def _before_last(match: "Match", seat: int | str | None, *, force: bool, stranger: bool, unasked: bool) -> "Match":
    asker = match.actor(seat) if seat is not None or match.header.private else None
    people = match.header.people
    made = (index for index in reversed(range(len(match.log))) if match.log[index].seat in people)
    kept = next((index for index in made if not (unasked and _was_forced(match, index))), None)
    if kept is None:
        raise RefusalError("nothing-to-undo", "No person has moved yet, so there is nothing to undo.")
    mover = match.log[kept].seat
    name = match.game.names[mover - 1]
    earlier = match.rebuild(match.header, match.log[:kept])
    if len(people) > 1 and not force:
        if stranger or asker not in (None, mover):
            cause, remedy = f"The last move was {name}'s.", Remedy("If they agree, add {force}.")
            raise RefusalError("undo-refused", cause, remedy=remedy, seat=name if stranger else None)
        if _gives_away(earlier.copy(), match.log[kept:], mover):
            raise RefusalError(
                "undo-refused",
                f"Since {name}'s move a card was drawn, a die rolled or a secret shown.",
                remedy=Remedy("If everybody agrees, add {force}."),
            )
    return earlier


def _was_forced(match: "Match", index: int) -> bool:
    return forced_move(type(match)(match.header, match.position_after(index)), match.log[index].seat) is not None


def _gives_away(trial: "Match", entries: Sequence["Entry"], watcher: int) -> bool:
    revealing = trial.replay(entries)
    return any(_shows_hand(trial, entry, watcher) or next(revealing) for entry in entries)


def _shows_hand(trial: "Match", entry: "Entry", watcher: int) -> bool:
    """Whether a rival's next move tells the watcher of its hand: in some other deal it could not be made."""
    if entry.seat == watcher:
        return False
    return could_differ(trial.game, [watcher], lambda game: entry.move in game.moves(entry.seat), _DEALS_TRIED)
