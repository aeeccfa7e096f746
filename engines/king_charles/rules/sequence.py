"""Setting up (K2), and the phases of a turn (K3)."""

from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...steps import Automatic, Reason
from ..pack import SEATS, SIDES, WarPack
from ..state import Group, Side, Stack, State
from ..words.phrases import party_words, place_words
from .campaign import First
from .choices import KingCharlesChoice
from .decks import deal, open_deck
from .pieces import put
from .politics import PoliticalControl
from .recruitment import Recruitment
from .sieges import Blockade
from .supply import Homesickness
from .victory import PowerBase

if TYPE_CHECKING:
    from ..game import KingCharles


def starting_state(pack: WarPack) -> State:
    control = {id: SIDES.index(area.control or "neutral") for id, area in pack.area.items()}
    notables = [notable.id for notable in pack.notables if notable.in_play]
    return State(control, [_starting_side(pack, seat) for seat in SEATS], notables, pack.deck["alt"][:])


def _starting_side(pack: WarPack, seat: int) -> Side:
    types = pack.brigade[seat]
    pool = {kind: brigade.count - brigade.reserve for kind, brigade in types.items()}
    stacks = {}
    for stack in pack.stacks:
        if stack.side == SIDES[seat]:
            brigades = sorted(kind for kind, number in stack.brigades.items() for _ in range(number))
            stacks[stack.area] = Stack(sorted(stack.generals, key=pack.rank.__getitem__), brigades)
            for kind in brigades:
                pool[kind] -= 1
    waiting = [
        Group(Stack([general.id]), general.entry.region, general.entry.turn)
        for general in pack.generals
        if general.entry and general.side == SIDES[seat]
    ]
    return Side(stacks, pool, {kind: each.reserve for kind, each in types.items()}, dict.fromkeys(types, 0), waiting)


def opens_era(game: "KingCharles") -> bool:
    turns, now = game.pack.turns, game.state.turn
    return now == 1 or turns[now - 1].era != turns[now - 2].era


class Housekeeping(Automatic["KingCharles"]):
    turn: int

    def run(self, game: "KingCharles") -> None:
        state, pack = game.state, game.pack
        state.turn, state.phase, state.raided, state.halted = self.turn, "housekeeping", [], []
        turn = pack.turns[self.turn - 1]
        # Whether the enemy is asked to recruit depends on his hidden pool.
        game.tell("turn", None, "K3.2", "Turn {turn}: {date}", reveals=True, turn=self.turn, date=turn.name)
        game.cite_default("K3.3")
        if opens_era(game):
            open_deck(game, turn.era)
        game.push(DrawCards(), Blockade(), Homesickness(), PowerBase(), Housekeeping(self.turn + 1))
        if self.turn > 1:
            game.cite("K3.9")
            game.push(PoliticalControl(), Recruitment())
        for seat in reversed(SEATS):
            due = [group.party.generals[0] for group in game.side(seat).waiting if group.due <= self.turn]
            game.push(*(Enter(seat, general) for general in sorted(due, key=pack.rank.__getitem__)))


class Enter(KingCharlesChoice):
    general: str

    all_forms = ("enter AREA",)
    rule = "K3.4"

    def group(self, game: "KingCharles") -> Group:
        return next(group for group in game.side(self.seat).waiting if self.general in group.party.generals)

    def prompt(self, game: "KingCharles") -> str:
        return f"Choose where {game.pack.general[self.general].name} enters"

    def moves(self, game: "KingCharles", seat: int) -> list[str]:
        pack, region = game.pack, self.group(game).region
        bases = sorted({*pack.fortresses, *pack.musters[seat]})
        free = [area for area in bases if game.state.control[area] == seat and area not in game.stacks(RIVAL[seat])]
        return [f"enter {area}" for area in [area for area in free if pack.area[area].region == region] or free]

    def apply(self, game: "KingCharles", seat: int, move: str) -> None:
        area, group, pack = move.split()[1], self.group(game), game.pack
        game.side(seat).waiting.remove(group)
        put(game, seat, area, group.party)
        name = pack.general[self.general].name
        game.tell("entered", seat, "K3.4", "{general} enters at {area}", general=name, area=pack.area[area].name)

    def explain(self, game: "KingCharles", seat: int, move: str) -> str:
        return f"place {party_words(self.group(game).party, own=True)} at {place_words(game, seat, move.split()[1])}"

    def refusal(self, game: "KingCharles", seat: int, move: str) -> Reason | None:
        if move in self.moves(game, seat):
            return None
        cause = f"{self.general} enters at a fortress or recruitment area of yours that is free of the enemy"
        return Reason(f"{cause}, and in {self.group(game).region} if there is one", "K3.4")


class DrawCards(Automatic["KingCharles"]):
    def run(self, game: "KingCharles") -> None:
        deal(game)
        game.state.phase = "campaign"
        game.push(First(SIDES.index(game.pack.turns[game.state.turn - 1].chooser)))
