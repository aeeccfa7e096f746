from typing import Annotated, Literal

from msgspec import Meta, Struct

from turnpipe.engines.errors import ensure
from turnpipe.engines.game import Game, Outcome
from turnpipe.engines.glossary import Glossary
from turnpipe.engines.options import Options
from turnpipe.engines.pack_errors import PackError, check_unique
from turnpipe.engines.steps import Automatic, Choice, Reason
from turnpipe.engines.words import quote

LAST_TURN = 30


class Card(Struct, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern="^[a-z]+$")]
    value: Annotated[int, Meta(ge=1, le=9)]
    copies: Annotated[int, Meta(ge=1, le=9)] = 1
    suit: Literal["air", "land"] = "land"


class Prize(Struct, forbid_unknown_fields=True):
    points: int


class ToyPack(Struct, forbid_unknown_fields=True):
    name: str
    cards: list[Card]
    prizes: dict[str, Prize] = {}

    def deck(self):
        return sorted(card.id for card in self.cards for _ in range(card.copies))

    def value(self, name):
        return next(card.value for card in self.cards if card.id == name)


class ToyOptions(Options, frozen=True):
    goal: Annotated[int, Meta(description="The score that wins.")] = 25
    head_start: Annotated[bool, Meta(description="Seat 1 begins on 3.")] = False


class State(Struct):
    scores: list[int]
    hands: list[list[str]]
    deck: list[str]
    used: list[str]
    turn: int = 0


class Board(Struct):
    goal: int
    hand_sizes: list[int]
    hand: list[str]


class Turn(Automatic):
    def run(self, game):
        state = game.state
        if game.player_count == 1 and state.turn:
            state.scores[1] += 4
            game.tell("ticked", 2, "T1.3", "{who} scores 4")
        if max(state.scores) < game.options.goal and state.turn < LAST_TURN:
            seat = state.turn % game.player_count + 1
            state.turn += 1
            game.push(Act(seat), Act(seat), Turn())
        else:
            game.finish()


class ToyChoice(Choice):
    def explain(self, game, seat, move):
        return f"you {move}"

    def refusal(self, game, seat, move):
        return None if move in self.moves(game, seat) else Reason(f"you cannot {quote(move)} now", "T1.1")

    def spend(self, game, card):
        game.state.hands[self.seat - 1].remove(card)
        game.state.used.append(card)


class Act(ToyChoice):
    all_forms = ("roll", "rest", "draw", "play CARD")

    def prompt(self, game):
        return f"Turn {game.state.turn}: act"

    def moves(self, game, seat):
        plays = [f"play {card}" for card in sorted(set(game.state.hands[seat - 1]))]
        return ["roll", "rest", *["draw"] * bool(game.state.deck), *plays]

    def apply(self, game, seat, move):
        state = game.state
        verb, _, card = move.partition(" ")
        if verb == "roll":
            die = game.chance.roll()
            state.scores[seat - 1] += die
            game.tell("rolled", seat, "T1.1", "{who} rolls {die}", die=die)
        elif verb == "draw":
            card = state.deck.pop()
            state.hands[seat - 1].append(card)
            game.tell("drew", seat, "T1.1", "{who} draws", private="{who} draws {card}", reveals=True, card=card)
        elif verb == "play":
            self.spend(game, card)
            game.tell("played", seat, "T1.1", "{who} plays {card}", card=card)
            game.push(React(seat % game.player_count + 1, seat, card))


class React(ToyChoice):
    all_forms = ("allow", "block CARD")

    player: int
    card: str

    def prompt(self, game):
        return f"Block the {self.card}?"

    def moves(self, game, seat):
        hand = game.state.hands[seat - 1] if seat != self.player else []
        return ["allow", *(f"block {card}" for card in sorted(set(hand)))]

    def skipped(self, game, moves):
        return len(moves) == 1

    def apply(self, game, seat, move):
        if move == "allow":
            game.state.scores[self.player - 1] += game.pack.value(self.card)
        else:
            self.spend(game, move.split()[1])
            game.tell("blocked", seat, "T1.2", "{who} blocks")


class Toy(Game):
    name = "toy"
    title = "Toy"
    summary = "Only for tests."
    example_move = "roll"
    player_counts = (1, 2, 3)
    roles = ("north", "south")
    notation_rule = "T1.1"
    state_type = State
    step_types = (Turn, Act, React)
    options_type = ToyOptions
    pack_type = ToyPack

    @classmethod
    def automata(cls, player_count):
        return ("Clock",) if player_count == 1 else ()

    @classmethod
    def check_pack(cls, pack):
        check_unique("cards", (card.id for card in pack.cards))
        if len(pack.deck()) < 6:
            raise PackError("cards", "a deck needs at least 6 cards")

    def set_up(self):
        deck = self.pack.deck()
        self.chance.shuffle(deck)
        hands = [[deck.pop(), deck.pop()] for _ in range(self.player_count)]
        self.state = State([3 * self.options.head_start] + [0] * (len(self.names) - 1), hands, deck, [])
        self.push(Turn())

    def board(self, seat):
        hands = self.state.hands
        return Board(self.options.goal, [len(hand) for hand in hands], sorted(hands[seat - 1]) if seat else [])

    def scores(self):
        return self.state.scores[:]

    def outcome(self):
        best = max(self.state.scores)
        winners = [seat for seat, score in enumerate(self.state.scores, 1) if score == best]
        return Outcome(winners, "goal" if best >= self.options.goal else "limit", f"The best score is {best}.")

    def deal_unseen(self, seat):
        state = self.state
        others = [hand for index, hand in enumerate(state.hands, 1) if index != seat]
        unseen = sorted(state.deck + [card for hand in others for card in hand])
        self.chance.shuffle(unseen)
        for hand in others:
            hand[:] = [unseen.pop() for _ in hand]
        state.deck = unseen

    def fingerprint(self):
        return [self.state.turn, [sorted(hand) for hand in self.state.hands]]

    def check_invariants(self):
        state = self.state
        cards = state.deck + state.used + [card for hand in state.hands for card in hand]
        ensure(sorted(cards) == self.pack.deck(), "T1.1", "a card appeared or vanished")

    @classmethod
    def glossary(cls, pack):
        return ToyGlossary(pack)


class ToyGlossary(Glossary):
    def ids(self):
        return [card.id for card in self.pack.cards]

    def describe(self, name):
        return f"The {name} is worth {self.pack.value(name)}." if name in self.ids() else None
