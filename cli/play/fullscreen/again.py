"""The offer of another game."""

from ....engines.errors import RefusalError, UsageError
from ....engines.options import settings
from ....engines.words import plain
from ....saves.disk.names import unused_name
from ....saves.disk.stores import FileStore, Store
from ....saves.header import make_header, with_luck
from ....saves.match import Match
from ..keyboard import Keyboard

QUESTION = "Another game?"
ANSWERS = {
    "again": "play another with the same players and options; this one is kept",
    "review": "find your costliest decisions",
    "quit": "leave",
}


def answers(match: Match) -> dict[str, str]:
    """The answers on offer. A review needs a bot, which some games cannot seat."""
    try:
        match.header.custody.check_bots()
    except UsageError:
        return {word: text for word, text in ANSWERS.items() if word != "review"}
    return ANSWERS


def is_offered(keyboard: Keyboard) -> bool:
    return not keyboard.match.game.to_act and "new" in keyboard.verbs.offered


def start_another(store: Store) -> str:
    """Start a game with fresh luck in the same file. Returns where the finished game has gone, in words."""
    kept = unused_name(store.path or "", ".json")

    def replace(match: Match) -> None:
        if match.game.to_act:
            raise RefusalError("stale", "Another terminal has gone on with this save, so it is left as it is.")
        old = match.header
        header = make_header(old.game_type, old.players, None, old.private, settings(old.options), old.pack, old.rules)
        fresh = Match.begin(with_luck(header, None, None, old.luck is not None))
        FileStore(kept).create(match, force=False)
        match.header = fresh.header
        match.become(fresh)

    store.update(replace)
    return f"The last game is kept as {plain(kept)}."
