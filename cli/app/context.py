"""What a verb is given: a save, a seat, and what is permitted. It decides whose secrets may be told."""

from collections.abc import Callable
from copy import copy
from typing import TYPE_CHECKING, TypeVar

from ...engines.errors import Remedy, UsageError
from ...engines.game import AnyGame
from ...engines.seats import fold
from ...engines.words import counted
from ...saves.disk.names import rereadable
from ...saves.disk.stores import MemoryStore, Store
from ...saves.header import Header
from ...saves.match import Match
from .permit import Permit
from .shown import Shown

if TYPE_CHECKING:
    from .course import Course

T = TypeVar("T")

NEXT = "next"  # in place of a seat: whoever must act


class Context:
    """A save as one user may use it. `who` is a seat's number, name or role, `NEXT`, or None.

    It looks at the match as it was last read or changed, and every change starts from the store's latest.
    """

    def __init__(self, store: Store, who: int | str | None = None, permit: Permit | None = None) -> None:
        self.store, self.who, self.permit = store, who, permit or Permit()
        self.is_named = who is not None  # by the user, and not by whose turn it is at a shared keyboard
        self.deals: int | None = None  # that are tried before an answer is taken to be public, if not the usual number
        self.answers_itself = False  # whether its user is spared the questions that have one answer
        self.course: Course | None = None  # the store, if it holds a lesson
        self._match: Match | None = None
        self._present: Context | None = None  # the game in progress, if this looks at its past

    def seated(self, who: int | str | None, *, named: bool = True) -> "Context":
        """The same save, read afresh, from another seat."""
        other = copy(self)
        other.who, other.is_named, other._match = who, named and who is not None, None
        return other

    # The save

    @property
    def match(self) -> Match:
        return self._match or self.refresh()

    def refresh(self) -> Match:
        self._match = self.store.read()
        return self._match

    def change(self, act: Callable[[Match], T]) -> T:
        """Read, change and keep the match, as one act."""
        results = []

        def change(match: Match) -> None:
            self._match = match
            results.append(act(match))

        self.store.update(change)
        return results[0]

    def create(self, match: Match, *, force: bool) -> None:
        self.store.create(match, force=force)
        self._match = match

    def after(self, moves: int | None) -> "Context":
        """The game as it stood after so many moves (None: all), for looking at."""
        match = self.match
        if moves is None or moves == len(match.log):
            return self
        if moves > len(match.log):
            cause = f"The game has only {counted(len(match.log), 'move')}."
            raise UsageError("usage", cause, remedy=Remedy("Make {to} at most that."))
        past = copy(self)
        past._match = Match(match.header, match.position_after(moves), match.log[:moves], match.undos)
        past.store, past._present = MemoryStore(past._match), self
        return past

    # Who is asking

    @property
    def seat(self) -> int | None:
        return named_seat(self.match.header, self.who)

    @property
    def is_shared(self) -> bool:
        """Whether the save holds secrets of people other than this user."""
        return len(self.match.header.people) > 1 and not self.permit.all_seats

    @property
    def is_stranger(self) -> bool:
        """Whether several people share the save, and this could be any of them."""
        return self.who is None and self.is_shared

    @property
    def actor(self) -> int | None:
        """The seat whose moves are meant. Looking back changes none, or it would show a hand that is still in play."""
        playing = self._present.match if self._present and self._present.match.to_act else self.match
        return playing.actor(self.seat)

    def viewer(self, mover: int | None = None) -> int | None:
        """The seat whose secrets may be shown, perhaps just after a move by hand. None is a spectator."""
        header = self.match.header
        if self.seat or self.is_stranger:
            return self.seat
        if mover in header.people:
            return mover
        return header.only_person

    def own_seat(self) -> int:
        """The viewer, for what a spectator cannot do."""
        if (seat := self.viewer()) is None:
            raise UsageError("seat-needed", "That needs a seat.", remedy=Remedy("Say who you are with {seat}."))
        return seat

    # What they may be told

    def is_hidden(self, look: Callable[[AnyGame, int], object]) -> bool:
        """Whether what `look` finds for the seat that must act is more than this user may know."""
        if not self.is_stranger or (seat := self.actor) is None or seat not in self.match.to_act:
            return False
        from ...saves.secrecy import DEALS, is_hidden

        return is_hidden(self.match.game, seat, lambda game: look(game, seat), self.deals or DEALS)

    def look(self, look: Callable[[AnyGame, int], T]) -> T:
        """What `look` finds for the seat that must act (0: there is none). Raises `UsageError` if that is hidden."""
        game, seat = self.match.game, self.actor or 0
        if self.is_hidden(look):
            name = game.names[seat - 1]
            cause = f"The answer hangs on what only {name} may know, so say who you are."
            raise UsageError("seat-needed", cause, seat=name)
        return look(game, seat)

    def shown(self, mover: int | None = None, remark: str = "") -> Shown:
        shown = Shown(self.match, self.viewer(mover), mover, remark, may_undo=self.permit.allows("undo"))
        shown.ahead = self._present.match.moves_made - self.match.moves_made if self._present else 0
        shown.playable, shown.file = self.permit.is_host and bool(rereadable(self.store.path)), self.store.name
        shown.lesson = self.course.state() if self.course else None
        return shown


def named_seat(header: Header, who: int | str | None) -> int | None:
    """The seat that `who` names. It is None for no name, and for `NEXT` unless a player is called so."""
    try:
        return None if who is None else header.find_seat(who)
    except UsageError:
        if fold(str(who)) != NEXT:
            raise
    if header.private:
        raise UsageError("seat-needed", f"This game is private, so {NEXT} stands for nobody. Name your own seat.")
    return None
