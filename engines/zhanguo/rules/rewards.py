"""Unification rewards (section 11)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...steps import Automatic, Reason
from ...words import counted
from ..state import DECKS, ROUNDS, State
from ..words.phrases import in_full
from .choices import ZhanguoChoice
from .gains import score
from .mausoleum import SoldierStep

if TYPE_CHECKING:
    from ..game import Zhanguo


def ranking(state: State, deck: int) -> list[int]:
    """Z11.2."""
    holders = [seat for seat in state.turn_order() if state.players[seat - 1].tokens[deck]]
    return sorted(holders, key=lambda seat: -state.players[seat - 1].tokens[deck])


def reward(game: "Zhanguo", deck: int) -> list[str]:
    return game.rewards[game.state.round - 1][deck]


class Settle(Automatic["Zhanguo"]):
    deck: int

    def run(self, game: "Zhanguo") -> None:
        game.state.settled = self.deck + 1
        _offer(game, self.deck, ranking(game.state, self.deck))


def _offer(game: "Zhanguo", deck: int, seats: list[int]) -> None:
    if not seats:
        game.tell("lapsed", None, "Z11.2", "The {deck} reward lapses", deck=DECKS[deck])
    elif seats[0] == game.li_si:
        _claim(game, seats[0], deck)
        score(game, seats[0], game.params.li_si_reward_vp[game.level], "the reward", "Z13.10")
    else:
        game.push(Offer(seats[0], deck, seats[1:]))


def _claim(game: "Zhanguo", seat: int, deck: int) -> None:
    state = game.state
    held = state.players[seat - 1].tokens
    text = "{who} claims the {deck} reward, returning {tokens}"
    game.tell("claimed", seat, "Z11.3", text, deck=DECKS[deck], tokens=counted(held[deck], "token"))
    state.tokens[deck] += held[deck]
    held[deck] = 0
    state.last_claimer = seat


class Offer(ZhanguoChoice):
    deck: int
    waiting: list[int]
    all_forms = ("claim", "decline")
    rule = "Z11.2"

    def prompt(self, game: "Zhanguo") -> str:
        return f"Claim the {DECKS[self.deck]} reward for all your {DECKS[self.deck]} tokens?"

    def moves(self, game: "Zhanguo", seat: int) -> Sequence[str]:
        return self.all_forms

    def apply(self, game: "Zhanguo", seat: int, move: str) -> None:
        if move == "claim":
            _claim(game, seat, self.deck)
            game.cite("Z15.16")
            game.push(SoldierStep(seat))
            game.resolve(seat, reward(game, self.deck), f"the {DECKS[self.deck]} reward")
        else:
            game.tell("declined", seat, self.rule, "{who} declines the {deck} reward", deck=DECKS[self.deck])
            _offer(game, self.deck, self.waiting)

    def explain(self, game: "Zhanguo", seat: int, move: str) -> str:
        if move == "decline":
            return "keep your tokens; the reward is offered to the next in line"
        tokens = counted(game.state.players[seat - 1].tokens[self.deck], f"{DECKS[self.deck]} token")
        order = "; the last to claim plays first next round" * (game.state.round < ROUNDS)
        return f"return your {tokens}; {in_full(reward(game, self.deck))}{order}"

    def refusal(self, game: "Zhanguo", seat: int, move: str) -> Reason | None:
        return None
