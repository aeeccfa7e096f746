"""Where everything stands (section 2). Regions, kinds, sections and spaces are indexes from 0; owners are seats."""

from msgspec import Struct

DECKS = ("writing", "currency", "laws")
OFFICIALS = ("general", "architect", "alchemist")
GENERAL, ARCHITECT, ALCHEMIST = range(3)
ACTIONS = ("recruit", "elixir", "governor", "hire", "palace", "wall")
REGIONS = range(5)
ROUNDS = 5
TURNS = 6  # Z1.3
CARDS_IN_REGION = 3  # Z6.1
HIRED = 2  # Z7.4
PALACE_WORKERS = 2  # Z7.8: from its own region, besides one from another
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8))  # of the mausoleum


class Player(Struct, gc=False):
    hand: list[int]  # ascending; Li Si's is his face-down pile, top last
    dealt: list[str]  # starting tiles, until the first cards are drawn
    tokens: list[int]  # by deck
    unified: list[int]  # how many cards of each deck are on the board
    cards: list[list[int]]  # by region, like the next five
    alchemist_cards: list[str]  # "" for none
    workers: list[int]
    unrest: list[int]
    palaces: list[int]
    governors: list[int]
    officials: list[list[int]]  # by kind, then region
    walls: list[int]  # sections
    attached: list[tuple[int, str]]  # a card and its Emperor tile
    placed: list[int]  # mausoleum spaces
    locked: int
    entrance: int = 0
    ship: int = 0
    alchemy: int = 0  # placed alchemist cards, the Master included
    master: bool = False
    start: str = ""
    vp: int = 0


class Layout(Struct, gc=False):
    """The tiles as set up. One that is used up stays listed: `Sites` tells that it has gone."""

    palace_tiles: list[list[str]]  # by region, then space
    governor_tiles: list[str]
    wall_tiles: list[str]
    wall_metrics: list[str]
    emperor_tiles: list[str]
    mausoleum_tiles: list[str]  # row by row
    mausoleum_tokens: list[str]  # none unless advanced


class Sites(Struct, gc=False):
    """Whose pieces stand on the shared board."""

    palaces: list[list[int]]  # by region, then space; 0 is free
    governors: list[list[int]]  # in order of arrival, like the next two
    walls: list[list[int]]
    soldiers: list[list[int]]


class ActionCards(Struct, gc=False):
    """Li Si's (Z13.2)."""

    pile: list[tuple[str, bool]]  # an action and whether it is a one-off; top last
    one_offs: list[str]  # not yet played
    spent: list[str]  # one-offs that have left the game
    shown: list[str]  # recurring cards revealed this round


class State(Struct, gc=False):
    players: list[Player]
    decks: list[list[int]]
    court: list[int]
    layout: Layout
    sites: Sites
    li_si: ActionCards | None
    workers: int  # the supply
    tokens: list[int]
    first: int
    round: int = 0
    turns: int = 0  # begun this round, by all seats together
    settled: int = 0  # how many of this round's rewards have come up
    last_claimer: int = 0

    def turn_order(self) -> list[int]:
        """Z4.3."""
        count = len(self.players)
        return [(self.first - 1 + offset) % count + 1 for offset in range(count)]
