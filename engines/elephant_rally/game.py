"""Elephant Rally as the core sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..chance import Luck
from ..errors import UsageError
from ..game import Game, Outcome
from ..words import counted, quote, suggest, who_wins
from .options import ElephantRallyOptions
from .pack import RallyPack
from .rules.course import AHEAD, NOWHERE
from .rules.movement import Pieces, has_crossed
from .rules.racing import Dodge, Veer
from .rules.tricks import Destination, Hole, PickCow, Take, Target
from .rules.turn import Cobra, Discarding, EndTurn, Main, Place, Second
from .state import State
from .view import Board, build_board
from .words.goal import goal, warnings

if TYPE_CHECKING:
    from .health import ElephantRallyHealth
    from .shortcut import DiscardSeveral
    from .strategy import ElephantRallyStrategy
    from .words.describe import ElephantRallyGlossary


class ElephantRally(Game[State, ElephantRallyOptions, RallyPack]):
    name = "elephant-rally"
    title = "Elephant Rally"
    summary = "Race elephants round holy cows, with pushing and dirty tricks."
    example_move = "play g3"
    notation_rule = "E10.2"
    player_counts = range(2, 7)
    rules_version = 2
    pack_version = 2
    id_facts = ("card", "space", "cow", "hole")
    holding_events = ("drew", "took", "stole")
    playing_events = ("played",)
    headlines = ("crossed", "bitten", "retreated", "stole", "charmed", "moved", "flew", "moved-cow", "bonus")
    scene_events = ("bitten",)
    state_type = State
    step_types = (
        Place, Main, Discarding, Second, EndTurn, Cobra,
        Dodge, Veer,
        PickCow, Destination, Hole, Target, Take,
    )  # fmt: skip
    options_type = ElephantRallyOptions
    pack_type = RallyPack
    more_setups = ((2, {"course": "highlands"}), (6, {"course": "village"}))  # each off its usual course

    def __init__(
        self, players: Sequence[str], options: ElephantRallyOptions, pack: RallyPack, rules: int | None = None
    ) -> None:
        super().__init__(players, options, pack, rules)
        self.course = pack.course(options.course or pack.default_course(self.player_count))
        self.aims_ahead = self.rules >= 2  # E7.9

    @classmethod
    def check_options(cls, options: ElephantRallyOptions, player_count: int, pack: RallyPack) -> None:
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
        self.cite("E1.1", "E2.1", "E11.2")
        self.tell("started", first, "E2.2", "{who} goes first, and so places last")
        self.push(Place(first - 1 or count))

    def chips_in_supply(self) -> int:
        return self.pack.cobra_chips - self.player_count + self.state.chips.count(None)

    def active_seat(self) -> int:
        return (self.state.first - 1 + self.state.turns) % self.player_count + 1

    def round(self) -> int:
        return min(self.state.turns // self.player_count + 1, self.pack.max_rounds)

    def goal(self, seat: int | None) -> str:
        return goal(self, seat)

    def warnings(self, seat: int | None) -> list[str]:
        return warnings(self, seat)

    def round_name(self) -> str:
        return f"round {self.round()}"

    def cards(self) -> dict[str, str]:
        return {card: card for card in self.pack.cards}

    def stageable(self) -> Luck:
        return Luck(tuple(self.pack.cards), tuple(range(1, self.player_count + 1)))  # the roll is for the first seat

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
        from .hidden import deal_unseen

        deal_unseen(self, seat)

    def fingerprint(self) -> object:
        state, pieces = self.state, self.state.pieces
        return [state.turns, pieces.elephants, sorted(pieces.cows), pieces.mouse, state.hands, state.chips]

    def check_invariants(self) -> None:
        from .invariants import check_invariants

        check_invariants(self)

    def strategy(self) -> "ElephantRallyStrategy":
        from .strategy import ElephantRallyStrategy

        return ElephantRallyStrategy(self)

    @classmethod
    def health(cls) -> "type[ElephantRallyHealth]":
        from .health import ElephantRallyHealth

        return ElephantRallyHealth

    @classmethod
    def glossary(cls, pack: RallyPack) -> "ElephantRallyGlossary":
        from .words.describe import ElephantRallyGlossary

        return ElephantRallyGlossary(pack)

    @classmethod
    def shortcut(cls) -> "type[DiscardSeveral]":
        from .shortcut import DiscardSeveral

        return DiscardSeveral
