"""A caller of the Python API gets a `UsageError` for an argument of the wrong type, not a fault from deep inside."""

from ..engines.errors import UsageError
from ..engines.words import listed


def check_type(name: str, value: object, *types: type, optional: bool = False) -> None:
    if value is None and optional:
        return
    if not isinstance(value, types) or (isinstance(value, bool) and bool not in types):
        wanted = listed([each.__name__ for each in types] + (["None"] if optional else []), "or")
        raise UsageError("usage", f"{name} takes {wanted}, not {type(value).__name__}.")


def check_seat_type(seat: object) -> None:
    check_type("seat", seat, int, str, optional=True)
