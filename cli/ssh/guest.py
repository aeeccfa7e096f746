"""What a guest may do over ssh: one seat of one save, by a list of verbs and flags. All else is `not-allowed`."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ...engines.errors import TurnpipeError, UsageError
from ...engines.words import listed, quote, whole_number

if TYPE_CHECKING:
    from ...saves.session import Session

THINKING_SECONDS = 3  # for one `auto`, which holds the save's lock meanwhile
# Each verb, and the parameters of its function that a guest may give.
ALLOWED = {
    "play": ("plain",),
    "move": ("words", "at"),
    "show": ("part", "whole", "to"),
    "moves": ("explain", "to"),
    "hint": ("words", "bot", "every", "to"),
    "auto": ("bot", "moves", "to_end"),
    "log": ("since",),
    "wait": ("timeout",),
    "describe": ("words", "no_save"),
    "rules": ("words",),
    "route": ("start", "end", "no_save"),
}
# Errors whose messages speak of the game alone. Any other could name the host's files.
_HARMLESS = {
    "illegal-move", "not-your-turn", "stale", "chain-reveals", "too-many-moves", "impossible-luck",
    "timeout", "usage", "not-allowed", "bad-option", "bad-seat", "sealed-game", "unknown-bot", "unknown-rule",
    "unknown-id", "no-route", "no-bots",
}  # fmt: skip


class Guest:
    def __init__(self, session: "Session", path: str, seat: str) -> None:
        self._session, self._path, self.seat = session, path, seat

    def check_verb(self, verb: str) -> None:
        if verb not in ALLOWED:
            raise not_allowed(f"A guest has no command {quote(verb)}. `help` lists yours.")

    def check_seat(self, who: str) -> None:
        header = self._session.match.header
        with suppress(UsageError):
            if header.find_seat(who) == header.find_seat(self.seat):
                return
        raise not_allowed(f"You are {self.seat} here, and can be nobody else.")

    def admit(self, verb: str, context: Any) -> None:
        """Hold a command, as Typer has parsed it, to the list; and point it at the guest's seat and save."""
        given = context.params
        for parameter in context.command.params:
            name = parameter.name
            if name not in given or context.get_parameter_source(name).name != "COMMANDLINE":
                continue
            if name == "seat":
                self.check_seat(given[name])
            elif not may_give(verb, name):
                raise not_allowed(f"A guest cannot use {listed(parameter.opts, 'or')}.")
        who, colon, _ = " ".join(given.get("words") or ()).partition(":")
        if colon and verb == "move":
            self.check_seat(who)
        self._check_budget(given.get("bot") or "")
        given |= {name: value for name, value in (("file", self._path), ("seat", self.seat)) if name in given}

    def _check_budget(self, bot: str) -> None:
        if ":" in bot:
            most = self._session.match.game.strategy().plan.iterations
            if (whole_number(bot.partition(":")[2].strip()) or most + 1) > most:
                raise not_allowed(f"A guest's search is held to its usual budget, search:{most}.")


current: Guest | None = None  # whom this process serves, if anybody
serving = False  # from before the save is opened, which may itself fail
wants_json = False  # the guest's words are not in argv


def may_give(verb: str, parameter: str) -> bool:
    return not current or parameter in (*ALLOWED.get(verb, ()), "as_json")


def not_allowed(message: str) -> UsageError:
    return UsageError("not-allowed", message)


def as_told(error: TurnpipeError) -> TurnpipeError:
    """The error in words that whoever reads our output may have."""
    if serving and error.code == "game-over":  # its remedy is `new`
        return TurnpipeError(error.code, f"{error.message.splitlines()[0]}\nOnly the host can start another.")
    if not serving or error.code in _HARMLESS:
        return error
    message = f"That failed on the host's side ({error.code}). Tell the host, who can see why by trying it there."
    return TurnpipeError(error.code, message)
