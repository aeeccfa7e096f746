"""`score --live`: asks for each round's numbers by name, and saves after every round."""

import gc
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress

from .....engines.errors import TurnpipeError, UsageError
from .....engines.seats import check_names, fold
from .....engines.suzie_q.options import SuzieQOptions
from .....engines.suzie_q.rules.digits import ALL_DIGITS
from .....engines.suzie_q.rules.scoring import NOTHING
from .....engines.words import listed, nearest, plain, quote
from .....saves.disk.files import naming_file, read_file
from .....saves.sheets.cells import DASH
from .....saves.sheets.option_lines import OptionLines
from ....shell.streams import Streams, write_stderr
from ....terminal import encode, is_terminal
from ...reading import read_text
from .game import Game
from .keeping import Keeper, change_file, check_is_text, checked_name, has_no_table, next_file
from .numbers import Given, read_numbers
from .sheet import Request
from .showing import document, remark_on

_HELP = """\
  882, or -         the number asked for; or several, in order
  cy=431            a number by name, or a correction in this round
  undo              take back the last number, change or round
  round 2 cy=371    correct an earlier round
  join dee          seat a latecomer; dee=555 does it too
  leave bob         ask bob no more; join bob takes that back
  rename cy=Cyril   change a name
  quit, or Ctrl-D   stop; every whole round is saved"""
_MEND = re.compile(r"(?:--)?round +(\d\d?)\b:? *(.*)", re.IGNORECASE)
_VERB = re.compile(r"(?:--)?(join|leave|rename)(?: +(?![ =:])(.*))?", re.IGNORECASE)


def keep_live(path: str, request: Request, out: Streams) -> None:
    gc.enable()
    if is_terminal(sys.stdin):
        with suppress(ImportError):
            import readline  # noqa: F401 - importing it gives `input` its line editing
    table = _LiveTable(path, request, out)
    try:
        table.open()
        while table.take(_ask(table.prompt, out)):
            pass
    except EOFError:
        pass
    finally:
        table.close()


def _ask(prompt: str, out: Streams) -> str:
    """A line from the scorekeeper. Raises `EOFError` at Ctrl-D."""
    out.has_saved = False
    if sys.stdin is None:
        raise EOFError
    try:
        if is_terminal(sys.stdin) and is_terminal(sys.stdout) and not out.as_json:
            return input(encode(prompt, sys.stdout).decode(sys.stdout.encoding)).strip()
        if not out.as_json or is_terminal(sys.stdin):
            write_stderr(encode(prompt, sys.stderr))
        if not (line := sys.stdin.buffer.readline(10_000)):
            raise EOFError
        return line.decode(sys.stdin.encoding, "replace").strip().removeprefix("\ufeff")
    except (EOFError, KeyboardInterrupt):
        if not out.as_json:
            out.remark("")
        raise


