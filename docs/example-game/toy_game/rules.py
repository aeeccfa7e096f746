"""The steps of a turn (section 1)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from turnpipe.engines.steps import Automatic, Choice, Reason
from turnpipe.engines.words import quote

if TYPE_CHECKING:
    from .game import Toy

LAST_TURN = 30


class Turn(Automatic["Toy"]):
    def run(self, game: "Toy") -> None:
        state = game.state
        if game.player_count == 1 and state.turn:
            state.scores[1] += 4
            game.tell("ticked", 2, "T1.3", "{who} scores 4")
        if max(state.scores) >= game.options.goal or state.turn == LAST_TURN:
            game.cite("T1.5")
            game.finish()
            return
        seat = state.turn % game.player_count + 1
        state.turn += 1
        game.push(Act(seat), Act(seat), self)


def _hand_refusal(game: "Toy", seat: int, card: str) -> Reason | None:
    return None if card in game.state.hands[seat - 1] else Reason(f"You hold no {quote(card)}", "T1.1")


def _spend(game: "Toy", seat: int, card: str) -> None:
    game.state.hands[seat - 1].remove(card)
    game.state.used.append(card)


class Act(Choice["Toy"]):
    all_forms = ("roll", "rest", "draw", "play CARD")

    def prompt(self, game: "Toy") -> str:
        return f"Turn {game.state.turn}: act"

    def moves(self, game: "Toy", seat: int) -> list[str]:
        plays = [f"play {card}" for card in sorted(set(game.state.hands[seat - 1]))]
        return [move for move in ("roll", "rest", "draw", *plays) if not self.refusal(game, seat, move)]

    def refusal(self, game: "Toy", seat: int, move: str) -> Reason | None:
        verb, _, card = move.partition(" ")
        if verb == "draw" and not game.state.deck:
            return Reason("The deck is empty", "T1.1")
        return _hand_refusal(game, seat, card) if card else None

    def explain(self, game: "Toy", seat: int, move: str) -> str:
        return f"you {move}"

    def apply(self, game: "Toy", seat: int, move: str) -> None:
        state = game.state
        verb, _, card = move.partition(" ")
        if verb == "roll":
            die = game.chance.roll()
            state.scores[seat - 1] += die
            game.tell("rolled", seat, "T1.1", "{who} rolls {die}", die=die)
        elif verb == "draw":
            card = game.chance.draw(state.deck)
            state.hands[seat - 1].append(card)
            game.tell("drew", seat, "T1.1", "{who} draws", private="{who} draws {card}", reveals=True, card=card)
        elif verb == "play":
            _spend(game, seat, card)
            game.tell("played", seat, "T1.1", "{who} plays {card}", card=card)
            if game.player_count == 1:
                state.scores[0] += game.pack.value(card)
            else:
                game.push(React(seat % game.player_count + 1, seat, card))


class React(Choice["Toy"]):
    all_forms = ("allow", "block CARD")
    rule = "T1.2"

    player: int
    card: str

    def prompt(self, game: "Toy") -> str:
        return f"Block the {self.card}?"

    def skipped(self, game: "Toy", moves: Sequence[str]) -> bool:
        return not game.state.hands[self.seat - 1]  # by the hand's size, which is no secret

    def moves(self, game: "Toy", seat: int) -> list[str]:
        blocks = [f"block {card}" for card in sorted(set(game.state.hands[seat - 1]))]
        return [move for move in ("allow", *blocks) if not self.refusal(game, seat, move)]

    def refusal(self, game: "Toy", seat: int, move: str) -> Reason | None:
        if move == "allow":
            return None
        card = move.removeprefix("block ")
        if reason := _hand_refusal(game, seat, card):
            return reason
        if game.rules >= 2 and game.pack.value(card) < game.pack.value(self.card):
            return Reason(f"The {card} is worth less than the {self.card}", "T1.4")
        return None

    def explain(self, game: "Toy", seat: int, move: str) -> str:
        return f"the {self.card} scores {game.pack.value(self.card) if move == 'allow' else 'nothing'}"

    def apply(self, game: "Toy", seat: int, move: str) -> None:
        if move == "allow":
            game.state.scores[self.player - 1] += game.pack.value(self.card)
        else:
            _spend(game, seat, move.removeprefix("block "))
            game.tell("blocked", seat, "T1.2", "{who} blocks")
