"""What a guest may do over ssh: one seat of one save, by the verbs and flags of the table. All else is refused."""

import os
import shlex
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ...engines.errors import TurnpipeError, UsageError
from ...engines.words import is_plain, quote, whole_number
from ..app.context import NEXT, Context
from ..app.permit import Permit
from ..app.table import VERBS

_LONGEST_COMMAND = 2000
# Errors whose messages speak of the game alone. Any other could name the host's files.
_HARMLESS = {
    "illegal-move", "not-your-turn", "stale", "chain-reveals", "too-many-moves", "impossible-luck",
    "timeout", "usage", "not-allowed", "bad-option", "bad-seat", "sealed-game", "unknown-bot", "unknown-rule",
    "unknown-id", "no-route", "no-bots",
}  # fmt: skip


class Guest(Permit):
    is_host = False
    thinking_seconds = 3

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._parent = context, os.getppid()

    def allows(self, verb: str, argument: str | None = None) -> bool:
        arguments = VERBS[verb].guest if verb in VERBS else None
        return arguments is not None and argument in (*arguments, "as_json", None)

    def check_verb(self, verb: str) -> None:
        if not self.allows(verb):
            raise _not_allowed(f"A guest has no command {quote(verb)}. `help` lists yours.")

    def check_arguments(self, verb: str, values: Mapping[str, Any], given: Mapping[str, str]) -> None:
        for name, spelling in given.items():
            if name == "seat":
                self.check_seat(values[name])
            elif not self.allows(verb, name):
                raise _not_allowed(f"A guest cannot use {spelling}.")
        who, colon, _ = " ".join(values.get("words") or ()).partition(":")
        if colon and verb == "move":
            self.check_seat(who)
        if ":" in (bot := values.get("bot") or ""):
            most = self._context.match.game.strategy().plan.iterations
            if (whole_number(bot.partition(":")[2].strip()) or most + 1) > most:
                raise _not_allowed(f"A guest's search is held to its usual budget, search:{most}.")

    def check_own_seat(self) -> None:
        if self._context.seat is None:
            raise _not_allowed(f"A guest has one seat, and cannot be {NEXT}.")

    def check_seat(self, who: str) -> None:
        with suppress(UsageError):
            if self._context.match.header.find_seat(who) == self._context.seat:
                return
        raise _not_allowed(f"You are {self._context.who} here, and can be nobody else.")

    def censor(self, error: TurnpipeError) -> TurnpipeError:
        if error.code == "game-over":
            return TurnpipeError(error.code, error.cause, remedy="Only the host can start another.")
        if error.code in _HARMLESS:
            return error
        cause = f"That failed on the host's side ({error.code}). Tell the host, who can see why by trying it there."
        return TurnpipeError(error.code, cause)

    def has_left(self) -> bool:
        """Whether the connection has dropped. No signal says so, but sshd ends and stdout loses its reader."""
        if sys.platform == "win32":  # which hosts no guests
            return False
        import select

        watcher = select.poll()
        watcher.register(1, 0)
        hung_up = any(event & (select.POLLHUP | select.POLLERR) for _, event in watcher.poll(0))
        return hung_up or os.getppid() != self._parent


def guest_words(line: str, game: str) -> list[str]:
    """The verb and its words, split as a shell would split them. No shell ever sees them."""
    if len(line) > _LONGEST_COMMAND or not is_plain(line.replace("\t", " ")):
        raise _not_allowed(f"A command is one line of at most {_LONGEST_COMMAND:,} printable characters.")
    try:
        words = shlex.split(line)
    except ValueError:
        raise _not_allowed("That command has a quote that is not closed.") from None
    for lead in ("turnpipe", game):  # as pasted from the docs
        words = words[1:] if words[:1] == [lead] else words
    return [words[0].lower(), *words[1:]] if words else ["play"]


def _not_allowed(cause: str) -> UsageError:
    return UsageError("not-allowed", cause)
