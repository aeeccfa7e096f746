"""The pile and the hands (K2.5, K3.6, K4.11), and the conditions printed on cards (K15.3, K15.4)."""

from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import listed
from ..pack import ERAS, SEATS, Card, Effect
from ..words.cards import card_names, condition_words
from .terms import whereabouts

if TYPE_CHECKING:
    from ..game import KingCharles


def open_deck(game: "KingCharles", era: str) -> None:
    state, pack = game.state, game.pack
    extra, mandatory = pack.numbers.alt_split[ERAS.index(era)], pack.mandatory[era]
    game.chance.favour(state.alternatives)
    pile = sorted(state.pile + state.alternatives[:extra] + [card for card in pack.deck[era] if card != mandatory])
    del state.alternatives[:extra]
    if extra:
        game.cite("K2.1", "K2.4")
    game.chance.shuffle(pile)
    cut = len(pile) - (2 * pack.numbers.deal - 1)
    top = sorted([*pile[cut:], mandatory])
    game.chance.shuffle(top)
    state.pile = pile[:cut] + top
    game.cite("K1.5", "K2.6")
    game.cite_default("K16.7")
    game.tell("deck-opened", None, "K2.5", "The {era} deck is shuffled into the pile", era=era)


def deal(game: "KingCharles") -> None:
    pack, pile = game.pack, game.state.pile
    dealt = [game.chance.draw(pile) for _ in range(2 * pack.numbers.deal - 1)]
    mandatory = pack.mandatory[pack.turns[game.state.turn - 1].era]
    if mandatory in pile:  # K2.5, however many staged cards have come before it
        pile.remove(mandatory)
        dealt.append(game.chance.draw([mandatory]))
    else:
        dealt.append(game.chance.draw(pile))
    for seat in SEATS:
        side, cards = game.side(seat), dealt[seat - 1 :: 2]
        if side.hand:
            game.cite("K4.6", "K4.10")
        side.hand = sorted(side.hand + cards + pack.core[seat])
        if game.events is not None:
            game.cite("K4.2", "K14.2")
            game.tell(
                "dealt",
                seat,
                "K3.6",
                "{who} is dealt {number} cards",
                private="{who} is dealt {cards}",
                reveals=True,
                number=len(cards),
                cards=card_names(pack, seat, *sorted(cards)),
            )


def spare_cards(game: "KingCharles") -> int:
    """How many bonus draws the pile can bear."""
    turns, now = game.pack.turns, game.state.turn
    deals = sum(turn.era == turns[now - 1].era for turn in turns[now:])
    return len(game.state.pile) - deals * 2 * game.pack.numbers.deal


def bonus_draw(game: "KingCharles", seat: int) -> None:
    if spare_cards(game) <= 0:
        game.tell("drew", seat, "K4.11", "The pile has no card to spare for {who}")
        return
    card = game.chance.draw(game.state.pile)
    game.side(seat).hand = sorted([*game.side(seat).hand, card])
    name = card_names(game.pack, seat, card)
    game.tell("drew", seat, "K4.11", "{who} draws a card", private="{who} draws {card}", reveals=True, card=name)


def spend(game: "KingCharles", seat: int, card: str) -> None:
    side = game.side(seat)
    side.hand.remove(card)
    if card in side.shown:
        side.shown.remove(card)
    if card not in game.pack.core[seat]:
        game.cite("K4.5")
        game.state.discards.append(card)


def condition_refusal(game: "KingCharles", seat: int, card: Card) -> Reason | None:
    unmet = [condition_words(condition) for condition in card.requires if not holds(game, seat, condition)]
    return Reason(f"{card.id} can be played only {listed(unmet)}", "K15.4") if unmet else None


def holds(game: "KingCharles", seat: int, condition: str) -> bool:
    word, *rest = condition.split()
    if word in ("flag", "noflag"):
        return (rest[0] in game.state.flags) == (word == "flag")
    if word == "present":
        return whereabouts(game, rest[0]) is not None
    if word == "at":
        area = game.pack.area[game.force.area]
        return "any" in rest or area.id in rest or area.region in rest
    return (game.force.seat == seat) == (word == "attacking")


def happens(game: "KingCharles", seat: int, effect: Effect) -> bool:
    """An effect's `unless`, and then its `roll`."""
    if effect.unless in game.state.flags:
        game.cite("K15.3")
        return False
    if effect.roll is None:
        return True
    die = game.chance.roll()
    text = "{who} rolls {die}, needing {needed}" + ("" if die >= effect.roll else ": nothing comes of it")
    game.tell("rolled", seat, "K15.3", text, die=die, needed=effect.roll)
    return die >= effect.roll
