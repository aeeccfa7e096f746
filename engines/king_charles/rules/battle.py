"""Battle (K9)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...steps import Automatic, Reason
from ...words import listed, without
from ..pack import SEATS, SIDES, Card
from ..state import Stack
from ..words.cards import card_names, card_text
from .choices import KingCharlesChoice
from .decks import bonus_draw, condition_refusal, happens, spend
from .pieces import displace, kill, lift, take_control
from .retreat import begin_retreat, engaged
from .sieges import settle
from .strength import counted_strength, leadership
from .terms import capacity, in_order, is_besieging, is_fortress, is_fortress_of, tally

if TYPE_CHECKING:
    from ..game import KingCharles


RESULTS = ("a draw", "an indecisive victory", "a decisive victory", "a major victory")
DRAW, INDECISIVE, DECISIVE, MAJOR = range(4)
WORTH_SPOILS = 3  # brigades that the loser began with


def give_battle(game: "KingCharles", *, intercepted: bool) -> None:
    force = game.force
    attacker, name = force.seat, game.pack.area[force.area].name
    game.tell("battle", attacker, "K9.3", "Battle of {area}", reveals=True, area=name)
    game.cite("K14.1")
    for seat, role in ((attacker, "attacks"), (RIVAL[attacker], "defends")):
        party = engaged(game, seat)
        party.seen = party.brigades[:]
        if game.events is not None:
            pieces = [game.pack.general[general].name for general in party.generals]
            pieces += [f"{number} {kind}" for kind, number in tally(party.brigades).items()]
            text = "{who} {role} with {pieces}"
            game.tell("arrayed", seat, "K9.3", text, role=role, pieces=listed(pieces), brigades=len(party.brigades))
    game.stacks(attacker)[force.area].seen = sorted(force.party.seen + force.seen_behind)
    game.push(Combat(attacker, intercepted))


def combat_refusal(game: "KingCharles", seat: int, card: Card) -> Reason | None:
    if card.kind != "combat" or card.side not in (SIDES[seat], "either"):
        return Reason(f"{card.id} is not a combat card of your side", "K9.4")
    return condition_refusal(game, seat, card)


class Combat(KingCharlesChoice):
    """K9.4. The defender's choice is followed by the dice."""

    intercepted: bool
    against: int = 0  # the attacker's card bonus

    all_forms = ("combat CARD", "nocard")
    rule = "K9.4"

    def prompt(self, game: "KingCharles") -> str:
        return f"Battle of {game.pack.area[game.force.area].name}: play a combat card?"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        cards = game.pack.card[seat]
        playable = [card for card in game.side(seat).hand if not combat_refusal(game, seat, cards[card])]
        return [f"combat {card}" for card in playable] + ["nocard"]

    def skipped(self, game: "KingCharles", moves: Sequence[str]) -> bool:
        return all(card in game.pack.core[self.seat] for card in game.side(self.seat).hand)

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        bonus = 0
        if move != "nocard":
            card = game.pack.card[seat][move.split()[1]]
            spend(game, seat, card.id)
            name = card_names(game.pack, seat, card.id)
            game.tell("combat-card", seat, "K9.4", "{who} plays {card} in the battle", card=name)
            game.cite("K4.6")
            game.cite_default("K16.9")
            bonus = sum(effect.n for effect in card.effects if happens(game, seat, effect))
        if seat == game.force.seat:
            game.push(Combat(RIVAL[seat], self.intercepted, bonus))
        else:
            _fight(game, self.against, bonus, self.intercepted)

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        return (
            "fight without a card" if move == "nocard" else card_text(game.pack, game.pack.card[seat][move.split()[1]])
        )

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        return None if move == "nocard" else combat_refusal(game, seat, game.pack.card[seat][move.split()[1]])


def _total(game: "KingCharles", seat: int, bonus: int, intercepted: bool) -> int:
    party = engaged(game, seat)
    strength, (rating, second) = counted_strength(game, seat, party), leadership(game, party.generals)
    die = game.chance.roll()
    total = strength + rating + second + intercepted + bonus + die
    if game.events is not None:
        game.cite("K9.1")
        most = capacity(game, party.generals)
        if len(party.brigades) > most:
            game.cite("K1.13")
        parts = [f"strength {strength}" + (f" (the best {most} brigades)" if len(party.brigades) > most else "")]
        parts += [f"{game.pack.general[general].name} {rating}" for general in party.generals[:1]]
        extras = (("abler second", second), ("interception", int(intercepted)), ("card", bonus), ("die", die))
        parts += [f"{name} {value}" for name, value in extras if value]
        game.tell("battle-roll", seat, "K9.5", "{who}: {sum} = {total}", sum=" + ".join(parts), total=total)
    return total


def grade(game: "KingCharles", margin: int) -> int:
    return sum(abs(margin) >= least for least in game.pack.numbers.margins)


def _fight(game: "KingCharles", attack_bonus: int, defence_bonus: int, intercepted: bool) -> None:
    force = game.force
    attacker, defender = force.seat, RIVAL[force.seat]
    margin = _total(game, attacker, attack_bonus, False) - _total(game, defender, defence_bonus, intercepted)
    result = grade(game, margin)
    game.cite("K9.2")
    winner = 0 if result == DRAW else attacker if margin > 0 else defender
    loser = RIVAL[winner] if winner else attacker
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


def _take_losses(game: "KingCharles", seat: int, number: int) -> None:
    """K9.6: the strongest first, then the weakest."""
    force = game.force
    *others, strongest = in_order(game, seat, engaged(game, seat).brigades, force.area)
    lost = [strongest, *others[: number - 1]]
    lift(game, seat, force.area, Stack([], lost, lost))
    if seat == force.seat:
        force.party.brigades = without(force.party.brigades, lost)
        force.party.seen = force.party.brigades[:]
    kill(game, seat, lost, "K9.6")


class Aftermath(Automatic["KingCharles"]):
    """K9.6, after the retreat: displacement, control, spoils."""

    conqueror: int
    spoils: bool
    stranded: list[list[str]]  # by side, the generals left with no brigade in the battle

    def run(self, game: "KingCharles") -> None:
        force = game.force
        area = force.area
        for seat, generals in zip(SEATS, self.stranded, strict=True):
            goes_inside = force.origin is None if seat == force.seat else is_fortress_of(game, seat, area)
            if generals:
                game.cite("K9.7")
                if not goes_inside:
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
