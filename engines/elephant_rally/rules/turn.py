"""Placing, and a turn from its first card to its last draw (sections 2 and 3)."""

from typing import TYPE_CHECKING

from ...steps import Automatic, Choice, Reason
from ...words import counted, quote, spaced
from ..pack import GREEN, MODES, PURPLE, YELLOW, Card
from ..words import journeys
from ..words.phrases import card_names, one_at_a_time, summary
from . import hands
from .course import AHEAD, START, name_of, space_of
from .movement import is_free
from .racing import race
from .spaces import space_refusal
from .tricks import first_decision, playable, trick_refusal

if TYPE_CHECKING:
    from ..game import ElephantRally

_DISCARDS, _PLAYS = "discard CARD, discard CARD", "play CARD, play CARD"


def waiting_modifier(game: "ElephantRally") -> Card | None:
    """At the second card: the first, if it is a modifier whose move is still to come (E6.2)."""
    first = game.pack.cards[game.state.table[0]]
    return first if first.effect in MODES else None


def second_colour(game: "ElephantRally") -> str:
    return YELLOW if game.pack.cards[game.state.table[0]].colour == GREEN else GREEN


def _discards(game: "ElephantRally", seat: int) -> list[str]:
    return [f"discard {name}" for name in dict.fromkeys(game.state.hands[seat - 1])]


def _hand_refusal(game: "ElephantRally", seat: int, name: str) -> Reason | None:
    hand = game.state.hands[seat - 1]
    return (
        None if name in hand else Reason(f"You hold no {quote(name)}", "E3.1", f"Your hand: {spaced(hand) or 'empty'}")
    )


def _explain_discard(game: "ElephantRally", move: str) -> str:
    name = move.removeprefix("discard ")
    return f"give up {name} ({summary(game.pack.cards[name])})"


def _explain_end(game: "ElephantRally", seat: int) -> str:
    short, keep = game.pack.hand_size - len(game.state.hands[seat - 1]), game.state.chips[seat - 1]
    bite = "" if keep is None else f"; the cobra then leaves you {keep or 'none'}"
    return f"end your turn and draw {counted(short, 'card') if short else 'nothing'}{bite}"


def _discard(game: "ElephantRally", seat: int, move: str, rule: str) -> None:
    name = move.removeprefix("discard ")
    hands.give_up(game.state, seat, name)
    game.state.discards.append(name)
    if game.events is not None:
        game.tell("discarded", seat, rule, "{who} discards {card}", card=card_names(game.pack, name))


def _lay(game: "ElephantRally", seat: int, move: str) -> Card:
    name = move.removeprefix("play ")
    hands.give_up(game.state, seat, name)
    game.state.table.append(name)
    card = game.pack.cards[name]
    if game.events is not None:
        game.tell("played", seat, "E3.1", "{who} plays {card}", card=card_names(game.pack, name))
        game.cite("E1.3", "E3.5", *["E3.3"] * (len(game.state.table) > 1))
        if card.effect in MODES:
            game.cite("E6.2", "E6.3" if card.effect == "mango" else "E6.1")
    return card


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
        game.cite("E9.3")
        game.finish()


def _shed_cobra(game: "ElephantRally", seat: int) -> None:
    game.state.chips[seat - 1] = None
    _next_turn(game, seat)


