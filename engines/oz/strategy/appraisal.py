"""What cards and abilities are worth to a seat, in points of Vitality.

It reads only the ability language, so it plays any pack, and only what the seat may know.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from ...arithmetic import added
from ...seats import RIVAL
from ..pack import VITALITY, Face
from ..rules.language import SEAT_OPERATIONS, Ability, Instruction
from ..rules.operations import attacker_of, landing, topmost
from ..rules.storyline import (
    affected,
    attached,
    colour_at,
    covers,
    find,
    fits,
    level_bonus,
    matches,
    place,
    primes,
    standing,
    standing_allows,
    statics,
    vitality,
)
from ..state import FRANK, GOAL, GOLD_DICE, LAST_ROUND, LOCATIONS, Piece

if TYPE_CHECKING:
    from ..game import Oz

CARD = 0.6  # an unseen card in hand
POINT = 0.6  # a story point
GOLD_DIE = 0.7
FIRST_PRIME = 1.5
NEW_PRIME = 3.6  # what Frank's hunt finds, on average
TURNS_OF_USE = 2  # how often a card that enters play now can be expected to work again
SPRINT = 2  # steps that a Prime can count on taking in one turn
SAFE_LEAD = 5  # enough to outlast the other side's last turn
HURRY = 12  # rounds before a limit that would be Frank's win, from which any lead must do


class Appraisal:
    def __init__(self, game: "Oz", seat: int) -> None:
        self.game, self.state, self.faces, self.seat = game, game.state, game.faces, seat
        self.boosts = statics(game, VITALITY)
        self.hurried = game.limit_is_franks and game.state.round > LAST_ROUND - HURRY
        self.last_turn = bool(game.state.finished) or (game.state.round == LAST_ROUND and not self.hurried)
        self.needed = SAFE_LEAD if game.is_answered(seat) and not self.hurried else 1

    @cached_property
    def lead(self) -> int:
        return sum(self.sign(each) * vitality(self.game, each, self.boosts) for each in self.state.characters)

    @cached_property
    def runners(self) -> list[Piece | None]:
        """Each side's Prime that is nearest to finishing."""
        return [
            min(primes(self.game, side), key=lambda prime: abs(GOAL[prime.side] - prime.at), default=None)
            for side in (1, 2)
        ]

    @cached_property
    def end_is_near(self) -> bool:
        """Whether Vitality that lasts only a turn or two is likely to be counted."""
        own, rival = (self.to_go(side) for side in (self.seat, RIVAL[self.seat]))
        could_finish = own < self.state.sp + bool(self.state.free_step) and self.lead >= self.needed - SAFE_LEAD
        reach = 1 if self.is_frank(RIVAL[self.seat]) else SPRINT
        return self.last_turn or could_finish or (rival <= reach and self.lead < SAFE_LEAD)

    def to_go(self, side: int) -> int:
        """The steps that its best-placed Prime has still to take. Playing one counts as one more."""
        prime = self.runners[side - 1]
        return abs(GOAL[side] - prime.at) if prime else 8

    def sign(self, piece: Piece) -> int:
        return 1 if piece.side == self.seat else -1

    def is_fatal(self, vitality_left: int) -> bool:
        """O5.6."""
        return vitality_left <= 0 and self.game.rules >= 2

    def is_frank(self, side: int) -> bool:
        return self.game.solo and side == FRANK

    def pace(self, character: Piece) -> float:
        """What one step towards the opposing Title is worth to its side: much only to a side that is ahead."""
        if self.last_turn or character is not self.runners[character.side - 1]:
            return 0.0
        lead = self.lead * self.sign(character)
        if self.is_frank(character.side):
            return 0.7 if lead > -2 else 0.1
        return 1.3 if lead >= SAFE_LEAD + 2 or self.hurried else 0.55 if lead >= SAFE_LEAD - 1 else 0.15

    def relocation(self, character: Piece, at: int) -> float:
        """To the seat, of having the Character there instead."""
        origin, before = character.at, vitality(self.game, character, self.boosts)
        pace = self.pace(character)
        place(self.state, character, at)
        change = vitality(self.game, character, self.boosts) - before
        place(self.state, character, origin)
        if self.is_fatal(before + change):
            return self.loss(character)
        goal = GOAL[character.side]
        weight = 0.5 if pace > 0.5 else 1.0  # a runner soon leaves its bonus behind anyway
        return self.sign(character) * (change * weight + pace * (abs(goal - origin) - abs(goal - at)))

    def loss(self, piece: Piece, *, returned: bool = False) -> float:
        """To the seat, of the card leaving play."""
        face = self.faces[piece.id]
        if face.kind != "char":
            worth = self.influence(face, piece, in_force=True) if piece.working else self.sign(piece) * 0.4
            if piece.working and not self.last_turn and (face.use or "start" in face.triggers):
                worth += self.sign(piece) * TURNS_OF_USE * POINT
            return -worth + (self.sign(piece) * 0.3 if returned else 0)
        value = vitality(self.game, piece, self.boosts) + self.pace(piece) * (7 - abs(GOAL[piece.side] - piece.at))
        only_prime = face.prime and len(primes(self.game, piece.side)) == 1
        if self.is_frank(piece.side):
            bonus = level_bonus(self.game, piece)
            value -= face.vitality + bonus if returned else (NEW_PRIME + bonus) * only_prime
        elif not self.last_turn:
            value += GOLD_DIE + FIRST_PRIME * only_prime - CARD * returned
        return -self.sign(piece) * value

    def wounding(self, character: Piece, wounds: int) -> float:
        if character.wounds + wounds >= self.faces[character.id].vitality:
            return self.loss(character)
        if self.is_fatal(vitality(self.game, character, self.boosts) - wounds):
            return self.loss(character)
        return -self.sign(character) * wounds

    def attachment(self, face: Face, host: Piece, side: int) -> float:
        """To the seat, of an Object or Effect of that side on that host."""
        source = Piece("", -1, side, host.at, host=host.serial)
        return self.influence(face, source) + (self.service(face, source) if side == self.seat else 0.0)

    def influence(self, face: Face, source: Piece, *, in_force: bool = False) -> float:
        """To the seat, of a card's statics. One `in_force` has done its worst."""
        value, fleeting = 0.0, bool(face.lasts) and not self.end_is_near
        for steps in face.statics:
            for step in steps:
                for character in self.state.characters:
                    if covers(self.game, source, step, character):
                        value += self.static(step, character, source, in_force, fleeting=fleeting)
        return value

    def service(self, face: Face, source: Piece) -> float:
        """Of the `use` and `start` abilities of a card of the seat's, in the turns to come."""
        if self.last_turn:
            return 0.0
        used = max(0.15, self.ability(face.use, source) - POINT * face.use.cost) if face.use else 0.0
        return TURNS_OF_USE * (used + self.triggered(face, "start", source))

    def static(self, step: Instruction, character: Piece, source: Piece, in_force: bool, *, fleeting: bool) -> float:
        sign = self.sign(character)
        if step.operation == "vit":
            now = vitality(self.game, character, self.boosts)
            if not in_force and self.is_fatal(now + step.number):
                return self.loss(character)
            return 0.0 if fleeting else sign * max(step.number, -now)
        if step.operation == "guard":
            return sign * 0.2
        if (
            step.operation in ("bar", "entry")
            and abs(GOAL[character.side] - source.at) != abs(GOAL[character.side] - character.at) - 1
        ):
            return 0.0
        if step.operation in ("toll", "entry"):
            return 0.0 if self.is_frank(character.side) else -sign * step.number * self.pace(character)
        return -sign * 2 * self.pace(character)

    def on_target(self, step: Instruction, piece: Piece, source: Piece | None) -> float:
        operation = step.operation
        if operation == "hurt":
            return self.wounding(piece, step.number)
        if operation == "heal":
            return self.sign(piece) * min(step.number, piece.wounds)
        if operation in ("archive", "return"):
            return self.loss(piece, returned=operation == "return")
        if operation in ("push", "advance"):
            return self.relocation(piece, landing(step, piece))
        if operation == "replace":
            return self.replacement(piece)
        if operation != "attack":
            return 0.02 * (not piece.working)
        attacker = source if source and source.serial < 0 and not source.host else attacker_of(self.game, source)
        if attacker is None or not self.faces[attacker.id].vitality:
            return 0.0
        wins = vitality(self.game, attacker, self.boosts) >= vitality(self.game, piece, self.boosts)
        return self.wounding(piece, 2) if wins else self.wounding(attacker, 1)

    def replacement(self, location: Piece) -> float:
        """The Vitality that the Location gives is lost, but given time it is won back. The next is unknown."""
        here = [each for each in self.state.characters if each.at == location.at]
        if not here:
            return 0.0
        colour = colour_at(self.game, location.at)
        hosted = [location, *attached(self.state, location)]
        boosts = [(source, step) for source, step in self.boosts if source in hosted]
        return (-0.9 if self.end_is_near else -0.1) * sum(
            self.sign(each) * sum(step.number for source, step in boosts if covers(self.game, source, step, each))
            + self.sign(each) * (colour is not None and self.faces[each.id].colour == colour)
            for each in here
        )

    def on_seats(self, step: Instruction, side: int) -> float:
        value = 0.0
        for seat in {"you": (side,), "foe": (RIVAL[side],), "both": (1, 2)}[step.target]:
            if not self.is_frank(seat):
                if step.operation == "discard":
                    worth = -CARD * 0.7 * min(step.number, len(self.state.hands[seat - 1]))
                else:
                    worth = step.number * (POINT if step.operation == "sp" else CARD)
                value += worth * (1 if seat == self.seat else -1)
        return value * (0.3 if self.last_turn else 1)

    def step(self, step: Instruction, side: int, source: Piece | None, it: Piece | None = None) -> float:
        if step.operation in SEAT_OPERATIONS:
            return self.on_seats(step, side)
        if step.operation == "recover":
            return 1.5 * CARD * (1 if side == self.seat else -1) if topmost(self.game, step.target) else 0.0
        if step.operation in ("chance", "need"):
            return 0.0
        if step.filter:
            pieces = matches(self.game, step.filter, side, source)
        else:
            host = source and find(self.state, source.host)
            piece = it if step.target == "it" else source if step.target == "self" else host
            pieces = [piece] if piece and piece.serial > 0 else []
        values = [self.on_target(step, piece, source) for piece in affected(self.game, step.operation, pieces)]
        return max(values, default=0.0) if step.target == "one" else added(values)

    def ability(self, ability: Ability, source: Piece | None, it: Piece | None = None) -> float:
        """Of one that the seat controls, with each step judged on the board as it is now."""
        value, odds = 0.0, 1.0
        for step in ability.steps:
            if step.operation == "chance":
                odds *= min(1, max(0, 7 - step.number) / 6)
            if step.operation == "need" and step.filter and not matches(self.game, step.filter, self.seat, source):
                break
            worth = self.step(step, self.seat, source, it)
            value += odds * (max(worth, 0.0) if step.may else worth)
            if step.target == "one":
                it = None  # no longer the arriving Character
        return value

    def triggered(self, face: Face, trigger: str, source: Piece | None, it: Piece | None = None) -> float:
        return added(self.ability(face.abilities[index], source, it) for index in face.triggers.get(trigger, ()))

    def placing(self, card: str, at: int) -> float:
        """Of a Character or Object of the seat's entering there, apart from its `play` ability."""
        face, piece = self.faces[card], Piece(card, -1, self.seat, at)
        if face.kind == "char":
            if at in LOCATIONS and not (location := self.state.locations[at - 1]).working:
                if at in self.state.peeked[self.seat - 1]:
                    return face.vitality + float(
                        face.colour is not None and face.colour == self.faces[location.id].colour
                    )
                return face.vitality + (0.2 if face.colour else 0.0)
            there = vitality(self.game, piece, self.boosts)
            return -CARD if self.is_fatal(there) else there + 0.05 * (at not in LOCATIONS)
        here = [each for each in self.state.characters if each.at == at]
        if face.host is None:
            return self.influence(face, piece) + self.service(face, piece)
        fitting = [each for each in here if fits(self.game, face.host, each, self.seat, piece) and self.has_room(each)]
        return max((self.attachment(face, each, each.side) for each in fitting), default=-1.0)

    def has_room(self, character: Piece) -> bool:
        return sum(item.host == character.serial for item in self.state.objects) < 2

    def playing(self, card: str) -> float:
        face = self.faces[card]
        if face.kind == "event":
            return self.triggered(face, "play", None) - 0.3 * (not self.last_turn)
        if face.kind == "effect":
            assert face.host
            value = max(self.attachment(face, host, self.seat) for host in matches(self.game, face.host, self.seat))
            return value + self.triggered(face, "play", None) - 0.3 * (not self.last_turn)
        title = 7 - GOAL[self.seat]
        if face.prime:
            value = face.vitality + FIRST_PRIME * (not self.last_turn and self.runners[self.seat - 1] is None)
        elif face.kind == "char":
            value = max(self.placing(card, at) for at in LOCATIONS)
        else:
            spots = {title, *(each.at for each in self.state.characters)} - {GOAL[self.seat]}
            value = max((self.placing(card, at) for at in spots), default=-1.0)
        newcomer = Piece(card, -1, self.seat, title)
        if face.kind == "char" and not self.last_turn:
            value += self.service(face, newcomer)
            value += GOLD_DIE * (sum(each.side == self.seat for each in self.state.characters) < GOLD_DICE)
        return value + self.triggered(face, "play", newcomer)


def keeping(game: "Oz", seat: int, card: str) -> float:
    """Roughly what a card in hand will be worth, whatever the board."""
    face, held = game.faces[card], standing(game, seat)
    if held and not standing_allows(face, held):
        return 0.0
    if face.kind == "char":
        return (face.vitality + 1) / (face.cost + 1) + FIRST_PRIME * (face.prime and not held)
    return 0.3 + 0.25 * min(2, sum(abs(step.number) for step in face.statics[VITALITY]))
