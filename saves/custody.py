"""Who keeps a match's secret moves until they are shown. As a rule the save does; see `sealed/` for the exception."""

from typing import TYPE_CHECKING, Protocol

from ..engines.game import AnyGame
from ..engines.sealing import SealableOptions

if TYPE_CHECKING:
    from .header import Header


class Custody(Protocol):
    trusts_state: bool  # whether a save's cached position may stand in for its log

    def seed_for_new_game(self, seed: str) -> str: ...

    def check_bots(self) -> None:
        """Raise `UsageError` unless bots may play and advise."""

    def check_chain(self, links: list[str]) -> None:
        """Raise `RefusalError` unless these moves may be made as one."""

    def to_log(self, game: AnyGame, seat: int, typed: str) -> str:
        """What is logged for a move that a person typed."""

    def check(self, game: AnyGame) -> None:
        """Raise `FileError` if a game that was read from a file is not the one that this machine knew."""

    def warning(self, game: AnyGame, seat: int, move: str) -> str | None:
        """For the person who has just made this move."""

    def reminder(self, game: AnyGame, seat: int) -> str | None:
        """The seat's own secret move, for its board, if the view cannot hold it."""


class OpenCustody:
    trusts_state = True

    def __init__(self, game_type: type[AnyGame]) -> None:
        self._game_type = game_type

    def seed_for_new_game(self, seed: str) -> str:
        return seed

    def check_bots(self) -> None:
        self._game_type.check_bots()

    def check_chain(self, links: list[str]) -> None:
        pass

    def to_log(self, game: AnyGame, seat: int, typed: str) -> str:
        return typed

    def check(self, game: AnyGame) -> None:
        pass

    def warning(self, game: AnyGame, seat: int, move: str) -> str | None:
        return None

    def reminder(self, game: AnyGame, seat: int) -> str | None:
        return None


def custody_of(header: "Header") -> Custody:
    if isinstance(header.options, SealableOptions) and getattr(header.options, "sealed", False):
        from .sealed.custody import SealedCustody

        return SealedCustody(header)
    return OpenCustody(header.game_type)
