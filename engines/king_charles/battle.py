"""Battle (K9)."""

from collections.abc import Sequence

from ..words import listed, without
from .asking import Ask, Run, War
from .decks import bonus_draw, conditions_hold, happens, spend
from .pack import SEATS, SIDES, Card
from .pieces import displace, kill, lift, take_control
from .retreat import begin_retreat, engaged
from .sieges import settle
from .state import Stack
from .terms import capacity, in_order, is_besieging, is_fortress, is_fortress_of, tally

RESULTS = ("a draw", "an indecisive victory", "a decisive victory", "a major victory")
DRAW, INDECISIVE, DECISIVE, MAJOR = range(4)
WORTH_SPOILS = 3  # brigades that the loser began with


def give_battle(game: War, *, intercepted: bool) -> None:
    force = game.force
    attacker, name = force.seat, game.pack.area[force.area].name
    game.tell("battle", attacker, "K9.3", "Battle of {area}", reveals=True, area=name)
    for seat, role in ((attacker, "attacks"), (3 - attacker, "defends")):
        party = engaged(game, seat)
        party.seen = party.brigades[:]
        if game.events is not None:
            pieces = [game.pack.general[general].name for general in party.generals]
            pieces += [f"{number} {kind}" for kind, number in tally(party.brigades).items()]
            game.tell("arrayed", seat, "K9.3", "{who} {role} with {pieces}", role=role, pieces=listed(pieces))
    game.stacks(attacker)[force.area].seen = sorted(force.party.seen + force.seen_behind)
    game.push(Combat(attacker, intercepted))


def leadership(game: War, generals: list[str]) -> tuple[int, int]:
    """K9.5: the commander's battle rating, and 1 if he has an abler second."""
    if not generals:
        return 0, 0
    ratings = [game.pack.general[general].battle for general in generals]
    return ratings[0], int(max(ratings) > ratings[0])


def counted_strength(game: War, seat: int, party: Stack) -> int:
    types = game.pack.brigade[seat]
    return sum(sorted([types[kind].strength for kind in party.brigades])[-capacity(game, party.generals) :])


def is_playable_in_battle(game: War, seat: int, card: Card) -> bool:
    return card.kind == "combat" and card.side in (SIDES[seat], "either") and conditions_hold(game, seat, card)


class Combat(Ask):
    """K9.4. The defender's choice is followed by the dice."""

    intercepted: bool
    against: int = 0  # the attacker's card bonus

    shapes = ("combat CARD", "nocard")
    rule = "K9.4"

    def prompt(self, game: War) -> str:
        return f"Battle of {game.pack.area[game.force.area].name}: play a combat card?"

    def moves(self, game: War, seat: int) -> list[str]:
        cards = game.pack.card[seat]
        playable = [card for card in game.side(seat).hand if is_playable_in_battle(game, seat, cards[card])]
        return [f"combat {card}" for card in playable] + ["nocard"]

    def skipped(self, game: War, moves: Sequence[str]) -> bool:
        return all(card in game.pack.core[self.seat] for card in game.side(self.seat).hand)

    def apply(self, game: War, seat: int, move: str) -> None:
        bonus = 0
        if move != "nocard":
            card = game.pack.card[seat][move.split()[1]]
            spend(game, seat, card.id)
            game.tell("combat-card", seat, "K9.4", "{who} plays {card} in the battle", card=card.name)
            bonus = sum(effect.n for effect in card.effects if happens(game, seat, effect))
        if seat == game.force.seat:
            game.push(Combat(3 - seat, self.intercepted, bonus))
        else:
            _fight(game, self.against, bonus, self.intercepted)


def _total(game: War, seat: int, bonus: int, intercepted: bool) -> int:
    party = engaged(game, seat)
    strength, (rating, second) = counted_strength(game, seat, party), leadership(game, party.generals)
    die = game.chance.roll()
    total = strength + rating + second + intercepted + bonus + die
    if game.events is not None:
        most = capacity(game, party.generals)
        parts = [f"strength {strength}" + (f" (the best {most} brigades)" if len(party.brigades) > most else "")]
        parts += [f"{game.pack.general[general].name} {rating}" for general in party.generals[:1]]
        extras = (("abler second", second), ("interception", int(intercepted)), ("card", bonus), ("die", die))
        parts += [f"{name} {value}" for name, value in extras if value]
        game.tell("battle-roll", seat, "K9.5", "{who}: {sum} = {total}", sum=" + ".join(parts), total=total)
    return total


def grade(game: War, margin: int) -> int:
    return sum(abs(margin) >= least for least in game.pack.numbers.margins)


def _fight(game: War, attack_bonus: int, defence_bonus: int, intercepted: bool) -> None:
    force = game.force
    attacker, defender = force.seat, 3 - force.seat
    margin = _total(game, attacker, attack_bonus, False) - _total(game, defender, defence_bonus, intercepted)
    result = grade(game, margin)
    winner = 0 if result == DRAW else attacker if margin > 0 else defender
    loser = 3 - winner if winner else attacker
    text = "Margin {margin}: {result}" + (" for {who}" if winner else "")
    game.tell("battle-result", winner or None, "K9.5", text, margin=abs(margin), result=RESULTS[result])
    spoils = result == MAJOR and len(engaged(game, loser).brigades) >= WORTH_SPOILS
    for seat in (loser,) if winner else (attacker, defender):
        _take_losses(game, seat, game.pack.numbers.losses[result - 1] if winner else 1)
    parties = [engaged(game, seat) for seat in SEATS]
    stranded = [[] if party.brigades else party.generals[:] for party in parties]
    game.push(Aftermath(winner if result >= DECISIVE else 0, spoils, stranded))
    sallied = loser == attacker and force.origin is None
    if parties[loser - 1].brigades and not sallied:
        begin_retreat(game, loser)


def _take_losses(game: War, seat: int, number: int) -> None:
    """K9.6: the strongest first, then the weakest."""
    force = game.force
    *others, strongest = in_order(game, seat, engaged(game, seat).brigades, force.area)
    lost = [strongest, *others[: number - 1]]
    lift(game, seat, force.area, Stack([], lost, lost))
    if seat == force.seat:
        force.party.brigades = without(force.party.brigades, lost)
        force.party.seen = force.party.brigades[:]
    kill(game, seat, lost, "K9.6")


class Aftermath(Run):
    """K9.6, after the retreat: displacement, control, spoils."""

    conqueror: int
    spoils: bool
    stranded: list[list[str]]  # by side, the generals left with no brigade in the battle (K9.7)

    def run(self, game: War) -> None:
        force = game.force
        area = force.area
        for seat, generals in zip(SEATS, self.stranded, strict=True):
            goes_inside = force.origin is None if seat == force.seat else is_fortress_of(game, seat, area)
            if generals and not goes_inside:
                displace(game, seat, area, generals)
        game.state.force = None
        if game.state.ending:
            return
        if self.conqueror and not is_fortress(game, area) and game.state.control[area] != self.conqueror:
            take_control(game, self.conqueror, area, "K9.5")
        if self.spoils:
            bonus_draw(game, self.conqueror)
        if is_besieging(game, force.seat, area):
            game.tell("besieged", force.seat, "K11.2", "{who} lays siege to {area}", area=game.pack.area[area].name)
        settle(game, area)
