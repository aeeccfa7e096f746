"""A position, and the fixed figures of the rules."""

from msgspec import UNSET, Struct, UnsetType

YOU, FRANK = 1, 2  # the seats, in solo
TITLE = (-1, 0, 7)  # each seat's own position, by seat (O1.6)
GOAL = (-1, 7, 0)
FORWARD = (0, 1, -1)
LOCATIONS = range(1, 7)
HAND_DEALT, HAND_LIMIT = 5, 7
BLUE_DICE, GOLD_DICE = 4, 6
DRAW_COST = 1
MOST_CARRIED = 2
LAST_ROUND, MOST_ACTIONS, MOST_ABILITIES = 50, 60, 50  # O6.5


class Piece(Struct, omit_defaults=True, gc=False):
    """A card in the Storyline. Each stay in play has a new serial, so no old reference finds it (O5.4)."""

    id: str
    serial: int
    side: int  # 0 for a Location
    at: int
    working: bool = True  # false for a face-down Location, and for an Object that waits for a bearer
    host: int = 0  # the serial of its bearer or host
    wounds: int = 0
    count: int = 0  # what is left of a timed Effect
    compulsory: bool = False  # an Effect that Frank drew (O8.15)


class Resolution(Struct, omit_defaults=True, gc=False):
    """An ability that is queued, or resolved up to step `next`."""

    card: str
    ability: int
    seat: int  # its controller
    source: int = 0  # a serial, like `it`; an Event has none
    it: int = 0
    compulsory: bool = False
    next: int = 0


class State(Struct):
    """A pile's top is its last card. Lists by seat start with seat 1."""

    library: list[str]
    folio: list[str]
    locations: list[Piece]
    hands: list[list[str]]
    banks: list[int]
    peeked: list[list[int]]  # the positions that each seat has looked at
    archive: list[str] = []
    characters: list[Piece] = []
    objects: list[Piece] = []
    effects: list[Piece] = []
    playing: str | None = None  # the card that is in no pile (O4.5)
    serials: int = len(LOCATIONS)
    round: int = 1
    active: int = 1
    spending: bool = False  # steps 2 to 4 of the active seat's turn (O3.3)
    dice: list[int] = []  # the blue ones first
    sp: int = 0
    actions: int = 0
    used: list[int] = []
    finished: list[int] = []
    queue: list[Resolution] = []
    resolved: int = 0  # abilities, towards the limit of O6.5
    gone: list[Piece] = []  # sources that left play while abilities are pending (O10.4)
    returned: list[str] = []  # to Frank, until the next settling
    passed_over: list[int] = []  # his Primes that walk with the others (O8.31)
    known: list[str] = []  # cards that both seats know to be in a hand
    buried: int = 0  # Locations that everyone saw go under the Folio
    free_step: bool | UnsetType = UNSET  # O4.15. Rules version 1 never sets it, and so its saves leave it out
