"""Cards coming into and leaving hands, and who has seen them (E2.3, E3.7, E10.1)."""

from bisect import insort
from typing import TYPE_CHECKING

from ...words import counted
from ..state import EVERYBODY, Sighting, State
from ..words.phrases import card_names

if TYPE_CHECKING:
    from ..game import ElephantRally


def draw(game: "ElephantRally", seat: int) -> None:
    """Fill a hand."""
    state = game.state
    hand = state.hands[seat - 1]
    drawn = []
    for _ in range(game.pack.hand_size - len(hand)):
        if not state.draw_pile:
            state.draw_pile, state.discards = sorted(state.discards), []
            game.chance.shuffle(state.draw_pile)
            game.tell("reshuffled", None, "E3.7", "The discards are shuffled to make a new draw pile")
        drawn.append(game.chance.draw(state.draw_pile))
    hand += drawn
    hand.sort()
    if drawn and game.events is not None:
        facts = {"count": counted(len(drawn), "card"), "cards": card_names(game.pack, *sorted(drawn))}
        public, private = "{who} draws {count}", "{who} draws {cards}"
        game.tell("drew", seat, "E3.6", public, private=private, insiders=(), reveals=True, **facts)
        game.cite("E10.1")


def give_up(state: State, seat: int, card: str) -> None:
    """A card leaves a hand face up. Whoever knew of such a card there must take this for it."""
    state.hands[seat - 1].remove(card)
    if state.sightings:
        witnesses = {each.witness for each in state.sightings if each.holder == seat and each.card == card}
        for witness in {EVERYBODY} & witnesses or witnesses:
            state.sightings.remove(Sighting(card, seat, witness))


def gain(state: State, seat: int, card: str, witness: int) -> None:
    insort(state.hands[seat - 1], card)
    state.sightings.append(Sighting(card, seat, witness))


def steal(state: State, thief: int, victim: int, card: str) -> None:
    """Onlookers do not see which card went, so they are no longer sure of any in the victim's hand."""
    still_known = known(state, victim, thief)
    if card in still_known:
        still_known.remove(card)
    state.sightings = [each for each in state.sightings if each.holder != victim]
    state.sightings += [Sighting(each, victim, thief) for each in still_known]
    state.hands[victim - 1].remove(card)
    gain(state, thief, card, victim)


def known(state: State, holder: int, viewer: int | None) -> list[str]:
    return sorted(s.card for s in state.sightings if s.holder == holder and s.witness in (EVERYBODY, viewer))
