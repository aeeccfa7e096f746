"""The event cards (section 7)."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ...steps import Choice, Reason
from ...words import counted, listed, quote, spaced
from ..pack import Card
from ..state import EVERYBODY
from ..words.journeys import in_whose_way, retreats
from ..words.phrases import card_names, one_at_a_time, summary
from . import hands
from .course import AHEAD, HOLE, NOWHERE, PASTURE, name_of, space_of
from .movement import Pieces, destinations, frighten, front_of, retreat
from .spaces import name_refusal, space_refusal

if TYPE_CHECKING:
    from ..game import ElephantRally

_TARGET_RULES: dict[str | None, str] = {"tiger": "E7.5", "charmer": "E7.6", "monkey": "E7.7"}


def in_play(game: "ElephantRally") -> Card:
    return game.pack.cards[game.state.table[-1]]


def front(game: "ElephantRally", seat: int) -> int:
    return front_of(game.state.pieces, seat, game.aims_ahead)


def behind_refusal(game: "ElephantRally", seat: int, space: int, name: str) -> Reason | None:
    if space > front(game, seat):
        return None
    return Reason(f"{name} is not ahead of you, and tricks work only in the columns ahead", "E7.9")


def can_move(game: "ElephantRally", cow: int, card: Card, beyond: int) -> bool:
    if cow + card.range * AHEAD < beyond:
        return False
    pieces = game.state.pieces
    for space in game.course.pasture_near(cow, card.range):  # a plain loop: this is random play's hottest spot
        if space > beyond and space not in pieces.cows and space not in pieces.elephants:
            return True
    return False


def holes(game: "ElephantRally", seat: int) -> list[int]:
    """Those that `Hole.refusal` allows."""
    elephants, beyond = game.state.pieces.elephants, front(game, seat)
    return [hole for hole in game.course.holes if hole > beyond and hole not in elephants]


def rivals_in_reach(game: "ElephantRally", seat: int) -> list[int]:
    beyond = front(game, seat)
    return [each for each, space in enumerate(game.state.pieces.elephants, 1) if space > beyond and each != seat]


def target_refusal(game: "ElephantRally", card: Card, rival: int) -> Reason | None:
    if card.effect == "monkey" and not game.state.hands[rival - 1]:
        return Reason(f"{game.names[rival - 1]} holds no card", "E7.7")
    if card.effect == "charmer" and game.state.chips[rival - 1] is not None:
        return Reason(f"{game.names[rival - 1]} has a cobra already", "E7.6")
    return None


def targets(game: "ElephantRally", seat: int, card: Card) -> list[int]:
    return [each for each in rivals_in_reach(game, seat) if not target_refusal(game, card, each)]


def ware_refusal(card: Card) -> Reason | None:
    return Reason("A bazaar cannot take a bazaar", "E7.8") if card.effect == "bazaar" else None


def wares(game: "ElephantRally") -> list[str]:
    """What a bazaar could take."""
    return [name for name, card in game.pack.cards.items() if name in game.state.discards and not ware_refusal(card)]


def trick_refusal(game: "ElephantRally", seat: int, name: str) -> Reason | None:
    """E3.4: an event card must have something to act on."""
    cards, state = game.pack.cards, game.state
    card, beyond = cards[name], front(game, seat)
    match card.effect:
        case "cow" if not any(can_move(game, cow, card, beyond) for cow in state.pieces.cows):
            lack = "no cow has anywhere to go"
        case "mouse" if not holes(game, seat):
            lack = "there is no mouse hole in reach without an elephant on it"
        case "bazaar" if all(ware_refusal(cards[each]) for each in state.discards):
            lack = "the discard pile holds nothing that it may take"
        case "tiger" | "monkey" | "charmer" if not rivals_in_reach(game, seat):
            return Reason(f"{name} cannot be played: it needs a rival who is ahead of you", "E7.9")
        case "monkey" if not targets(game, seat, card):
            lack = "no rival that it can reach holds a card"
        case "charmer" if not (game.chips_in_supply() and targets(game, seat, card)):
            lack = "it needs a cobra chip in the supply and a rival in reach who has none"
        case _:
            return None
    return Reason(f"{name} cannot be played: {lack}", "E3.4")


def playable(game: "ElephantRally", seat: int, names: Iterable[str]) -> list[str]:
    cards = game.pack.cards
    return [name for name in names if cards[name].points or not trick_refusal(game, seat, name)]


def first_decision(seat: int, card: Card) -> Choice["ElephantRally"]:
    if card.effect == "cow":
        return PickCow(seat, [])
    return (Hole if card.effect == "mouse" else Take if card.effect == "bazaar" else Target)(seat)


def _chase(game: "ElephantRally", pieces: Pieces, seat: int, rival: int) -> None:
    """E7.5."""
    terrain = game.course.terrain[pieces.elephants[rival - 1]]
    retreat(game.course, pieces, rival, in_play(game).retreat_from(terrain), front(game, seat))


def _tell_retreat(game: "ElephantRally", seat: int, rule: str, start: int) -> None:
    end = game.state.pieces.elephants[seat - 1]
    text = "{who} retreats {count} to {space}" if end != start else "{who} has no room to retreat from {space}"
    game.tell("retreated", seat, rule, text, count=(start - end) // AHEAD, space=name_of(end))
    game.cite("E5.7")


class PickCow(Choice["ElephantRally"]):
    all_forms = ("cow SPACE", "done")

    moved: list[int]  # where the cows that this card has moved now stand

    def prompt(self, game: "ElephantRally") -> str:
        return "Pick another cow to move, or stop" if self.moved else "Pick a cow to move"

    def forms(self, game: "ElephantRally") -> tuple[str, ...]:
        return self.all_forms if self.moved else self.all_forms[:1]

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        card, beyond = in_play(game), front(game, seat)
        cows = [cow for cow in game.state.pieces.cows if cow not in self.moved and can_move(game, cow, card, beyond)]
        return sorted([f"cow {name_of(cow)}" for cow in cows]) + ["done"] * bool(self.moved)

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        if move != "done":
            game.push(Destination(seat, self.moved, space_of(move.removeprefix("cow "))))

    def explain(self, game: "ElephantRally", seat: int, move: str) -> str:
        if move == "done":
            return "move no more cows"
        name = move.removeprefix("cow ")
        count = len(
            destinations(game.course, game.state.pieces, space_of(name), in_play(game).range, front(game, seat))
        )
        return f"move the cow on {name}{in_whose_way(game, seat, space_of(name))}: {counted(count, 'destination')}"

    def refusal(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        if move == "done":
            return None if self.moved else Reason("A cow card must move at least one cow", "E7.3")
        name, cows = move.removeprefix("cow "), game.state.pieces.cows
        if reason := name_refusal(game.course, name):
            return reason
        if space_of(name) not in cows:
            return Reason(f"There is no cow on {name}", "E7.3", f"Cows: {spaced(map(name_of, sorted(cows)))}")
        if space_of(name) in self.moved:
            return Reason(f"The cow on {name} has been moved by this card already", "E7.3")
        if not can_move(game, space_of(name), in_play(game), NOWHERE):
            return Reason(f"The cow on {name} has no free pasture in reach", "E7.3")
        if not can_move(game, space_of(name), in_play(game), front(game, seat)):
            return Reason(f"The cow on {name} cannot reach free pasture ahead of you", "E7.9")
        return None

    def misfit(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        return one_at_a_time(move, cow="cow SPACE, to SPACE")


class Destination(Choice["ElephantRally"]):
    all_forms = ("to SPACE",)

    moved: list[int]
    cow: int

    def prompt(self, game: "ElephantRally") -> str:
        reach = in_play(game).range
        return f"Move the cow on {name_of(self.cow)} to free pasture within {counted(reach, 'space')}"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        spaces = destinations(game.course, game.state.pieces, self.cow, in_play(game).range, front(game, seat))
        return [f"to {name_of(space)}" for space in spaces]

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        cows, space = game.state.pieces.cows, space_of(move.removeprefix("to "))
        cows[cows.index(self.cow)] = space
        game.tell("moved-cow", seat, "E7.3", "{who} leads the cow on {cow} {to}", cow=name_of(self.cow), to=move)
        game.cite("E1.6", "E7.1")
        if len(self.moved) + 1 < in_play(game).cows:
            game.push(PickCow(seat, [*self.moved, space]))

    def explain(self, game: "ElephantRally", seat: int, move: str) -> str:
        return f"the cow goes {move}{in_whose_way(game, seat, space_of(move.removeprefix('to ')))}"

    def refusal(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        name, reach = move.removeprefix("to "), in_play(game).range
        if reason := space_refusal(game, name, PASTURE, "pasture", "E7.3"):
            return reason
        if space_of(name) not in game.course.pasture_near(self.cow, reach):
            distance = f"{counted(reach, 'column')} or {counted(reach, 'lane')}"
            return Reason(f"{name} is more than {distance} from {name_of(self.cow)}", "E7.3")
        return behind_refusal(game, seat, space_of(name), name)


class Hole(Choice["ElephantRally"]):
    all_forms = ("hole SPACE",)

    def prompt(self, game: "ElephantRally") -> str:
        return "Pick a hole for the mouse"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        return sorted([f"hole {name_of(hole)}" for hole in holes(game, seat)])

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        card, pieces, name = in_play(game), game.state.pieces, move.removeprefix("hole ")
        before = pieces.elephants[:]
        game.tell("moved-mouse", seat, "E7.4", "{who} puts the mouse on {hole}", hole=name)
        for each in frighten(game.course, pieces, space_of(name), card.range, card.retreat, front(game, seat)):
            game.cite("E7.1")
            _tell_retreat(game, each, "E7.4", before[each - 1])

    def explain(self, game: "ElephantRally", seat: int, move: str) -> str:
        card, after, name = in_play(game), game.state.pieces.copy(), move.removeprefix("hole ")
        frighten(game.course, after, space_of(name), card.range, card.retreat, front(game, seat))
        return f"the mouse goes to {name}{in_whose_way(game, seat, after.mouse)}; {retreats(game, after)}"

    def refusal(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        name = move.removeprefix("hole ")
        reason = space_refusal(game, name, HOLE, "a mouse hole", "E7.4")
        return reason or behind_refusal(game, seat, space_of(name), name)


class Target(Choice["ElephantRally"]):
    all_forms = ("target SEAT",)

    def prompt(self, game: "ElephantRally") -> str:
        return f"Pick a rival for the {in_play(game).effect}, by seat number"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        return [f"target {each}" for each in targets(game, seat, in_play(game))]

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        state, card, rival = game.state, in_play(game), int(move[-1])
        name = game.names[rival - 1]
        game.cite("E7.2")
        if card.effect == "tiger":
            start = state.pieces.elephants[rival - 1]
            game.tell("loosed-tiger", seat, "E7.5", "{who} sets the tiger on {rival}", rival=name)
            _chase(game, state.pieces, seat, rival)
            _tell_retreat(game, rival, "E7.5", start)
        elif card.effect == "charmer":
            state.chips[rival - 1] = card.keep
            game.tell("charmed", seat, "E7.6", "{who} gives {rival} a cobra", rival=name)
        else:
            loot = game.chance.take(state.hands[rival - 1])
            hands.steal(state, seat, rival, loot)
            public, private = "{who}'s monkey steals a card from {rival}", "{who}'s monkey steals {card} from {rival}"
            both, named = (seat, rival), card_names(game.pack, loot)
            game.tell(
                "stole", seat, "E7.7", public, private=private, insiders=both, reveals=True, rival=name, card=named
            )

    def explain(self, game: "ElephantRally", seat: int, move: str) -> str:
        card, rival = in_play(game), int(move[-1])
        name = game.names[rival - 1]
        if card.effect == "monkey":
            return f"steal at random from {name}, who holds {counted(len(game.state.hands[rival - 1]), 'card')}"
        if card.effect == "charmer":
            loss = f"must discard down to {card.keep}" if card.keep else "loses their whole hand"
            return f"{name} {loss} after their next turn"
        after = game.state.pieces.copy()
        _chase(game, after, seat, rival)
        return f"{name} has no room to retreat" if after == game.state.pieces else retreats(game, after)

    def refusal(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        word, card = move.removeprefix("target "), in_play(game)
        rivals = {str(each): name for each, name in enumerate(game.names, 1) if each != seat}
        if word not in rivals:
            seats = listed((f"{each} ({name})" for each, name in rivals.items()), "or")
            return Reason(f"{quote(word)} is not a rival's seat number", _TARGET_RULES[card.effect], f"Use {seats}.")
        space = game.state.pieces.elephants[int(word) - 1]
        return behind_refusal(game, seat, space, rivals[word]) or target_refusal(game, card, int(word))


class Take(Choice["ElephantRally"]):
    all_forms = ("take CARD",)

    def prompt(self, game: "ElephantRally") -> str:
        return "Take a card from the discard pile"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        return sorted([f"take {name}" for name in wares(game)])

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        card = move.removeprefix("take ")
        game.cite("E7.2")
        game.state.discards.remove(card)
        hands.gain(game.state, seat, card, EVERYBODY)
        game.tell("took", seat, "E7.8", "{who} takes {card} from the discard pile", card=card_names(game.pack, card))

    def explain(self, game: "ElephantRally", seat: int, move: str) -> str:
        name = move.removeprefix("take ")
        return f"take {name} into your hand: {summary(game.pack.cards[name])}"

    def refusal(self, game: "ElephantRally", seat: int, move: str) -> Reason | None:
        name = move.removeprefix("take ")
        if name not in game.state.discards:
            where = " (cards on the table are not in it yet)" * (name in game.state.table)
            return Reason(f"The discard pile holds no {quote(name)}{where}", "E7.8")
        return ware_refusal(game.pack.cards[name])
