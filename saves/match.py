"""A match: a header, the log of its moves, and the position they lead to."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count, dropwhile, takewhile
from operator import eq
from typing import TYPE_CHECKING, Any

import orjson
from msgspec import Struct, to_builtins

from ..engines import referee
from ..engines.bots import Bot, Perspective, make_bot
from ..engines.chance import Chance, Luck, digest
from ..engines.errors import RefusalError, Remedy, TurnpipeError, UsageError
from ..engines.events import Event
from ..engines.game import AnyGame
from ..engines.registry import find_game
from ..engines.seats import is_bot
from ..engines.words import counted, is_plain, listed, quote
from .arguments import check_type
from .chronicle import Chronicle
from .header import Header, check_new_names, check_rules_version, make_header, with_luck
from .imagined import BaseMatch, check_auto_types
from .view import Expanded, View, ViewEvent, build_view, word_events

if TYPE_CHECKING:
    from .shortcuts import Expansion

MOST_MOVES = 100_000


class Entry(Struct, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    seat: int
    move: str
    check: str | None = None
    by: str | None = None  # the bot that chose it
    luck: Luck | None = None  # staged just before it


class LogError(RefusalError):
    """A log whose first `sound` moves go through, and whose next does not."""

    def __init__(self, cause: TurnpipeError, sound: int, game: AnyGame) -> None:
        super().__init__(cause.code, cause.cause, cause.rule, remedy=cause.remedy)
        self.sound, self.game = sound, game


def _make(game: AnyGame, entry: Entry) -> None:
    """A logged move that is known to be sound."""
    if entry.luck:
        from ..engines.staging import stage

        game.chance = stage(game.chance, entry.luck)
    game.apply(entry.seat, entry.move)


@contextmanager
def _as_chain(game: AnyGame, links: list[str]) -> Iterator[None]:
    try:
        yield
    except RefusalError as error:
        if len(links) > 1 and error.code != "chain-reveals":  # it may speak of a position that never came about
            error.cause = f"None of the chain was played. {error.cause}"
        if len(links) > 1 and game.decision.about_commas:
            error.remedy = f"{error.remedy}\n{game.decision.about_commas}".lstrip()
        raise


class Match(BaseMatch):
    """A game in progress. docs/programs.md lists the methods that are public.

    Each raises a `TurnpipeError` when it refuses, and then the match is as it was.
    """

    def __init__(
        self,
        header: Header,
        game: AnyGame | None = None,
        log: Sequence[Entry] = (),
        undos: int = 0,
        *,
        citing: bool = False,
    ) -> None:
        self.header = header
        self.undos = undos
        self.is_undone = False  # whether the latest change was an undo
        self.game = header.start(citing=citing) if game is None else game
        self.log = list(log)
        self.events: list[Event] = self.game.events or []  # since the latest command began
        self.game.events = self.events
        self._expanded: Expanded | None = None  # the latest shortcut, of which the save keeps no trace
        self._chronicle = Chronicle(header.start, _make)
        if game is None:
            self._chronicle.note(0, self.events[:])

    @staticmethod
    def new(
        game: str,
        players: int | str | Sequence[str] | None = None,
        *,
        seed: str | None = None,
        private: bool = False,
        options: Mapping[str, object] | None = None,
        pack: "str | os.PathLike[str] | bytes | dict[str, Any] | None" = None,
        rules_version: int | None = None,
        draw: str | None = None,
        roll: str | None = None,
        staged: bool = False,
    ) -> "Match":
        """Start a game, as the `new` command does."""
        check_type("game", game, str)
        check_type("players", players, int, str, Iterable, optional=True)
        line_up = players if players is None or isinstance(players, int | str) else list(players)
        check_type("options", options, Mapping, optional=True)
        check_type("rules_version", rules_version, int, optional=True)
        for name, text in (("seed", seed), ("draw", draw), ("roll", roll)):
            check_type(name, text, str, optional=True)
        for name in [*(line_up if isinstance(line_up, list) else ()), *(options or ())]:
            check_type("a player's or an option's name", name, str)
        for name, switch in (("private", private), ("staged", staged)):
            check_type(name, switch, bool, int, optional=True)
        game_type, content = find_game(game), None
        check_rules_version(game_type, rules_version)
        if pack is not None:
            from .formats.pack_file import given_pack

            content = given_pack(game_type, pack)
        header = make_header(game_type, line_up, seed, bool(private), options, content, rules_version)
        return Match.begin(with_luck(header, draw, roll, staged))

    @staticmethod
    def begin(header: Header) -> "Match":
        check_new_names(header)
        match = Match(header.replace(seed=header.custody.seed_for_new_game(header.seed)))
        match.let_bots_play()
        return match

    def copy(self) -> "Match":
        """The same game, secrets and luck to come included, to be played on apart from this one."""
        twin = Match(self.header, self.game.copy(), self.log, self.undos)
        twin.events += self.events
        twin.remember(self)
        return twin

    # Looking

    @property
    def moves_made(self) -> int:
        return len(self.log)

    def view(self, seat: int | str | None = None) -> View:
        """The match as a seat sees it; by default, as a spectator does."""
        viewer = None if seat is None else self.seat_of(seat)
        news = self.news(viewer) if viewer else []
        view = build_view(self.header, self.game, viewer, len(self.log), self.revision, self.events, news)
        if expanded := self.expanded(viewer):
            view.shortcut = expanded
        return view

    def expanded(self, seat: int | None) -> Expanded | None:
        """The shortcut that was this seat's latest move, if one was."""
        last = self._expanded
        if last and last.seat == seat and all(entry.seat != seat for entry in self.log[last.moves_made :]):
            return last
        return None

    def story(self, seat: int | None, first: int = 0) -> list[tuple[int, ViewEvent]]:
        """Every event that the seat may know, with the number of the move that caused it (0: set-up)."""
        return [
            (number, told) for number, events in self.chronicle(first) for told in word_events(events, self.game, seat)
        ]

    def chronicle(self, first: int = 0) -> list[tuple[int, list[Event]]]:
        """Each move's number and events, secrets included, from this one on."""
        return self._chronicle.since(first, self.log)

    def all_events(self) -> Iterator[Event]:
        return (event for _, events in self.chronicle() for event in events)

    def news(self, seat: int) -> list[tuple[int, ViewEvent]]:
        """The story since the seat last moved. What an opponent run by the rules did in reply is news too."""
        last = next((number for number in range(len(self.log), 0, -1) if self.log[number - 1].seat == seat), 0)
        players = self.game.player_count
        story = self.story(seat, last if not last or len(self.game.names) > players else last + 1)
        return list(dropwhile(lambda each: 0 < each[0] == last and (each[1].seat or 0) <= players, story))

    def remember(self, older: "Match") -> None:
        """Take over what an earlier reading of this save had worked out, so that no long game is told twice."""
        if older.header == self.header:
            shared = sum(1 for _ in takewhile(bool, map(eq, older.log, self.log)))
            self._chronicle.inherit(older._chronicle, shared, older.game.copy() if shared == len(older.log) else None)
            if older._expanded and older._expanded.moves_made <= shared:
                self._expanded = older._expanded

    def position_after(self, moves: int) -> AnyGame:
        """The game as it stood then. It is quick, since nothing is checked or told."""
        game = self.header.start(telling=False)
        for entry in self.log[:moves]:
            _make(game, entry)
        return game

    def actor(self, seat: int | str | None) -> int | None:
        """The seat that a command is for: the one named, or else the lowest that must act, if any."""
        if seat is not None:
            return self.seat_of(seat)
        if self.header.private:
            raise UsageError("seat-needed", "This game is private.", remedy=Remedy("Say who you are with {seat}."))
        # Only a log cut short leaves a bot waiting, and a person's move is not meant for it.
        return min(self.game.to_act, key=lambda each: is_bot(self.header.players[each - 1]), default=None)

    def perspective(self, seat: int) -> Perspective:
        """A bot's window on the game. Its generator depends on the seed, the seat and the move number alone."""
        return Perspective(self.game, seat, Chance.from_seed(self.header.seed, f"bot {seat} {len(self.log)}"))

    # Playing

    def move(
        self,
        text: str,
        seat: int | str | None = None,
        *,
        at: int | str | None = None,
        draw: str | None = None,
        roll: str | None = None,
    ) -> int:
        """Make a move or a shortcut, or several joined by commas; then bots play. Returns the seat that moved."""
        check_type("text", text, str)
        check_type("at", at, int, str, optional=True)
        for name, luck_text in (("draw", draw), ("roll", roll)):
            check_type(name, luck_text, str, optional=True)
        mover = self.actor(seat)
        if at is not None:
            self.check_at(at)
        mover = referee.check_turn(self.game, mover)
        logged = [self.header.custody.to_log(self.game, mover, typed) for typed in self.links(text)]
        links, expansion = self.spell_out(mover, logged)
        luck = None
        if draw is not None or roll is not None:
            from ..engines.staging import read_luck

            luck = read_luck(draw, roll)
        with self._all_or_none():
            for typed in links:
                self.record(mover, typed, luck=luck)
                luck = None
            self.let_bots_play()
        self._expanded = expansion.report() if expansion else None
        return mover

    def check_at(self, at: int | str) -> None:
        """Refuse a move that was meant for another revision, or another count of moves."""
        if isinstance(at, str) and not re.fullmatch(r"r\d+(u\d+)?-[0-9a-f]+", at):
            raise UsageError("usage", f"{quote(at)} is neither a count of moves nor a view's revision.")
        if isinstance(at, str) and at != self.revision:
            raise RefusalError("stale", "The game has changed since then. Look again before you move.")
        if isinstance(at, int) and at != len(self.log):
            fault = f"The game stands at {counted(len(self.log), 'move')}, not {at}."
            raise RefusalError("stale", f"{fault} Look again before you move.")

    def spell_out(self, seat: int, links: list[str]) -> "tuple[list[str], Expansion | None]":
        """The ordinary moves that these moves and shortcuts come to, if the seat may make them. Nothing changes."""
        try:
            return self.check_chain(seat, ",".join(links)), None
        except RefusalError as refusal:
            expansion = self._expand(seat, links, refusal)
            return expansion.moves, expansion

    def _expand(self, seat: int, links: list[str], refusal: RefusalError) -> "Expansion":
        """Spell out the shortcuts in a line that was refused as moves. If it holds none, the refusal stands."""
        from .shortcuts import Expansion, is_shortcut, meant

        if not any(is_shortcut(self.game, typed) for typed in links):
            if len(links) == 1 and (shortcut := meant(self, seat, links[0])):
                refusal.remedy = f"{refusal.remedy}\nThis shortcut can be done: {shortcut}".lstrip()
            raise refusal
        with _as_chain(self.game, links):
            return Expansion(self, seat, links)

    @contextmanager
    def _all_or_none(self) -> Iterator[None]:
        """Begins a command. Staged luck can prove impossible in the middle of a legal move."""
        before, made, events = self.game.copy() if self.header.luck else self.game, len(self.log), self.events[:]
        self.events.clear()
        try:
            yield
        except TurnpipeError:
            if self.header.luck or len(self.log) == made:
                self.game, self.events[:] = before, events
                self.game.events = self.events
                del self.log[made:]
            raise

    def _stage(self, game: AnyGame, luck: Luck) -> None:
        from ..engines.staging import check_possible, stage

        check_possible(game, luck)
        if self.header.luck is None:
            remedy = Remedy("Only a game started with {staged}, {draw} or {roll} takes chosen luck.")
            raise UsageError("not-staged", "This game is not staged.", remedy=remedy)
        game.chance = stage(game.chance, luck)

    def check_chain(self, seat: int, text: str) -> list[str]:
        """The moves that commas join, if the seat may make them all. Nothing changes."""
        referee.check_turn(self.game, seat)
        links = self.links(text)
        with _as_chain(self.game, links):
            referee.check_move(self.rehearse(seat, links[:-1]), seat, links[-1])
        return links

    def links(self, text: str) -> list[str]:
        links = [part for part in text.split(",") if part.strip()] or [""]
        self.header.custody.check_chain(links)
        return links

    def rehearse(self, seat: int, moves: list[str]) -> AnyGame:
        """The game after the opening moves of a chain, which are tried on a copy and must give nothing away."""
        if not moves:
            return self.game
        trial = Match(self.header, self.game.copy())
        for typed in moves:
            trial.check_link(seat, typed, revealed=trial.record(seat, typed))
        return trial.game

    def check_link(self, seat: int, typed: str, *, revealed: bool) -> None:
        """Refuse to go on with a chain after a tried move that revealed anything or ended the turn."""
        game, move = self.game, quote(typed.strip())
        if revealed:
            raise RefusalError(
                "chain-reveals",
                f"{move} draws, rolls or reveals, so it must end its chain.",
                remedy="Nothing was played: stop there, look, and then move again.",
            )
        if not game.to_act:
            raise RefusalError("game-over", f"{move} would end the game, so the chain must end there.")
        if seat not in game.to_act:
            others = listed(game.names[other - 1] for other in game.to_act)
            raise RefusalError(
                "not-your-turn",
                f"After {move} it would be for {others} to decide, so the chain must end there.",
                remedy=f"The question would be: {game.decision.prompt(game)}",
            )

    def auto(
        self,
        seat: int | str | None = None,
        *,
        bot: str = "greedy",
        moves: int | None = 1,
        until: Callable[[], bool] = lambda: False,
    ) -> None:
        """Let a bot make so many moves (None: all) for a seat, or for whoever must act. `until` can stop it sooner."""
        check_auto_types(seat, bot, moves)
        chooser = make_bot(bot)
        self.header.custody.check_bots()
        referee.check_turn(self.game, self.actor(seat))
        with self._all_or_none():
            for made in count() if moves is None else range(moves):
                mover = self.actor(seat)
                if mover is None or mover not in self.game.to_act or (made and until()):
                    break
                self._let(chooser, mover)
                self.let_bots_play()

    def let_bots_play(self) -> None:
        players = self.header.players
        while seat := next((each for each in self.game.to_act if is_bot(players[each - 1])), None):
            self._let(make_bot(players[seat - 1]), seat)

    def _let(self, bot: Bot, seat: int) -> None:
        self.record(seat, bot.choose(self.perspective(seat)), bot.name)

    def undo(self, seat: int | str | None = None, *, force: bool = False) -> None:
        """Go back to before the last move made for a person's seat."""
        from .undoing import take_back

        take_back(self, seat, force=force)

    def become(self, other: "Match") -> None:
        """Take up another line of the same game."""
        self.game, self.log, self.events, self._chronicle = other.game, other.log, other.events, other._chronicle
        self._expanded, self.is_undone = None, False

    # The log

    def record(self, seat: int, typed: str, by: str | None = None, luck: Luck | None = None) -> bool:
        """Make one move and log it. Returns whether it drew, rolled or revealed anything."""
        if len(self.log) >= MOST_MOVES:
            raise RefusalError("too-many-moves", f"A game holds at most {MOST_MOVES:,} moves. Start another.")
        game = self.game
        if luck:
            self._stage(game, luck)
        used, told, self.is_undone = game.chance.used, len(self.events), False
        move = referee.play(game, seat, typed)
        facts: list[object] = [self.log[-1].check if self.log else self.header.first_link(), seat, move, by]
        facts += [game.scores(), list(game.to_act), game.chance.used, game.fingerprint()]
        facts += [to_builtins(luck)] if luck else []
        self.log.append(Entry(seat, move, digest(orjson.dumps(facts, option=orjson.OPT_SORT_KEYS), 4), by, luck))
        self._chronicle.note(len(self.log), self.events[told:])
        return game.chance.used != used or any(event.reveals for event in self.events[told:])

    def replay(self, entries: Iterable[Entry]) -> Iterator[bool]:
        """Make logged moves again, holding each to its check if it has one.

        It pauses after each move, with `events` as that move left them, and yields what `record` returned.
        """
        for entry in entries:
            if entry.by and not is_plain(entry.by):  # `export` would print it
                raise UsageError("unknown-bot", f"{quote(entry.by)} is no bot's name. Mend or remove it.")
            self.events.clear()
            revealed = self.record(self.header.find_seat(entry.seat), entry.move, entry.by, entry.luck)
            actual = self.log[-1].check
            if entry.check and entry.check.lower() != actual:
                fault = f"expected check {quote(entry.check)}, got '{actual}'"
                raise RefusalError("replay-differs", f"{fault}: the header, this move or its result changed")
            yield revealed

    @staticmethod
    def rebuild(header: Header, log: Iterable[Entry]) -> "Match":
        """Raises `LogError` at the first move that does not go as it did."""
        match, sound = Match(header), 0
        try:
            for _ in match.replay(log):
                sound += 1
        except TurnpipeError as error:
            raise LogError(error, sound, match.game) from None
        match.events.clear()
        return match
