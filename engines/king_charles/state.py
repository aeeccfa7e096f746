"""The position. Seats are 1 (Royalist) and 2 (Parliament), and control 0 is neutral."""

from msgspec import Struct


class Stack(Struct):
    generals: list[str] = []  # senior first
    brigades: list[str] = []  # types, in alphabetical order
    # The types that battles prove to be here. It changes only by what both sides know, so it is public.
    seen: list[str] = []

    def copy(self) -> "Stack":
        return Stack(self.generals[:], self.brigades[:], self.seen[:])


class Group(Struct):
    """A waiting group (K3.4)."""

    party: Stack
    region: str
    due: int


class Force(Struct):
    """The activated force (K7.2). Its pieces also stand in the local stack (K7.10)."""

    seat: int
    area: str
    party: Stack
    value: int  # of the card
    seen_behind: list[str]  # `seen`, for the rest of the local stack
    barred: list[str]  # generals used by earlier activations of this card
    origin: str | None = None  # None until it moves, and in a sally
    spent: int = 0
    largest: int = 0  # at any payment (K7.5)
    taken: list[str] = []  # these three since it last changed area (K7.4)
    dropped: list[str] = []
    swapped: list[str] = []
    rolled: list[str] = []  # enemy commanders who have tried to intercept or evade


class Side(Struct):
    stacks: dict[str, Stack]  # by area; never an empty one
    pool: dict[str, int]
    reserve: dict[str, int]
    dead: dict[str, int]
    waiting: list[Group]
    hand: list[str] = []  # in alphabetical order
    shown: list[str] = []  # the part of the hand that the enemy has seen


class State(Struct):
    control: dict[str, int]
    sides: list[Side]
    notables: list[str]  # those in play
    alternatives: list[str]  # alternative-history cards not yet in a deck, the next first
    turn: int = 1
    phase: str = "housekeeping"
    pile: list[str] = []  # the top is last
    discards: list[str] = []
    siege_points: dict[str, int] = {}
    flags: list[str] = []
    out: list[str] = []  # generals captured or retired
    halted: list[str] = []
    raided: list[str] = []
    led: list[str] = []  # generals who have led or been attached on this card
    force: Force | None = None
    winner: int = 0
    ending: str = ""
