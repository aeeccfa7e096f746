"""What happened, kept as a template and its facts so that text is built only when somebody reads it."""

from collections.abc import Iterable, Sequence

from msgspec import Struct


class Named(str):
    """A fact in words, which remembers the ids that the words stand for."""

    ids: list[str]

    def __new__(cls, words: str, ids: Iterable[object]) -> "Named":
        named = super().__new__(cls, words)
        named.ids = [str(each) for each in ids]
        return named


class Event(Struct):
    type: str
    seat: int | None  # who did it, or whom it befell
    rule: str | None
    public: str | None  # None: only the insiders learn that anything happened
    private: str | None
    insiders: Sequence[int]  # the seats that read the private wording
    reveals: bool  # somebody learnt a secret, so taking the move back would let them cheat
    facts: dict[str, object]

    def text(self, reader: int | None, names: Sequence[str]) -> str | None:
        """The event as one seat (None: a spectator) may know it, or None if they may not."""
        template = self._template(reader)
        if template is None:
            return None
        return template.format(who=names[self.seat - 1] if self.seat else "", **self.facts)

    def facts_told(self, reader: int | None) -> dict[str, object]:
        """Those that the reader's wording uses. Any other may be a secret."""
        template = self._template(reader) or ""
        return {name: value for name, value in self.facts.items() if f"{{{name}}}" in template}

    def _template(self, reader: int | None) -> str | None:
        return self.private if self.private and reader in self.insiders else self.public
