"""What is known of a real table: Frank's side, the Locations' colours, and the cards met so far."""

from msgspec import Struct

from ..state import LOCATIONS


class Card(Struct, omit_defaults=True):
    """What is printed on it, as far as a clause has needed to know."""

    name: str  # as it was first typed
    kind: str
    standing: str | None = None
    colour: str | None = None  # the word `none` if it has none
    vitality: int | None = None

    @property
    def is_character(self) -> bool:
        return self.kind in ("prime", "minor")


class Piece(Struct, omit_defaults=True):
    """A Character or Object on Frank's side."""

    card: Card
    serial: int  # new with each stay in play
    copy: int  # tells it from others of its name
    at: int
    host: int = 0  # the serial of an Object's bearer
    lasting: int = 0  # Vitality that goes where it goes (O14.4)
    local: int = 0  # Vitality that its Location gives
    held: bool = False
    barred: list[int] = []


class State(Struct):
    colours: list[str | None]  # of the Locations; None while one is face down
    met: list[Card] = []
    pieces: list[Piece] = []
    serials: int = 0
    round: int = 1
    pausing: bool = False
    passed_over: list[int] = []  # his Primes that walk with the others (O8.31)
    finished: list[int] = []
    total: int | None = None  # yours, if he has asked for it in this phase

    def is_face_down(self, at: int) -> bool:
        return at in LOCATIONS and self.colours[at - 1] is None

    def find(self, serial: int) -> Piece | None:
        return next((piece for piece in self.pieces if piece.serial == serial), None)

    def of_kind(self, *kinds: str) -> list[Piece]:
        """In board order (O1.8)."""
        pieces = [piece for piece in self.pieces if piece.card.kind in kinds]
        return sorted(pieces, key=lambda piece: (piece.at, piece.card.name, piece.copy))

    @property
    def characters(self) -> list[Piece]:
        return self.of_kind("prime", "minor")

    @property
    def standing(self) -> str | None:
        return next((piece.card.standing for piece in self.pieces if piece.card.kind == "prime"), None)

    def id_of(self, piece: Piece) -> str:
        """What to type for it: its name, and its number if he has several."""
        alone = sum(other.card.name == piece.card.name for other in self.pieces) < 2
        return piece.card.name if alone else f"{piece.card.name}-{piece.copy}"

    def enter(self, card: Card, at: int) -> Piece:
        taken = {piece.copy for piece in self.pieces if piece.card.name == card.name}
        self.serials += 1
        piece = Piece(card, self.serials, min({*range(1, len(taken) + 2)} - taken), at)
        self.pieces.append(piece)
        return piece

    def place(self, piece: Piece, at: int) -> None:
        """With what it carries, and without what its Location gave it (O5.1)."""
        piece.at, piece.local = at, 0
        for item in self.pieces:
            if item.host == piece.serial:
                item.at = at

    def remove(self, piece: Piece) -> list[Piece]:
        """Returns the Objects that fall loose (O5.4)."""
        self.pieces.remove(piece)
        dropped = [item for item in self.pieces if item.host == piece.serial]
        for item in dropped:
            item.host = 0
        return dropped

    def learn(self, card: Card) -> None:
        self.met = [each for each in self.met if each.name != card.name] + [card]
