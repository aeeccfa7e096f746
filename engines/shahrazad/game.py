"""Shahrazad as the core sees it."""

from typing import TYPE_CHECKING

from ..chance import Luck
from ..game import Game, Outcome
from ..words import counted
from .options import DEFAULT_COLOURS, SHUFFLED, TILES, TOP_SCORE, ShahrazadOptions, column_limit
from .rules.cells import cell_name
from .rules.rounds import EndRound, Keep, deal
from .rules.scoring import verdict
from .rules.turns import Turn
from .state import Layout, State
from .view import Board, build_board

if TYPE_CHECKING:
    from .strategy import ShahrazadStrategy
    from .words.describe import ShahrazadGlossary


class Shahrazad(Game[State, ShahrazadOptions, None]):
    name = "shahrazad"
    title = "Shahrazad"
    summary = "Lay out 22 story tiles in order, keeping the colours together."
    example_move = "place 7 n49"
    notation_rule = "S4.9"
    player_counts = (1, 2)
    competitive = False
    id_facts = ("tile", "taken", "cell")
    headlines = ("scored", "collapsed", "flipped")
    scene_events = ("flipped", "began")
    state_type = State
    step_types = (
        Turn,
        EndRound, Keep,
    )  # fmt: skip
    options_type = ShahrazadOptions
    more_setups = (
        (2, {"rules": "osprey", "start": "10"}),
        (1, {"rules": "osprey", "colours": "kkkkyyyyybbbbbbrrrrrrr"}),
        (2, {"colours": SHUFFLED}),
    )

    @classmethod
    def check_options(cls, options: ShahrazadOptions, player_count: int, pack: None) -> None:
        if options.colours != SHUFFLED:
            options.check()

    @property
    def limit(self) -> int:
        return column_limit(self.player_count)

    @property
    def colours(self) -> str:
        return self.state.colours or self.options.colours

    def set_up(self) -> None:
        seats = range(self.player_count)
        self.state = State(Layout([], []), [], [], [[] for _ in seats], [False for _ in seats], [], None, [], [], [])
        if self.options.colours == SHUFFLED:
            self.cite("S1.5")
            self.chance.shuffle(colours := list(DEFAULT_COLOURS))
            self.state.colours = "".join(colours)
        fixed = [10] if self.options.start == "10" else []
        if fixed:
            self.cite("S3.2")
        deal(self, list(range(TILES)), fixed, 1)

    def end_round(self, next_seat: int) -> None:
        self.push(EndRound(next_seat))

    def unseen(self, seat: int | None) -> list[int]:
        state = self.state
        others = (tile for other, hand in enumerate(state.hands, 1) if other != seat for tile in hand)
        return sorted([*state.deck, *(tile for tile in others if tile not in state.known)])

    def stageable(self) -> Luck:
        return Luck(tuple(map(str, range(TILES))))

    def board(self, seat: int | None) -> Board:
        return build_board(self, seat)

    def goal(self, seat: int | None) -> str:
        so_far = f"{sum(self.state.scores)} of {TOP_SCORE} so far"
        return f"Score big colour groups, with numbers rising to the right. {so_far}."

    def warnings(self, seat: int | None) -> list[str]:
        state = self.state
        left = len(state.deck) + sum(map(len, state.hands))
        if not state.layout.cells or left > 2 * self.player_count:  # every seat may owe a double turn
            return []
        if state.scores:
            return [f"The game ends with the last tile, and there {'is' if left == 1 else 'are'} {left} to place."]
        return [f"{counted(left, 'tile')} to go. If round 1 scores 0, as it does with no path, the game is over."]

    def round_name(self) -> str:
        return f"round {min(2, len(self.state.scores) + 1)} of 2"

    def scores(self) -> list[int]:
        return [sum(self.state.scores)] * self.player_count

    def outcome(self) -> Outcome:
        total, seats = sum(self.state.scores), list(range(1, self.player_count + 1))
        if len(self.state.scores) == 1:
            return Outcome(seats, "collapse", f"{verdict(total)}: round 1 scored 0, which ends the game.")
        return Outcome(seats, "two-rounds", f"{verdict(total)}: the two rounds scored {total} of {TOP_SCORE}.")

    def deal_unseen(self, seat: int) -> None:
        from .hidden import deal_unseen

        deal_unseen(self, seat)

    def fingerprint(self) -> object:
        layout = self.state.layout
        return [[cell_name(cell) for cell in layout.cells], layout.tiles, self.state.hands]

    def check_invariants(self) -> None:
        from .invariants import check_invariants

        check_invariants(self)

    def strategy(self) -> "ShahrazadStrategy":
        from .strategy import ShahrazadStrategy

        return ShahrazadStrategy(self)

    @classmethod
    def glossary(cls, pack: None) -> "ShahrazadGlossary":
        from .words.describe import ShahrazadGlossary

        return ShahrazadGlossary(pack)
