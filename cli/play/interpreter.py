"""What a line means in `play`: a move if it can be one, and otherwise a verb."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, BinaryIO

from ...engines.errors import RefusalError, TurnpipeError, UsageError
from ...engines.seats import fold
from ...engines.words import nearest, quote
from ...saves.disk.stores import FileStore
from ...saves.formats.text import decode
from ...saves.match import Match
from ..app.context import Context
from ..app.failures import as_error
from ..app.shown import Shown
from ..app.verbs.move import move
from ..app.verbs.redo import redo
from ..quoting import split
from ..reports.errors import error_document
from ..reports.printer import Printer, ignoring_ctrl_c
from .verbs import PLAY_VERBS, Request, Verbs, first_word

if TYPE_CHECKING:
    from ..app.course import Course

_LONGEST_LINE = 10_000
_LUCK = re.compile(r" --(draw|roll)\b")


class Interpreter:
    """Carries out lines. A user with no seat has the one keyboard, and so every seat of a game that is not private."""

    def __init__(self, context: Context, out: Printer, verbs: Verbs) -> None:
        if context.seat is None:
            context.permit.all_seats = not context.match.header.private
            context = context.seated(None)
        self.context, self.out, self.verbs = context, out, verbs
        self.store = context.store
        if isinstance(self.store, FileStore):
            self.store.guard, out.has_saved = ignoring_ctrl_c, False  # no one change settles how `play` exits
        self._undone: list[tuple[Match, Match]] = []  # the game before and after each undo
        self.wants_game = False  # after the last lesson
        self.finished = False
        self.refused = False  # the latest line

    def serve(self, lines: BinaryIO | None) -> None:
        """Answer a program's lines, one by one."""
        while not self.finished and not self.out.is_closed and lines and (data := _read_line(lines)):
            try:
                line = decode(data, "illegal-move").text
            except TurnpipeError:
                self._complain(RefusalError("illegal-move", "That line is not text. Send it as UTF-8."))
                continue
            if shown := self.run(line, self.context):
                if self.context.who is not None:
                    try:
                        shown.viewer = shown.match.header.find_seat(self.context.who)
                    except UsageError:  # a new game has other names, but the move is made
                        shown = self.context.seated(None).shown()
                self.out.shown(shown)

    def run(self, line: str, context: Context, seen: Match | None = None, *, masked: bool = False) -> Shown | None:
        """Do what the line says, or say why not. A verb prints its answer, and a move returns what to show.

        `seen` is the match on the screen where the line was typed. A `masked` line must not be quoted.
        """
        self.refused = True
        try:
            shown = self._run(" ".join(line.split()), context.seated(context.who, named=context.is_named), seen)
            self.refused = False
            return shown
        except Exception as failure:
            error = as_error(failure, self.verbs.game_type.name, briefly=True)
        if masked and error.rule:
            self.out.remark(f"That secret move is not legal (rule {error.rule}). Check the board, and try again.")
        else:
            self._complain(error, self._voice(context) if seen and isinstance(error, RefusalError) else str)
        return None

    def _voice(self, context: Context) -> Callable[[str], str]:
        with suppress(TurnpipeError):
            return self.out.voice(context.match, context.viewer())
        return str

    def _complain(self, error: TurnpipeError, voice: Callable[[str], str] = str) -> None:
        if self.out.as_json:
            self.out.json(error_document(self.context.permit.censor(error)))
        else:
            self.out.complain(error, voice)

    def _run(self, line: str, context: Context, seen: Match | None) -> Shown | None:
        if len(line) > _LONGEST_LINE:
            raise UsageError("usage", f"A line holds at most {_LONGEST_LINE:,} characters.")
        line = line or "show"
        who, colon, rest = line.partition(":")
        if colon and " --" not in who and not _is_free_text(context.match, who):  # as in auto --bot search:50
            context.permit.check_seat(who.strip())
            context, line = context.seated(who.strip()), rest.strip()
        word, rest = first_word(line), line.partition(" ")[2]
        if word not in PLAY_VERBS and _LUCK.search(line):
            self._verb(f"move {rest if word == 'move' else line}", context, seen)
            return None
        is_bare_move = word == "move" and "--" not in rest
        try:
            return self._move(line, context, seen)
        except TurnpipeError as error:
            if word not in (*PLAY_VERBS, "move"):
                near = nearest(word, self.verbs.offered, 1)
                if near and isinstance(error, RefusalError) and not _may_begin_move(context.match, word):
                    raise RefusalError(error.code, f"{quote(word)} is no move. Did you mean {near[0]}?") from None
                raise
            if is_bare_move and _may_begin_move(context.match, word) and not _may_begin_move(context.match, rest):
                raise  # the game's own `move`, whose refusal is the better answer
        if is_bare_move:
            return self._move(rest, context, seen)
        self._verb(line, context)
        return None

    def _move(self, text: str, context: Context, seen: Match | None) -> Shown:
        if context.course:
            return self._answer_lesson(context.course, text)
        shown = move(context, text, at=seen)
        if shown.warning:
            self.out.remark(shown.warning)
        return shown

    def _answer_lesson(self, course: "Course", text: str) -> Shown:
        remark = course.answer(text)
        shown = self.context.seated(self.context.who).shown()
        if remark and shown.lesson and self.out.as_json:
            shown.lesson.text = f"{remark} {shown.lesson.text}"
        elif remark:
            self.out.remark(remark)
        return shown

    def _next_lesson(self, context: Context) -> None:
        if not (course := context.course):
            raise UsageError("usage", "next is for lessons, and this is a game.")
        if not course.is_last:
            course.begin(course.lesson.number + 1)
            self.out.shown(context.seated(context.who).shown())
            return
        self.finished = self.wants_game = True
        self.out.answer({"quit": True}, "")

    def _redo(self, context: Context) -> None:
        context.permit.check_verb("undo")
        if not self._undone:
            raise RefusalError("nothing-to-redo", "Nothing has been undone in this sitting.")
        self.out.shown(redo(context, *self._undone.pop()))

    def _verb(self, line: str, context: Context, seen: Match | None = None) -> None:
        verb, words = first_word(line), line.split()[1:]
        with suppress(ValueError):  # an apostrophe need not be a quote
            words = split(line)[1:]
        if verb == "quit":
            self.finished = True
            self.out.answer({"quit": True}, "")
        elif verb == "help" or {"-h", "--help"} & set(words):
            self._help()
        elif verb == "next":
            self._next_lesson(context)
        elif verb == "redo":
            self._redo(context)
        elif verb == "hint" and context.course and context.course.solution and not self.out.as_json:
            self.out.say(f"Try: {context.course.solution}")
        elif request := self.verbs.parse(verb, words):
            before = self.store.read() if verb == "undo" else None
            if "file" in request.given:
                raise UsageError("usage", "play keeps to one save. Drop -f.")
            if verb == "new" and self.out.is_terminal and not self.out.as_json:
                self._keep_line_up(request)
            if seen:
                request.values["at"] = seen.revision
            as_json = self.out.as_json
            self.out.as_json |= "as_json" in request.given
            try:
                request.run(context.seated(request.values["seat"]) if "seat" in request.given else context, self.out)
            finally:
                self.out.as_json = as_json
            if before:
                self._undone.append((before, self.store.read()))

    def _keep_line_up(self, request: Request) -> None:
        """Those at the table stay, unless the words name others or a sheet does."""
        if not {"players", "sheet"} & request.given.keys():
            request.values["players"] = ",".join(self.store.read().header.players)

    def _help(self) -> None:
        lines = ["Type a move, or SEAT: and a move, or one of these. Tab completes."]
        lines += [f"  {verb:<10}{text}" for verb, text in self.verbs.offered.items()]
        if shortcut := self.verbs.game_type.shortcut():
            lines.append(self.out.fitted(shortcut.help()))
        self.out.answer({"help": self.verbs.offered}, "\n".join(lines))


def _is_free_text(match: Match, before_colon: str) -> bool:
    """Whether the colon is part of an answer, and so for the game to speak of."""
    game = match.game
    if not (game.to_act and game.decision.open_ended and " " in before_colon.strip()):
        return False
    return fold(before_colon.strip()) not in map(fold, game.names)


def _may_begin_move(match: Match, text: str) -> bool:
    starts = [form.split()[0] for form in match.game.decision.forms(match.game)] if match.to_act else []
    return bool(nearest(text.partition(" ")[0], starts))


def _read_line(lines: BinaryIO) -> bytes:
    """Read one line, or as much of an endless one as is needed to refuse it."""
    line = more = lines.readline(8 * _LONGEST_LINE)
    while more and not more.endswith(b"\n"):
        more = lines.readline(8 * _LONGEST_LINE)
    return line
