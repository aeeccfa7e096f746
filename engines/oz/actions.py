"""The actions of a turn (section 4)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from . import changes
from .choices import ChooseBearer, ChooseHost, Discard, Question
from .pack import MOVEMENT
from .state import DRAW_COST, GOAL, HAND_LIMIT, LOCATIONS, MOST_ACTIONS, REPLACE_COST, TITLE, Run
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
    from .game import Oz

_PLACES = {seat: [f"at {at}" for at in sorted([TITLE[seat], *LOCATIONS])] for seat in (1, 2)}
_REPLACE = [f"replace {at}" for at in range(7)]


class Act(Question):
    def prompt(self, game: "Oz") -> str:
        return f"Round {game.state.round}: {game.state.sp} SP to spend"

    def forms(self, game: "Oz") -> Sequence[str]:
        return ["play CARD", "move CARD left", "move CARD right", "draw", "replace N", "equip CARD", "use CARD", "end"]

    def moves(self, game: "Oz", seat: int) -> Sequence[str]:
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
        restraints = None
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
            if sp and face.vitality:
                if restraints is None:
                    restraints = statics(game, MOVEMENT)
                cost, left, right = ways(game, piece, restraints)
                if left and cost <= sp:
                    moves.append(f"move {piece.id} left")
                if right and cost <= sp:
                    moves.append(f"move {piece.id} right")
        if sp >= DRAW_COST and (state.library or state.archive):
            moves.append("draw")
        if sp >= REPLACE_COST and state.folio:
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
        _ACTIONS[verb](game, seat, rest)
        game.resolve_queue()


def _end(game: "Oz", seat: int) -> None:
    state = game.state
    game.say("ended", seat, "O3.2", "{who} ends the turn" + (", losing {sp} SP" if state.sp else ""), sp=state.sp)
    state.sp, state.spending = 0, False
    if (excess := len(state.hands[seat - 1]) - HAND_LIMIT) > 0:
        game.push(Discard(seat, excess))


def _play(game: "Oz", seat: int, card: str) -> None:
    state, face = game.state, game.faces[card]
    state.sp -= face.cost
    changes.take_from_hand(game, seat, card)
    game.say("played", seat, "O4.1", "{who} plays {card} for {cost} SP", card=card, cost=face.cost)
    if face.prime:
        changes.enter(game, card, seat, TITLE[seat])
        return
    state.playing = card
    if face.kind == "event":
        state.queue.append(Run(card, 0, seat))
    else:
        game.push(ChooseHost(seat) if face.kind == "effect" else ChoosePlace(seat))


def _move(game: "Oz", seat: int, words: str) -> None:
    card, _, direction = words.partition(" ")
    character = named(game.state.characters, card)
    assert character
    cost, at = ways(game, character)[0], character.at + (1 if direction == "right" else -1)
    game.state.sp -= cost
    game.say("moved", seat, "O4.8", "{piece} steps to {at} for {cost} SP", piece=character, at=at, cost=cost)
    if at == GOAL[seat]:
        game.say("finished", seat, "O6.2", "{who} has finished: the game ends with this round")
        changes.finish(game, character, at)
    else:
        changes.arrive(game, character, at, seat)


def _draw(game: "Oz", seat: int, _: str) -> None:
    game.state.sp -= DRAW_COST
    drawn = changes.draw(game, seat, 1)
    game.say("drew", seat, "O4.9", "{who} draws a card", "{who} draws {cards}", True, cards=drawn)


def _replace(game: "Oz", seat: int, position: str) -> None:
    game.state.sp -= REPLACE_COST
    location = game.state.locations[int(position) - 1]
    game.say("replaced", seat, "O4.10", "{who} puts {card} under the Folio", card=location.id)
    changes.replace(game, location, seat)


def _equip(game: "Oz", seat: int, card: str) -> None:
    item = named(game.state.objects, card)
    assert item
    game.push(ChooseBearer(seat, item.serial))


def _use(game: "Oz", seat: int, card: str) -> None:
    piece, use = named(cards_in_play(game.state), card), game.faces[card].use
    assert piece
    assert use
    game.state.sp -= use.cost
    game.state.used.append(piece.serial)
    game.say("used", seat, "O4.12", "{who} uses {card} for {cost} SP", card=card, cost=use.cost)
    changes.trigger(game, piece, "use", seat)


_ACTIONS = {"play": _play, "move": _move, "draw": _draw, "replace": _replace, "equip": _equip, "use": _use}


class ChoosePlace(Question):
    """For the minor or Object being played (O4.4)."""

    def prompt(self, game: "Oz") -> str:
        return f"Choose a position for {game.faces[game.card_being_played].name}"

    def forms(self, game: "Oz") -> Sequence[str]:
        return ["at N"]

    def moves(self, game: "Oz", seat: int) -> Sequence[str]:
        return _PLACES[seat]

    def apply(self, game: "Oz", seat: int, move: str) -> None:
        card, at = game.card_being_played, int(move[-1])
        game.state.playing = None
        game.say("placed", seat, "O4.4", "{who} puts {card} on {at}", card=card, at=at)
        changes.enter(game, card, seat, at)
        game.resolve_queue()
