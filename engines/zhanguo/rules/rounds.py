"""Rounds and turns (section 4)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...events import Named
from ...steps import Automatic, Reason
from ...words import quote, spaced
from ..state import ACTIONS, ROUNDS, TURNS
from .choices import ZhanguoChoice, unknown_refusal
from .court import action_refusal, explain_court, go_to_court, open_actions
from .mausoleum import SoldierStep
from .rewards import Settle
from .scoring import SUBTOTAL_RULES, subtotals, totals
from .unify import explain_unify, open_regions, unify, unify_refusal

if TYPE_CHECKING:
    from ..game import Zhanguo


class BeginRound(Automatic["Zhanguo"]):
    def run(self, game: "Zhanguo") -> None:
        state = game.state
        if state.round:
            game.cite("Z11.4")
            state.first = state.last_claimer or state.first % len(state.players) + 1
        state.round += 1
        state.turns = state.settled = state.last_claimer = 0
        game.tell("began-round", state.first, "Z4.3", "Round {round} begins; {who} plays first", round=state.round)
        for seat in state.turn_order():
            player = state.players[seat - 1]
            player.dealt = []
            player.hand = sorted([game.chance.draw(deck) for deck in state.decks for _ in range(2)])
            if game.events is not None:
                game.cite("Z14.1")
                private = None if seat == game.li_si else "{who} draws {cards}"
                cards = Named(spaced(player.hand), player.hand)
                game.tell("drew", seat, "Z4.1", "{who} draws 6 cards", private=private, reveals=True, cards=cards)
        if state.li_si:
            from .li_si import shuffle_piles

            game.cite("Z13.4")
            state.li_si.shown = []
            shuffle_piles(game, state.li_si)
        game.push(NextTurn())


class NextTurn(Automatic["Zhanguo"]):
    def run(self, game: "Zhanguo") -> None:
        state = game.state
        count = len(state.players)
        if state.turns == TURNS * count:
            game.cite("Z1.3", "Z11.1")
            game.push(Settle(0), Settle(1), Settle(2), BeginRound() if state.round < ROUNDS else FinalScoring())
            return
        seat = (state.first - 1 + state.turns) % count + 1
        state.turns += 1
        if state.li_si and seat == game.li_si:
            from .li_si import take_turn

            take_turn(game, state.li_si)
            game.push(self)
        else:
            game.push(PlayCard(seat), SoldierStep(seat), self)  # Z4.4


class PlayCard(ZhanguoChoice):
    all_forms = ("unify CARD REGION", "court CARD ACTION")
    rule = "Z4.2"

    def prompt(self, game: "Zhanguo") -> str:
        state = game.state
        return f"Round {state.round}, turn {(state.turns - 1) // len(state.players) + 1} of {TURNS}: play a card"

    def moves(self, game: "Zhanguo", seat: int) -> Sequence[str]:
        player = game.state.players[seat - 1]
        regions, actions = open_regions(game, player), open_actions(game, player)
        cards = list(map(str, player.hand))
        moves = [f"unify {card} {name}" for card in cards for name in regions]
        moves += [f"court {card} {action}" for card in cards for action in actions]
        return moves

    def apply(self, game: "Zhanguo", seat: int, move: str) -> None:
        verb, number, target = move.split()
        card = int(number)
        game.state.players[seat - 1].hand.remove(card)
        if game.events is not None:
            game.cite("Z1.4", "Z4.2")
        if verb == "unify":
            unify(game, seat, card, game.regions.index(target))
        else:
            go_to_court(game, seat, card, target)

    def explain(self, game: "Zhanguo", seat: int, move: str) -> str:
        player, (verb, card, target) = game.state.players[seat - 1], move.split()
        if verb == "unify":
            return explain_unify(game, player, int(card), game.regions.index(target))
        return explain_court(game, player, int(card), target)

    def word_refusal(self, game: "Zhanguo", seat: int, slot: str, word: str) -> Reason | None:
        if slot == "CARD":
            return unknown_refusal(word, game.state.players[seat - 1].hand, "in your hand", self.rule)
        if slot == "ACTION":
            return unknown_refusal(word, ACTIONS, "a Court action", "Z7.1")
        return super().word_refusal(game, seat, slot, word)

    def refusal(self, game: "Zhanguo", seat: int, move: str) -> Reason | None:
        player, (verb, _, target) = game.state.players[seat - 1], move.split()
        if verb == "unify":
            return unify_refusal(game, player, game.regions.index(target))
        return action_refusal(game, player, target)

    def misfit(self, game: "Zhanguo", seat: int, move: str) -> Reason | None:
        verb, *words = move.split()
        if verb in ACTIONS:
            return Reason(f"{verb} is a Court action, and needs a card", "Z7.1", f"Play court CARD {verb}.")
        if verb == "pass":
            return Reason("a turn cannot be passed", "Z14.4", "court CARD elixir is always legal.")
        if verb == "court" and len(words) > 2 and words[1] in ACTIONS and words[1] != "elixir":
            chain = quote(f"court {words[0]} {words[1]}, {spaced(words[1:])}")
            return Reason("naming an action and carrying it out are two moves", "Z14.5", f"Join them: {chain}.")
        return None


class FinalScoring(Automatic["Zhanguo"]):
    def run(self, game: "Zhanguo") -> None:
        game.finish()
        if game.events is None:
            return
        text = (
            "{who} ends on {total}: {play} in play, {governors} for governors, {elixir} for the elixir, "
            "{mausoleum} for mausoleum lines, {walls} for walls and {entrance} at the entrance"
        )
        for seat in range(1, len(game.names) + 1):
            parts = subtotals(game, seat)
            game.tell("final-score", seat, "Z12.1", text, total=sum(parts), **parts._asdict())
            game.cite(*[rule for part, rules in zip(parts, SUBTOTAL_RULES, strict=True) if part for rule in rules])
        points = totals(game)
        game.cite("Z1.1" if points.count(max(points)) == 1 else "Z13.10" if game.li_si else "Z12.8")
