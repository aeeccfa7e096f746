"""Unhappy King Charles! as the core sees it. What a plain move does not need is imported when it is asked for."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..chance import Luck
from ..game import Game, Outcome
from ..options import Options
from .pack import SEATS, SIDES, Area, General, Notable, WarPack
from .rules import victory
from .rules.activation import Activate
from .rules.battle import Aftermath, Combat
from .rules.campaign import CardDone, First, Play
from .rules.effects import Pick, Resolve
from .rules.movement import March
from .rules.odds import FACES
from .rules.politics import ChooseNotable, FreeMarks, PoliticalControl, Politics, Raid
from .rules.reactions import Defend, Intercept, Unopposed
from .rules.recruitment import Recruit, Recruitment
from .rules.retreat import Retreat
from .rules.sequence import DrawCards, Enter, Housekeeping, starting_state
from .rules.sieges import Blockade, Bombard, Settle
from .rules.supply import Attrition, Desert, Homesickness, Isolation, Quota
from .rules.victory import PowerBase
from .state import Force, Side, Stack, State
from .view import Board, build_board, sieges
from .words.goal import goal, warnings

if TYPE_CHECKING:
    from .health import KingCharlesHealth
    from .shortcut import GoTo
    from .strategy import KingCharlesStrategy
    from .words.describe import KingCharlesGlossary


class KingCharles(Game[State, Options, WarPack]):
    name = "king-charles"
    title = "Unhappy King Charles!"
    summary = "Fight the English Civil War with cards, armies and sieges."
    example_move = "first royalist"
    notation_rule = "K14.5"
    player_counts = (2,)
    roles = SIDES[1:]
    id_facts = ("card", "type", "region")
    holding_events = ("dealt", "drew")
    playing_events = ("played", "combat-card")
    headlines = ("surrendered", "captured", "battle-result", "flag", "siege", "besieged", "siege-lifted", "power-base")
    scene_events = ("turn", "played", "battle", "quota", "power-base")
    state_type = State
    step_types = (
        Housekeeping, DrawCards, Enter,
        First, Play, CardDone,
        PoliticalControl, Politics, FreeMarks, ChooseNotable, Raid,
        Recruitment, Recruit,
        Activate, March,
        Unopposed, Intercept, Defend,
        Combat, Aftermath,
        Retreat,
        Settle, Blockade, Bombard,
        Homesickness, Quota, Attrition, Isolation, Desert,
        PowerBase,
        Resolve, Pick,
    )  # fmt: skip
    pack_type = WarPack
    pack_version = 2

    @classmethod
    def check_pack(cls, pack: WarPack) -> None:
        from .pack_check import check_pack

        check_pack(pack)

    def set_up(self) -> None:
        self.state = starting_state(self.pack)
        self.cite("K1.4", "K2.3")
        self.cite_default("K2.2", "K16.1", "K16.3", "K16.4", "K16.5", "K16.6")
        self.chance.shuffle(self.state.alternatives)
        self.push(Housekeeping(1))

    def cite_default(self, *rules: str) -> None:
        """For rules that list what is in the default pack, and so say nothing of any other."""
        if self.cited is not None and self.pack.id == "default":
            self.cite(*rules)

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

    def ids_in(self, fact: str, value: object) -> Sequence[str]:
        """Events call places and people by their names."""
        pack = self.pack
        known: Sequence[Area | General | Notable]
        known = pack.areas if fact == "area" else pack.notables if fact == "notable" else pack.generals
        if fact in ("area", "notable", "general", "junior", "king"):
            return [each.id for each in known if each.name == value][:1]
        return super().ids_in(fact, value)

    def cards(self) -> dict[str, str]:
        return {card: card for seat in SEATS for card in self.pack.card[seat]}

    def stageable(self) -> Luck:
        return Luck(tuple(card for deck in self.pack.deck.values() for card in deck), tuple(FACES))

    def board(self, seat: int | None) -> Board:
        return build_board(self, seat)

    def goal(self, seat: int | None) -> str:
        return goal(self, seat)

    def warnings(self, seat: int | None) -> list[str]:
        return warnings(self, seat, sieges(self))

    def round_name(self) -> str:
        return f"turn {self.state.turn} of {len(self.pack.turns)}"

    def scores(self) -> list[int]:
        return victory.scores(self)

    def outcome(self) -> Outcome:
        return victory.outcome(self)

    def deal_unseen(self, seat: int) -> None:
        from .hidden import deal_unseen

        deal_unseen(self, seat)

    def fingerprint(self) -> object:
        state = self.state
        stacks = [{area: [each.generals, each.brigades] for area, each in side.stacks.items()} for side in state.sides]
        return [state.turn, state.control, stacks, state.siege_points, [side.hand for side in state.sides]]

    def check_invariants(self) -> None:
        from .invariants import check_invariants

        check_invariants(self)

    def strategy(self) -> "KingCharlesStrategy":
        from .strategy import KingCharlesStrategy

        return KingCharlesStrategy(self)

    @classmethod
    def health(cls) -> "type[KingCharlesHealth]":
        from .health import KingCharlesHealth

        return KingCharlesHealth

    @classmethod
    def glossary(cls, pack: WarPack) -> "KingCharlesGlossary":
        from .words.describe import KingCharlesGlossary

        return KingCharlesGlossary(pack)

    @classmethod
    def shortcut(cls) -> "type[GoTo]":
        from .shortcut import GoTo

        return GoTo
