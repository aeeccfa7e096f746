"""Elephant Rally as the core sees it."""

from collections.abc import Sequence

from ..errors import UsageError
from ..game import Game, Outcome, SearchPlan
from ..words import counted, quote, suggest, who_wins
from . import hands
from .course import AHEAD, NOWHERE
from .movement import Pieces, has_crossed
from .pack import RallyPack
from .state import RallyOptions, State
from .turn import Place
from .view import Board, build_board


class ElephantRally(Game[State, RallyOptions, RallyPack]):
    name = "elephant-rally"
    title = "Elephant Rally"
    summary = "Race elephants round holy cows, with pushing and dirty tricks."
    example_move = "play g3"
    player_counts = range(2, 7)
    state_type = State
    options_type = RallyOptions
    pack_type = RallyPack

    def __init__(
        self, players: Sequence[str], options: RallyOptions, pack: RallyPack, rules: int | None = None
    ) -> None:
        super().__init__(players, options, pack, rules)
        self.course = pack.course(options.course or pack.default_course(self.player_count))

    @classmethod
    def check_options(cls, options: RallyOptions, player_count: int, pack: RallyPack) -> None:
        if options.course is not None and options.course not in pack.courses:
            advice = suggest(options.course, pack.courses)
            raise UsageError(
                "bad-option", f"There is no course {quote(options.course)} (rule E11.2). {advice}", "E11.2"
            )

    @classmethod
    def check_pack(cls, pack: RallyPack) -> None:
        from .pack_check import check_pack

        check_pack(pack)

    def set_up(self) -> None:
        count, course = self.player_count, self.course
        pieces = Pieces([NOWHERE] * count, course.cows[:], min(course.holes, default=NOWHERE))
        first = self.chance.roll(count)
        self.state = State(pieces, first, [[] for _ in range(count)], [None] * count, self.pack.deck[:])
        self.tell("started", first, "E2.2", "{who} will go first, and so places last")
        self.push(Place(first - 1 or count))

    def chips_in_supply(self) -> int:
        return self.pack.cobra_chips - self.player_count + self.state.chips.count(None)

    def active_seat(self) -> int:
        return (self.state.first - 1 + self.state.turns) % self.player_count + 1

    def round(self) -> int:
        return min(self.state.turns // self.player_count + 1, self.pack.max_rounds)

    def board(self, seat: int | None) -> Board:
        return build_board(self, seat)

    def scores(self) -> list[int]:
        return [space // AHEAD for space in self.state.pieces.elephants]

    def outcome(self) -> Outcome:
        columns = self.scores()
        winners = [seat for seat, column in enumerate(columns, 1) if column == max(columns)]
        who = who_wins(self.names, winners)
        if not has_crossed(self.course, self.state.pieces):
            return Outcome(winners, "sunset", f"{who} at sunset, in column {max(columns)}.")
        mover = self.active_seat()
        if mover in winners:
            lead = counted(max(columns) - sorted(columns)[-2], "column")
            return Outcome(winners, "finish", f"{who} the race by {lead}.")
        return Outcome(winners, "pushed", f"{who}, pushed over the line by {self.names[mover - 1]}.")

    def deal_unseen(self, seat: int) -> None:
        hands.deal_unseen(self, seat)

    def fingerprint(self) -> object:
        state, pieces = self.state, self.state.pieces
        return [state.turns, pieces.elephants, sorted(pieces.cows), pieces.mouse, state.hands, state.chips]

    def check_invariants(self) -> None:
        from .invariants import check_invariants

        check_invariants(self)

    @property
    def search_plan(self) -> SearchPlan:  # type: ignore[override]  # it depends on the pack
        from .foresight import search_plan

        return search_plan(self.pack, self.player_count)

    def estimate(self) -> list[float]:
        from .foresight import chances

        return chances(self)

    def rate(self, seat: int) -> Sequence[float]:
        from .heuristic import rate

        return rate(self, seat)

    def look_ahead(self, seat: int) -> float:
        from .foresight import look_ahead

        return look_ahead(self, seat)

    @classmethod
    def ids(cls, pack: RallyPack) -> Sequence[str]:
        from .describing import ids

        return ids(pack)

    @classmethod
    def describe(cls, pack: RallyPack, name: str) -> str | None:
        from .describing import describe

        return describe(pack, name)

    def describe_now(self, name: str, seat: int | None) -> str | None:
        from .describing import describe_now

        return describe_now(self, name, seat)
