"""Dealing afresh what a seat cannot know (K14.2)."""

from typing import TYPE_CHECKING

from ..seats import RIVAL
from ..words import without

if TYPE_CHECKING:
    from .game import KingCharles


def deal_unseen(game: "KingCharles", seat: int) -> None:
    _deal_brigades(game, RIVAL[seat])
    _deal_cards(game, RIVAL[seat])


def _deal_brigades(game: "KingCharles", owner: int) -> None:
    """Shuffle a side's types among its stacks, waiting groups and pool, leaving those that battles have shown."""
    side = game.side(owner)
    parties = [side.stacks[area] for area in sorted(side.stacks)] + [group.party for group in side.waiting]
    unseen = [kind for kind, number in side.pool.items() for _ in range(number)]
    unseen += [kind for party in parties for kind in without(party.brigades, party.seen)]
    unseen.sort()
    game.chance.shuffle(unseen)
    for party in parties:
        party.brigades = sorted(party.seen + [unseen.pop() for _ in party.brigades[len(party.seen) :]])
    side.pool = {kind: unseen.count(kind) for kind in side.pool}
    force = game.state.force
    if force and force.seat == owner:
        party = force.party
        unseen = without(side.stacks[force.area].brigades, party.seen + force.seen_behind)
        game.chance.shuffle(unseen)
        party.brigades = sorted(party.seen + unseen[: len(party.brigades) - len(party.seen)])
        force.taken, force.dropped = [], []


def _deal_cards(game: "KingCharles", owner: int) -> None:
    """Shuffle a side's unseen hand with the pile, and choose again which unseen alternative cards are in use."""
    state, pack, side, chance = game.state, game.pack, game.side(owner), game.chance
    cards, era = pack.card[owner], pack.turns[state.turn - 1].era
    mandatory = pack.mandatory[era]
    # An unseen mandatory card is no secret: it is in the pile until its deal, and then in this hand (K2.5).
    known = [card for card in side.hand if card in side.shown or card in pack.core[owner] or card == mandatory]
    undealt = mandatory in state.pile
    unseen = [card for card in without(side.hand, known) + state.pile if card != mandatory]
    ordinary = sorted(card for card in unseen if cards[card].deck != "alt")
    alternatives = sorted(state.alternatives + [card for card in unseen if cards[card].deck == "alt"])
    chance.shuffle(alternatives)
    in_use = len(unseen) - len(ordinary)
    unseen, state.alternatives = ordinary + alternatives[:in_use], alternatives[in_use:]
    chance.shuffle(unseen)
    # Before an era's first deal, a card in hand was kept from the era before.
    held = [card for card in unseen if not undealt or cards[card].deck != era][: len(side.hand) - len(known)]
    side.hand, state.pile = sorted(known + held), without(unseen, held)
    if undealt:
        state.pile.insert(len(state.pile) - chance.below(2 * pack.numbers.deal), mandatory)
