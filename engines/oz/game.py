"""The Card Game of Oz as a game of the referee."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from ..game import Game, Outcome
from ..options import Options
from ..words import listed, who_wins
from . import changes
from .actions import Act, ChoosePlace
from .choices import ChooseBearer, ChooseHost, Discard
from .deployment import hunt
from .frank import (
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
from .pack import Faces, OzPack
from .resolving import ArchiveEvent, ChooseTarget, Confirm, Resolve, ResolveQueue
from .rounds import EndOfRound, Roll, Round, Turn
from .state import HAND_DEALT, LAST_ROUND, LOCATIONS, TITLE, Piece, State
from .storyline import cards_in_play, in_board_order, totals
from .view import Board, build_board

if TYPE_CHECKING:
    from .strategy import OzStrategy
    from .words.describe import OzGlossary


class Oz(Game[State, Options, OzPack]):
    name = "oz"
    title = "The Card Game of Oz"
    summary = "Build up Vitality, then race along the Storyline, in a duel or against Frank."
    example_move = "draw"
    notation_rule = "O9.1"
    player_counts = (1, 2)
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

    def __init__(self, players: Sequence[str], options: Options, pack: OzPack, rules: int | None = None) -> None:
        super().__init__(players, options, pack, rules)
        self.solo = len(players) == 1
        self.faces: Faces = pack.faces

    @classmethod
    def automata(cls, player_count: int) -> Sequence[str]:
        return ("Frank",) if player_count == 1 else ()

    @classmethod
    def check_pack(cls, pack: OzPack) -> None:
        from .pack_check import check_pack

        check_pack(pack)

    def set_up(self) -> None:
        """O2.2, O8.2 and O8.3."""
        folio, library = [location.id for location in self.pack.locations], self.pack.library[:]
        self.chance.shuffle(folio)
        locations = [Piece(folio.pop(), at, 0, at, working=False) for at in LOCATIONS]
        self.state = State(library, folio, locations, hands=[[], []], banks=[0, 0], peeked=[[], []])
        self.chance.shuffle(library)
        while self.solo and not any(self.faces[card].prime for card in library[:-HAND_DEALT]):
            self.chance.shuffle(library)
        for seat in range(1, self.player_count + 1):
            hand = changes.draw(self, seat, HAND_DEALT)
            self.say("dealt", seat, "O2.1", "{who} is dealt five cards", "{who} is dealt {cards}", True, cards=hand)
        self.push(Round())
        if self.solo:
            hunt(self, "O8.2", "1.2")
            self.resolve_queue()

    # What the steps share

    @property
    def card_being_played(self) -> str:
        assert self.state.playing
        return self.state.playing

    def resolve_queue(self) -> None:
        """Resolve whatever has been triggered, before the steps that are waiting."""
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
            self.resolve_queue()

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

    def say(
        self,
        kind: str,
        seat: int | None,
        rule: str,
        public: str,
        private: str | None = None,
        reveals: bool = False,
        **facts: object,
    ) -> None:
        """`tell`, with the facts `card`, `cards`, `piece` and `at` put into words."""
        if self.events is None:
            return
        if "card" in facts:
            facts["card"] = self.faces[cast(str, facts["card"])].name
        if "cards" in facts:
            facts["cards"] = listed(self.faces[card].name for card in cast(list[str], facts["cards"]))
        if "piece" in facts:
            facts["piece"] = self.called(cast(Piece, facts["piece"]))
        if "at" in facts:
            facts["at"] = self.place_name(cast(int, facts["at"]))
        self.tell(kind, seat, rule, public, private=private, insiders=(), reveals=reveals, **facts)

    # The position

    def board(self, seat: int | None) -> Board:
        return build_board(self, seat)

    def scores(self) -> list[int]:
        return totals(self)

    def outcome(self) -> Outcome:
        """O6.4 and O6.5."""
        sums, finished = totals(self), self.state.finished
        winners = [seat for seat in (1, 2) if sums[seat - 1] == max(sums)]
        verdict = f"{who_wins(self.names, winners)} with {max(sums)} Vitality to {min(sums)}"
        if len(winners) > 1:
            verdict = f"{listed(self.names)} draw with {max(sums)} Vitality each"
        cause = f"round {LAST_ROUND} is complete"
        if finished:
            cause = f"{listed(self.names[seat - 1] for seat in finished)} finished in round {self.state.round}"
        return Outcome(winners, "finish" if finished else "limit", f"{verdict}: {cause}.")

    def deal_unseen(self, seat: int) -> None:
        """O7.1. What the seat has peeked at, or seen go into a hand or under the Folio, stays where it is."""
        state = self.state
        hand = state.hands[2 - seat]
        known = sorted(card for card in hand if card in state.known)
        state.library = sorted(state.library + [card for card in hand if card not in known])
        self.chance.shuffle(state.library)
        hand[:] = known + [state.library.pop() for _ in range(len(hand) - len(known))]
        hidden = [each for each in state.locations if not each.working and each.at not in state.peeked[seat - 1]]
        unseen = sorted(state.folio[state.buried :] + [location.id for location in hidden])
        self.chance.shuffle(unseen)
        for location in hidden:
            location.id = unseen.pop()
        state.folio[state.buried :] = unseen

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
    def glossary(cls, pack: OzPack) -> "OzGlossary":
        from .words.describe import OzGlossary

        return OzGlossary(pack)
