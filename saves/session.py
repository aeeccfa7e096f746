"""A save and a seat: all that a verb, a prompt or a program can do with a game, as data."""

import math
import time
from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct

from ..engines import referee
from ..engines.bots import Bot, Perspective
from ..engines.errors import RefusalError, UsageError
from ..engines.game import AnyGame
from ..engines.seats import fold
from ..engines.words import counted, listed
from .disk.stores import FileStore, MemoryStore, Store
from .header import Header
from .match import Match
from .secrecy import DEALS, is_hidden
from .view import Logged, Told, View, logged

T = TypeVar("T")

NEXT = "next"  # in place of a seat: whoever must act
_HINTS = 5


class Explained(Struct):
    move: str
    text: str


class Hint(Struct):
    move: str
    value: float
    text: str


class Session:
    """`seat` is as `--as` gives it; with None or `NEXT`, moves are for whoever must act.

    With `all_seats` or `NEXT`, its user is trusted with the secrets of whichever seat that is.
    It looks at the match as it was last read or changed, and every change starts from the store's latest.
    """

    deals = DEALS  # that are tried before an answer is taken to be public

    def __init__(self, store: Store, seat: int | str | None = None, *, all_seats: bool = False) -> None:
        self.store, self._named, self.all_seats = store, seat, all_seats
        self.mover: int | None = None  # who made the latest change, if it was a move by hand
        self.ahead = 0  # moves that the save has beyond those looked at
        self.remark = ""  # on the latest change, if its view does not tell all
        self._match: Match | None = None
        self._present: Session | None = None  # the game in progress, if this looks at its past

    @property
    def match(self) -> Match:
        return self._match or self.refresh()

    def refresh(self) -> Match:
        self._match = self.store.read()
        return self._match

    def seated(self, seat: int | str | None) -> "Session":
        """The same save from another seat."""
        other = Session(self.store, seat, all_seats=self.all_seats)
        other._match, other.mover = self._match, self.mover
        return other

    def after(self, moves: int | None) -> "Session":
        """The game as it stood after so many moves (None: all), for looking at."""
        match = self.match
        if moves is None or moves == len(match.log):
            return self
        if moves > len(match.log):
            raise UsageError("usage", f"The game has only {counted(len(match.log), 'move')}, so --to is at most that.")
        past = Match(match.header, match.position_after(moves), match.log[:moves], match.undos)
        earlier = Session(MemoryStore(past), self._named, all_seats=self.all_seats)
        earlier.ahead, earlier._present = len(match.log) - moves, self if match.game.to_act else None
        return earlier

    # Who is asking

    @property
    def seat(self) -> int | None:
        return named_seat(self.match.header, self._named)

    @property
    def is_stranger(self) -> bool:
        """Whether several people share the save, and this could be any of them."""
        return self._named is None and not self.all_seats and len(self.match.header.people) > 1

    @property
    def viewer(self) -> int | None:
        """Whose secrets may be shown. None is a spectator."""
        header = self.match.header
        if self.seat or self.is_stranger:
            return self.seat
        if self.mover in header.people:
            return self.mover
        return header.people[0] if len(header.people) == 1 and not header.private else None

    @property
    def _actor(self) -> int | None:
        """Whose moves are meant. Looking back changes no seat, or it would show a hand that is still in play."""
        return (self._present or self).match.actor(self.seat)

    def is_hidden(self, look: Callable[[AnyGame, int], object]) -> bool:
        """Whether what `look` finds for the seat that must act is more than this user may know."""
        if not self.is_stranger or (seat := self._actor) not in self.match.game.to_act or seat is None:
            return False
        return is_hidden(self.match.game, seat, lambda game: look(game, seat), self.deals)

    def _told(self, look: Callable[[AnyGame, int], T]) -> T:
        """What `look` finds for the seat that must act, if this user may know it."""
        seat = self._actor or 0
        if self.is_hidden(look):
            name = self.match.game.names[seat - 1]
            error = UsageError("seat-needed", f"The answer hangs on what only {name} may know, so say who you are.")
            error.seat = name
            raise error
        return look(self.match.game, seat)

    # Looking

    def view(self) -> View:
        return self.match.view(self.viewer)

    def moves(self) -> list[str]:
        return self._told(lambda game, seat: list(game.moves(seat)))

    def explained(self) -> list[Explained]:
        return self._told(
            lambda game, seat: [Explained(move, game.decision.explain(game, seat, move)) for move in game.moves(seat)]
        )

    def hints(self, bot: Bot, *, every: bool = False) -> list[Hint]:
        """The best few moves, or every one, best first."""
        perspective = self._perspective()
        return self._hints(bot.value(perspective, perspective.moves()) if every else bot.rank(perspective)[:_HINTS])

    def hint_for(self, bot: Bot, typed: str) -> tuple[Hint, Hint]:
        """This move and the bot's own choice, valued on equal terms; the same twice, if this is no worse."""
        perspective = self._perspective()
        move = referee.check_move(self.match.game, perspective.seat, typed)
        hints = self._hints(bot.value(perspective, list(dict.fromkeys([move, bot.rank(perspective)[0][0]]))))
        return next(hint for hint in hints if hint.move == move), hints[0]

    def _perspective(self) -> Perspective:
        self.match.header.custody.check_bots()
        seat = referee.check_turn(self.match.game, self._actor)
        self._told(
            lambda game, seat: (game.board(seat), list(game.moves(seat)))
        )  # a bot weighs all that the seat knows
        return self.match.perspective(seat)

    def _hints(self, valued: list[tuple[str, float]]) -> list[Hint]:
        game, seat = self.match.game, referee.check_turn(self.match.game, self._actor)
        return [Hint(move, round(value, 3), game.decision.explain(game, seat, move)) for move, value in valued]

    def story(self, since: int | None = None) -> list[Logged]:
        """All of it, or what came after that move."""
        return logged(self.match.story(self.viewer, 0 if since is None else since + 1))

    def own_seat(self) -> int:
        """For what a spectator cannot do."""
        if (seat := self.viewer) is None:
            raise UsageError("seat-needed", "Say who you are with --as or TURNPIPE_AS.")
        return seat

    def news(self) -> list[Logged]:
        return logged(self.match.news(self.own_seat()))

    def notes(self, *, may_undo: bool) -> list[Told]:
        """For a board, below its events: what a view does not hold."""
        match, seat = self.match, self.viewer
        if self.ahead:
            text = f"This is the game as it stood after move {len(match.log)} of {len(match.log) + self.ahead}."
        else:
            text = (seat and match.header.custody.reminder(match.game, seat)) or ""
        texts = [text, self.remark]
        if expanded := match.expanded(seat):
            advice = f" `undo --moves {len(expanded.moves)}` takes back all that was played."
            texts.append(expanded.text + (advice if may_undo and len(expanded.moves) > 1 else ""))
        return [Told("note", seat, each, None, []) for each in texts if each]

    def describe(self, name: str) -> str | None:
        game = self.match.game
        return game.glossary(game.pack).describe_in_play(game, name, self.viewer)

    # Changing

    def _change(self, change: Callable[[Match], object]) -> Match:
        def act(match: Match) -> None:
            self._match = match  # so that a seat is found in the game as it now stands
            change(match)

        self.remark = ""
        return self.store.update(act)

    def move(
        self, text: str, *, at: "int | str | Match | None" = None, draw: str | None = None, roll: str | None = None
    ) -> str | None:
        """Returns a warning for the mover, if there is one. `at` may be the match that its player was looking at."""

        def make(match: Match) -> None:
            if match.header.could_be_sealed and not match.header.sealed and isinstance(self.store, FileStore):
                from .sealed.places import check_place

                check_place(self.store.path)
            expected = _revision_meant(at, match) if isinstance(at, Match) else at
            try:
                self.mover = match.move(text, self.seat, at=expected, draw=draw, roll=roll)
            except RefusalError as error:
                if not self.is_stranger or error.code == "stale" or not match.to_act:
                    raise
                from .public_refusal import public_refusal

                raise public_refusal(match, match.actor(None) or 0, text, error, self.deals) from None

        match = self._change(make)
        assert self.mover
        self._say_for_whom([self.mover])
        return match.header.custody.warning(match.game, self.mover, match.log[-1].move)

    def auto(self, bot: str, moves: int | None, *, seconds: float | None = None) -> None:
        """After so many `seconds`, it begins no further move."""
        first, deadline = 0, time.monotonic() + (seconds or math.inf)

        def is_late() -> bool:
            if time.monotonic() > deadline:
                self.remark = f"It stops there: one command may think for {seconds:g} seconds. Repeat it to go on."
            return bool(self.remark)

        def make(match: Match) -> None:
            nonlocal first
            first = len(match.log)
            match.auto(self.seat, bot=bot, moves=moves, until=is_late)

        match, self.mover = self._change(make), None
        self._say_for_whom(sorted({entry.seat for entry in match.log[first:]} & set(match.header.people)))

    def _say_for_whom(self, seats: list[int]) -> None:
        if self.is_stranger and seats:
            self.remark = f"No seat was named, so that was for {listed(self.match.game.names[s - 1] for s in seats)}."

    def undo(self, *, force: bool, moves: int = 1) -> None:
        from .undoing import take_back

        self._change(lambda match: take_back(match, self.seat, force=force, moves=moves, stranger=self.is_stranger))
        self.mover = None


def named_seat(header: Header, who: int | str | None) -> int | None:
    """None for no seat, and for `NEXT` unless a player has that name."""
    try:
        return None if who is None else header.find_seat(who)
    except UsageError:
        if fold(str(who)) != NEXT:
            raise
    if header.private:
        raise UsageError("seat-needed", f"This game is private, so {NEXT} stands for nobody. Name your own seat.")
    return None


def _revision_meant(seen: Match, now: Match) -> str:
    """A rival's secret move in the same decision changes nothing for a player, so it does not make a line stale."""
    same_line = (seen.header, seen.undos, seen.log) == (now.header, now.undos, now.log[: len(seen.log)])
    secret = seen.to_act and now.to_act and seen.game.decision.secret
    if same_line and secret and seen.game.decision.prompt(seen.game) == now.game.decision.prompt(now.game):
        return now.revision
    return seen.revision
