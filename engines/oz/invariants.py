"""What holds at every decision and at the end (section 12)."""

from typing import TYPE_CHECKING

from ..errors import ensure
from .rules.settling import spent_characters
from .rules.storyline import cards_in_play, find, primes, totals
from .state import FRANK, GOAL, LAST_ROUND, LOCATIONS, MOST_CARRIED

if TYPE_CHECKING:
    from .game import Oz


def check_invariants(game: "Oz") -> None:
    state, faces, pieces = game.state, game.faces, cards_in_play(game.state)
    held = state.hands[0] + state.hands[1]
    cards = [*state.library, *state.archive, *held, *(piece.id for piece in pieces), *filter(None, [state.playing])]
    ensure(sorted(cards) == sorted(game.pack.library), "I1", "a card appeared or vanished")
    places = state.folio + [location.id for location in state.locations]
    ensure(sorted(places) == sorted(each.id for each in game.pack.locations), "I1", "a Location appeared or vanished")
    ensure([location.at for location in state.locations] == list(LOCATIONS), "I1", "the Locations are out of line")
    ensure(set(state.known) <= set(held), "I1", "a card is known to be in a hand, but is not")
    ensure(min(state.sp, *state.banks) >= 0, "I3", "SP are negative")
    for piece in pieces:
        ensure(piece.at not in LOCATIONS or state.locations[piece.at - 1].working, "I2", f"{piece.id} is face down")
        face, host = faces[piece.id], find(state, piece.host)
        if piece.host or face.kind == "effect":
            ensure(host and host.at == piece.at, "I3", f"{piece.id} is not with its host")
        if face.kind == "object":
            ensure(not host or host.side == piece.side, "I3", f"{piece.id} is not on its bearer's side")
            ensure(piece.working == bool(host or not face.host), "I3", f"{piece.id} is neither loose nor carried")
    for piece in state.characters:
        face = faces[piece.id]
        ensure(0 <= piece.wounds < face.vitality, "I3", f"{piece.id} has {piece.wounds} wounds")
        ensure(sum(item.host == piece.serial for item in state.objects) <= MOST_CARRIED, "I3", "too many Objects")
        allowed = piece.at != GOAL[piece.side] or (face.prime and piece.side in state.finished)
        ensure(allowed and 0 <= piece.at <= 7, "I4", f"{piece.id} stands on {piece.at}")
    ensure(game.over or not spent_characters(game), "I3", "a Character is in play with Vitality 0")
    for side in (1, 2):
        ensure(len({faces[prime.id].standing for prime in primes(game, side)}) < 2, "I4", "Primes differ in standing")
    if game.solo:
        ensure(primes(game, FRANK), "I5", "Frank has no Prime")
        ensure(not (state.hands[1] or state.banks[1] or state.returned), "I5", "Frank has a hand or SP")
        ensure(all(effect.side != FRANK for effect in state.effects), "I5", "Frank has an Effect")
        yours, his = totals(game)
        ensure(FRANK not in state.finished or his >= yours, "I5", "Frank ended a game that he lost")
    ensure(state.round <= LAST_ROUND, "I6", "the game has passed its last round")
    ensure(len(game.to_act) < 2, "I6", "both seats are to decide")
    for seat in game.to_act:
        moves = list(game.moves(seat))
        ensure(0 < len(moves) <= 200 and moves == sorted(set(moves)), "I6", "the legal moves are out of order")
