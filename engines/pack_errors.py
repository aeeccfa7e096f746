"""How a fault in a pack is told, and the checks that every game's pack needs."""

from collections.abc import Collection, Iterable

from .errors import FileError
from .words import quote, suggest


class PackError(FileError):
    """A fault in a pack. `field` is a path such as `cards[axe].cost`, or empty for the whole."""

    def __init__(self, field: str, fault: str, rule: str | None = None) -> None:
        message = f"{field}: {fault}" if field else fault
        super().__init__("bad-pack", f"{message} (rule {rule})" if rule else message, rule)
        self.args = (field, fault, rule)


def require(holds: object, field: str, fault: str, rule: str | None = None) -> None:
    if not holds:
        raise PackError(field, fault, rule)


def check_known(field: str, word: str, known: Iterable[str], what: str, rule: str | None = None) -> None:
    """Refuse a word that is not among the known ones, and offer the nearest. Give many of them as a dict or a set."""
    choices = known if isinstance(known, Collection) else list(known)
    if word not in choices:
        raise PackError(field, f"unknown {what} {quote(word)}. {suggest(word, choices)}".rstrip(), rule)


def check_unique(field: str, ids: Iterable[object], what: str = "id", rule: str | None = None) -> None:
    seen = set()
    for each in ids:
        if each in seen:
            raise PackError(field, f"the {what} {quote(str(each))} is used twice", rule)
        seen.add(each)
