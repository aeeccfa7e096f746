"""The Campaign phase: who starts, and the playing of cards (K3.7, K3.8, K4)."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...steps import Automatic, Reason
from ...words import counted, listed
from ..pack import SIDES, TITLES, Card
from ..words.cards import card_names, card_text
from .activation import Activate, able_generals, ready_generals
from .choices import KingCharlesChoice
from .decks import condition_refusal, spend
from .effects import Resolve, is_futile
from .politics import ChooseNotable, Politics, markable, raiders
from .recruitment import Recruit, can_recruit
from .sieges import Bombard, invested
from .terms import strategy

if TYPE_CHECKING:
    from ..game import KingCharles


WARLIKE = ("activate", "siege", "betray", "desert")  # K4.9
OPERATIONS = ("ops", "core")  # the kinds of card that activate
# Each with the test of whether it has a target.
COMMON_USES: dict[str, Callable[["KingCharles", int], bool]] = {
    "politics": lambda game, seat: any(markable(game, seat)),
    "raid": lambda game, seat: any(raiders(game, seat)),
    "recruit": can_recruit,
    "bombard": lambda game, seat: "war" in game.state.flags and bool(invested(game, seat)),
    "nothing": lambda game, seat: True,
}
USES = {
    "event": "as an event",
    "activate": "to activate a general",
    "politics": "for politics",
    "raid": "for a raid",
    "recruit": "to recruit",
    "bombard": "to bombard",
    "nothing": "for nothing",
}


class First(KingCharlesChoice):
    all_forms = ("first royalist", "first parliament")
    rule = "K3.7"

    def prompt(self, game: "KingCharles") -> str:
        return "Choose who plays the first card of the campaign"

    def moves(self, game: "KingCharles", seat: int) -> Sequence[str]:
        return self.all_forms

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        first = SIDES.index(move.split()[1])
        game.tell("first", seat, "K3.7", "{who} decides that {side} starts", side=TITLES[first])
        game.push(Play(first))

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        return f"{TITLES[SIDES.index(move.split()[1])]} plays the first card"

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        return None


def pass_refusal(game: "KingCharles", seat: int) -> Reason | None:
    hand, cards, most = game.side(seat).hand, game.pack.card[seat], game.pack.numbers.aces
    if len(hand) <= most and all(cards[id].kind not in ("core", "mandatory") for id in hand):
        return None
    return Reason(
        f"You may pass only with at most {counted(most, 'card')} in hand, and no core or mandatory one", "K3.8"
    )


def war_refusal(game: "KingCharles") -> Reason | None:
    if "war" in game.state.flags:
        return None
    opening = game.pack.mandatory[game.pack.turns[0].era]
    return Reason("War has not been declared yet", "K4.9", f"Nobody marches or fights until {opening} is played.")


def event_refusal(game: "KingCharles", seat: int, card: Card) -> Reason | None:
    if card.kind == "combat":
        return Reason(f"{card.id} is a combat card: outside a battle it is only 1 operation point", "K4.8")
    if card.kind != "event":
        return Reason(f"{card.id} is an operations card, not an event", "K4.1")
    if card.side not in (SIDES[seat], "either"):
        return Reason(f"{card.id} is the enemy's event, and to you only 1 operation point", "K4.3")
    if (peace := war_refusal(game)) and any(effect.do in WARLIKE for effect in card.effects):
        return peace
    return condition_refusal(game, seat, card)


def activation_refusal(game: "KingCharles", seat: int, card: Card) -> Reason | None:
    if card.kind not in OPERATIONS:
        return Reason(f"Only an operations card activates a general, and {card.id} is not one", "K4.8")
    if best_strategy(game, seat) <= (card.value or 1):
        return None
    cause = f"{card.id} is too weak: no general of yours is ready with strategy {card.value} or less"
    return war_refusal(game) or Reason(cause, "K7.2")


def use_refusal(game: "KingCharles", seat: int, use: str) -> Reason | None:
    """K4.8, for the uses that are open to any card but a mandatory one."""
    if COMMON_USES[use](game, seat):
        return None
    match use:
        case "politics":
            return Reason("There is no town that you could mark", "K5.2")
        case "raid":
            return Reason("None of your notables can raid now", "K5.5")
        case "recruit":
            return Reason("No recruitment area of yours can raise a brigade from your pool", "K6.2")
    needs = listed(map(str, game.pack.numbers.investment), "or")
    cause = f"You invest no fortress: that takes a general and {needs} brigades, by its size"
    return war_refusal(game) or Reason(cause, "K11.3")


def best_strategy(game: "KingCharles", seat: int) -> int:
    """The least value that would activate somebody; 4 if none would."""
    if "war" not in game.state.flags:
        return 4
    best = 4
    for general, area in ready_generals(game, seat):
        best = min(best, strategy(game, general, area))
        if best == 1:
            break
    return best


class Play(KingCharlesChoice):
    after_pass: bool = False

    all_forms = ("play CARD USE", "pass")
    rule = "K4.8"

    def forms(self, game: "KingCharles") -> Sequence[str]:
        # Everybody sees the forms, so they go by the hand's size and its core cards alone.
        hand, pack = game.side(self.seat).hand, game.pack
        must_play = len(hand) > pack.numbers.aces or any(card in hand for card in pack.core[self.seat])
        return self.all_forms[:1] if must_play else self.all_forms

    def prompt(self, game: "KingCharles") -> str:
        last = "; a pass would end the campaign" * self.after_pass
        return f"Turn {game.state.turn}: play a card (uses: {', '.join(USES)}){last}"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        hand, cards = game.side(seat).hand, game.pack.card[seat]
        if not hand:
            return ["pass"]
        uses = [use for use, is_open in COMMON_USES.items() if is_open(game, seat)]
        least, moves = best_strategy(game, seat), []
        for id in hand:
            card, play = cards[id], f"play {id} "
            if card.kind == "mandatory":
                moves.append(play + "event")
                continue
            if card.kind in OPERATIONS:
                if least <= (card.value or 1):  # `activation_refusal`, worked out once for the hand
                    moves.append(play + "activate")
            elif not event_refusal(game, seat, card):
                moves.append(play + "event")
            moves += [play + use for use in uses]
        return moves + ["pass"] * (not pass_refusal(game, seat))

    def skipped(self, game: "KingCharles", moves: Sequence[str]) -> bool:
        return moves[0] == "pass"

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        if move == "pass":
            game.tell("passed", seat, "K3.8", "{who} passes")
            if not self.after_pass:
                game.push(Play(RIVAL[seat], after_pass=True))
            return
        _, id, use = move.split()
        card = game.pack.card[seat][id]
        value = card.value or 1
        spend(game, seat, id)
        if game.events is not None:
            name = card_names(game.pack, seat, id)
            game.tell("played", seat, "K4.8", "{who} plays {card} {use}", card=name, use=USES[use])
        if game.cited is not None:
            _cite_play(game, seat, card, use)
        game.push(CardDone(RIVAL[seat]))
        if use == "event":
            game.push(Resolve(SIDES.index(card.side) if card.side in SIDES else seat, id, 0))
        elif use == "activate":
            game.push(Activate(seat, value))
        elif use == "politics":
            game.push(Politics(seat, value))
        elif use == "raid":
            game.push(ChooseNotable(seat))
        elif use == "recruit":
            game.push(Recruit(seat, game.pack.recruits(value), True))
        elif use == "bombard":
            game.push(Bombard(seat, value))

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        if move == "pass":
            return "keep your hand; two passes running end the campaign"
        _, id, use = move.split()
        return _explain_use(game, seat, game.pack.card[seat][id], use)

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        if move == "pass":
            return pass_refusal(game, seat)
        _, id, use = move.split()
        card = game.pack.card[seat][id]
        if reason := self.unknown("USE", use, USES):
            return reason
        if card.kind == "mandatory":
            return None if use == "event" else Reason(f"{id} is mandatory, and can only be played as an event", "K4.8")
        if use == "event":
            return event_refusal(game, seat, card)
        return activation_refusal(game, seat, card) if use == "activate" else use_refusal(game, seat, use)


def _cite_play(game: "KingCharles", seat: int, card: Card, use: str) -> None:
    if card.kind == "mandatory":
        game.cite("K4.7")
        game.cite_default("K16.8")
    elif use == "event":
        game.cite("K4.1")
        game.cite_default("K16.9" if card.side != "either" else "K16.10" if card.deck == "alt" else "K16.7")
    elif use != "nothing":
        game.cite("K4.1", "K4.4")
        if card.side == SIDES[RIVAL[seat]]:
            game.cite("K4.3")


def _explain_use(game: "KingCharles", seat: int, card: Card, use: str) -> str:
    value = card.value or 1
    match use:
        case "event":
            if card.side == SIDES[RIVAL[seat]]:
                return f"{card_text(game.pack, card)} (for {TITLES[RIVAL[seat]]})"
            return card_text(game.pack, card) + " (nothing would come of it now)" * is_futile(game, seat, card)
        case "activate":
            cap = game.pack.numbers.card_caps[value - 1]
            most = f" with up to {counted(cap, 'brigade')}" if cap else ""
            return f"move {listed(able_generals(game, seat, value), 'or')}{most}"
        case "politics":
            return f"mark up to {counted(value, 'town')}"
        case "raid":
            return f"take a town near {listed(raiders(game, seat), 'or')}"
        case "recruit":
            return f"raise up to {counted(game.pack.recruits(value), 'brigade')}"
        case "bombard":
            return f"bombard {listed(invested(game, seat), 'or')} at +{value - 1}"
    return "throw the card away"


class CardDone(Automatic["KingCharles"]):
    next_seat: int

    def run(self, game: "KingCharles") -> None:
        game.state.led.clear()
        game.push(Play(self.next_seat))
