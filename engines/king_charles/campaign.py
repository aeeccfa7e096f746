"""The Campaign phase: who starts, and the playing of cards (K3.7, K3.8, K4)."""

from collections.abc import Sequence

from .asking import Ask, Run, War
from .decks import conditions_hold, spend
from .effects import Resolve
from .movement import Activate, ready_generals
from .pack import SIDES, TITLES, Card
from .politics import ChooseNotable, Politics, markable, raiders
from .recruitment import Recruit, levies
from .sieges import Bombard, invested
from .terms import strategy

WARLIKE = ("activate", "siege", "betray", "desert")  # K4.9
USES = {
    "event": "as an event",
    "activate": "to activate a general",
    "politics": "for politics",
    "raid": "for a raid",
    "recruit": "to recruit",
    "bombard": "to bombard",
    "nothing": "for nothing",
}


class First(Ask):
    shapes = ("first royalist", "first parliament")
    rule = "K3.7"

    def prompt(self, game: War) -> str:
        return "Choose who plays the first card of the campaign"

    def moves(self, game: War, seat: int) -> Sequence[str]:
        return self.shapes

    def apply(self, game: War, seat: int, move: str) -> None:
        first = SIDES.index(move.split()[1])
        game.tell("first", seat, "K3.7", "{who} decides that {side} starts", side=TITLES[first])
        game.push(Play(first))


def may_pass(game: War, seat: int) -> bool:
    hand, cards = game.side(seat).hand, game.pack.card[seat]
    return len(hand) <= game.pack.numbers.aces and all(cards[id].kind not in ("core", "mandatory") for id in hand)


def needs_war(game: War, card: Card) -> bool:
    return "war" not in game.state.flags and any(effect.do in WARLIKE for effect in card.effects)


def is_own_event(seat: int, card: Card) -> bool:
    return card.kind == "event" and card.side in (SIDES[seat], "either")


def common_uses(game: War, seat: int) -> list[str]:
    """K4.8: the uses open to any card but a mandatory one."""
    offered = (
        ("politics", any(markable(game, seat))),
        ("raid", any(raiders(game, seat))),
        ("recruit", any(levies(game, seat))),
        ("bombard", "war" in game.state.flags and invested(game, seat)),
        ("nothing", True),
    )
    return [use for use, possible in offered if possible]


def best_strategy(game: War, seat: int) -> int:
    """The least value that would activate somebody; 4 if none would."""
    if "war" not in game.state.flags:
        return 4
    return min([strategy(game, general, area) for general, area in ready_generals(game, seat)], default=4)


class Play(Ask):
    after_pass: bool = False

    shapes = ("play CARD USE", "pass")
    rule = "K4.8"

    def forms(self, game: War) -> Sequence[str]:
        # Everybody sees the forms, so they go by the hand's size and its core cards alone.
        hand, pack = game.side(self.seat).hand, game.pack
        must_play = len(hand) > pack.numbers.aces or any(card in hand for card in pack.core[self.seat])
        return self.shapes[:1] if must_play else self.shapes

    def prompt(self, game: War) -> str:
        last = "; a pass would end the campaign" * self.after_pass
        return f"Turn {game.state.turn}: play a card (uses: {', '.join(USES)}){last}"

    def moves(self, game: War, seat: int) -> list[str]:
        hand, cards = game.side(seat).hand, game.pack.card[seat]
        if not hand:
            return ["pass"]
        uses, least, moves = common_uses(game, seat), best_strategy(game, seat), []
        for id in hand:
            card, play = cards[id], f"play {id} "
            if card.kind == "mandatory":
                moves.append(play + "event")
                continue
            if card.kind in ("ops", "core"):
                if least <= (card.value or 1):
                    moves.append(play + "activate")
            elif is_own_event(seat, card) and not needs_war(game, card) and conditions_hold(game, seat, card):
                moves.append(play + "event")
            moves += [play + use for use in uses]
        return moves + ["pass"] * may_pass(game, seat)

    def skipped(self, game: War, moves: Sequence[str]) -> bool:
        return moves[0] == "pass"

    def apply(self, game: War, seat: int, move: str) -> None:
        if move == "pass":
            game.tell("passed", seat, "K3.8", "{who} passes")
            if not self.after_pass:
                game.push(Play(3 - seat, after_pass=True))
            return
        _, id, use = move.split()
        card = game.pack.card[seat][id]
        value = card.value or 1
        spend(game, seat, id)
        game.tell("played", seat, "K4.8", "{who} plays {id} {use}", id=id, use=USES[use])
        game.push(CardDone(3 - seat))
        if use == "event":
            game.push(Resolve(SIDES.index(card.side) if card.side in SIDES else seat, id, 0))
        elif use == "activate":
            game.push(Activate(seat, value))
        elif use == "politics":
            game.push(Politics(seat, value))
        elif use == "raid":
            game.push(ChooseNotable(seat))
        elif use == "recruit":
            game.push(Recruit(seat, 2 if value == 3 else 1, True))
        elif use == "bombard":
            game.push(Bombard(seat, value))


class CardDone(Run):
    next_seat: int

    def run(self, game: War) -> None:
        game.state.led.clear()
        game.push(Play(self.next_seat))
