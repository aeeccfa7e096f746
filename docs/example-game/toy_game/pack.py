"""The content pack: its types, and what types cannot say."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from turnpipe.engines.pack_errors import check_unique, require


class Card(Struct, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern="^[a-z]+$")]
    value: Annotated[int, Meta(ge=1, le=9)]
    copies: Annotated[int, Meta(ge=1, le=9)] = 1
    suit: Literal["air", "land"] = "land"


class Prize(Struct, forbid_unknown_fields=True):
    points: int


class ToyPack(Struct, forbid_unknown_fields=True):
    name: str
    cards: list[Card]
    prizes: dict[str, Prize] = {}

    def deck(self) -> list[str]:
        return sorted(card.id for card in self.cards for _ in range(card.copies))

    def value(self, name: str) -> int:
        return next(card.value for card in self.cards if card.id == name)


def check_pack(pack: ToyPack) -> None:
    check_unique("cards", (card.id for card in pack.cards))
    require(len(pack.deck()) >= 6, "cards", "a deck needs at least 6 cards")