class Place(Choice["ElephantRally"]):
    all_forms = ("start SPACE",)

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
        game.cite("E2.3", "E2.4")
        state.draw_pile.sort()
        game.chance.shuffle(state.draw_pile)
        for later in range(game.player_count):
            hands.draw(game, (seat + later - 1) % game.player_count + 1)
        game.push(Main(seat))

    def explain(self, game: "ElephantRally", seat: int, move: str) -> str:
        course, space = game.course, space_of(move.removeprefix("start "))
        lane = range(space + AHEAD, course.finish, AHEAD)
        block = next((each for each in lane if not is_free(course, game.state.pieces, each)), None)
        ahead = f"clear as far as {name_of(block - AHEAD)}" if block else "clear to the finish"
        return f"start on {name_of(space)}; the lane is {'taken just ahead' if block == space + AHEAD else ahead}"

    def refusal(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        return space_refusal(game, move.removeprefix("start "), START, "a start space", "E2.2")


class Main(Choice["ElephantRally"]):
    all_forms = ("play CARD", "discard CARD", "pass")

    def prompt(self, game: "ElephantRally") -> str:
        return "Play a card, discard some, or pass"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        plays = [f"play {name}" for name in playable(game, seat, dict.fromkeys(game.state.hands[seat - 1]))]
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
                game.cite("E10.3")
                game.push(Second(seat))
            if card.effect not in MODES:
                _resolve(game, seat, card)

    def explain(self, game: "ElephantRally", seat: int, move: str) -> str:
        if move == "pass":
            return _explain_end(game, seat)
        if move.startswith("discard"):
            return f"{_explain_discard(game, move)}; you play no card this turn"
        card = game.pack.cards[move.removeprefix("play ")]
        if not card.points:
            return f"{summary(card)}; a green card may follow"
        text = journeys.preview(game, seat, card.mode, card.points)
        if card.effect in MODES:
            return "; ".join([f"waits for a green card. Alone, {text}", *journeys.pairings(game, seat, card)])
        return text + f"; a {YELLOW} card may follow" * (card.colour == GREEN and "over the line" not in text)

    def refusal(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        verb, _, name = move.partition(" ")
        if verb == "pass":
            return None
        return _hand_refusal(game, seat, name) or (trick_refusal(game, seat, name) if verb == "play" else None)

    def misfit(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        if move.split()[0] == "done":
            return Reason("There is nothing to finish yet", "E3.2", "To do nothing, pass.")
        return one_at_a_time(move, play=_PLAYS, discard=_DISCARDS)


class Discarding(Choice["ElephantRally"]):
    all_forms = ("discard CARD", "done")

    def prompt(self, game: "ElephantRally") -> str:
        return "Discard another card, or end the turn"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        return [*_discards(game, seat), "done"]

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        if move != "done":
            _discard(game, seat, move, "E3.1")
            game.push(self)

    def explain(self, game: "ElephantRally", seat: int, move: str) -> str:
        if move == "done":
            return _explain_end(game, seat)
        return f"{_explain_discard(game, move)}; you play no card this turn"

    def refusal(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        return None if move == "done" else _hand_refusal(game, seat, move.removeprefix("discard "))

    def misfit(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        if move.split()[0] == "play":
            return Reason("A player who discards plays no card that turn", "E3.2", "End it with done.")
        return one_at_a_time(move, discard=_DISCARDS)


class Second(Choice["ElephantRally"]):
    all_forms = ("play CARD", "done")

    def prompt(self, game: "ElephantRally") -> str:
        if waiting_modifier(game):
            return f"Add a green card to {game.state.table[0]}, or move with it alone (done)"
        return f"Play a {second_colour(game)} card too, or end the turn"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        cards, colour = game.pack.cards, second_colour(game)
        held = [name for name in dict.fromkeys(game.state.hands[seat - 1]) if cards[name].colour == colour]
        return ["done", *[f"play {name}" for name in playable(game, seat, held)]]

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        card = None if move == "done" else _lay(game, seat, move)
        if modifier := waiting_modifier(game):
            race(game, seat, modifier.mode, modifier.points + (card.points if card else 0))
        elif card:
            _resolve(game, seat, card)

    def explain(self, game: "ElephantRally", seat: int, move: str) -> str:
        card = None if move == "done" else game.pack.cards[move.removeprefix("play ")]
        if modifier := waiting_modifier(game):
            return journeys.preview(game, seat, modifier.mode, modifier.points + (card.points if card else 0))
        if card is None:
            return _explain_end(game, seat)
        return journeys.preview(game, seat, card.mode, card.points) if card.points else summary(card)

    def refusal(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        if move == "done":
            return None
        name, wanted = move.removeprefix("play "), second_colour(game)
        if reason := _hand_refusal(game, seat, name):
            return reason
        colour = game.pack.cards[name].colour
        if colour == PURPLE:
            return Reason(f"{name} is purple, and a purple card is played alone", "E3.1")
        if colour != wanted:
            return Reason(f"{name} is {colour}, and only a {wanted} card may follow {game.state.table[0]}", "E3.1")
        return trick_refusal(game, seat, name)

    def misfit(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        if move.split()[0] == "discard":
            return Reason("A player who has played a card cannot discard that turn", "E3.1")
        return one_at_a_time(move, play=_PLAYS)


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
        elif not keep and game.rules >= 2:  # there is nothing to choose
            lost = state.hands[self.seat - 1][:]
            for name in lost:
                hands.give_up(state, self.seat, name)
            state.discards += lost
            game.tell(
                "bitten", self.seat, "E7.6", "The cobra bites: {who} loses {cards}", cards=card_names(game.pack, *lost)
            )
            _shed_cobra(game, self.seat)
        else:
            text = "The cobra bites: {who} may keep only {keep} card" + "s" * (keep != 1)
            game.tell("bitten", self.seat, "E7.6", text, keep=keep)
            game.push(Cobra(self.seat, keep))


class Cobra(Choice["ElephantRally"]):
    all_forms = ("discard CARD",)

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
            _shed_cobra(game, seat)

    def explain(self, game: "ElephantRally", seat: int, move: str) -> str:
        return _explain_discard(game, move)

    def refusal(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        return _hand_refusal(game, seat, move.removeprefix("discard "))

    def misfit(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        if move.split()[0] == "done":
            return Reason("The cobra makes you discard more", "E7.6")
        return one_at_a_time(move, discard=_DISCARDS)
