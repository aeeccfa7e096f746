"""The host's side: which saves can be served, and the forced command that serves one."""

import os
import sys

from ...engines.errors import UsageError
from ...engines.seats import is_bot
from ...engines.words import is_plain, quote
from ...saves.disk.names import rereadable
from ..app.context import Context
from ..quoting import arguments


def check_hosting(context: Context) -> str:
    """Returns the save's path."""
    if sys.platform == "win32":
        raise UsageError(
            "usage", "Guests cannot be served from Windows. Host the game under WSL, or share its save by git."
        )
    path = context.store.path
    if path is None or (os.path.exists(path) and not rereadable(path)):
        raise UsageError("usage", "A guest needs a save in a file: -f FILE")
    return path


def invitation(context: Context) -> tuple[str, str]:
    """The guest's name, and the options that stand before their key in authorized_keys."""
    path, header = check_hosting(context), context.match.header
    name = header.players[header.find_seat(context.who or "") - 1]
    if is_bot(name):
        raise UsageError("bad-seat", f"{quote(name)} is a bot, and plays by itself. Name a person's seat.")
    words = [*_program(), header.game_type.name, "serve", "-f", os.path.abspath(path), f"--as={name}"]
    if not all(map(is_plain, words)):
        raise UsageError("usage", "authorized_keys cannot hold a path with a line break or control in it. Rename it.")
    forced = arguments(*words).replace('"', '\\"')
    # Without exec, fish and dash stay between sshd and us, and hide a dropped connection.
    return name, f'restrict,pty,command="exec {forced}"'


def _program() -> list[str]:
    """This program by its whole path, since sshd's PATH is not ours."""
    script = os.path.abspath(sys.argv[0])
    if os.path.basename(script) == "turnpipe" and os.access(script, os.X_OK):
        return [script]
    return [sys.executable, "-P", "-m", "turnpipe.cli"]
