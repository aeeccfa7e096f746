"""The game as the core sees it."""

from collections.abc import Sequence

from turnpipe.engines.chance import Luck
from turnpipe.engines.game import Game, Outcome

from .hidden import deal_unseen
from .invariants import check_invariants
from .options import ToyOptions
from .pack import ToyPack, check_pack
from .rules import Act, React, Turn
from .state import State
from .strategy import ToyStrategy
from .view import Board, build_board
from .words import ToyGlossary


class Toy(Game[State, ToyOptions, ToyPack]):
    name = "toy"
    title = "Toy"
    summary = "Roll, draw and block, in a race to 25."
    example_move = "roll"
    notation_rule = "T1.1"
    player_counts = (1, 2, 3)
    roles = ("north", "south")
    rules_version = 2
    holding_events = ("drew",)
    playing_events = ("played",)
    state_type = State
    step_types = (Turn, Act, React)
    options_type = ToyOptions
    pack_type = ToyPack

    @classmethod
    def automata(cls, player_count: int) -> Sequence[str]:
        return ("Clock",) if player_count == 1 else ()

    @classmethod
    def check_pack(cls, pack: ToyPack) -> None:
        check_pack(pack)

    def set_up(self) -> None:
        deck = self.pack.deck()
        self.chance.shuffle(deck)
        hands = [[self.chance.draw(deck), self.chance.draw(deck)] for _ in range(self.player_count)]
        self.state = State([3 * self.options.head_start] + [0] * (len(self.names) - 1), hands, deck, [])
        self.push(Turn())

    def cards(self) -> dict[str, str]:
        return {card.id: card.id for card in self.pack.cards}

    def stageable(self) -> Luck:
        return Luck(tuple(card.id for card in self.pack.cards), (1, 2, 3, 4, 5, 6))

    def board(self, seat: int | None) -> Board:
        return build_board(self, seat)

    def scores(self) -> list[int]:
        return self.state.scores[:]

    def outcome(self) -> Outcome:
        best = max(self.state.scores)
        winners = [seat for seat, score in enumerate(self.state.scores, 1) if score == best]
        return Outcome(winners, "goal" if best >= self.options.goal else "limit", f"The best score is {best}.")

    def deal_unseen(self, seat: int) -> None:
        deal_unseen(self, seat)

    def fingerprint(self) -> object:
        return [self.state.turn, [sorted(hand) for hand in self.state.hands]]

    def check_invariants(self) -> None:
        check_invariants(self)

    def strategy(self) -> ToyStrategy:
        return ToyStrategy(self)

    @classmethod
    def glossary(cls, pack: ToyPack) -> ToyGlossary:
        return ToyGlossary(pack)
