"""What a line means in `play`: a move if it can be one, and otherwise a verb."""

import re
import sys

from ...engines.errors import CrashError, RefusalError, TurnpipeError, UsageError
from ...engines.game import AnyGame
from ...engines.seats import fold
from ...engines.words import nearest, plain, quote
from ...saves import advice
from ...saves.formats.text import decode
from ...saves.match import Match
from ...saves.session import Session
from ..shell import output
from ..shell.causes import outside_cause, whose_bug
from ..shell.lookup import verbs_of
from ..shell.routing import dispatch
from ..shell.source import Source
from ..ssh import guest

VERBS = {
    "show": "print the board",
    "moves": "list the legal moves; moves --explain says what each does",
    "hint": "suggest the best few moves",
    "review": "find your costliest decisions",
    "describe": "put a card, a tile or a space into plain English",
    "route": "give the way between two places, and its cost",
    "rules": "teach the game, or quote a topic or a rule",
    "log": "tell the story so far",
    "wait": "wait until it is your turn",
    "undo": "take back the last move",
    "auto": "let a bot make your move",
    "export": "print the move log, secrets and all",
    "new": "start again (new --force)",
    "help": "show this list",
    "quit": "leave; the game is always saved",
}
_ALSO = ("move", "exit", "?")
_LONGEST_LINE = 10_000
_LUCK = re.compile(r" --(draw|roll)\b")


def offered_verbs(game_type: type[AnyGame]) -> dict[str, str]:
    known = [verb for verb in verbs_of(game_type) if not guest.current or verb in guest.ALLOWED]
    return {verb: text for verb, text in VERBS.items() if verb in (*known, "help", "quit")}


def first_word(line: str) -> str:
    return "".join(line.lower().split()[:1])


class Interpreter:
    def __init__(self, source: Source, *, as_json: bool) -> None:
        self.source, self.as_json = source, as_json
        self.finished = False
        self.refused = False  # the latest line

    def serve(self, seat: str | None) -> None:
        """Answer stdin, line by line."""
        while not self.finished and not output.is_closed() and sys.stdin and (data := _read_line()):
            try:
                line = decode(data, "illegal-move").text
            except TurnpipeError:
                self._complain(RefusalError("illegal-move", "That line is not text. Send it as UTF-8."))
                continue
            if moved := self.run(line, seat):
                try:
                    self.source.show(moved.seated(seat), as_json=self.as_json)
                except UsageError:  # a new game has other names, but the move is made
                    self.source.show(Session(moved.store, all_seats=True), as_json=self.as_json)

    def run(self, line: str, seat: str | None, at: Match | None = None, *, masked: bool = False) -> Session | None:
        """Do what the line says, or say why not. After a move, returns the session for the caller to show."""
        self.refused = True
        try:
            moved = self._run(" ".join(line.split()), seat, at)
            self.refused = False
            return moved
        except TurnpipeError as error:
            if masked and error.rule:  # the reason would quote the move, with rivals watching
                output.remark(f"That secret move is not legal (rule {error.rule}). Check the board, and try again.")
            else:
                self._complain(error)
        except Exception as error:
            crash = CrashError("internal", f"{plain(repr(error))}. {whose_bug(self.source.game_type.name)}")
            self._complain(outside_cause(error) or crash)
        finally:
            output.carry_on()
        return None

    def _complain(self, error: TurnpipeError) -> None:
        if self.as_json:
            output.say_json(output.error_document(error))
        else:
            output.remark(guest.as_told(error).message)

    def _run(self, line: str, seat: str | None, at: Match | None) -> Session | None:
        if len(line) > _LONGEST_LINE:
            raise UsageError("usage", f"A line holds at most {_LONGEST_LINE:,} characters.")
        if not line:
            self._verb("show", seat)
            return None
        who, colon, rest = line.partition(":")
        if colon and " --" not in who and not self._is_free_text(who):  # as in auto --bot search:50
            seat, line = who.strip(), rest.strip()
            if guest.current:
                guest.current.check_seat(seat)
        word, _, rest = line.partition(" ")
        word = word.lower()
        if word not in VERBS and _LUCK.search(line):
            at_flag = "" if at is None else f" --at {at.revision}"
            self._verb(f"move {rest if word == 'move' else line}{at_flag}", seat)
            return None
        try:
            return self._move(line, seat, at)
        except TurnpipeError as error:
            if word not in (*VERBS, *_ALSO):
                near = nearest(word, offered_verbs(self.source.game_type), 1)
                if near and isinstance(error, RefusalError) and not self._may_begin_move(word):
                    raise RefusalError(error.code, f"{quote(word)} is no move. Did you mean {near[0]}?") from None
                raise
            if word == "move" and "--" not in rest and self._may_begin_move(word) and not self._may_begin_move(rest):
                raise  # the game's own `move`, whose refusal is the better answer
        if word == "move" and "--" not in rest:
            return self._move(rest, seat, at)
        self._verb(line, seat)
        return None

    def _move(self, text: str, seat: str | None, at: Match | None) -> Session:
        session = self.source.session(seat)
        if warning := session.move(text, at=at):
            output.remark(warning)
        return session

    def _is_free_text(self, before_colon: str) -> bool:
        """Whether the colon is part of an answer, and so for the game to speak of."""
        game = self.source.session().match.game
        if not (game.to_act and game.decision.open_ended and " " in before_colon.strip()):
            return False
        return fold(before_colon.strip()) not in map(fold, game.names)

    def _may_begin_move(self, text: str) -> bool:
        game = self.source.session().match.game
        starts = [form.split()[0] for form in game.decision.forms(game)] if game.to_act else []
        return bool(nearest(text.partition(" ")[0], starts))

    def _verb(self, line: str, seat: str | None) -> None:
        try:
            verb, *words = advice.split(line)
        except ValueError:
            verb, *words = line.split()
        verb = verb.lower()
        if verb in ("quit", "exit"):
            self.finished = True
            output.answer(self.as_json, {"quit": True}, "")
        elif verb in ("help", "?") or {"-h", "--help"} & set(words):
            verbs = offered_verbs(self.source.game_type)
            lines = [f"  {name:<10}{text}" for name, text in verbs.items()]
            if shortcut := self.source.game_type.shortcut():
                lines.append(output.fitted(shortcut.help(), sys.stdout))
            text = "\n".join(["Type a move, or SEAT: and a move, or one of these. Tab completes.", *lines])
            output.answer(self.as_json, {"help": verbs}, text)
        else:
            flags = ["--json"] if self.as_json else []
            if not guest.current:  # whose seat and save are filled in at the gate
                flags += ["--as", seat] if seat and verb not in ("rules", "export", "new") else []
                flags += ["-f", self.source.path or ""] if verb != "rules" else []
                if any(word.startswith(("-f", "--file")) for word in words):
                    raise UsageError("usage", "play keeps to one save. Drop -f.")
            dispatch([self.source.game_type.name, verb, *flags, *words])


def _read_line() -> bytes:
    """One line; of an endless one, enough to refuse it."""
    line = more = sys.stdin.buffer.readline(8 * _LONGEST_LINE)
    while more and not more.endswith(b"\n"):
        more = sys.stdin.buffer.readline(8 * _LONGEST_LINE)
    return line
