"""Setup (section 3)."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

from ...chance import Luck
from ...steps import Reason
from ...words import quote
from ..state import DECKS, OFFICIALS, REGIONS, ActionCards, Layout, Player, Sites, State
from ..words.phrases import in_full
from .choices import ZhanguoChoice
from .rounds import BeginRound

if TYPE_CHECKING:
    from ..game import Zhanguo


T = TypeVar("T")


def shuffled(game: "Zhanguo", items: Iterable[T]) -> list[T]:
    pile = list(items)
    game.chance.shuffle(pile)
    return pile


def stageable(game: "Zhanguo") -> Luck:
    pack, params = game.pack, game.params
    tiles = [*pack.starting_tiles, *pack.palace_tiles, *pack.governor_tiles, *pack.emperor_tiles]
    names = [str(card.n) for card in pack.cards] + [tile.id for tile in tiles]
    names += [tile.id for tile in pack.mausoleum_tiles] + [token.id for token in pack.mausoleum_tokens]
    names += [name for tile in pack.wall_tiles for name in (tile.id, *tile.metrics)]
    names += [*params.li_si_recurring, *params.li_si_one_offs] if game.li_si else []
    return Luck(tuple(dict.fromkeys(names)), tuple(range(1, len(game.names) + 1)))  # the roll is for the first seat


def set_up(game: "Zhanguo") -> None:
    """Chance is drawn in the order of Z3.9."""
    pack, params, count = game.pack, game.params, len(game.names)
    decks = [shuffled(game, sorted(card.n for card in pack.cards if card.deck == deck)) for deck in DECKS]
    layout = _lay_tiles(game)
    players = [_new_player(params.soldiers) for _ in range(count)]
    starting = shuffled(game, (tile.id for tile in pack.starting_tiles))
    for player in players[: game.player_count]:
        player.dealt = sorted([game.chance.draw(starting) for _ in range(2)])
    sites = Sites(
        palaces=[[0] * len(tiles) for tiles in layout.palace_tiles],
        governors=[[] for _ in REGIONS],
        walls=[[] for _ in params.wall_costs],
        soldiers=[[] for _ in layout.mausoleum_tiles],
    )
    first = game.chance.roll(count)
    game.state = state = State(players, decks, [], layout, sites, None, params.workers, [params.tokens] * 3, first)
    game.cite("Z1.2", "Z3.7")
    if game.options != type(game.options)():
        game.cite("Z1.5")
    if game.li_si:
        from .li_si import draw_one_offs

        game.cite("Z13.3")
        state.li_si = ActionCards([], [], [], [])
        draw_one_offs(game, state.li_si)
    game.push(*[ChooseStart(seat) for seat in state.turn_order()[::-1] if seat != game.li_si], BeginRound())


def _lay_tiles(game: "Zhanguo") -> Layout:
    pack, costs, draw = game.pack, game.params.wall_costs, game.chance.draw
    palaces = shuffled(game, (tile.id for tile in pack.palace_tiles))
    governors = shuffled(game, (tile.id for tile in pack.governor_tiles))
    wall_tiles = shuffled(game, pack.wall_tiles)
    walls = [draw(wall_tiles, 0, lambda tile: tile.id) for _ in costs]
    metrics = [game.chance.take(tile.metrics) for tile in walls]
    tiers = {
        tier: shuffled(game, (tile.id for tile in pack.emperor_tiles if tile.tier == tier))
        for tier in sorted(set(costs))
    }
    icons = {
        icon: shuffled(game, (tile.id for tile in pack.mausoleum_tiles if tile.icon == icon))
        for icon in ("palace", "governor", "wall")
    }
    objectives = [draw(icons[icon]) for row in game.params.mausoleum_icons for icon in row]
    tokens = shuffled(game, (token.id for token in pack.mausoleum_tokens)) if game.options.advanced else []
    game.cite("Z3.1", "Z3.2", "Z3.3", "Z3.5", "Z3.6")
    if tokens:
        game.cite("Z10.5")
    return Layout(
        palace_tiles=[[draw(palaces) for _ in range(game.params.palace_spaces[len(game.names) - 2])] for _ in REGIONS],
        governor_tiles=[draw(governors, 0) for _ in REGIONS],
        wall_tiles=[tile.id for tile in walls],
        wall_metrics=metrics,
        emperor_tiles=[draw(tiers[cost]) for cost in costs],
        mausoleum_tiles=objectives,
        mausoleum_tokens=[draw(tokens, 0) for _ in tokens[: len(objectives)]],
    )


def _new_player(soldiers: int) -> Player:
    regions = len(REGIONS)
    return Player(
        hand=[],
        dealt=[],
        tokens=[0] * len(DECKS),
        unified=[0] * len(DECKS),
        cards=[[] for _ in REGIONS],
        alchemist_cards=[""] * regions,
        workers=[0] * regions,
        unrest=[0] * regions,
        palaces=[0] * regions,
        governors=[0] * regions,
        officials=[[0] * regions for _ in OFFICIALS],
        walls=[],
        attached=[],
        placed=[],
        locked=soldiers,
    )


class ChooseStart(ZhanguoChoice):
    all_forms = ("start TILE",)
    rule = "Z3.4"

    def prompt(self, game: "Zhanguo") -> str:
        return "Choose a starting tile"

    def moves(self, game: "Zhanguo", seat: int) -> Sequence[str]:
        return [f"start {tile}" for tile in game.state.players[seat - 1].dealt]

    def apply(self, game: "Zhanguo", seat: int, move: str) -> None:
        game.state.players[seat - 1].start = tile = move.split()[1]
        game.tell("started", seat, self.rule, "{who} takes starting tile {tile}", tile=tile)
        game.cite("Z3.8", "Z15.13")
        game.resolve(seat, game.pack.effect[tile], f"starting tile {tile}")

    def explain(self, game: "Zhanguo", seat: int, move: str) -> str:
        return in_full(game.pack.effect[move.split()[1]])

    def refusal(self, game: "Zhanguo", seat: int, move: str) -> Reason | None:
        tile = move.split()[1]
        if tile in game.state.players[seat - 1].dealt:
            return None
        return Reason(f"{quote(tile)} is not a starting tile that you were dealt", self.rule)
