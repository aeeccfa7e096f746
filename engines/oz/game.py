"""The Card Game of Oz as a game of the referee."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from ..chance import Luck
from ..events import Named
from ..game import AnyGame, Outcome
from ..words import listed, standing
from .base import HOW_TO_WIN, OzBase
from .options import OzOptions
from .pack import Faces, OzPack
from .rules import changes, storyline
from .rules.choices import ChooseBearer, ChooseHost, Discard
from .rules.frank import (
    FrankActivates,
    FrankDraws,
    FrankEquips,
    FrankMovesOthers,
    FrankMovesPrime,
    FrankOffers,
    FrankPhase,
    FrankUses,
    FrankWalks,
)
from .rules.playing import ChoosePlace
from .rules.resolving import ArchiveEvent, ChooseTarget, Confirm, Resolve, ResolveQueue
from .rules.rounds import EndOfRound, Roll, Round, Turn
from .rules.settling import settle, spent_characters
from .rules.setup import set_up
from .rules.storyline import cards_in_play, in_board_order, totals
from .rules.turn import Act
from .state import FRANK, LAST_ROUND, LOCATIONS, TITLE, YOU, Piece, State
from .view import Board, build_board
from .words.warnings import warnings

if TYPE_CHECKING:
    from .health import OzHealth
    from .shortcut import MoveTo
    from .strategy import OzStrategy
    from .words.describe import OzGlossary


class Oz(OzBase[State, OzPack, Piece]):
    notation_rule = "O9.1"
    holding_events = ("dealt", "drew", "recovered")
    playing_events = ("played",)
    scene_events = ("rolled",)
    state_type = State
    step_types = (
        Round, EndOfRound, Turn, Roll,
        Act, ChoosePlace,
        ChooseHost, ChooseBearer, Discard,
        ResolveQueue, Resolve, ArchiveEvent, ChooseTarget, Confirm,
        FrankPhase, FrankDraws, FrankEquips, FrankOffers, FrankActivates, FrankUses,
        FrankMovesPrime, FrankMovesOthers, FrankWalks,
    )  # fmt: skip
    pack_type = OzPack
    pack_version = 2

    def __init__(self, players: Sequence[str], options: OzOptions, pack: OzPack, rules: int | None = None) -> None:
        super().__init__(players, options, pack, rules)
        self.solo = len(players) == 1
        self.limit_is_franks = self.solo and self.rules >= 2  # O6.6
        self.bonus = pack.frank.bonus(options.level)
        self.faces: Faces = pack.faces

    @classmethod
    def variant(cls, options: OzOptions) -> type[AnyGame]:
        if not options.real_cards:
            return cls
        from .real_cards.game import RealOz

        return RealOz

    @classmethod
    def check_pack(cls, pack: OzPack) -> None:
        from .pack_check import check_pack

        check_pack(pack)

    def set_up(self) -> None:
        set_up(self)

    # What the steps share

    @property
    def card_being_played(self) -> str:
        assert self.state.playing
        return self.state.playing

    def is_answered(self, seat: int) -> bool:
        """O6.3 and O8.28: whether the other side has a last turn when this one is the first to finish."""
        return seat == 1 or (self.pack.last_turn and not self.solo)

    def resolve_queue(self, *, settled: bool = False) -> None:
        """Archive by O5.7, and resolve whatever has been triggered, before the steps that are waiting."""
        if not settled and spent_characters(self):
            settle(self)
        if self.state.queue:
            self.steps.append(ResolveQueue())
        else:
            self.state.gone.clear()

    def queue_start_abilities(self, side: int) -> None:
        faces = self.faces
        if starters := [each for each in cards_in_play(self.state) if "start" in faces[each.id].triggers]:
            for piece in in_board_order(starters):
                if piece.side == side and piece.working:
                    changes.trigger(self, piece, "start", side)
            self.resolve_queue(settled=True)

    def called(self, piece: Piece) -> str:
        if not piece.side:
            return self.place_name(piece.at)
        card = self.faces.printed[piece.id]
        copy = piece.id.removeprefix(card.id).replace("-", " #")
        return f"{self.names[piece.side - 1]}'s {card.name}{copy}"

    def place_name(self, at: int) -> str:
        if at not in LOCATIONS:
            return f"{self.names[TITLE.index(at) - 1]}'s Title"
        location = self.state.locations[at - 1]
        return f"{self.faces[location.id].name} ({at})" if location.working else f"position {at}"

    def put_into_words(self, facts: dict[str, object]) -> None:
        if card := cast(str | None, facts.get("card")):
            facts["card"] = Named(self.faces[card].name, [card])
        if (cards := cast(list[str] | None, facts.get("cards"))) is not None:
            facts["cards"] = Named(listed(self.faces[each].name for each in cards), cards)
        if piece := cast(Piece | None, facts.get("piece")):
            is_seen = piece.side or piece.working
            facts["piece"] = Named(self.called(piece), [piece.id] if is_seen else [])
        if "at" in facts:
            facts["at"] = self.place_name(cast(int, facts["at"]))

    # What Frank's clauses ask

    def name_of(self, character: Piece) -> str:
        return self.faces[character.id].name

    def colour_of(self, character: Piece) -> str | None:
        return self.faces[character.id].colour

    def vitality_of(self, character: Piece) -> int:
        return storyline.vitality(self, character)

    def homes(self, character: Piece) -> list[int]:
        faces, colour = self.faces, self.colour_of(character)
        return [each.at for each in self.state.locations if each.working and colour and faces[each.id].colour == colour]

    def obstacle(self, character: Piece, to: int) -> str | None:
        """O8.11: he obeys `hold` and `bar`."""
        if found := storyline.restraint(self, character, to):
            name = self.name_of(found[0])
            return f"held by {name}" if found[1] == "hold" else f"barred from {to} by {name}"
        return None

    def totals_on_finishing(self, prime: Piece) -> list[int]:
        return storyline.totals_on_finishing(self, prime)

    # The position

    def cards(self) -> dict[str, str]:
        return {card: self.faces.printed[card].id for card in self.pack.library}

    def stageable(self) -> Luck:
        return Luck(tuple(self.faces.printed), (*self.pack.blue, *self.pack.gold, *range(1, 7)))

    def board(self, seat: int | None) -> Board:
        return build_board(self, seat)

    def goal(self, seat: int | None) -> str:
        return f"{HOW_TO_WIN} {standing(self.names, self.scores(), seat)}"

    def warnings(self, seat: int | None) -> list[str]:
        return warnings(self, YOU if self.solo else seat or self.state.active)

    def round_name(self) -> str:
        return f"round {self.state.round}"

    def scores(self) -> list[int]:
        return totals(self)

    def outcome(self) -> Outcome:
        """O6.4 to O6.6."""
        if self.limit_is_franks and not self.state.finished:
            return Outcome([FRANK], "limit", f"Frank wins: nobody finished by the end of round {LAST_ROUND}.")
        return self.scored(self.state.finished, self.state.round)

    def deal_unseen(self, seat: int) -> None:
        from .hidden import deal_unseen

        deal_unseen(self, seat)

    def fingerprint(self) -> object:
        state = self.state
        return [
            [state.round, state.sp, *state.banks],
            [[each.id, each.side, each.at, each.wounds] for each in in_board_order(cards_in_play(state))],
            [location.id if location.working else "" for location in state.locations],
            [sorted(hand) for hand in state.hands],
            state.archive,
        ]

    def check_invariants(self) -> None:
        from .invariants import check_invariants

        check_invariants(self)

    def strategy(self) -> "OzStrategy":
        from .strategy import OzStrategy

        return OzStrategy(self)

    @classmethod
    def health(cls) -> "type[OzHealth]":
        from .health import OzHealth

        return OzHealth

    @classmethod
    def glossary(cls, pack: OzPack) -> "OzGlossary":
        from .words.describe import OzGlossary

        return OzGlossary(pack)

    @classmethod
    def shortcut(cls) -> "type[MoveTo]":
        from .shortcut import MoveTo

        return MoveTo
