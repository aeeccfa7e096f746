"""What must hold of every position (K17)."""

from collections import Counter
from typing import TYPE_CHECKING

from ..errors import ensure
from ..seats import RIVAL
from .pack import ERAS, SEATS, SIDES
from .rules.campaign import Play, pass_refusal
from .rules.force import limit
from .rules.sieges import resistance
from .rules.terms import brigades_at, is_fortress, is_fortress_of, is_inside, whereabouts

if TYPE_CHECKING:
    from .game import KingCharles


def check_invariants(game: "KingCharles") -> None:
    state = game.state
    for seat in SEATS:
        _pieces(game, seat)
    _cards(game)
    if state.ending:
        ensure(state.winner in SEATS and not game.steps, "K17.7", "the game ended without one winner")
        return
    ensure(game.to_act and state.turn <= len(game.pack.turns), "K17.7", "the game did not end properly")
    if isinstance(game.decision, Play):
        _settled(game)
    if state.phase == "desertion":
        ensure(not any(pass_refusal(game, seat) for seat in SEATS), "K17.6", "too much was kept in hand")
        era = game.pack.turns[state.turn - 1].era
        ensure(game.pack.mandatory[era] in state.discards, "K17.6", "the mandatory card was not played")
    if force := state.force:
        party = force.party
        ensure("war" in state.flags, "K17.6", "a force moves before the war")
        ensure(len(party.brigades) <= limit(game, party.generals, force.value), "K17.7", "a force is over its limit")
        ensure(force.spent <= game.pack.allowance(force.largest), "K17.7", "a force has overspent")
        local = game.stacks(force.seat)[force.area]
        ensure(Counter(party.brigades) <= Counter(local.brigades), "K7.10", "a force is not part of its stack")


def _pieces(game: "KingCharles", seat: int) -> None:
    side, pack = game.side(seat), game.pack
    parties = [*side.stacks.values(), *(group.party for group in side.waiting)]
    placed = [kind for party in parties for kind in party.brigades]
    for kind, brigade in pack.brigade[seat].items():
        zones = (placed.count(kind), side.pool[kind], side.reserve[kind], side.dead[kind])
        ensure(sum(zones) == brigade.count and min(zones) >= 0, "K17.1", f"{kind} brigades appeared or vanished")
        ensure(side.reserve[kind] <= brigade.reserve, "K17.1", "the reserve rose")
    generals = [general for party in parties for general in party.generals]
    ensure(all(pack.general[general].side == SIDES[seat] for general in generals), "K17.1", "a general changed sides")
    generals += game.state.out
    ensure(len(set(generals)) == len(generals), "K17.1", "a general is in two places")
    for party in parties:
        ensure(party.generals or party.brigades, "K1.12", "a stack is empty")
        shown = all(party.seen.count(kind) <= party.brigades.count(kind) for kind in party.seen)
        ensure(shown, "K14.3", "a brigade that was seen is not there")


def _cards(game: "KingCharles") -> None:
    state, pack = game.state, game.pack
    opened = {turn.era for turn in pack.turns[: state.turn]}
    held = [card for seat in SEATS for card in game.side(seat).hand if card not in pack.core[seat]]
    expected = [card for deck in (*opened, "alt") for card in pack.deck[deck]]
    found = state.pile + state.discards + state.alternatives + held
    ensure(sorted(found) == sorted(expected), "K17.2", "a card appeared, vanished or came before its era")
    in_use = sum(pack.numbers.alt_split[ERAS.index(era)] for era in opened)
    ensure(len(pack.deck["alt"]) - len(state.alternatives) == in_use, "K2.4", "the wrong number of alternative cards")


def _settled(game: "KingCharles") -> None:
    state, pack = game.state, game.pack
    ensure(whereabouts(game, pack.king), "K17.3", "the King is not on the map")
    for seat in SEATS:
        for area, stack in game.stacks(seat).items():
            ensure(stack.brigades or not is_fortress_of(game, RIVAL[seat], area), "K17.3", f"a lone general at {area}")
            if area in game.stacks(RIVAL[seat]):
                owner = state.control[area]
                ensure(is_fortress(game, area) and is_inside(game, owner, area), "K17.3", f"both sides at {area}")
                ensure(brigades_at(game, owner, area) <= pack.fortresses[area] + 1, "K17.3", f"{area} is overfull")
    for area, points in state.siege_points.items():
        besieged = is_inside(game, state.control[area], area)
        ensure(besieged and points < resistance(game, area), "K17.4", f"the siege of {area} should have ended")
    for area in pack.fortresses:
        ensure(state.control[area] or not pack.area[area].control, "K17.4", f"{area} became neutral")
