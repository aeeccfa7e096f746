"""A turn: actions, until the player ends it (O3.2, section 4)."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from ...steps import Reason
from ...words import listed, quote
from ..pack import MOVEMENT
from ..state import DRAW_COST, HAND_LIMIT, MOST_ACTIONS
from . import actions, playing, stepping
from .choices import Discard, OzChoice
from .storyline import (
    bearers,
    can_begin,
    cards_in_play,
    has_target,
    named,
    namesake,
    standing,
    standing_allows,
    statics,
    ways,
)

if TYPE_CHECKING:
    from ..game import Oz


class Action(Struct):
    """Each is given the game, the seat, and the words after the verb."""

    refusal: Callable[["Oz", int, str], Reason | None]
    explain: Callable[["Oz", int, str], str]
    perform: Callable[["Oz", int, str], None]


_ACTIONS = {
    "play": Action(playing.play_refusal, playing.explain_play, playing.play),
    "move": Action(stepping.step_refusal, stepping.explain_step, stepping.step),
    "draw": Action(actions.draw_refusal, actions.explain_draw, actions.draw),
    "replace": Action(actions.replace_refusal, actions.explain_replace, actions.replace),
    "equip": Action(actions.equip_refusal, actions.explain_equip, actions.equip),
    "use": Action(actions.use_refusal, actions.explain_use, actions.use),
}
_UNSETTLING = ("play", "move", "replace")  # the others change the Storyline later, if at all
_CHAINS = {"play": "play CARD, at N", "equip": "equip CARD, pick CARD", "use": "use CARD, pick CARD"}
_REPLACE = [f"replace {at}" for at in range(7)]


class Act(OzChoice):
    all_forms = ("play CARD", "move CARD left", "move CARD right", "draw", "replace N", "equip CARD", "use CARD", "end")

    def prompt(self, game: "Oz") -> str:
        state = game.state
        return f"Round {state.round}: {state.sp} SP to spend{', and a free step' if state.free_step else ''}"

    def moves(self, game: "Oz", seat: int) -> Sequence[str]:
        """Those that each action's `refusal` allows, found in one pass over the cards."""
        state, faces, moves = game.state, game.faces, ["end"]
        sp = state.sp
        if state.actions >= MOST_ACTIONS:
            return moves
        if affordable := [card for card in state.hands[seat - 1] if faces[card].cost <= sp]:
            held = standing(game, seat)
            for card in affordable:
                face = faces[card]
                if standing_allows(face, held) and not namesake(game, face) and has_target(game, face, seat):
                    moves.append(f"play {card}")
        restraints, for_a_step = None, sp + 1 if state.free_step else sp
        for piece in cards_in_play(state):
            if piece.side != seat:
                continue
            if not piece.working:
                if bearers(game, piece):
                    moves.append(f"equip {piece.id}")
                continue
            face = faces[piece.id]
            use = face.use
            if use and use.cost <= sp and piece.serial not in state.used and can_begin(game, use.steps[0], seat, piece):
                moves.append(f"use {piece.id}")
            if for_a_step and face.vitality:
                if restraints is None:
                    restraints = statics(game, MOVEMENT)
                left, right = ways(game, piece, restraints)
                if left and left <= for_a_step:
                    moves.append(f"move {piece.id} left")
                if right and right <= for_a_step:
                    moves.append(f"move {piece.id} right")
        if sp >= DRAW_COST and (state.library or state.archive):
            moves.append("draw")
        if sp >= game.pack.replace_cost and state.folio:
            moves += [_REPLACE[location.at] for location in state.locations if location.working]
        moves.sort()
        return moves

    def apply(self, game: "Oz", seat: int, move: str) -> None:
        if move == "end":
            _end(game, seat)
            return
        state = game.state
        state.actions += 1
        state.resolved = 0
        game.steps.append(self)
        verb, _, rest = move.partition(" ")
        _ACTIONS[verb].perform(game, seat, rest)
        game.resolve_queue(settled=verb not in _UNSETTLING)

    def explain(self, game: "Oz", seat: int, move: str) -> str:
        verb, _, rest = move.partition(" ")
        if verb != "end":
            return _ACTIONS[verb].explain(game, seat, rest)
        state = game.state
        excess = len(state.hands[seat - 1]) - HAND_LIMIT
        return "end the turn" + f", losing {state.sp} SP" * bool(state.sp) + f", and discard {excess}" * (excess > 0)

    def refusal(self, game: "Oz", seat: int, move: str) -> Reason | None:
        verb, _, rest = move.partition(" ")
        if verb == "end":
            return None
        if game.state.actions >= MOST_ACTIONS:
            return Reason(f"You have taken {MOST_ACTIONS} actions this turn, so you must end it", "O6.5")
        return _ACTIONS[verb].refusal(game, seat, rest)

    def misfit(self, game: "Oz", seat: int, move: str) -> Reason | None:
        verb, *words = move.split()
        if verb in (*_ACTIONS, "end"):
            reason = self.misnamed(game, move)
            if not reason and verb in _CHAINS and len(words) > 1:
                remedy = f"Any choice is asked for next: join it on with a comma, as in '{_CHAINS[verb]}'."
                return Reason(f"That action is written '{verb} CARD'", "O9.1", remedy)
            return reason
        if words in (["left"], ["right"]) and named(game.state.characters, verb):
            remedy = f"On the command line the word comes twice: move move {move}"
            return Reason(f"A step is written 'move {move}'", "O9.1", remedy)
        return Reason(f"{quote(verb)} is not an action", "O9.1", f"Use {listed([*_ACTIONS, 'end'], 'or')}.")


def _end(game: "Oz", seat: int) -> None:
    state = game.state
    game.say("ended", seat, "O3.2", "{who} ends the turn" + (", losing {sp} SP" if state.sp else ""), sp=state.sp)
    state.sp, state.spending = 0, False
    if (excess := len(state.hands[seat - 1]) - HAND_LIMIT) > 0:
        game.push(Discard(seat, excess))
