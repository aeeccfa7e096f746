"""What `describe` says."""

from typing import TYPE_CHECKING

from turnpipe.engines.glossary import Glossary

from .pack import ToyPack

if TYPE_CHECKING:
    from .game import Toy  # noqa: F401


class ToyGlossary(Glossary["Toy", ToyPack]):
    def ids(self) -> list[str]:
        return [card.id for card in self.pack.cards]

    def describe(self, name: str) -> str | None:
        return f"The {name} is worth {self.pack.value(name)}." if name in self.ids() else None
