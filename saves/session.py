"""A save and a seat: all that a verb, a prompt or a program can do with a game, as data."""

from msgspec import Struct

from ..engines import referee
from ..engines.bots import Bot, Perspective
from ..engines.errors import UsageError
from ..engines.words import counted
from .disk.stores import MemoryStore, Store
from .match import Match
from .view import Logged, Told, View, logged

_HINTS = 5


class Explained(Struct):
    move: str
    text: str


class Hint(Struct):
    move: str
    value: float
    text: str


class Session:
    """`seat` is as `--as` gives it; with None, moves are for whoever must act.

    It looks at the match as it was last read or changed, and every change starts from the store's latest.
    """

    def __init__(self, store: Store, seat: int | str | None = None) -> None:
        self.store, self.seat = store, seat
        self.mover: int | None = None  # who made the latest change, if it was a move by hand
        self.ahead = 0  # moves that the save has beyond those looked at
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
        other = Session(self.store, seat)
        other._match, other.mover = self._match, self.mover
        return other

    def after(self, moves: int | None) -> "Session":
        """The game as it stood after so many moves (None: all), for looking at."""
        match = self.match
        if moves is None or moves == len(match.log):
            return self
        if moves > len(match.log):
            raise UsageError("usage", f"The game has only {counted(len(match.log), 'move')}, so --to is at most that.")
        earlier = Session(MemoryStore(Match(match.header, match.position_after(moves), match.log[:moves])), self.seat)
        earlier.ahead, earlier._present = len(match.log) - moves, self if match.game.to_act else None
        return earlier

    # Looking

    @property
    def viewer(self) -> int | None:
        """Whose secrets may be shown. None is a spectator."""
        header = self.match.header
        if self.seat is not None:
            return header.find_seat(self.seat)
        if self.mover in header.people:
            return self.mover
        return header.people[0] if len(header.people) == 1 and not header.private else None

    @property
    def _actor(self) -> int | None:
        """Whose moves are meant. Looking back changes no seat, or it would show a hand that is still in play."""
        return (self._present or self).match.actor(self.seat)

    def view(self) -> View:
        return self.match.view(self.viewer)

    def moves(self) -> list[str]:
        return list(self.match.game.moves(self._actor))

    def explained(self) -> list[Explained]:
        game, seat = self.match.game, self._actor
        return [Explained(move, game.decision.explain(game, seat, move)) for move in game.moves(seat)] if seat else []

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
        return self.match.perspective(referee.check_turn(self.match.game, self._actor))

    def _hints(self, valued: list[tuple[str, float]]) -> list[Hint]:
        game, seat = self.match.game, self._perspective().seat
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
        texts = [text]
        if expanded := match.expanded(seat):
            advice = f" `undo --moves {len(expanded.moves)}` takes back all that was played."
            texts.append(expanded.text + advice * (may_undo and len(expanded.moves) > 1))
        return [Told("note", seat, each, None, []) for each in texts if each]

    def describe(self, name: str) -> str | None:
        game = self.match.game
        return game.glossary(game.pack).describe_in_play(game, name, self.viewer)

    # Changing

    def move(self, text: str, *, at: int | None = None, draw: str | None = None, roll: str | None = None) -> str | None:
        """Returns a warning for the mover, if there is one."""
        movers = []
        self._match = match = self.store.update(
            lambda match: movers.append(match.move(text, self.seat, at=at, draw=draw, roll=roll))
        )
        self.mover = movers[0]
        return match.header.custody.warning(match.game, movers[0], match.log[-1].move)

    def auto(self, bot: str, moves: int | None) -> None:
        self._match, self.mover = self.store.update(lambda match: match.auto(self.seat, bot=bot, moves=moves)), None

    def undo(self, *, force: bool, moves: int = 1) -> None:
        from .undoing import take_back

        self._match = self.store.update(lambda match: take_back(match, self.seat, force=force, moves=moves))
        self.mover = None
