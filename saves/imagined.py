"""What any match can be asked, and the kind that a bot plays out in its head."""

from itertools import count

from ..engines import referee
from ..engines.bots import Perspective, make_bot
from ..engines.chance import Chance, unguessable
from ..engines.errors import UsageError
from ..engines.game import AnyGame
from .arguments import check_seat_type, check_type
from .header import Header
from .view import View, build_view, revision_of


class BaseMatch:
    header: Header
    game: AnyGame
    undos = 0  # how often moves have been taken back

    @property
    def revision(self) -> str:
        return revision_of(self.header, self.game, self.moves_made, self.undos)

    @property
    def to_act(self) -> list[int]:
        return list(self.game.to_act)

    @property
    def scores(self) -> list[int]:
        return self.game.scores()

    @property
    def winners(self) -> list[int]:
        return [] if self.game.to_act else self.game.outcome().winners

    def seat_of(self, seat: int | str) -> int:
        if type(seat) is int and 0 < seat <= self.game.player_count:
            return seat
        check_type("seat", seat, int, str)
        return self.header.find_seat(seat)

    def actor(self, seat: int | str | None) -> int | None:
        """The seat named, or else the lowest that must act, if any."""
        if seat is not None:
            return self.seat_of(seat)
        return self.game.to_act[0] if self.game.to_act else None

    def moves(self, seat: int | str | None = None) -> list[str]:
        return list(self.game.moves(self.actor(seat)))

    def imagine(self, seat: int | str, *, seed: int | str | None = None) -> "ImaginedMatch":
        """A deal that fits what the seat knows, with all else, and all luck to come, drawn afresh."""
        check_type("seed", seed, int, str, optional=True)
        self.header.custody.check_bots()
        chance = Chance.from_seed(unguessable() if seed is None else str(seed), "imagined")
        return ImaginedMatch(self.header, self.game.redeal(self.seat_of(seat), chance), self.moves_made)

    @property
    def moves_made(self) -> int:
        raise NotImplementedError


def check_auto_types(seat: object, bot: object, moves: int | None) -> None:
    check_seat_type(seat)
    check_type("bot", bot, str)
    check_type("moves", moves, int, optional=True)


class ImaginedMatch(BaseMatch):
    """A match with no log, checks or events. Its caller moves for every seat, bots' too."""

    def __init__(self, header: Header, game: AnyGame, made: int) -> None:
        self.header, self.game, self._made = header, game, made

    @property
    def moves_made(self) -> int:
        return self._made

    def copy(self) -> "ImaginedMatch":
        return ImaginedMatch(self.header, self.game.copy(), self._made)

    def view(self, seat: int | str | None = None) -> View:
        viewer = None if seat is None else self.seat_of(seat)
        return build_view(self.header, self.game, viewer, self._made, self.revision)

    def move(self, text: str, seat: int | str | None = None) -> int:
        """Make one move, and return the seat that made it."""
        game = self.game
        mover = game.to_act[0] if seat is None and game.to_act else referee.check_turn(game, self.actor(seat))
        if type(text) is not str or not game.is_listed(mover, text):
            check_type("text", text, str)
            text = referee.check_move(game, mover, text)
        game.apply(mover, text)
        self._made += 1
        return mover

    def auto(self, seat: int | str | None = None, *, bot: str = "greedy", moves: int | None = 1) -> None:
        check_auto_types(seat, bot, moves)
        chooser, game = make_bot(bot), self.game
        referee.check_turn(game, self.actor(seat))
        chance = game.chance.fork()
        for _ in count() if moves is None else range(moves):
            mover = self.actor(seat)
            if mover is None or mover not in game.to_act:
                break
            game.apply(mover, chooser.choose(Perspective(game, mover, chance)))
            self._made += 1

    def undo(self, *_: object, **__: object) -> None:
        raise UsageError("usage", "An imagined match has no log to go back by. Keep a copy() instead.")
