"""What holds after every move (section 16)."""

from typing import TYPE_CHECKING

from ..errors import ensure
from .state import CARDS_IN_REGION, REGIONS, ROUNDS, TURNS, Player

if TYPE_CHECKING:
    from .game import Zhanguo


def check_invariants(game: "Zhanguo") -> None:
    state, params, sites = game.state, game.params, game.state.sites
    players = state.players
    unified = [card for player in players for cards in player.cards for card in cards]
    piles = [*state.decks, state.court, unified, *(player.hand for player in players)]
    ensure(sorted(card for pile in piles for card in pile) == list(range(1, 121)), "Z16.1", "a card is astray")
    ensure({len(deck) for deck in state.decks} == {40 - 2 * state.round * len(players)}, "Z16.1", "a deck's size")
    if not game.steps:
        ensure(len(state.court + unified) == ROUNDS * TURNS * len(players), "Z16.1", "a card was never played")
    ensure(state.workers + sum(sum(player.workers) for player in players) == params.workers, "Z16.2", "workers")
    for deck, left in enumerate(state.tokens):
        ensure(left + sum(player.tokens[deck] for player in players) == params.tokens, "Z16.2", "tokens")
    ensure(min(state.workers, *state.tokens) >= 0, "Z16.2", "a supply is overdrawn")
    ensure(max(map(len, sites.governors)) <= game.governor_spaces, "Z16.4", "too many governors in a region")
    ensure(max(map(len, sites.walls)) <= game.wall_room, "Z16.4", "too many walls on a section")
    ensure(max(map(len, sites.soldiers)) <= len(game.spots), "Z16.4", "too many soldiers on a tile")
    for seats in sites.walls + sites.soldiers:
        ensure(len(set(seats)) == len(seats), "Z16.4", "a player is twice on a section or a tile")
    ensure(len(game.to_act) == bool(game.steps), "Z16.6", "not exactly one seat must decide")
    for seat, player in enumerate(players, 1):
        _check_board(game, player)
        _check_pieces(game, seat, player)


def _check_board(game: "Zhanguo", player: Player) -> None:
    params, track = game.params, game.pack.track
    counts = [*player.workers, *player.tokens, *map(min, player.officials), player.locked, player.entrance, player.vp]
    ensure(min(counts) >= 0, "Z16.2", "a count is negative")
    ensure(max(map(sum, player.officials)) <= params.officials, "Z16.2", "too many officials")
    ensure(0 <= min(player.unrest) <= max(player.unrest) <= params.unrest_limit, "Z16.3", "unrest is off its track")
    ensure(max(map(len, player.cards)) <= CARDS_IN_REGION, "Z16.3", "too many cards in a region")
    decks = [game.pack.deck_of[card] for cards in player.cards for card in cards]
    ensure(player.unified == [decks.count(deck) for deck in range(3)], "Z16.1", "the cards are miscounted")
    alchemy = list(filter(None, player.alchemist_cards))
    ensure(len(set(alchemy)) == len(alchemy), "Z16.3", "an alchemist card is placed twice")
    ensure(len(dict(player.attached)) == len(player.attached), "Z16.3", "a card has two Emperor tiles")
    ensure(0 <= player.ship < len(track), "Z16.5", "the ship is off the track")
    if track[player.ship].effect == ["master"]:
        ensure(player.master, "Z16.5", "the ship has reached the Master, who is not taken")


def _check_pieces(game: "Zhanguo", seat: int, player: Player) -> None:
    params, sites = game.params, game.state.sites
    ensure(player.locked + player.entrance + len(player.placed) == params.soldiers, "Z16.2", "soldiers")
    ensure(sum(player.governors) <= params.governors, "Z16.2", "too many governors")
    ensure(sum(player.palaces) <= params.palaces, "Z16.2", "too many palaces")
    ensure(len(player.walls) <= params.walls, "Z16.2", "too many walls")
    ensure(player.palaces == [sites.palaces[region].count(seat) for region in REGIONS], "Z16.4", "palaces")
    ensure(player.governors == [sites.governors[region].count(seat) for region in REGIONS], "Z16.4", "governors")
    for own, shared in ((player.walls, sites.walls), (player.placed, sites.soldiers)):
        ensure(sorted(own) == [index for index, seats in enumerate(shared) if seat in seats], "Z16.4", "a piece")
    if seat != game.li_si:
        placed = sum(map(bool, player.alchemist_cards)) + player.master
        ensure(player.alchemy == placed, "Z16.3", "alchemist cards are miscounted")
