"""Unhappy King Charles! as the core sees it. What a plain move does not need is imported when it is asked for."""

from collections.abc import Sequence
from typing import Any

from ..game import Game, Outcome, SearchPlan
from ..options import Options
from ..steps import Step
from . import victory
from .board import Board, build_board
from .pack import SIDES, WarPack
from .sequence import Housekeeping, starting_state
from .state import Force, Side, Stack, State


class KingCharles(Game[State, Options, WarPack]):
    name = "king-charles"
    title = "Unhappy King Charles!"
    summary = "Fight the English Civil War with cards, armies and sieges."
    example_move = "first royalist"
    player_counts = (2,)
    roles = SIDES[1:]
    state_type = State
    pack_type = WarPack
    greedy_margin = 0.01
    search_plan = SearchPlan(iterations=280, width=8, depth=60, trust=0.005)

    @classmethod
    def check_pack(cls, pack: WarPack) -> None:
        from .pack_check import check_pack

        check_pack(pack)

    def set_up(self) -> None:
        self.state = starting_state(self.pack)
        self.chance.shuffle(self.state.alternatives)  # K2.4
        self.push(Housekeeping(1))

    def push(self, *steps: Step[Any]) -> None:
        if not self.state.ending:  # the King can be captured in the middle of a step
            self.steps += steps[::-1]

    def side(self, seat: int) -> Side:
        return self.state.sides[seat - 1]

    def stacks(self, seat: int) -> dict[str, Stack]:
        return self.state.sides[seat - 1].stacks

    @property
    def force(self) -> Force:
        """The activated force, for steps that only come up while there is one."""
        force = self.state.force
        assert force is not None
        return force

    def board(self, seat: int | None) -> Board:
        return build_board(self, seat)

    def scores(self) -> list[int]:
        return victory.scores(self)

    def outcome(self) -> Outcome:
        return victory.outcome(self)

    def deal_unseen(self, seat: int) -> None:
        from .hidden import redeal_brigades, redeal_cards

        redeal_brigades(self, 3 - seat)
        redeal_cards(self, 3 - seat)

    def fingerprint(self) -> object:
        state = self.state
        stacks = [{area: [each.generals, each.brigades] for area, each in side.stacks.items()} for side in state.sides]
        return [state.turn, state.control, stacks, state.siege_points, [side.hand for side in state.sides]]

    def check_invariants(self) -> None:
        from .invariants import check

        check(self)

    def estimate(self) -> list[float]:
        from .strategy.prospects import royalist_chance

        chance = royalist_chance(self)
        return [chance, 1 - chance]

    def rate(self, seat: int) -> Sequence[float]:
        from .strategy.rating import rate

        return rate(self, seat)

    def look_ahead(self, seat: int) -> float:
        from .strategy.prospects import play_on

        play_on(self)
        return self.worth(seat)

    @classmethod
    def ids(cls, pack: WarPack) -> Sequence[str]:
        cards, types = (card.id for card in pack.cards), (brigade.type for brigade in pack.brigades)
        return list(dict.fromkeys([*pack.area, *pack.regions, *pack.general, *pack.notable, *cards, *types]))

    @classmethod
    def describe(cls, pack: WarPack, name: str) -> str | None:
        from .describing import describe

        return describe(pack, name)

    def describe_now(self, name: str, seat: int | None) -> str | None:
        from .describing import describe_now

        return describe_now(self, name, seat)
