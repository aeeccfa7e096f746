"""What a seat may know (Z14.1). The fields are the keys of `board`, and docs/games/zhanguo.md explains them."""

from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ..words import without
from .rules.approval import approves
from .rules.court import open_actions
from .rules.mausoleum import meets
from .rules.rewards import Offer, ranking
from .rules.scoring import majority, subtotals, wall_points
from .rules.walls import emperor_tile
from .state import ACTIONS, DECKS, OFFICIALS, Player

if TYPE_CHECKING:
    from .game import Zhanguo

Record = dict[str, Any]  # plain objects: a dozen struct types would cost every move a millisecond


class Board(Struct):
    round: int
    phase: str
    turn_order: list[int]
    court: list[int]
    lower_actions: list[str]
    supply: Record
    map: list[Record]
    wall: list[Record]
    track: list[Record]
    mausoleum: list[Record]
    line_vp: int
    reward_table: str
    rewards: list[Record]
    families: list[Record]
    li_si: Record | None
    hand: list[Record]
    starting_tiles: list[Record]
    open_actions: list[str]


def build_board(game: "Zhanguo", seat: int | None) -> Board:
    state, pack = game.state, game.pack
    viewer = state.players[seat - 1] if seat and seat != game.li_si else None
    phase = "over" if not game.steps else "setup" if not state.round else "rewards" if state.settled else "play"
    return Board(
        round=state.round,
        phase=phase,
        turn_order=state.turn_order(),
        court=state.court[:],
        lower_actions=list(game.params.lower_actions),
        supply={"workers": state.workers, "tokens": _by_deck(state.tokens)},
        map=[map_region(game, region) for region in range(len(game.regions))],
        wall=[wall_section(game, section) for section in range(len(state.sites.walls))],
        track=[{"effect": space.effect[:], "multiplier": space.multiplier} for space in pack.track],
        mausoleum=[_objective(game, space) for space in range(len(state.sites.soldiers))],
        line_vp=game.params.line_vp,
        reward_table=game.options.rewards,
        rewards=_rewards(game),
        families=[family(game, other) for other in range(1, len(state.players) + 1)],
        li_si=_li_si(game),
        hand=[_held(game, card) for card in viewer.hand] if viewer else [],
        starting_tiles=[_tile(game, tile) for tile in viewer.dealt] if viewer and not viewer.start else [],
        open_actions=open_actions(game, viewer) if viewer and viewer.hand else [],
    )


def _by_deck(counts: list[int]) -> Record:
    return dict(zip(DECKS, counts, strict=True))


def _tile(game: "Zhanguo", tile: str) -> Record:
    return {"id": tile, "effect": game.pack.effect[tile][:]}


def _card(game: "Zhanguo", name: str, player: Player | None = None) -> Record:
    card, tile = game.pack.ability[name], player and emperor_tile(player, name)
    return {
        "id": name,
        "deck": getattr(card, "deck", "alchemist"),
        "trigger": card.trigger,
        "effect": card.effect[:],
        "emperor_tile": _tile(game, tile) if tile else None,
    }


def _held(game: "Zhanguo", card: int) -> Record:
    return _card(game, str(card)) | {"approved_for": [action for action in ACTIONS if approves(game, card, action)]}


def map_region(game: "Zhanguo", region: int) -> Record:
    layout, sites = game.state.layout, game.state.sites
    arrivals = sites.governors[region]
    return {
        "region": game.regions[region],
        "palaces": [
            {"space": space, "owner": owner or None, "tile": _tile(game, layout.palace_tiles[region][space - 1])}
            for space, owner in enumerate(sites.palaces[region], 1)
        ],
        "governors": arrivals[:],
        "governor_spaces": game.governor_spaces,
        "majority": majority(arrivals),
        "governor_tile": _tile(game, layout.governor_tiles[region]),
        "governor_tile_uses": max(0, game.params.governor_tile_uses - len(arrivals)),
        "late_governor_vp": game.params.late_governor_vp,
    }


def wall_section(game: "Zhanguo", section: int) -> Record:
    state, params = game.state, game.params
    builders = state.sites.walls[section]
    return {
        "section": section + 1,
        "cost": params.wall_costs[section],
        "room": game.wall_room,
        "builders": builders[:],
        "tile": state.layout.wall_tiles[section],
        "metric": state.layout.wall_metrics[section],
        "vp_each": params.wall_costs[section] + params.wall_bonus,
        "cap": params.wall_metric_cap,
        "worth": [wall_points(game, seat, section, player) for seat, player in enumerate(state.players, 1)],
        "emperor_tile": None if builders else _tile(game, state.layout.emperor_tiles[section]),
    }


def _objective(game: "Zhanguo", space: int) -> Record:
    state = game.state
    tile, tokens = game.pack.objective[state.layout.mausoleum_tiles[space]], state.layout.mausoleum_tokens
    soldiers = state.sites.soldiers[space]
    return {
        "id": tile.id,
        "icon": tile.icon,
        "needs": dict(tile.needs),
        "soldiers": soldiers[:],
        "free_spots": list(game.spots[len(soldiers) :]),
        "met_by": [seat for seat, player in enumerate(state.players, 1) if meets(game, player, tile.id)],
        "token": _tile(game, tokens[space]) if tokens and not soldiers else None,
    }


def _rewards(game: "Zhanguo") -> list[Record]:
    state = game.state
    on_offer = bool(game.steps) and isinstance(game.steps[-1], Offer)
    return [
        {
            "deck": name,
            "effects": [row[deck][:] for row in game.rewards],
            "ranking": ranking(state, deck),
            "settled": deck < state.settled - on_offer,
        }
        for deck, name in enumerate(DECKS)
    ]


def family(game: "Zhanguo", seat: int) -> Record:
    """One seat's public side."""
    player, pack, params = game.state.players[seat - 1], game.pack, game.params
    held, parts = [pack.deck_of[card] for card in player.hand], subtotals(game, seat)
    regions = []
    for region, name in enumerate(game.regions):
        cards = [*map(str, player.cards[region]), *filter(None, [player.alchemist_cards[region]])]
        regions.append(
            {
                "region": name,
                "cards": [_card(game, card, player) for card in cards],
                "officials": {kind: player.officials[index][region] for index, kind in enumerate(OFFICIALS)},
                "workers": player.workers[region],
                "unrest": player.unrest[region],
                "dormant": player.unrest[region] >= params.dormant_at,
                "revolt": player.unrest[region] >= params.revolt_at,
                "palaces": player.palaces[region],
                "governors": player.governors[region],
            }
        )
    return {
        "seat": seat,
        "starting_tile": player.start or None,
        "hand_sizes": _by_deck([held.count(deck) for deck in range(len(DECKS))]),
        "regions": regions,
        "tokens": _by_deck(player.tokens),
        "ship": player.ship,
        "multiplier": pack.track[player.ship].multiplier,
        "alchemy": player.alchemy,
        "master": _card(game, pack.master.id) if player.master else None,
        "walls": sorted(section + 1 for section in player.walls),
        "walls_left": game.params.walls - len(player.walls),
        "soldiers": {"locked": player.locked, "entrance": player.entrance, "placed": len(player.placed)},
        "subtotals": parts._asdict(),
        "total": sum(parts),
    }


def _li_si(game: "Zhanguo") -> Record | None:
    cards = game.state.li_si
    if cards is None:
        return None
    return {
        "level": game.options.level,
        "recurring_left": without(game.params.li_si_recurring, cards.shown),
        "one_offs_left": len(cards.one_offs),
        "one_offs_played": cards.spent[:],
    }
