"""What a user is permitted."""

from collections.abc import Mapping
from typing import Any

from ...engines.errors import TurnpipeError


class Permit:
    """The host may do anything. `ssh/guest.py` narrows this to one seat.

    With `all_seats`, the user is trusted with the secrets of whoever must act, as is whoever runs a pipe.
    """

    is_host = True  # may see the machine's paths, and start or suspend its programs
    thinking_seconds: float | None = None  # for one `auto`, which holds the save's lock meanwhile

    def __init__(self, *, all_seats: bool = False) -> None:
        self.all_seats = all_seats

    def allows(self, verb: str, argument: str | None = None) -> bool:
        return True

    def check_verb(self, verb: str) -> None:
        """Raise `UsageError` unless the verb is allowed."""

    def check_arguments(self, verb: str, values: Mapping[str, Any], given: Mapping[str, str]) -> None:
        """Raise `UsageError` unless all are allowed. `given` has those that the user wrote, with their spellings."""

    def check_seat(self, who: str) -> None:
        """Raise `UsageError` unless the user may speak for this seat."""

    def censor(self, error: TurnpipeError) -> TurnpipeError:
        """The error in words that the user may read."""
        return error

    def has_left(self) -> bool:
        """Whether nobody is waiting for an answer any more."""
        return False
