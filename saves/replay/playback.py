"""Playing a log's statements in order, and holding the game to each."""

import re
from collections import deque
from collections.abc import Iterator

import orjson
from msgspec import UNSET, Struct, to_builtins

from ...engines import referee
from ...engines.chance import Luck
from ...engines.errors import RefusalError, TurnpipeError, UsageError
from ...engines.game import AnyGame
from ...engines.staging import StagedChance, is_like_luck, joined, luck_words
from ...engines.words import listed, quote, spaced, whole_number
from ..formats.comparisons import UnlikeError, difference, holds, json_text, same, short
from ..formats.log_grammar import ExpectLine, LuckLine, MoveLine, RefuseLine, Statement
from ..formats.move_log import MoveLog, misplaced_aside
from ..formats.save_file import same_position
from ..formats.view_path import follow
from ..match import Entry, Match

Change = tuple[MoveLine | ExpectLine, object]  # a line, and the check or the value that it should have


class Unchecked(Struct):
    """What a replay that stopped early did not reach."""

    moves: int
    assertions: int


class DifferenceError(Exception):
    """A game that does not go as recorded. A replay of the first `sound` moves would pass."""

    def __init__(
        self, game_type: type[AnyGame], move: int, line: int, message: str, sound: int, seat: int | None = None
    ) -> None:
        self.game_type = game_type
        self.move, self.line, self.message, self.sound, self.seat = move, line, message, sound, seat
        self.is_at_end = False  # whether no move follows the sound ones


