"""Shahrazad as the core sees it."""

from typing import TYPE_CHECKING

from msgspec import Struct

from ..errors import ensure
from ..game import Game, Outcome
from .cells import STRIDE, cell_name, groups, open_cells
from .options import TILES, TOP_SCORE, ShahrazadOptions, column_limit
from .rounds import EndRound, Keep, deal
from .scoring import verdict
from .state import Layout, State
from .tableau import Spot, Tableau, spot, tableau
from .turns import Turn

if TYPE_CHECKING:
    from .strategy import ShahrazadStrategy
    from .words.describe import ShahrazadGlossary


class Board(Struct):
    rules: str
    colours: str
    column_limit: int
    round: int
    table: Tableau | None  # scored as it stands; None between rounds and at the end
    open_cells: list[Spot]
    finished: list[Tableau]
    removed: list[int]
    deck_size: int
    hand_sizes: list[int]
    known: list[list[int]]  # by seat, the tiles that a swap took into that hand
    owes_double: list[bool]
    hand: list[int] | None
    drawn: int | None
    unseen: list[int]  # in the deck or a partner's hand
    verdict: str | None


class Shahrazad(Game[State, ShahrazadOptions, None]):
    name = "shahrazad"
    title = "Shahrazad"
    summary = "Lay out 22 story tiles in order, keeping the colours together."
    example_move = "place 7 n49"
    notation_rule = "S4.9"
    player_counts = (1, 2)
    competitive = False
    state_type = State
    step_types = (
        Turn,
        EndRound, Keep,
    )  # fmt: skip
    options_type = ShahrazadOptions

    @classmethod
    def check_options(cls, options: ShahrazadOptions, player_count: int, pack: None) -> None:
        options.check()

    @property
    def limit(self) -> int:
        return column_limit(self.player_count)

    def set_up(self) -> None:
        seats = range(self.player_count)
        self.state = State(Layout([], []), [], [], [[] for _ in seats], [False for _ in seats], [], None, [], [], [])
        deal(self, list(range(TILES)), [10] if self.options.start == "10" else [], 1)

    def end_round(self, next_seat: int) -> None:
        self.push(EndRound(next_seat))

    def unseen(self, seat: int | None) -> list[int]:
        state = self.state
        others = (tile for other, hand in enumerate(state.hands, 1) if other != seat for tile in hand)
        return sorted([*state.deck, *(tile for tile in others if tile not in state.known)])

    def board(self, seat: int | None) -> Board:
        state, colours, rules = self.state, self.options.colours, self.options.rules
        playing = bool(state.layout.cells)
        return Board(
            rules=rules,
            colours=colours,
            column_limit=self.limit,
            round=len(state.scores) + playing,
            table=tableau(state.layout.table(), colours, rules) if playing else None,
            open_cells=[spot(cell) for cell in state.open],
            finished=[tableau(layout.table(), colours, rules) for layout in state.finished],
            removed=state.removed[:],
            deck_size=len(state.deck),
            hand_sizes=[len(hand) for hand in state.hands],
            known=[[tile for tile in state.known if tile in hand] for hand in state.hands],
            owes_double=state.owes_double[:],
            hand=state.hands[seat - 1][:] if seat else None,
            drawn=state.drawn if seat in self.to_act else None,
            unseen=self.unseen(seat),
            verdict=None if self.to_act else verdict(sum(state.scores)),
        )

    def scores(self) -> list[int]:
        return [sum(self.state.scores)] * self.player_count

    def outcome(self) -> Outcome:
        total, seats = sum(self.state.scores), list(range(1, self.player_count + 1))
        if len(self.state.scores) == 1:
            return Outcome(seats, "collapse", f"{verdict(total)}: round 1 scored 0, which ends the game.")
        return Outcome(seats, "two-rounds", f"{verdict(total)}: the two rounds scored {total} of {TOP_SCORE}.")

    def deal_unseen(self, seat: int) -> None:
        state, unseen = self.state, self.unseen(seat)
        self.chance.shuffle(unseen)
        for other, hand in enumerate(state.hands, 1):
            if other != seat:
                fresh = [unseen.pop() for tile in hand if tile not in state.known]
                if state.drawn in hand:
                    state.drawn = fresh[0]
                hand[:] = sorted(fresh + [tile for tile in hand if tile in state.known])
        state.deck = unseen

    def fingerprint(self) -> object:
        layout = self.state.layout
        return [[cell_name(cell) for cell in layout.cells], layout.tiles, self.state.hands]

    def check_invariants(self) -> None:
        state, cells = self.state, self.state.layout.cells
        held = [tile for hand in state.hands for tile in hand]
        ensure(set(state.known) <= set(held), "S7.3", "a tile is known to be in a hand, and is not")
        ensure(0 <= sum(state.scores) <= TOP_SCORE, "S6.6", "the total is out of range")
        if not cells:
            ensure(not state.unplaced, "S4.8", "the round ended with tiles left")
            return
        everywhere = state.deck + held + state.layout.tiles + state.removed
        ensure(sorted(everywhere) == list(range(TILES)), "S9.1", "a tile appeared or vanished")
        ensure(cells == sorted(set(cells)) and len(groups(cells)) == 1, "S9.1", "the table is not one whole")
        ensure(state.open == open_cells(cells, self.limit), "S2.1", "the open cells are out of date")
        columns = [cell // STRIDE for cell in cells]
        ensure(max(map(columns.count, columns)) <= self.limit, "S2.2", "a column is over its limit")
        ensure(not any((cell // STRIDE + cell) % 2 for cell in cells), "S2.4", "a tile is off the grid")
        for seat, (hand, owes) in enumerate(zip(state.hands, state.owes_double, strict=True), 1):
            if seat not in self.to_act:
                ensure(not state.deck or len(hand) == 2 + owes, "S9.2", "a hand is the wrong size")
                ensure(not owes or len(hand) >= 2, "S9.2", "a double turn cannot be played")

    def strategy(self) -> "ShahrazadStrategy":
        from .strategy import ShahrazadStrategy

        return ShahrazadStrategy(self)

    @classmethod
    def glossary(cls, pack: None) -> "ShahrazadGlossary":
        from .words.describe import ShahrazadGlossary

        return ShahrazadGlossary(pack)
