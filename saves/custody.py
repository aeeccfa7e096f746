"""Who keeps a match's secret moves until they are shown. As a rule the save does; see `sealed/` for the exception."""

from typing import TYPE_CHECKING

from ..engines.game import AnyGame

if TYPE_CHECKING:
    from .header import Header


class Custody:
    trusts_state = True  # whether a save's cached position may stand in for its log

    def __init__(self, header: "Header") -> None:
        self._header = header

    def seed_for_new_game(self, seed: str) -> str:
        return seed

    def check_bots(self) -> None:
        """Raise `UsageError` unless bots may play and advise."""
        self._header.game_type.check_bots()

    def check_chain(self, links: list[str]) -> None:
        """Raise `RefusalError` unless these moves may be made as one."""

    def to_log(self, game: AnyGame, seat: int, typed: str) -> str:
        """What is logged for a move that a person typed."""
        return typed

    def check(self, game: AnyGame) -> None:
        """Raise `FileError` if a game that was read from a file is not the one that this machine knew."""

    def warning(self, game: AnyGame, seat: int, move: str) -> str | None:
        """A warning for the person who has just made this move, if one is needed."""
        return None

    def reminder(self, game: AnyGame, seat: int) -> str | None:
        """The seat's own secret move, for its board, if the view cannot hold it."""
        return None
