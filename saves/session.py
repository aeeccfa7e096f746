"""A save and a seat: all that a verb, a prompt or a program can do with a game, as data."""

from msgspec import Struct

from ..engines import referee
from ..engines.bots import Bot
from ..engines.errors import UsageError
from .disk.stores import Store
from .match import Match
from .view import Logged, View, logged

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
        self._match: Match | None = None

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

    def view(self) -> View:
        return self.match.view(self.viewer)

    def moves(self) -> list[str]:
        return list(self.match.game.moves(self.match.actor(self.seat)))

    def explained(self) -> list[Explained]:
        game, seat = self.match.game, self.match.actor(self.seat)
        return [Explained(move, game.decision.explain(game, seat, move)) for move in game.moves(seat)] if seat else []

    def hints(self, bot: Bot) -> list[Hint]:
        """The best few moves, best first."""
        match, game = self.match, self.match.game
        match.header.custody.check_bots()
        seat = referee.check_turn(game, match.actor(self.seat))
        best = bot.rank(match.perspective(seat))[:_HINTS]
        return [Hint(move, round(value, 3), game.decision.explain(game, seat, move)) for move, value in best]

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

    def reminder(self) -> str | None:
        """A secret of the viewer's that is kept out of the save, and so out of views."""
        return self.match.header.custody.reminder(self.match.game, seat) if (seat := self.viewer) else None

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

    def undo(self, *, force: bool) -> None:
        self._match, self.mover = self.store.update(lambda match: match.undo(self.seat, force=force)), None
