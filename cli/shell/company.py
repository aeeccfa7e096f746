"""Asking who is playing, before a game that was given no players."""

from collections.abc import Callable
from typing import TypeVar

from ...engines.errors import UsageError
from ...engines.game import AnyGame
from ...engines.words import listed
from ..reports.printer import Printer

T = TypeVar("T")


def ask_who_plays(game_type: type[AnyGame], fewest: int, out: Printer, seat: Callable[[str], T]) -> T:
    """Returns what `seat` makes of a line-up. It is asked again for as long as that raises `UsageError`."""
    usual = ",".join(["me", *["@greedy"] * (fewest - 1)])
    rivals = listed(game_type.automata(1)) if fewest == 1 else "a bot"
    out.say(f"A new game of {game_type.title}. Who is playing?")
    alone = f"against {rivals}" if rivals else "solo"
    out.say(f"  Press Enter to play {alone}, or list people and bots: ann,bob,@greedy")
    while True:
        try:
            return seat(ask("players> ") or usual)
        except UsageError as error:
            if error.code not in ("bad-players", "unknown-bot"):
                raise
            out.complain(error)


def ask(prompt: str) -> str:
    """One line from the terminal. Ctrl-D leaves, as Ctrl-C does."""
    try:
        return input(prompt).strip()
    except EOFError:
        raise KeyboardInterrupt from None
