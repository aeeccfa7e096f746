"""What happened, kept as a template and its facts so that text is built only when somebody reads it."""

from collections.abc import Sequence

from msgspec import Struct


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
        template = self.private if self.private and reader in self.insiders else self.public
        if template is None:
            return None
        return template.format(who=names[self.seat - 1] if self.seat else "", **self.facts)