class Playback:
    """Plays a log, or its first `to` moves. If those are all of them, everything is checked, unless `to_last_move`.

    With `lenient`, a check or an expectation that differs is noted in `changes`, as a blank one always is.
    """

    def __init__(
        self,
        log: MoveLog,
        to: int | None = None,
        *,
        lenient: bool = False,
        to_last_move: bool = False,
        citing: bool = False,
    ) -> None:
        try:
            self.match = Match(log.header, citing=citing)
        except RefusalError as error:
            raise DifferenceError(log.header.game_type, 0, 0, f"the deal cannot be staged: {error.cause}", 0) from None
        self._luck: Luck | None = None  # for the next move
        self.changes: list[Change] = []
        self.log, self._lenient = log, lenient
        self._length = sum(_count_moves(line) for line in log.lines if isinstance(line, MoveLine))
        stops_early = to is not None and (to <= self._length if to_last_move else to < self._length)
        self._to = to if stops_early else None
        self.unchecked: Unchecked | None = None
        self._first_change: int | None = None

    def run(self) -> "Playback":
        """Raises `DifferenceError` at the first statement that does not hold."""
        try:
            self._play()
        except DifferenceError as error:
            error.is_at_end = error.sound == self._length
            raise
        return self

    def exercised(self) -> set[str]:
        """The rules that took effect or refused a move, if it was `citing`."""
        return {event.rule for event in self.match.all_events() if event.rule} | (self.match.game.cited or set())

    def _play(self) -> None:
        match, rest = self.match, deque(self.log.lines)
        while rest and (made := len(match.log)) != self._to:
            line = rest.popleft()
            try:
                if isinstance(line, MoveLine):
                    self._move(line)
                elif isinstance(line, ExpectLine):
                    self._expect(line)
                elif isinstance(line, LuckLine):
                    self._luck = joined(self._luck, line.luck)
                else:
                    self._refuse(line)
            except (RefusalError, UsageError) as error:
                raise self._difference(line, made, error) from None
            if self.changes and self._first_change is None:
                self._first_change = made
        if self._to is None:
            self._check_asides()
            self._check_luck_used()
        else:
            assertions = sum(isinstance(line, ExpectLine | RefuseLine) for line in rest)
            self.unchecked = Unchecked(self._length - self._to, assertions)
        match.header.custody.check(match.game)

    def _move(self, line: MoveLine) -> None:
        match = self.match
        match.events.clear()
        seat = referee.check_turn(match.game, None) if line.seat is None else line.seat
        *opening, last = match.check_chain(seat, line.move) if line.chain else (line.move,)
        entries = [Entry(seat, move, None, line.by) for move in opening]
        entries.append(Entry(seat, last, None if self._lenient else line.check, line.by))
        entries[0].luck, self._luck = self._luck, None
        for made, _ in enumerate(match.replay(entries), 1):
            if len(match.log) == self._to and made < len(entries):
                return
        if line.check and line.check.lower() != match.log[-1].check:
            self.changes.append((line, match.log[-1].check))

    def _expect(self, line: ExpectLine) -> None:
        if line.path:
            actual = follow(orjson.loads(orjson.dumps(to_builtins(self.match.view(line.seat)))), line.path)
        else:
            actual = self.match.game.scores()
        if line.sign:
            _compare(line, line.sign, actual)
        elif same(line.value, actual):
            return
        elif re.match(r"[<>=]|!=|(has|lacks) ", line.around[1]):  # an update would make it another test
            fault = f"expected {line.name} to be the text {quote(line.around[1])}"
            raise RefusalError("replay-differs", f"{fault}. To compare, write `expect PATH >= VALUE`, with no colon")
        elif line.value is UNSET or self._lenient:
            self.changes.append((line, actual))
        elif line.path:
            raise RefusalError("replay-differs", difference(line.name, line.value, actual))
        else:
            wanted, got = (short(value_text(line, value)) for value in (line.value, actual))
            raise RefusalError("replay-differs", f"expected scores {wanted}, got {got}")

    def _refuse(self, line: RefuseLine) -> None:
        game = self.match.game
        before, wanted = game.copy(), f"expected {quote(line.move)} to be refused"
        try:
            seat = referee.check_turn(game, line.seat)
            if referee.spell(line.move) not in game.moves(seat):  # a sealed game lists moves that it stores otherwise
                self._try(seat, line.move)
        except RefusalError as error:
            rule = (error.rule or "").lower()
            if error.code == "chain-reveals" and not line.reasons:  # it says nothing of the moves that follow
                fault = f"{error.cause} If that is the test, write `refuse chain-reveals: ...`."
                raise RefusalError("replay-differs", f"{wanted} by the rules, but {fault}") from None
            if error.code == "illegal-move" and not line.reasons and (rest := self._legal_ending(seat, line.move)):
                fault = f"it ends in {quote(rest)}, which is legal. Drop what stands before that"
                remedy = "or if that is the test, write `refuse illegal-move: ...`."
                raise RefusalError("replay-differs", f"{wanted} by the rules, but {fault}; {remedy}") from None
            if not {reason.lower() for reason in line.reasons} <= {error.code, rule, rule[1:]}:
                got = f"{spaced(filter(None, [error.code, error.rule]))}: {error.message}"
                raise RefusalError("replay-differs", f"{wanted} with {spaced(line.reasons)}, got {got}") from None
            game.cite(*filter(None, [error.rule]))
        else:
            raise RefusalError("replay-differs", f"{wanted}, but it is legal")
        if not same_position(before, game):
            raise RefusalError("replay-differs", f"{wanted} and to change nothing, but the position changed")

    def _try(self, seat: int, text: str) -> None:
        """Check a move as `move` would. A shortcut must not count as refused just because a log takes none."""
        try:
            self.match.check_chain(seat, text)
        except RefusalError:
            if not self._has_shortcut(text):
                raise
            from ..shortcuts import Expansion

            Expansion(self.match, seat, [link for link in text.split(",") if link.strip()])

    def _legal_ending(self, seat: int, text: str) -> str | None:
        """A stray first word, such as `move`, a rule's number or a misspelt name, would get any move refused."""
        words, moves = referee.spell(text.partition(",")[0]).split(), self.match.game.moves(seat)
        endings = (" ".join(words[start:]) for start in range(1, len(words)))
        return next((ending for ending in endings if ending in moves), None)

    def _has_shortcut(self, text: str) -> bool:
        from ..shortcuts import is_shortcut

        return any(is_shortcut(self.match.game, link) for link in text.split(","))

    def _check_luck_used(self) -> None:
        """A test whose chosen card never came would pass for the wrong reason."""
        chance, made = self.match.game.chance, len(self.match.log)
        if not isinstance(chance, StagedChance) or not (
            unused := luck_words(joined(chance.waiting, self._luck or Luck()))
        ):
            return
        fault = f"expected all staged luck to be used, but {unused} never was"
        if chance.waiting.draw and chance.last_pile:
            cards = sorted(set(chance.last_pile), key=lambda card: (whole_number(card) or 0, card))
            fault += f". The last draw was from: {short(spaced(cards))}"
        raise DifferenceError(self.log.header.game_type, made, 0, fault, made)

    def _check_asides(self) -> None:
        """A `--` between two rounds must not pass for a signature. Only the game knows what a bare move looks like."""
        if not self.log.asides:
            return
        game = self.match.game
        moves = [entry.move for entry in self.match.log] + [move for seat in game.to_act for move in game.moves(seat)]
        verbs = {move.split()[0] for move in moves}
        for line in self.log.asides:
            words = line.bare.lower().replace(",", " ").split() if line.key is None else []
            number = len(words) == 1 and len(words[0]) < 5 and whole_number(words[0]) is not None
            if number or (words and words[0] in verbs and words[-1][-1] not in ".!?"):
                raise misplaced_aside(line)

    def _difference(self, line: Statement, made: int, error: TurnpipeError) -> DifferenceError:
        message = error.message if error.code == "not-your-turn" else error.cause
        if error.code != "replay-differs":
            message = "expected a legal move, but it is refused: " + message.replace("\n", " ")
        message += "".join(f" ({note})" for note in self._notes(line, error))
        scores = isinstance(line, ExpectLine) and not line.path
        sound = max(made - scores, 0) if self._first_change is None else self._first_change
        seat = line.seat if isinstance(line, ExpectLine | RefuseLine) else None
        move = made + isinstance(line, MoveLine)
        return DifferenceError(self.log.header.game_type, move, line.line, message, sound, seat)

    def _notes(self, line: Statement, error: TurnpipeError) -> Iterator[str]:
        """Likely causes that lie in how the log is written."""
        game = self.match.game
        if isinstance(line, MoveLine) and error.code == "illegal-move":
            if self._has_shortcut(line.move):
                yield "a log takes no shortcut: write out the moves that it stands for"
            if is_like_luck(game, line.move):
                yield "a log stages luck on a line of its own, above the move: `draw: CARDS` or `roll: FACES`"
        if self.log.header_lines and "seed" not in self.log.header_lines and game.chance.used:
            yield "the log has no seed: line, so seed 0 was used"
        if assumed := self.log.assumed():
            yield assumption_note(assumed)


def _compare(line: ExpectLine, sign: str, actual: object) -> None:
    try:
        if holds(actual, sign, line.value):
            return
        fault = f"expected {line.name} {sign} {short(json_text(line.value))}, got {short(json_text(actual))}"
    except UnlikeError as error:
        fault = f"{line.name} {error}"
    raise RefusalError("replay-differs", fault)


def assumption_note(assumed: dict[str, str]) -> str:
    """Says which headers a log lacks, and what it was played by."""
    used = listed(f"{key} {value}" for key, value in assumed.items())
    return f"the log has no {listed((f'{key}:' for key in assumed), 'or')} line, so it plays by {used}, not the newest"


def _count_moves(line: MoveLine) -> int:
    return max(1, sum(bool(link.strip()) for link in line.move.split(",")))


def value_text(line: ExpectLine, value: object) -> str:
    """The value as the line would hold it."""
    return spaced(value) if not line.path and isinstance(value, list) else json_text(value)
