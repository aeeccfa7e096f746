"""Bots playing many games. A game depends on the seed and its own number alone, wherever it is played."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from ...engines.bots import Bot, Perspective, make_bot
from ...engines.chance import Chance
from ...engines.errors import RefusalError
from ..formats.move_log import export, write_log
from ..header import Header
from ..match import MOST_MOVES, Entry, Match

_BATCH_SECONDS = 0.1  # long enough to hide the cost of sending it, short enough for Ctrl-C and the progress bar
_LARGEST_BATCH = 2000


class Played(NamedTuple):
    number: int
    moves: int
    scores: list[int]
    winners: list[int]
    ending: str
    log: str | None


class Crash(NamedTuple):
    number: int
    fault: str
    log: str


class Order(NamedTuple):
    """Some games to play: all that a worker needs."""

    base: Header
    numbers: range
    logs: bool


class Batch(NamedTuple):
    games: list[Played]
    crash: Crash | RefusalError | None  # why the next game has no result
    seconds: float


class _EndlessError(Exception):
    pass


def seating(players: list[str], number: int) -> list[str]:
    """For game `number`, counted from 1: the line-up moves one seat down each game."""
    shift = (1 - number) % len(players)
    return players[shift:] + players[:shift]


def play_batch(order: Order) -> Batch:
    began = time.perf_counter()
    base, games = order.base, []
    bots = {player: make_bot(player) for player in base.players}
    for number in order.numbers:
        header = base.replace(seed=f"{base.seed}/{number}", players=seating(base.players, number))
        seated = [bots[player] for player in header.players]
        made: list[tuple[int, str]] = []
        try:
            games.append(_play(header, number, seated, made, order.logs))
        except (OSError, MemoryError):  # no fault of the game's
            raise
        except _EndlessError:
            fault = f"Game {number} is not over after {MOST_MOVES:,} moves, the limit. Try other bots or another pack."
            return Batch(games, RefusalError("too-many-moves", fault), 0)
        except Exception as error:
            log = write_log(header, (Entry(seat, move, by=seated[seat - 1].name) for seat, move in made), None)
            return Batch(games, Crash(number, repr(error), log), 0)
    return Batch(games, None, time.perf_counter() - began)


def _play(header: Header, number: int, bots: list[Bot], made: list[tuple[int, str]], logs: bool) -> Played:
    game = header.start(telling=False)
    seats = {
        seat: (bot.choose, Perspective(game, seat, Chance.from_seed(header.seed, f"bot {seat}")))
        for seat, bot in enumerate(bots, 1)
    }
    for _ in range(MOST_MOVES):
        if not game.to_act:
            break
        seat = game.to_act[0]
        choose, perspective = seats[seat]
        move = choose(perspective)
        made.append((seat, move))
        game.apply(seat, move)
    if game.to_act:
        raise _EndlessError
    entries = (Entry(seat, move, by=bots[seat - 1].name) for seat, move in made)
    log = export(Match.rebuild(header, entries)) if logs else None
    outcome = game.outcome()
    return Played(number, len(made), game.scores(), outcome.winners, outcome.reason, log)


class Pending(Protocol):
    """A batch that somebody is playing: a future, from a process pool or from Dask."""

    def done(self) -> bool: ...

    def result(self) -> Batch: ...


class Workers(NamedTuple):
    submit: Callable[[Order], Pending]
    capacity: int  # batches to keep in flight


class Simulation:
    """The batches of one simulation, in order. Only a few exist at a time, so memory stays flat."""

    def __init__(self, base: Header, games: int, workers: Workers, *, logs: bool) -> None:
        self._rest = Order(base, range(1, games + 1), logs)
        self._workers = workers
        self._pending: deque[Pending] = deque()

    def __iter__(self) -> Iterator[Batch]:
        size, capacity = 1, self._workers.capacity
        while self._rest.numbers or self._pending:
            while (numbers := self._rest.numbers) and len(self._pending) < capacity:
                share = max(1, min(size, len(numbers) // capacity))  # so that workers finish together
                self._pending.append(self._workers.submit(self._rest._replace(numbers=numbers[:share])))
                self._rest = self._rest._replace(numbers=numbers[share:])
            batch = self._pending[0].result()
            self._pending.popleft()
            yield batch
            size = min(_LARGEST_BATCH, int(_BATCH_SECONDS * len(batch.games) / max(batch.seconds, 1e-6)))

    def finished_early(self) -> list[Batch]:
        """After an interruption: those that were waiting behind a slower one."""
        return [pending.result() for pending in self._pending if pending.done()]
