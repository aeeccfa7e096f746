"""`serve` and `invite`: a seat for a guest, with OpenSSH as the server."""

import os
import shlex
import sys
from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...engines.seats import fold, is_bot
from ...engines.words import is_plain, plain, quote
from ...saves.advice import arguments, rereadable
from ...saves.session import NEXT, Session
from ..shell import output
from ..shell.flags import Json, text_option
from ..shell.lookup import summary, verbs_of
from ..shell.routing import dispatch
from ..shell.source import Source
from ..ssh import guest

_LONGEST_COMMAND = 2000

Save = Annotated[str, text_option("-f", "--file", metavar="FILE", help="The save.")]
GuestSeat = Annotated[str, text_option("--as", metavar="SEAT", help="The guest's seat: a number, name or role.")]


def serve(ctx: typer.Context, file: Save, seat: GuestSeat) -> int:
    """Give an ssh guest one seat, and nothing more.

    It is a forced command, which sshd runs: `invite` writes the line for authorized_keys.

    Examples:
      turnpipe GAME invite -f friday.json --as bob bob.pub
      SSH_ORIGINAL_COMMAND=show turnpipe GAME serve -f friday.json --as bob
    """
    _check_system()
    guest.serving = True
    words = _guest_words(os.environ.get("SSH_ORIGINAL_COMMAND", ""), ctx.obj.name)
    session = _session(ctx, file, seat)
    if fold(seat) == NEXT and NEXT not in map(fold, session.match.header.players):
        raise guest.not_allowed(f"A guest has one seat, and cannot be {NEXT}.")
    guest.current = guest.Guest(session, file, seat)
    if words[0].lower() in ("help", "--help", "-h"):
        if len(words) == 1 or words[1].startswith("-"):
            verbs = {verb: summary(ctx.obj, verb) for verb in guest.ALLOWED if verb in verbs_of(ctx.obj)}
            lines = [f"You are {plain(seat)}. Give ssh one of these; with none, ssh -t opens play."]
            lines += [f"  {verb:<10}{text}" for verb, text in verbs.items()]
            output.answer("--json" in words, {"help": verbs}, "\n".join(lines))
            return 0
        words = [words[1], "--help"]
    return dispatch([ctx.obj.name, *words])


def _check_system() -> None:
    if sys.platform == "win32":
        raise UsageError(
            "usage", "Guests cannot be served from Windows. Host the game under WSL, or share its save by git."
        )


def _guest_words(command: str, game: str) -> list[str]:
    """They are split as a shell would split them, and no shell ever sees them."""
    guest.wants_json = "--json" in command[:_LONGEST_COMMAND].split()
    if len(command) > _LONGEST_COMMAND or not is_plain(command.replace("\t", " ")):
        raise guest.not_allowed(f"A command is one line of at most {_LONGEST_COMMAND:,} printable characters.")
    try:
        words = shlex.split(command)
    except ValueError:
        raise guest.not_allowed("That command has a quote that is not closed.") from None
    for lead in ("turnpipe", game):  # as pasted from the docs
        words = words[1:] if words[:1] == [lead] else words
    return words or ["play"]


def _session(ctx: typer.Context, file: str, seat: str) -> Session:
    if file == "-" or (os.path.exists(file) and not rereadable(file)):
        raise UsageError("usage", "A guest needs a save in a file: -f FILE")
    session = Source(ctx.obj, file).session(seat)
    if not guest.serving:
        session.match.header.find_seat(seat)
    return session


def invite(
    ctx: typer.Context,
    key: Annotated[str, typer.Argument(metavar="KEY.pub", help="The guest's public key; - is stdin.")],
    file: Save,
    seat: GuestSeat,
    as_json: Json = False,
) -> None:
    """Print the line for authorized_keys that lets a guest play a seat.

    It edits nothing.

    Examples:
      turnpipe GAME invite -f friday.json --as bob bob.pub
      turnpipe GAME invite -f friday.json --as bob bob.pub >> ~/.ssh/authorized_keys
    """
    from ..ssh.public_keys import is_mid_line, read_public_key

    _check_system()
    session = _session(ctx, file, seat)
    name = session.match.header.players[session.own_seat() - 1]
    if is_bot(name):
        raise UsageError("bad-seat", f"{quote(name)} is a bot, and plays by itself. Name a person's seat.")
    words = [*_program(), ctx.obj.name, "serve", "-f", os.path.abspath(file), f"--as={name}"]
    if not all(map(is_plain, words)):
        raise UsageError("usage", "authorized_keys cannot hold a path with a line break or control in it. Rename it.")
    # Without exec, fish and dash stay between sshd and us, and hide a dropped connection.
    forced = arguments(*words).replace('"', '\\"')
    line = f'restrict,pty,command="exec {forced}" {read_public_key(key)}'
    if as_json:
        output.say_json({"line": line})
    else:
        output.write(f"\n{line}\n".encode() if is_mid_line(sys.stdout) else f"{line}\n".encode())
    output.remark(
        "Add that line to ~/.ssh/authorized_keys on this machine, which must run sshd. Only a key's first line "
        "there counts, so remove any other that has this key.\n"
        f"{name} then plays with: ssh -t USER@THIS-MACHINE"
    )


def _program() -> list[str]:
    """By its whole path, since sshd's PATH is not ours."""
    script = os.path.abspath(sys.argv[0])
    if os.path.basename(script) == "turnpipe" and os.access(script, os.X_OK):
        return [script]
    return [sys.executable, "-P", "-m", "turnpipe.cli"]
