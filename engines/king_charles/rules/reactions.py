"""What the other side may do when a force moves (K8): intercept, evade, disperse, shelter or fight."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...steps import Automatic, Reason
from ...words import counted
from ..pack import ROAD
from ..state import Stack
from ..words.odds import battle_words, roll_words
from ..words.phrases import place_words
from .battle import give_battle
from .choices import KingCharlesChoice
from .pieces import desert, put, wait
from .retreat import engaged, exit_refusal, explain_shelter, shelter, shelter_refusal
from .sieges import review_siege, settle
from .terms import is_army, is_besieging, is_fortress_of, is_inside, strategy, whereabouts

if TYPE_CHECKING:
    from ..game import KingCharles


class Unopposed(Automatic["KingCharles"]):
    """K7.9: no battle has resulted."""

    def run(self, game: "KingCharles") -> None:
        force = game.force
        if is_fortress_of(game, RIVAL[force.seat], force.area):
            game.state.force = None
            game.tell(
                "besieged", force.seat, "K7.9", "{who} lays siege to {area}", area=game.pack.area[force.area].name
            )
        settle(game, force.area)


def edge(game: "KingCharles", commander: str, area: str) -> int:
    """What a commander standing in this area adds to his die, to intercept or evade the moving force."""
    force = game.force
    return strategy(game, force.party.generals[0], force.area) - strategy(game, commander, area)


def _attempt(game: "KingCharles", seat: int, area: str, verb: str, needed: int, rule: str) -> bool:
    force, commander = game.force, game.stacks(seat)[area].generals[0]
    force.rolled.append(commander)
    die, own = game.chance.roll(), strategy(game, commander, area)
    total = die + edge(game, commander, area)
    game.tell(
        verb,
        seat,
        rule,
        "{general} tries to {verb}: die {die} + enemy strategy {enemy} - his own {own} = {total}, "
        "needing {needed}. He {result}",
        general=game.pack.general[commander].name,
        verb=verb,
        die=die,
        enemy=total - die + own,
        own=own,
        total=total,
        needed=needed,
        result="succeeds" if total >= needed else "fails",
    )
    return total >= needed


def interception_refusal(game: "KingCharles", seat: int, general: str, area: str) -> Reason | None:
    """K8.2, for a general and the area where he stands."""
    force, stack = game.force, game.stacks(seat).get(area)
    most = game.pack.numbers.largest_interceptor
    if not (stack and is_army(stack) and stack.generals[0] == general):
        fault = "does not command an army of yours"
    elif game.pack.exits[force.area].get(area) != ROAD:
        fault = f"is not adjacent to {force.area} by road"
    elif most and len(stack.brigades) > most:
        fault = f"has more than {most} brigades"
    elif general in game.state.halted:
        fault = "is halted for this turn"
    elif general in force.rolled:
        fault = "has already rolled during this activation"
    elif is_inside(game, seat, area):
        fault = "is besieged"
    else:
        return None
    return Reason(f"{general} {fault}", "K8.2")


def interceptors(game: "KingCharles", seat: int) -> dict[str, str]:
    """Each eligible commander, with his area."""
    stacks = game.stacks(seat)
    near = [(stacks[area].generals, area) for area in game.pack.exits[game.force.area] if area in stacks]
    return {men[0]: area for men, area in near if men and not interception_refusal(game, seat, men[0], area)}


def _threat(game: "KingCharles") -> str:
    force, pack = game.force, game.pack
    verb = "enters" if force.origin else "sallies from"
    size = counted(len(force.party.brigades), "brigade")
    return f"{pack.general[force.party.generals[0]].name} {verb} {pack.area[force.area].name} with {size}"


class Intercept(KingCharlesChoice):
    all_forms = ("intercept GENERAL", "decline")
    rule = "K8.2"

    def prompt(self, game: "KingCharles") -> str:
        return f"{_threat(game)}. Intercept?"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        return [f"intercept {general}" for general in interceptors(game, seat)] + ["decline"]

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        if move != "decline":
            game.cite("K8.1", "K8.2")
            area = interceptors(game, seat)[move.split()[1]]
            if _attempt(game, seat, area, "intercept", game.pack.numbers.intercept, "K8.3"):
                put(game, seat, game.force.area, game.stacks(seat).pop(area))
                review_siege(game, area)  # nobody is displaced in mid-encounter (K7.10)
                give_battle(game, intercepted=True)
                return
        game.push(Unopposed())

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        if move == "decline":
            return "let him pass"
        general = move.split()[1]
        area, force = interceptors(game, seat)[general], game.force
        # Lone generals in the area entered join the interceptors, and the senior of all commands.
        stack, met = game.stacks(seat)[area], game.stacks(seat).get(force.area) or Stack()
        party = Stack(sorted(stack.generals + met.generals, key=game.pack.rank.__getitem__), stack.brigades)
        roll = roll_words(game.pack.numbers.intercept - edge(game, general, area))
        siege = ", giving up its siege" * is_besieging(game, seat, area)
        return f"{roll} he moves in from {area}{siege}: {battle_words(game, seat, party, force.party, 1)}"

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        if move == "decline":
            return None
        general = move.split()[1]
        return interception_refusal(game, seat, general, whereabouts(game, general) or "")


class Defend(KingCharlesChoice):
    caught: bool = False  # it has failed to evade

    all_forms = ("fight", "evade AREA", "disperse", "shelter")
    rule = "K8.4"

    def prompt(self, game: "KingCharles") -> str:
        return f"{_threat(game)}. How do you meet him?"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        evasions = [f"evade {area}" for area in game.pack.exits[game.force.area]]
        return [move for move in ("fight", *evasions, "disperse", "shelter") if not self.refusal(game, seat, move)]

    def skipped(self, game: "KingCharles", moves: Sequence[str]) -> bool:
        return len(moves) == 1

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        area, stacks = game.force.area, game.stacks(seat)
        game.cite("K8.4")
        if move == "fight":
            give_battle(game, intercepted=False)
            return
        if move == "shelter":
            shelter(game, seat, area)
        elif move == "disperse":
            game.cite("K8.5")
            party = stacks.pop(area)
            game.tell("dispersed", seat, "K8.7", "{who}'s army at {area} disperses", area=game.pack.area[area].name)
            for _ in range(len(party.brigades) // 2):
                desert(game, seat, party, area, "K8.7", "as the army scatters")
            wait(game, seat, party, game.pack.area[area].region, "K8.7")
        elif _attempt(game, seat, area, "evade", game.pack.numbers.evade, "K8.6"):
            game.cite("K8.5", "K10.1")
            haven = move.split()[1]
            put(game, seat, haven, stacks.pop(area))
            game.tell("evaded", seat, "K8.6", "{who}'s army slips away to {area}", area=game.pack.area[haven].name)
            settle(game, haven)
        else:
            game.push(Defend(seat, caught=True))
            return
        game.push(Unopposed())

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        force, stack = game.force, engaged(game, seat)
        if move == "fight":
            return battle_words(game, seat, stack, force.party)
        if move == "shelter":
            return explain_shelter(game, seat)
        if move == "disperse":
            return f"lose {counted(len(stack.brigades) // 2, 'brigade')}; the rest leave the map until next turn"
        needed = game.pack.numbers.evade - edge(game, stack.generals[0], force.area)
        return f"{roll_words(needed)} slip away to {place_words(game, seat, move.split()[1])}"

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        if move == "fight":
            return None
        if move == "shelter":
            return shelter_refusal(game, seat)
        force, generals = game.force, engaged(game, seat).generals
        if not generals:
            return Reason("A stack with no general can only fight or shelter", "K8.4")
        if self.caught:
            return Reason("After failing to evade, a stack can only fight or shelter", "K8.6")
        if move == "disperse":
            return Reason("The King's army cannot disperse", "K8.7") if game.pack.king in generals else None
        area = move.split()[1]
        if generals[0] in force.rolled:
            return Reason(f"{generals[0]} has already rolled during this activation", "K8.6")
        if reason := exit_refusal(game, seat, area, "K8.6"):
            return reason
        return None if game.pack.exits[force.area][area] == ROAD else Reason(f"No road leads to {area}", "K8.6")
