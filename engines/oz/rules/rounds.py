"""The order of play: the start of a turn (O3.2), and the end of a round and of the game (section 6)."""

from typing import TYPE_CHECKING

from ...steps import Automatic
from ...words import spaced
from ..state import BLUE_DICE, GOLD_DICE, LAST_ROUND
from . import changes
from .frank import FrankPhase
from .storyline import find, in_board_order
from .turn import Act

if TYPE_CHECKING:
    from ..game import Oz


class Round(Automatic["Oz"]):
    def run(self, game: "Oz") -> None:
        game.push(Turn(1), FrankPhase() if game.solo else Turn(2), EndOfRound())


class EndOfRound(Automatic["Oz"]):
    def run(self, game: "Oz") -> None:
        state = game.state
        if state.active == 2 and state.finished == [2] and game.is_answered(2):
            game.push(Turn(1), self)
        elif state.finished:
            game.cite(*("O8.28", "O8.29") if game.solo else ("O6.3",))
            game.finish_on_totals()
        elif state.round >= LAST_ROUND:
            game.cite("O6.5", "O6.6" if game.limit_is_franks else "O6.4")
            game.finish()
        else:
            state.round += 1
            game.push(Round())


class Turn(Automatic["Oz"]):
    seat: int

    def run(self, game: "Oz") -> None:
        state, seat = game.state, self.seat
        state.active, state.actions, state.resolved, state.used = seat, 0, 0, []
        if game.rules >= 2:
            state.free_step = True
        game.push(Roll(seat), Act(seat))
        if timed := [effect for effect in state.effects if effect.count and effect.side == seat]:
            for effect in in_board_order(timed):
                effect.count -= 1
                if not effect.count and find(state, effect.serial):
                    game.say("archived", seat, "O3.2", "{piece} runs out and is archived", piece=effect)
                    changes.archive(game, effect)
            game.resolve_queue()


class Roll(Automatic["Oz"]):
    seat: int

    def run(self, game: "Oz") -> None:
        state, seat, pack, face = game.state, self.seat, game.pack, game.chance.face
        blue = [face(pack.blue) for _ in range(BLUE_DICE)]
        gold = [face(pack.gold) for _ in [each for each in state.characters if each.side == seat][:GOLD_DICE]]
        bank, state.banks[seat - 1] = state.banks[seat - 1], 0
        state.dice = blue + gold
        state.sp, state.spending = sum(state.dice) + bank, True
        if game.events is not None:
            dice = f"blue {spaced(blue)}" + f", gold {spaced(gold)}" * bool(gold) + f", with {bank} banked" * bool(bank)
            wording = "Round {round}: {who} rolls {dice}: {sp} SP"
            game.say("rolled", seat, "O3.2", wording, round=state.round, dice=dice, sp=state.sp)
            game.cite("O1.3", "O1.5", "O3.1", *["O8.5"] * game.solo)
        game.queue_start_abilities(seat)
