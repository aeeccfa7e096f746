"""Who sits where: reading a line-up, checking names, and finding a seat by any of its names."""

from collections.abc import Iterable, Sequence

from .errors import UsageError
from .words import is_plain, listed, quote, whole_number

RIVAL = (0, 2, 1)  # in a game for two, the other seat of each
LONGEST_NAME = 40
KEY_WORDS = ("game", "players", "seed", "private", "rules-version", "pack", "expect")
_MOST_SEATS = 99


def is_bot(player: str) -> bool:
    return player.startswith("@")


def composed(name: str) -> str:
    """One spelling of a name, however an editor encoded its accents."""
    if name.isascii():
        return name
    from unicodedata import normalize

    return normalize("NFC", name)


def fold(name: str) -> str:
    """A name as it is compared: the same in any letter case."""
    return composed(name.strip().casefold())


def numbered(count: int) -> list[str]:
    return [f"p{seat}" for seat in range(1, count + 1)]


def labels(players: Sequence[str]) -> list[str]:
    """Names for stories and boards, in which two bots of a kind are told apart by seat: `@greedy(2)`."""
    return [f"{name}({seat})" if players.count(name) > 1 else name for seat, name in enumerate(players, 1)]


def read_line_up(text: str) -> list[str]:
    """`3`, or `ann, bob, @greedy`."""
    count = whole_number(text.strip())
    if count is None:
        players = [name.strip() for name in text.split(",")]
        return [name.lower() if is_bot(name) else name for name in players]
    if count > _MOST_SEATS:
        raise UsageError("bad-players", f"No game seats {count} players. `turnpipe games` lists the counts.")
    return numbered(count)


def check_count(count: int, allowed: Sequence[int], title: str) -> None:
    if count not in allowed:
        raise UsageError("bad-players", f"{title} is for {listed(allowed, 'or')} players, not {count}.")


def check_names(names: Iterable[str], reserved: Iterable[str] = ()) -> None:
    """Refuse people's names that a move log, a command line or a terminal would take for something else."""
    taken = {fold(word): "is a word that turnpipe reserves" for word in (*KEY_WORDS, *reserved)}
    for name in names:
        if fault := _fault(name) or taken.get(fold(name)):
            raise UsageError("bad-players", f"The name {quote(name)} {fault}. Choose another.")
        taken[fold(name)] = "is given twice"


def _fault(name: str) -> str | None:
    if not name.strip():
        return "is empty"
    if len(name) > LONGEST_NAME:
        return f"is longer than {LONGEST_NAME} characters"
    if not is_plain(name) or name != name.strip():
        return "is not one trimmed line of printable text"
    if marks := [mark for mark in ":,#!=" if mark in name]:
        return f"contains '{marks[0]}', and names cannot hold any of : , # ! ="
    if name.lstrip("+-").replace(".", "", 1).isdigit():
        return "is a number, which would be taken for a seat"
    if is_bot(name):
        return "begins with @, which marks a bot"
    return None


def find_seat(who: str, players: Sequence[str], roles: Sequence[str] = ()) -> int:
    """The seat meant by a number, a name or a role, in any letter case."""
    wanted = fold(who)
    number = whole_number(wanted)
    if number is not None and 1 <= number <= len(players):
        return number
    names = labels(players)
    for candidates in (names, roles):
        for seat, name in enumerate(candidates, 1):
            if fold(name) == wanted:
                return seat
    choices = listed((f"{name} ({seat})" for seat, name in enumerate(names, 1)), "or")
    raise UsageError("bad-seat", f"No player here is called {quote(who)}. Use {choices}.")