class _LiveTable:
    """The sheet as it was last saved, and the numbers of the round that is being called out."""

    game: Game

    def __init__(self, path: str, request: Request, out: Streams) -> None:
        self._path, self._request, self._out = path, request, out
        self._called: dict[str, str] = {}  # by name, in the order typed
        self._joining: list[str] = []  # latecomers, and leavers who are back
        self._edits: list[Keeper] = []  # corrections, renamings and leavings, for `undo`
        self._is_open = False

    def open(self) -> None:
        with naming_file(self._path):
            data = read_file(self._path) if os.path.exists(self._path) else b""
            check_is_text(data, self._path)
            remembered = OptionLines(SuzieQOptions, but="sealed")
            is_new = has_no_table(read_text(data, "bad-sheet", self._request.encoding)[0].text, remembered)
            remembered.with_flags(self._request.options)
            if not is_new:
                keeper = Keeper(data, self._path, self._request)
                self.game = keeper.game
                self._show(keeper)
                remark_on(self._path, self.game, keeper.remarks, self._out)
        while is_new:
            line = _ask("Who is playing? ", self._out)
            if line.lower() in ("quit", "exit"):
                raise EOFError
            names = [name.strip() for name in (line.split(",") if "," in line else line.split()) if name.strip()]
            try:
                self.game = change_file(self._path, self._request, _players(names), lambda keeper: None, self._out).game
                is_new = False
            except UsageError as error:
                self._out.fail(error)
        self._is_open = True
        if not self._out.as_json:
            self._out.remark("Type each number, or - for none. help lists the rest, and Ctrl-D stops.")

    def close(self) -> None:
        if self._called:
            called = " ".join(f"{name}={number or DASH}" for name, number in self._called.items())
            self._out.remark(f"Round {self._round} is not whole, and was not saved: {called}")
        if self._is_open and self.game.over:
            self._out.remark(f"For the next game, name a new file, such as --sheet {next_file(self._path)}")
        elif self._is_open:
            self._out.remark(f"{plain(self._path)} is saved. The same command goes on from round {self._round}.")

    @property
    def prompt(self) -> str:
        if self.game.over:
            return "Game over. Enter to stop, or undo: "
        waiting = self._waiting()
        return f"Round {self._round}, {waiting[0]}: " if waiting else f"Enter to save round {self._round}: "

    def take(self, line: str) -> bool:
        """Acts on a line, and says whether to go on."""
        word = line.lower().removeprefix("--")
        if word in ("quit", "exit", "q") or (not line and self.game.over):
            return False
        try:
            if word in ("help", "?"):
                self._out.remark(_HELP, verbatim=True)
            elif word == "undo":
                self._undo()
            elif mend := _MEND.fullmatch(line):
                self._mend(int(mend[1]), mend[2])
            elif verb := _VERB.fullmatch(line):
                if not verb[2]:
                    raise UsageError("usage", f"Say who, as in: {verb[1]} {'cy=Cyril' if word == 'rename' else 'dee'}")
                {"join": self._join, "leave": self._leave, "rename": self._rename}[verb[1].lower()](verb[2])
            elif line:
                self._call(_numbers(line))
            if not self.game.over and not self._waiting() and (self._called or not line) and word != "undo":
                self._save_round()
        except TurnpipeError as error:
            self._out.fail(error)
        return True

    @property
    def _round(self) -> int:
        return len(self.game.card.rounds) + 1

    def _seated(self) -> list[str]:
        here = [name for seat, name in enumerate(self.game.names) if seat not in self.game.away]
        return here + self._joining

    def _waiting(self) -> list[str]:
        """Those whose number is still to come. A player with no digits left writes nothing (Q2.7)."""
        spent = [name for name, c in zip(self.game.names, self.game.card.crossed, strict=True) if c == ALL_DIGITS]
        return [name for name in self._seated() if name not in self._called and name not in spent]

    def _call(self, given: Given) -> None:
        if self.game.over:
            raise UsageError("usage", f"The game is over. To correct a number, type: round 2 {self.game.names[0]}=371")
        named = {fold(name) for name, _ in given if name}
        free = [name for name in self._waiting() if fold(name) not in named]
        if len(given) - len(named) > len(free):
            raise UsageError("bad-numbers", f"That is too many: only {listed(free) or 'nobody'} still to come.")
        for name, _ in given:
            if name and fold(name) not in map(fold, self._seated()):
                self._join(name)
        spelt = {fold(name): name for name in self._seated()}
        for name, number in given:
            owner = spelt[fold(name)] if name else free.pop(0)
            self._called.pop(owner, None)
            self._called[owner] = number

    def _join(self, name: str) -> None:
        known = {fold(each): each for each in self.game.names}
        if self.game.over or fold(name) in map(fold, self._seated()):
            raise UsageError("bad-players", "The game is over." if self.game.over else f"{quote(name)} is playing.")
        if len(self._seated()) >= self.game.options.player_counts[-1]:
            raise UsageError("bad-players", f"The table is full, with {listed(self._seated())}. First type: leave NAME")
        check_names([known.get(fold(name)) or checked_name(name)])
        self._joining.append(known.get(fold(name), name))
        if fold(name) not in known:
            doubt = "".join(f" If you meant {known[near]}, type undo." for near in nearest(name, known, 1))
            self._out.remark(f"{name} joins from round {self._round}.{doubt}")

    def _leave(self, name: str) -> None:
        if joined := [each for each in self._joining if fold(each) == fold(name)]:
            self._joining.remove(joined[0])
        else:
            self._edits.append(self._change(lambda keeper: keeper.leave(name)))
        self._called = {each: number for each, number in self._called.items() if fold(each) != fold(name)}

    def _rename(self, pair: str) -> None:
        before = self.game.names
        self._edits.append(self._change(lambda keeper: keeper.rename([pair])))
        now = dict(zip(before, self.game.names, strict=False))
        self._called = {now.get(name, name): number for name, number in self._called.items()}
        self._joining = [now.get(name, name) for name in self._joining]

    def _undo(self) -> None:
        if not self._called and not self._joining:
            self._change(self._take_back)
            return
        name = self._called.popitem()[0] if self._called else self._joining[-1]
        if name in self._joining:
            self._joining.remove(name)
            self._out.remark(f"{name} has not joined.")

    def _take_back(self, keeper: Keeper) -> None:
        if self._edits and self._edits[-1].written == keeper.data:
            keeper.restore(self._edits.pop().data)
        else:
            keeper.undo()

    def _mend(self, round_number: int, text: str) -> None:
        given = _numbers(text)
        if round_number == self._round:
            self._call(given)
        elif not 1 <= round_number < self._round or not all(name for name, _ in given):
            example = f"round {max(self._round - 1, 1)} {self.game.names[0]}=371"
            raise UsageError("usage", f"Name a round that has been played, and whose number it is: {example}")
        else:
            self._edits.append(self._change(lambda keeper: keeper.enter(given, round_number)))

    def _save_round(self) -> None:
        given = [(name, self._called.get(name, NOTHING)) for name in self._seated()]
        number, names = self._round, self.game.names

        def add(keeper: Keeper) -> None:
            self.game = keeper.game
            if (self._round, self.game.names) != (number, names):
                self._called, self._joining = {}, []
                raise UsageError("bad-sheet", "it was changed meanwhile, and nothing was added. Give the round again.")
            keeper.enter(given, force=True)

        self._change(add, given)
        self._called, self._joining = {}, []

    def _change(self, change: Callable[[Keeper], object], given: Given = ()) -> Keeper:
        keeper = change_file(self._path, self._request, given, change, self._out)
        self.game = keeper.game
        self._show(keeper, is_new_round=bool(given))
        if given or keeper.changes:
            for warning in self.game.warnings(latecomers=False, first=self._round - 1 if given else 1):
                self._out.remark(f"Warning: {warning}")
        return keeper

    def _show(self, keeper: Keeper, *, is_new_round: bool = False) -> None:
        if self._out.as_json:
            self._out.json(document(self.game, keeper))
        else:
            from .drawing import draw_game

            self._out.parts(["", *draw_game(self.game, self._out.width, rounds=1 if is_new_round else 0), ""])
        for line in keeper.story:
            self._out.remark(line)


def _players(names: list[str]) -> Given:
    if not names or any(name.isdigit() for name in names):
        raise UsageError("bad-players", "Type the players' names, as in: ann, bob, cy")
    return [(checked_name(name), NOTHING) for name in names]


def _numbers(text: str) -> Given:
    if not re.search(r"[\d-]", text):
        raise UsageError("bad-numbers", "Type three digits, or - for no number. help lists the rest.")
    return read_numbers([text])
