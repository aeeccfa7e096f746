"""The end of the game (section 12)."""

from typing import TYPE_CHECKING, NamedTuple

from ..state import LINES, Player

if TYPE_CHECKING:
    from ..game import Zhanguo


class Subtotals(NamedTuple):
    play: int
    governors: int
    elixir: int
    mausoleum: int
    walls: int
    entrance: int


SUBTOTAL_RULES = ((), ("Z12.2",), ("Z12.3", "Z9.6"), ("Z12.4", "Z12.5"), ("Z12.6", "Z15.11"), ("Z12.7",))


def majority(arrivals: list[int]) -> list[int]:
    """The seats with a governor in a region, best first (Z12.2)."""
    return sorted(dict.fromkeys(arrivals), key=arrivals.count, reverse=True)  # stable, so ties go by arrival


def majority_points(game: "Zhanguo", arrivals: list[int], seat: int) -> int:
    if seat not in arrivals:
        return 0
    rank, prizes = majority(arrivals).index(seat), game.params.majority_vp
    return prizes[rank] if rank < len(prizes) else 0


def wall_points(game: "Zhanguo", seat: int, section: int, player: Player) -> int:
    """Z12.6, Z13.10."""
    params = game.params
    if seat == game.li_si:
        value = params.li_si_wall_metric[game.level]
    else:
        value = game.pack.metric[game.state.layout.wall_metrics[section]](player)
    return (params.wall_costs[section] + params.wall_bonus) * min(params.wall_metric_cap, value)


def subtotals(game: "Zhanguo", seat: int) -> Subtotals:
    """As if the game ended now."""
    player, params = game.state.players[seat - 1], game.params
    return Subtotals(
        play=player.vp,
        governors=sum(majority_points(game, arrivals, seat) for arrivals in game.state.sites.governors),
        elixir=player.alchemy * game.pack.track[player.ship].multiplier,
        mausoleum=params.line_vp * sum(map(set(player.placed).issuperset, LINES)),
        walls=sum(wall_points(game, seat, section, player) for section in player.walls),
        entrance=params.entrance_vp * player.entrance,
    )


def totals(game: "Zhanguo") -> list[int]:
    return [sum(subtotals(game, seat)) for seat in range(1, len(game.names) + 1)]


def winners(game: "Zhanguo", points: list[int]) -> tuple[list[int], str]:
    """Who wins, and what broke a tie, if anything did (Z12.8, Z13.10)."""
    players = game.state.players
    seats = [seat for seat, total in enumerate(points, 1) if total == max(points)]
    if len(seats) == 1:
        return seats, ""
    if game.li_si:
        return [game.li_si], "since he wins a tie"
    for metric, why in (("soldiers", "on placed soldiers"), ("ship", "with the ship further on")):
        measure = game.pack.metric[metric]
        best = max(measure(players[seat - 1]) for seat in seats)
        seats = [seat for seat in seats if measure(players[seat - 1]) == best]
        if len(seats) == 1:
            return seats, f"breaking the tie {why}"
    return seats, ""
