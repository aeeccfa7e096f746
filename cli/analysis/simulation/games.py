"""Bots playing many games. A game depends on the seed and its own number alone, wherever it is played."""

import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from ....engines import referee
from ....engines.bots import Bot, Perspective, make_bot
from ....engines.chance import Chance
from ....engines.errors import RefusalError
from ....engines.game import AnyGame
from ....engines.words import quote
from ....saves.formats.move_log import export, log_of_fault
from ....saves.header import Header
from ....saves.match import MOST_MOVES, Entry, Match
from .programs import ProgramError, Programs


class CardUse(NamedTuple):
    held: set[str]
    played: set[str]


class Played(NamedTuple):
    number: int
    moves: int
    scores: list[int]
    winners: list[int]
    ending: str
    log: str | None = None
    cards: list[CardUse] | None = None  # by seat
    against: "Played | None" = None  # the same game with the other pack


class Crash(NamedTuple):
    number: int
    fault: str
    log: str
    by_program: bool = False


class Order(NamedTuple):
    """Some games to play: all that a worker needs."""

    base: Header
    line_up: list[str]  # as typed. In `base`, a program has a person's name, so that its logs replay without it.
    numbers: range
    logs: bool = False
    by_card: bool = False
    against: Header | None = None
    programs: Mapping[str, list[str]] = {}  # by name in the line-up
    move_time: float = 0


class Batch(NamedTuple):
    games: list[Played]
    crash: Crash | RefusalError | None  # why the next game has no result
    seconds: float


class _EndlessError(Exception):
    pass


def place_in_line_up(index: int, number: int, count: int) -> int:
    """Who has the seat at this index in game `number`, counted from 1: the line-up moves one seat down each game."""
    return (index - number + 1) % count


def seating(players: list[str], number: int) -> list[str]:
    return [players[place_in_line_up(index, number, len(players))] for index in range(len(players))]


def play_batch(order: Order, programs: Programs | None = None) -> Batch:
    """`programs` are those of this process, if the line-up has any."""
    began, games = time.perf_counter(), list[Played]()
    bots = {player: make_bot(player) for player in order.line_up if player not in order.programs}
    for number in order.numbers:
        sitting = _Sitting(order, order.base, number, bots, programs)
        try:
            played = sitting.play()
            if order.against:
                sitting = _Sitting(order._replace(logs=False, by_card=False), order.against, number, bots, programs)
                played = played._replace(against=sitting.play())
        except (OSError, MemoryError):  # no fault of the game's
            raise
        except _EndlessError:
            fault = f"Game {number} is not over after {MOST_MOVES:,} moves, the limit. Try other bots or another pack."
            return Batch(games, RefusalError("too-many-moves", fault), 0)
        except Exception as error:
            by_program = isinstance(error, ProgramError)
            log = log_of_fault(sitting.header, list(sitting.entries()))
            return Batch(games, Crash(number, str(error) if by_program else repr(error), log, by_program), 0)
        games.append(played)
    return Batch(games, None, time.perf_counter() - began)


class _Sitting:
    """One game."""

    def __init__(
        self, order: Order, base: Header, number: int, bots: Mapping[str, Bot], programs: Programs | None
    ) -> None:
        self.header = base.replace(seed=f"{base.seed}/{number}", players=seating(base.players, number))
        self._order, self._number, self._bots, self._programs = order, number, bots, programs
        self._players = seating(order.line_up, number)
        self._made: list[tuple[int, str]] = []

    def entries(self) -> Iterator[Entry]:
        return (Entry(seat, move, by=self._players[seat - 1][1:]) for seat, move in self._made)

    def play(self) -> Played:
        order, header = self._order, self.header
        match = Match(header) if order.programs else None  # only a program needs views, and so events
        game = match.game if match else header.start(telling=False)
        seats = {seat: self._chooser(game, match, seat) for seat in range(1, len(self._players) + 1)}
        made, make = self._made, match.record if match else game.apply
        for _ in range(MOST_MOVES):
            if not game.to_act:
                break
            seat = game.to_act[0]
            move = seats[seat]()
            made.append((seat, move))
            make(seat, move)
        if game.to_act:
            raise _EndlessError
        for seat, player in enumerate(self._players, 1):
            if player in order.programs:
                seats[seat]()  # which shows it the end
        outcome = game.outcome()
        played = Played(self._number, len(made), game.scores(), outcome.winners, outcome.reason)
        if not (order.logs or order.by_card):
            return played
        told = Match.rebuild(header, self.entries())
        return played._replace(
            log=export(told) if order.logs else None, cards=_card_use(told) if order.by_card else None
        )

    def _chooser(self, game: AnyGame, match: Match | None, seat: int) -> Callable[[], str]:
        player, order = self._players[seat - 1], self._order
        if player in self._bots:
            chance = Chance.from_seed(self.header.seed, f"bot {seat}")
            return partial(self._bots[player].choose, Perspective(game, seat, chance))
        programs = self._programs
        assert match
        assert programs
        place, untold = place_in_line_up(seat - 1, self._number, len(self._players)), 0

        def ask() -> str:
            nonlocal untold
            match.events.clear()
            view = match.view(seat)
            view.events, untold = [told for _, told in match.story(seat, untold)], len(match.log) + 1
            view.kinds = ["bot" if kind == "person" else kind for kind in view.kinds]
            program = programs.at(place, player, order.programs[player], order.move_time)
            if view.over:
                program.show_end(view)
                return ""
            answer = program.ask(view)
            try:
                move = answer if answer in view.moves else referee.check_move(game, seat, answer)
            except RefusalError as error:
                raise program.error(f"answered {quote(answer)}. {error.message.splitlines()[0]}") from None
            program.accept()
            return move

        return ask


def _card_use(match: Match) -> list[CardUse]:
    game, counted_as = match.game, match.game.cards()
    use = [CardUse(set(), set()) for _ in range(game.player_count)]
    for event in match.all_events():
        playing = event.type in game.playing_events
        if event.seat and event.seat <= len(use) and (playing or event.type in game.holding_events):
            facts = [(fact, event.facts[fact]) for fact in ("card", "cards") if fact in event.facts]
            cards = {counted_as[each] for fact in facts for each in game.ids_in(*fact) if each in counted_as}
            use[event.seat - 1].held.update(cards)
            use[event.seat - 1].played.update(cards if playing else ())
    return use
