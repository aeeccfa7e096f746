"""What tests of every kind share: a shell, scripted dice, and a quick way to a game."""

import io
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from turnpipe.cli.app.context import Context
from turnpipe.cli.app.permit import Permit
from turnpipe.cli.boards.rendering import render_lines
from turnpipe.cli.boards.screen import board_lines
from turnpipe.cli.commands.play import verbs_for
from turnpipe.cli.main import run
from turnpipe.cli.play.interpreter import Interpreter
from turnpipe.cli.play.keyboard import Keyboard
from turnpipe.cli.shell.streams import Streams
from turnpipe.engines import referee
from turnpipe.engines.chance import Chance
from turnpipe.engines.errors import RefusalError
from turnpipe.engines.registry import find_game
from turnpipe.saves.disk.stores import FileStore
from turnpipe.saves.header import make_header

ROOT = Path(__file__).parent.parent
TURNPIPE = str(Path(sys.executable).with_name("turnpipe"))
_IMPORTABLE = (ROOT, ROOT / "docs/example-game", ROOT / "tests/plugins")


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def error(self):
        return json.loads(self.err)["error"]


class Shell:
    """Commands run in this process, with pipes for stdin and stdout. `sh("suzie-q new")` must exit 0."""

    def __call__(self, line, stdin="", code=0):
        result = self.run(line, stdin)
        assert result.code == code, result
        assert "Traceback" not in result.err
        return result

    def run(self, line, stdin=""):
        streams = [io.BytesIO(stdin.encode() if isinstance(stdin, str) else stdin), io.BytesIO(), io.BytesIO()]
        wrapped = [io.TextIOWrapper(stream, encoding="utf-8", write_through=True) for stream in streams]
        interrupt = signal.getsignal(signal.SIGINT)
        with mock.patch.multiple(sys, stdin=wrapped[0], stdout=wrapped[1], stderr=wrapped[2]):
            code = run(shlex.split(line) if isinstance(line, str) else line)
        signal.signal(signal.SIGINT, interrupt)
        return Result(code, streams[1].getvalue().decode(), streams[2].getvalue().decode())


def environment(**extra):
    """For a real process: `turnpipe` is on the path, with the toy game installed."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return {**os.environ, "PATH": path, "PYTHONPATH": os.pathsep.join(map(str, _IMPORTABLE)), "TERM": "xterm", **extra}


def bash(script, **extra):
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", script],
        env=environment(**extra),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=120,
    )
    return Result(done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace"))


class ScriptedChance(Chance):
    """Gives these results of `below` first, then real ones."""

    def __init__(self, *draws):
        super().__init__(Chance.from_seed("scripted").state)
        self.draws = list(draws)

    @classmethod
    def dice(cls, *faces):
        return cls(*(face - 1 for face in faces))

    def below(self, limit):
        if not self.draws:
            return super().below(limit)
        self.used += 1
        assert 0 <= self.draws[0] < limit
        return self.draws.pop(0)


def start(name, players=None, seed="1", pack=None, **options):
    """A game that tells its events. After arranging its state by hand, call `advance()`."""
    return make_header(find_game(name), players, seed, options=options, pack=pack).start()


def play(game, *moves):
    """Each move by the lowest seat that must act."""
    for move in moves:
        referee.play(game, referee.check_turn(game, None), move)


def refusal(game, move, seat=None):
    try:
        referee.check_move(game, seat or game.to_act[0], move)
    except RefusalError as error:
        return error
    raise AssertionError(f"{move!r} was accepted")


def story(game, seat=None):
    return [text for event in game.events if (text := event.text(seat, game.names))]


def drawn(view, width=80, height=None):
    """The board as it is printed."""
    return render_lines(board_lines(view, None, width, height))


def ended(game):
    """Who won, and the word for why."""
    outcome = game.outcome()
    return outcome.winners, outcome.reason


def rated(game, seat):
    """The heuristic's figure for each legal move."""
    return game.strategy().rate(game, seat)


def described(game, name, seat=None):
    """All that `describe` says in this position."""
    return game.glossary(game.pack).describe_in_play(game, name, seat)


def described_now(game, name, seat=None):
    """What the position adds to it."""
    return game.glossary(game.pack).describe_now(game, name, seat)


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def without_undos(save):
    """A save's bytes, less the count that is all the trace which an undo leaves."""
    return re.sub(rb'"(undos": \d+|undone": true),\s*', b"", save)


def interpreter(path, seat):
    """What `play` reads lines with."""
    context = Context(FileStore(str(path)), seat)
    game_type = find_game(context.match.game.name)
    return Interpreter(context, Streams(), verbs_for(game_type, context.permit))


def keyboard_of(match, seat, permit=None):
    return Keyboard(match, verbs_for(find_game(match.game.name), permit or Permit()), shared=False, seat=seat)


def modules_loaded(line):
    """The result of a command in a fresh process, and the modules that it loaded."""
    script = "import sys; from turnpipe.cli.main import run; run(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    result = bash(f"python -c '{script}' {line}")
    return result, set(result.err.split())
