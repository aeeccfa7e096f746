"""Bots playing many games. A game depends on the seed and its own number alone, wherever it is played."""

import time
from collections.abc import Callable, Mapping
from functools import partial

from ....engines import referee
from ....engines.bots import Bot, Perspective, make_bot
from ....engines.chance import Chance
from ....engines.errors import RefusalError
from ....engines.game import AnyGame
from ....engines.words import quote
from ....saves.formats.move_log import export, log_of_fault
from ....saves.header import Header
from ....saves.match import MOST_MOVES, Entry, Match
from .cards import card_use
from .health import examine
from .played import Batch, Crash, Order, Played, place_in_line_up, seating
from .programs import ProgramError, Programs
from .restriction import Restricted, Restriction


class _EndlessError(Exception):
    pass


def play_batch(order: Order, programs: Programs | None = None) -> Batch:
    """Plays the games of an order, up to the first that fails. `programs` are those that this process runs."""
    began, games, programs = time.perf_counter(), list[Played](), programs or Programs()
    bots = {player: make_bot(player) for player in order.line_up if player not in order.programs}
    for number in order.numbers:
        playout = _Playout(order, order.base, number, bots, programs)
        try:
            played = playout.play()
            if order.against:
                playout = _Playout(order._replace(logs=False), order.against, number, bots, programs)
                played = played._replace(against=playout.play())
        except (OSError, MemoryError):  # no fault of the game's
            raise
        except _EndlessError:
            fault = f"Game {number} is not over after {MOST_MOVES:,} moves, the limit. Try other bots or another pack."
            return Batch(games, RefusalError("too-many-moves", fault), 0)
        except Exception as error:
            by_program = isinstance(error, ProgramError)
            log = log_of_fault(playout.header, playout.entries())
            return Batch(games, Crash(number, str(error) if by_program else repr(error), log, by_program), 0)
        games.append(played)
    return Batch(games, None, time.perf_counter() - began)


class _Playout:
    """One game. All that is studied is worked out from its moves afterwards, so that playing costs no more."""

    def __init__(self, order: Order, base: Header, number: int, bots: Mapping[str, Bot], programs: Programs) -> None:
        self.header = base.replace(seed=f"{base.seed}/{number}", players=seating(base.players, number))
        self._order, self._number, self._bots, self._programs = order, number, bots, programs
        self._players = seating(order.line_up, number)
        self._made: list[tuple[int, str]] = []
        self._restriction: Restriction | None = None

    def entries(self) -> list[Entry]:
        return [Entry(seat, move, by=self._players[seat - 1][1:]) for seat, move in self._made]

    def play(self) -> Played:
        order, header = self._order, self.header
        match = Match(header) if order.programs else None  # only a program needs views, and so events
        game = match.game if match else header.start(telling=False)
        if order.without:
            self._restriction = Restriction(order.without, game.cards())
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
        return self._studied(Played(self._number, len(made), game.scores(), outcome.winners, outcome.reason))

    def _studied(self, played: Played) -> Played:
        order = self._order
        if order.logs or order.by_card:
            match = Match.rebuild(self.header, self.entries())
            played = played._replace(
                log=export(match) if order.logs else None, cards=card_use(match) if order.by_card else None
            )
        if order.health:
            counts, options = examine(self.header, self._made)
            played = played._replace(health=counts, options=options)
        return played._replace(forbidden=self._restriction.applied) if self._restriction else played

    def _chooser(self, game: AnyGame, match: Match | None, seat: int) -> Callable[[], str]:
        player, place = self._players[seat - 1], place_in_line_up(seat - 1, self._number, len(self._players))
        restriction = self._restriction if place == 0 else None
        if player not in self._bots:
            assert match
            return self._asker(match, seat, place, restriction)
        bot, chance = self._bots[player], Chance.from_seed(self.header.seed, f"bot {seat}")
        if restriction:
            return lambda: bot.choose(Restricted(game, seat, chance, restriction.allowed(game.moves(seat))))
        return partial(bot.choose, Perspective(game, seat, chance))

    def _asker(self, match: Match, seat: int, place: int, restriction: Restriction | None) -> Callable[[], str]:
        player, order, first_untold = self._players[seat - 1], self._order, 0

        def ask() -> str:
            nonlocal first_untold
            match.events.clear()
            view = match.view(seat)
            view.events, first_untold = [event for _, event in match.story(seat, first_untold)], len(match.log) + 1
            view.kinds = ["bot" if kind == "person" else kind for kind in view.kinds]
            program = self._programs.at(place, player, order.programs[player], order.move_time)
            if view.over:
                program.show_end(view)
                return ""
            if restriction:
                view.moves = restriction.allowed(view.moves)
            answer = program.ask(view)
            try:
                move = answer if answer in view.moves else referee.check_move(match.game, seat, answer)
            except RefusalError as error:
                raise program.error(f"answered {quote(answer)}. {error.message}") from None
            if restriction and move not in view.moves:
                raise program.error(f"answered {quote(answer)}, which --without forbids. It must choose from `moves`.")
            program.accept()
            return move

        return ask
