"""Asking who is playing, before a game that was given no players."""

from collections.abc import Callable
from typing import TypeVar

from ...engines.bots import KINDS
from ...engines.errors import UsageError
from ...engines.game import AnyGame
from ...engines.words import listed, sentence
from ..reports.printer import Printer

T = TypeVar("T")

LEAVING = ("q", "quit", "exit")


def ask_who_plays(game_type: type[AnyGame], fewest: int, out: Printer, seat: Callable[[str], T]) -> T | None:
    """Returns what `seat` makes of a line-up, or None if the user leaves. After a `UsageError` it is asked again."""
    usual = ",".join(["me", *["@greedy"] * (fewest - 1)])
    rivals = listed(game_type.automata(1)) if fewest == 1 else "a bot"
    out.say(f"A new game of {sentence(game_type.title)} Who is playing?")
    alone = f"against {rivals}" if rivals else "solo"
    out.say(how := f"  Press Enter to play {alone}, or list people and bots: ann,bob,@greedy")
    while (answer := ask("players> ")).lower() not in LEAVING:
        if answer.lower() in ("help", "?"):
            out.say(f"{how}\n  The bots are {listed(f'@{kind}' for kind in KINDS)}. To leave, type quit.")
            continue
        if bot := next((name for name in answer.replace(",", " ").split() if name in KINDS), None):
            out.say(f"  Write @{bot} for the bot, or {bot.title()} for a person of that name.")
            continue
        try:
            return seat(answer or usual)
        except UsageError as error:
            if error.code not in ("bad-players", "unknown-bot"):
                raise
            out.complain(error)
    return None


def ask(prompt: str) -> str:
    """One line from the terminal. Ctrl-D leaves, as Ctrl-C does."""
    try:
        return input(prompt).strip()
    except EOFError:
        raise KeyboardInterrupt from None
