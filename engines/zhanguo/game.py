"""Zhanguo as the core sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..chance import Luck
from ..errors import UsageError
from ..game import Game, Outcome
from ..words import listed, standing, who_wins
from .options import LEVELS, ZhanguoOptions
from .pack import ZhanguoPack
from .rules import scoring, setup
from .rules.approval import Activation, FollowUp
from .rules.effects import Resolve, TakeToken
from .rules.elixir import Alchemy, Sail
from .rules.governors import Governor
from .rules.mausoleum import SoldierStep
from .rules.officials import MoveOfficial, Recruit
from .rules.palaces import Palace
from .rules.rewards import Offer, Settle
from .rules.rounds import BeginRound, FinalScoring, NextTurn, PlayCard
from .rules.setup import ChooseStart
from .rules.unrest import Calm
from .rules.walls import Attach, Wall
from .rules.workers import AddWorker, Hire
from .state import ROUNDS, State
from .view import Board, build_board

if TYPE_CHECKING:
    from .health import ZhanguoHealth
    from .shortcut import UseAll
    from .strategy import ZhanguoStrategy
    from .words.describe import ZhanguoGlossary


class Zhanguo(Game[State, ZhanguoOptions, ZhanguoPack]):
    name = "zhanguo"
    title = "Zhanguo: The First Empire"
    summary = "Unify China, build palaces and the Great Wall, and seek the elixir."
    example_move = "court 45 recruit"
    notation_rule = "Z14.5"
    pack_version = 2
    player_counts = range(1, 5)
    id_facts = ("card", "tile", "region")
    holding_events = ("drew",)
    playing_events = ("unified", "went-to-court")
    headlines = (
        "final-score", "began-round", "placed-soldier", "claimed", "installed", "built-wall", "built-palace",
    )  # fmt: skip
    scene_events = ("began-round", "unified", "went-to-court", "revealed", "claimed", "declined", "final-score")
    state_type = State
    step_types = (
        ChooseStart,
        BeginRound, NextTurn, PlayCard, FinalScoring,
        FollowUp, Activation,
        Recruit, MoveOfficial, Hire,
        Governor, Palace, Wall, Attach,
        Sail, Alchemy,
        Resolve, TakeToken, AddWorker, Calm,
        SoldierStep,
        Settle, Offer,
    )  # fmt: skip
    options_type = ZhanguoOptions
    pack_type = ZhanguoPack

    def __init__(
        self, players: Sequence[str], options: ZhanguoOptions, pack: ZhanguoPack, rules: int | None = None
    ) -> None:
        super().__init__(players, options, pack, rules)
        self.params = params = pack.params
        self.regions: tuple[str, ...] = pack.regions
        self.rewards = pack.rewards[options.rewards]
        self.li_si = 2 if self.player_count == 1 else 0  # his seat
        self.level = LEVELS[options.level]
        size = len(self.names) - 2
        self.governor_spaces = params.governor_spaces[size]
        self.wall_room = params.wall_room[size]
        self.spots = params.soldier_spots[size]
        self.hiring_unrest = min(params.unrest_limit - params.hire_unrest, params.revolt_at - 1)  # Z5.3, Z7.5

    @classmethod
    def automata(cls, player_count: int) -> Sequence[str]:
        return ("Li Si",) if player_count == 1 else ()

    @classmethod
    def check_options(cls, options: ZhanguoOptions, player_count: int, pack: ZhanguoPack) -> None:
        if options.level != "normal" and player_count > 1:
            message = "level is Li Si's, so it needs a solo game (rule Z1.5). Use one player, or drop level."
            raise UsageError("bad-option", message, "Z1.5")
        if options.rewards not in pack.rewards:
            message = f"This pack has no reward table {options.rewards} (rule Z1.5). Use {listed(pack.rewards, 'or')}."
            raise UsageError("bad-option", message, "Z1.5")

    @classmethod
    def check_pack(cls, pack: ZhanguoPack) -> None:
        from .pack_check import check_pack

        check_pack(pack)

    def set_up(self) -> None:
        setup.set_up(self)

    def resolve(self, seat: int, effect: list[str], source: str) -> None:
        """Do an effect next. Effects grant actions and actions grant effects, so the rules reach them through here."""
        self.steps.append(Resolve(seat, effect, source))

    def cards(self) -> dict[str, str]:
        return {str(card.n): str(card.n) for card in self.pack.cards}

    def stageable(self) -> Luck:
        return setup.stageable(self)

    def board(self, seat: int | None) -> Board:
        return build_board(self, seat)

    def goal(self, seat: int | None) -> str:
        stands = standing(self.names, scoring.totals(self), seat).removesuffix(".")
        return f"Most VP after round {ROUNDS} wins. {stands}, if it ended now."

    def warnings(self, seat: int | None) -> list[str]:
        cards = len(self.state.players[(seat or self.to_act[0]) - 1].hand)
        if self.state.round < ROUNDS or cards > 1:
            return []
        return ["The game ends after the last card of this round, and its rewards."]

    def round_name(self) -> str:
        return f"round {self.state.round} of {ROUNDS}" if self.state.round else "setup"

    def scores(self) -> list[int]:
        return [player.vp for player in self.state.players] if self.steps else scoring.totals(self)

    def outcome(self) -> Outcome:
        points = scoring.totals(self)
        winners, tie_break = scoring.winners(self, points)
        result = f"{who_wins(self.names, winners)} with {max(points)} VP"
        if tie_break:
            return Outcome(winners, "tie-break", f"{result}, {tie_break}.")
        return Outcome(winners, "points" if len(winners) == 1 else "shared", f"{result}.")

    def deal_unseen(self, seat: int) -> None:
        from .hidden import deal_unseen

        deal_unseen(self, seat)

    def fingerprint(self) -> object:
        state, sites = self.state, self.state.sites
        boards = [
            [sorted(p.hand), p.cards, p.alchemist_cards, p.officials, p.workers, p.unrest, p.tokens, p.ship, p.entrance]
            for p in state.players
        ]
        return [state.round, state.court[-1:], boards, sites.palaces, sites.governors, sites.walls, sites.soldiers]

    def check_invariants(self) -> None:
        from .invariants import check_invariants

        check_invariants(self)

    def strategy(self) -> "ZhanguoStrategy":
        from .strategy import ZhanguoStrategy

        return ZhanguoStrategy(self)

    @classmethod
    def health(cls) -> "type[ZhanguoHealth]":
        from .health import ZhanguoHealth

        return ZhanguoHealth

    @classmethod
    def glossary(cls, pack: ZhanguoPack) -> "ZhanguoGlossary":
        from .words.describe import ZhanguoGlossary

        return ZhanguoGlossary(pack)

    @classmethod
    def shortcut(cls) -> "type[UseAll]":
        from .shortcut import UseAll

        return UseAll
