"""The event cards (section 7)."""

from typing import TYPE_CHECKING

from ..words import counted
from . import hands
from .course import AHEAD, name_of, space_of
from .decision import RallyChoice
from .movement import destinations, frighten, retreat
from .pack import Card
from .state import EVERYBODY

if TYPE_CHECKING:
    from .game import ElephantRally


def in_play(game: "ElephantRally") -> Card:
    return game.pack.cards[game.state.table[-1]]


def can_move(game: "ElephantRally", cow: int, card: Card) -> bool:
    pieces = game.state.pieces
    for space in game.course.pasture_near(cow, card.range):  # a plain loop: this is random play's hottest spot
        if space not in pieces.cows and space not in pieces.elephants:
            return True
    return False


def holes(game: "ElephantRally") -> list[int]:
    elephants = game.state.pieces.elephants
    return [hole for hole in game.course.holes if hole not in elephants]


def targets(game: "ElephantRally", seat: int, card: Card) -> list[int]:
    state = game.state
    rivals = [each for each in range(1, game.player_count + 1) if each != seat]
    if card.effect == "monkey":
        return [each for each in rivals if state.hands[each - 1]]
    if card.effect == "charmer":
        return [each for each in rivals if state.chips[each - 1] is None] if game.chips_in_supply() else []
    return rivals


def wares(game: "ElephantRally") -> list[str]:
    """What a bazaar could take."""
    return [name for name, card in game.pack.cards.items() if name in game.state.discards and card.effect != "bazaar"]


def is_playable(game: "ElephantRally", seat: int, card: Card) -> bool:
    """E3.4."""
    if card.points:
        return True
    if card.effect == "cow":
        return any(can_move(game, cow, card) for cow in game.state.pieces.cows)
    if card.effect == "mouse":
        return bool(holes(game))
    if card.effect == "bazaar":
        return any(game.pack.cards[name].effect != "bazaar" for name in game.state.discards)
    return bool(targets(game, seat, card))


def first_decision(seat: int, card: Card) -> RallyChoice:
    if card.effect == "cow":
        return PickCow(seat, [])
    return (Hole if card.effect == "mouse" else Take if card.effect == "bazaar" else Target)(seat)


def _tell_retreat(game: "ElephantRally", seat: int, rule: str, start: int) -> None:
    end = game.state.pieces.elephants[seat - 1]
    text = "{who} retreats {count} to {space}" if end != start else "{who} has no room to retreat from {space}"
    game.tell("retreated", seat, rule, text, count=(start - end) // AHEAD, space=name_of(end))


class PickCow(RallyChoice):
    kind = "cow"

    moved: list[int]  # where the cows that this card has moved now stand

    def prompt(self, game: "ElephantRally") -> str:
        return "Pick another cow to move, or stop" if self.moved else "Pick a cow to move"

    def forms(self, game: "ElephantRally") -> tuple[str, ...]:
        return ("cow SPACE", "done") if self.moved else ("cow SPACE",)

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        card = in_play(game)
        cows = [cow for cow in game.state.pieces.cows if cow not in self.moved and can_move(game, cow, card)]
        return sorted([f"cow {name_of(cow)}" for cow in cows]) + ["done"] * bool(self.moved)

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        if move != "done":
            game.push(Destination(seat, self.moved, space_of(move.removeprefix("cow "))))


class Destination(RallyChoice):
    kind = "destination"
    shapes = ("to SPACE",)

    moved: list[int]
    cow: int

    def prompt(self, game: "ElephantRally") -> str:
        reach = in_play(game).range
        return f"Move the cow on {name_of(self.cow)} to free pasture within {counted(reach, 'space')}"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        spaces = destinations(game.course, game.state.pieces, self.cow, in_play(game).range)
        return [f"to {name_of(space)}" for space in spaces]

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        cows, space = game.state.pieces.cows, space_of(move.removeprefix("to "))
        cows[cows.index(self.cow)] = space
        game.tell("moved-cow", seat, "E7.3", "{who} leads the cow on {cow} {to}", cow=name_of(self.cow), to=move)
        if len(self.moved) + 1 < in_play(game).cows:
            game.push(PickCow(seat, [*self.moved, space]))


class Hole(RallyChoice):
    kind = "hole"
    shapes = ("hole SPACE",)

    def prompt(self, game: "ElephantRally") -> str:
        return "Pick a hole for the mouse"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        return sorted([f"hole {name_of(hole)}" for hole in holes(game)])

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        card, pieces, name = in_play(game), game.state.pieces, move.removeprefix("hole ")
        before = pieces.elephants[:]
        game.tell("moved-mouse", seat, "E7.4", "{who} puts the mouse on {hole}", hole=name)
        for each in frighten(game.course, pieces, space_of(name), card.range, card.retreat):
            _tell_retreat(game, each, "E7.4", before[each - 1])


class Target(RallyChoice):
    kind = "target"
    shapes = ("target SEAT",)

    def prompt(self, game: "ElephantRally") -> str:
        return f"Pick a rival for the {in_play(game).effect}, by seat number"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        return [f"target {each}" for each in targets(game, seat, in_play(game))]

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        state, card, rival = game.state, in_play(game), int(move[-1])
        name = game.names[rival - 1]
        if card.effect == "tiger":
            start = state.pieces.elephants[rival - 1]
            game.tell("loosed-tiger", seat, "E7.5", "{who} sets the tiger on {rival}", rival=name)
            retreat(game.course, state.pieces, rival, card.retreat_from(game.course.terrain[start]))
            _tell_retreat(game, rival, "E7.5", start)
        elif card.effect == "charmer":
            state.chips[rival - 1] = card.keep
            game.tell("charmed", seat, "E7.6", "{who} gives {rival} a cobra", rival=name)
        else:
            loot = game.chance.pick(state.hands[rival - 1])
            hands.steal(state, seat, rival, loot)
            public, private = "{who}'s monkey steals a card from {rival}", "{who}'s monkey steals {card} from {rival}"
            both = (seat, rival)
            game.tell(
                "stole", seat, "E7.7", public, private=private, insiders=both, reveals=True, rival=name, card=loot
            )


class Take(RallyChoice):
    kind = "take"
    shapes = ("take CARD",)

    def prompt(self, game: "ElephantRally") -> str:
        return "Take a card from the discard pile"

    def moves(self, game: "ElephantRally", seat: int) -> list[str]:
        return sorted([f"take {name}" for name in wares(game)])

    def apply(self, game: "ElephantRally", seat: int, move: str) -> None:
        card = move.removeprefix("take ")
        game.state.discards.remove(card)
        hands.gain(game.state, seat, card, EVERYBODY)
        game.tell("took", seat, "E7.8", "{who} takes {card} from the discard pile", card=card)
