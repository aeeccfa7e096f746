"""What the other side may do when a force moves (K8): intercept, evade, disperse, shelter or fight."""

from collections.abc import Sequence

from ..words import counted
from .asking import Ask, Run, War
from .battle import give_battle
from .pack import ROAD
from .pieces import desert, put, wait
from .retreat import shelter, ways_out
from .sieges import review_siege, settle
from .terms import is_army, is_fortress_of, is_inside, strategy

LARGEST_INTERCEPTOR = 5


class Unopposed(Run):
    """K7.9: no battle has resulted."""

    def run(self, game: War) -> None:
        force = game.force
        if is_fortress_of(game, 3 - force.seat, force.area):
            game.state.force = None
            game.tell(
                "besieged", force.seat, "K7.9", "{who} lays siege to {area}", area=game.pack.area[force.area].name
            )
        settle(game, force.area)


def edge(game: War, commander: str, area: str) -> int:
    """What a commander standing in this area adds to his die, to intercept or evade the moving force."""
    force = game.force
    return strategy(game, force.party.generals[0], force.area) - strategy(game, commander, area)


def _attempt(game: War, seat: int, area: str, verb: str, needed: int, rule: str) -> bool:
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


def interceptors(game: War, seat: int) -> dict[str, str]:
    """K8.2: each eligible commander, with his area."""
    force, stacks = game.force, game.stacks(seat)
    return {
        stacks[area].generals[0]: area
        for area, cost in game.pack.exits[force.area].items()
        if area in stacks
        and cost == ROAD
        and is_army(stacks[area])
        and len(stacks[area].brigades) <= LARGEST_INTERCEPTOR
        and stacks[area].generals[0] not in force.rolled + game.state.halted
        and not is_inside(game, seat, area)
    }


def _threat(game: War) -> str:
    force, pack = game.force, game.pack
    verb = "enters" if force.origin else "sallies from"
    size = counted(len(force.party.brigades), "brigade")
    return f"{pack.general[force.party.generals[0]].name} {verb} {pack.area[force.area].name} with {size}"


class Intercept(Ask):
    shapes = ("intercept GENERAL", "decline")
    rule = "K8.2"

    def prompt(self, game: War) -> str:
        return f"{_threat(game)}. Intercept?"

    def moves(self, game: War, seat: int) -> list[str]:
        return [f"intercept {general}" for general in interceptors(game, seat)] + ["decline"]

    def apply(self, game: War, seat: int, move: str) -> None:
        if move != "decline":
            area = interceptors(game, seat)[move.split()[1]]
            if _attempt(game, seat, area, "intercept", game.pack.numbers.intercept, "K8.3"):
                put(game, seat, game.force.area, game.stacks(seat).pop(area))
                review_siege(game, area)  # nobody is displaced in mid-encounter (K7.10)
                give_battle(game, intercepted=True)
                return
        game.push(Unopposed())


class Defend(Ask):
    caught: bool = False  # it has failed to evade

    shapes = ("fight", "evade AREA", "disperse", "shelter")
    rule = "K8.4"

    def prompt(self, game: War) -> str:
        return f"{_threat(game)}. How do you meet him?"

    def moves(self, game: War, seat: int) -> list[str]:
        force, moves = game.force, ["fight"]
        generals = game.stacks(seat)[force.area].generals
        if generals and not self.caught:
            if generals[0] not in force.rolled:
                exits = game.pack.exits[force.area]
                moves += [f"evade {area}" for area in ways_out(game, seat) if exits[area] == ROAD]
            if game.pack.king not in generals:
                moves.append("disperse")
        return moves + ["shelter"] * is_fortress_of(game, seat, force.area)

    def skipped(self, game: War, moves: Sequence[str]) -> bool:
        return len(moves) == 1

    def apply(self, game: War, seat: int, move: str) -> None:
        area, stacks = game.force.area, game.stacks(seat)
        if move == "fight":
            give_battle(game, intercepted=False)
            return
        if move == "shelter":
            shelter(game, seat, area)
        elif move == "disperse":
            party = stacks.pop(area)
            game.tell("dispersed", seat, "K8.7", "{who}'s army at {area} disperses", area=game.pack.area[area].name)
            for _ in range(len(party.brigades) // 2):
                desert(game, seat, party, area, "K8.7", "as the army scatters")
            wait(game, seat, party, game.pack.area[area].region, "K8.7")
        elif _attempt(game, seat, area, "evade", game.pack.numbers.evade, "K8.6"):
            haven = move.split()[1]
            put(game, seat, haven, stacks.pop(area))
            game.tell("evaded", seat, "K8.6", "{who}'s army slips away to {area}", area=game.pack.area[haven].name)
            settle(game, haven)
        else:
            game.push(Defend(seat, caught=True))
            return
        game.push(Unopposed())
