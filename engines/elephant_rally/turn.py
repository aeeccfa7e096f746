"""Placing, and a turn from its first card to its last draw (sections 2 and 3)."""

from typing import TYPE_CHECKING

from ..steps import Automatic
from ..words import counted
from . import hands
from .course import name_of, space_of
from .decision import RallyChoice
from .pack import GREEN, MODES, PURPLE, YELLOW, Card
from .racing import race
from .tricks import first_decision, is_playable

if TYPE_CHECKING:
    from .game import ElephantRally


def waiting_modifier(game: "ElephantRally") -> Card | None:
    """At the second card: the first, if it is a modifier whose move is still to come (E6.2)."""
    first = game.pack.cards[game.state.table[0]]
    return first if first.effect in MODES else None


def second_colour(game: "ElephantRally") -> str:
    return YELLOW if game.pack.cards[game.state.table[0]].colour == GREEN else GREEN


def _discards(game: "ElephantRally", seat: int) -> list[str]:
    return [f"discard {name}" for name in dict.fromkeys(game.state.hands[seat - 1])]


def _discard(game: "ElephantRally", seat: int, move: str, rule: str) -> None:
    name = move.removeprefix("discard ")
    hands.give_up(game.state, seat, name)
    game.state.discards.append(name)
    game.tell("discarded", seat, rule, "{who} discards {card}", card=name)


def _lay(game: "ElephantRally", seat: int, move: str) -> Card:
    name = move.removeprefix("play ")
    hands.give_up(game.state, seat, name)
    game.state.table.append(name)
    game.tell("played", seat, "E3.1", "{who} plays {card}", card=name)
    return game.pack.cards[name]


def _resolve(game: "ElephantRally", seat: int, card: Card) -> None:
    if card.points:
        race(game, seat, card.mode, card.points)
    else:
        game.push(first_decision(seat, card))


def _next_turn(game: "ElephantRally", seat: int) -> None:
    game.state.turns += 1
    if game.state.turns < game.pack.max_rounds * game.player_count:
        game.push(Main(seat % game.player_count + 1))
    else:
        game.tell("sunset", None, "E9.4", "The sun sets with nobody across the line")


class Place(RallyChoice):
    kind = "place"
    shapes = ("start SPACE",)

    def prompt(self, game: "ElephantRally") -> str:
        return "Put your elephant on a start space (S)"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        taken = game.state.pieces.elephants
        return sorted(f"start {name_of(space)}" for space in game.course.starts if space not in taken)

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        state, name = game.state, move.removeprefix("start ")
        state.pieces.elephants[seat - 1] = space_of(name)
        game.tell("placed", seat, "E2.2", "{who} starts on {space}", space=name)
        if seat != state.first:
            game.push(Place(seat - 1 or game.player_count))
            return
        state.draw_pile.sort()
        game.chance.shuffle(state.draw_pile)
        for later in range(game.player_count):
            hands.draw(game, (seat + later - 1) % game.player_count + 1)
        game.push(Main(seat))


class Main(RallyChoice):
    kind = "main"
    shapes = ("play CARD", "discard CARD", "pass")

    def prompt(self, game: "ElephantRally") -> str:
        return "Play a card, discard some, or pass"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        cards, held = game.pack.cards, dict.fromkeys(game.state.hands[seat - 1])
        plays = [f"play {name}" for name in held if is_playable(game, seat, cards[name])]
        return [*_discards(game, seat), "pass", *plays]

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        game.push(EndTurn(seat))
        if move == "pass":
            game.tell("passed", seat, "E3.2", "{who} passes")
        elif move.startswith("discard"):
            _discard(game, seat, move, "E3.1")
            game.push(Discarding(seat))
        else:
            card = _lay(game, seat, move)
            if card.colour != PURPLE:
                game.push(Second(seat))
            if card.effect not in MODES:
                _resolve(game, seat, card)


class Discarding(RallyChoice):
    kind = "discarding"
    shapes = ("discard CARD", "done")

    def prompt(self, game: "ElephantRally") -> str:
        return "Discard another card, or end the turn"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        return [*_discards(game, seat), "done"]

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        if move != "done":
            _discard(game, seat, move, "E3.1")
            game.push(self)


class Second(RallyChoice):
    kind = "second"
    shapes = ("play CARD", "done")

    def prompt(self, game: "ElephantRally") -> str:
        if waiting_modifier(game):
            return f"Add a green card to {game.state.table[0]}, or move with it alone (done)"
        return f"Play a {second_colour(game)} card too, or end the turn"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        cards, colour = game.pack.cards, second_colour(game)
        held = [name for name in dict.fromkeys(game.state.hands[seat - 1]) if cards[name].colour == colour]
        return ["done", *[f"play {name}" for name in held if is_playable(game, seat, cards[name])]]

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        card = None if move == "done" else _lay(game, seat, move)
        if modifier := waiting_modifier(game):
            race(game, seat, modifier.mode, modifier.points + (card.points if card else 0))
        elif card:
            _resolve(game, seat, card)


class EndTurn(Automatic["ElephantRally"]):
    """E3.6."""

    seat: int

    def run(self, game: "ElephantRally") -> None:
        state = game.state
        state.discards += state.table
        state.table.clear()
        state.had_bonus = False
        hands.draw(game, self.seat)
        keep = state.chips[self.seat - 1]
        if keep is None:
            _next_turn(game, self.seat)
        else:
            game.tell("bitten", self.seat, "E7.6", "The cobra bites: {who} may keep only {keep}", keep=keep)
            game.push(Cobra(self.seat, keep))


class Cobra(RallyChoice):
    kind = "cobra"
    shapes = ("discard CARD",)

    keep: int

    def prompt(self, game: "ElephantRally") -> str:
        return f"The cobra bites: discard down to {counted(self.keep, 'card')}"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        return _discards(game, seat)

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        _discard(game, seat, move, "E7.6")
        if len(game.state.hands[seat - 1]) > self.keep:
            game.push(self)
        else:
            game.state.chips[seat - 1] = None
            _next_turn(game, seat)
