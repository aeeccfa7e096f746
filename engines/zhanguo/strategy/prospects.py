"""What a position promises one seat, in VP: its score if the game ended now, plus what its pieces may yet earn.

Only public things count, so a redeal changes nothing here.
"""

from functools import cache
from itertools import chain, pairwise
from typing import TYPE_CHECKING

from ...arithmetic import added
from ..pack import Space
from ..rules.scoring import majority_points
from ..state import LINES, REGIONS, ROUNDS, TURNS, Player

if TYPE_CHECKING:
    from ..game import Zhanguo

# What things are worth, in VP, while there is still time to use them.
TURN = 7.0
WORKER = 3.5
SPARE_WORKER = 0.6
SPREAD = 0.7  # each of up to three regions with a worker
STAFF = (0.0, 2.4, 6.5, 12.0)  # by how many kinds of official share a region
SPARE_OFFICIAL = 1.0
FIRST_GENERAL = 3.2
FIRST_ARCHITECT = 2.5
ARCHITECT_WITH_WORKERS = 1.5
WAITING_ALCHEMIST = 0.5  # a turn, for the card that he may yet receive
PALACE_SITE = 1.3  # each card in a region where a palace can still be built
TOKEN = 1.0
LEAD = 1.15  # how much of a reward its leader counts on, including what a rival then lacks
SOLDIER = 3.3
OBJECTIVE = 0.45  # the share of a spot that a met objective is worth before a soldier takes it
SHIP = 0.35
APPROACH = 0.9  # the share of the next bonus on the track that a ship earns on its way there
UNREST = 0.35
ABILITY = 1.6
DORMANT = 0.3
STACKING = 0.5  # cards that share a trigger make that action worth taking more often
METRIC_GROWTH = 0.09  # a turn
PACE = 0.5  # spaces that a ship sails in a turn
RIVALRY = 0.5  # the share of rivals' majorities that counts against a seat
LI_SI_TURN = 4.0
LI_SI_REWARDS = 0.3  # how many he claims, by the turn
PATIENCE = 7  # with fewer turns than this left, unspent things lose their worth

# How often a turn goes to each action and is approved.
USES = {"recruit": 0.11, "elixir": 0.12, "governor": 0.07, "hire": 0.12, "palace": 0.065, "wall": 0.08, "any": 0.5}
_UNITS = {"vp": 0.8, "per": 2.5, "token": 1.6, "worker": 2.6, "move": 0.7, "calm": 0.7, "sail": 2.4}
_WHOLES = {"official": 3.6, "soldier": 6.0, "alchemy": 6.0, "master": 8.0, "action": 4.0}
ONE_KIND = 0.8  # an official whose kind cannot be chosen


@cache
def _atom_worth(atom: str) -> float:
    verb, *words = atom.split()
    if verb in _UNITS:
        return _UNITS[verb] * int(words[-1])
    return _WHOLES[verb] * (ONE_KIND if verb == "official" and words != ["any"] else 1.0)


def effect_worth(effect: list[str]) -> float:
    return added(map(_atom_worth, effect))


def _approaches(track: list[Space]) -> list[float]:
    """For each space, the worth of the way already made from the last bonus to the next."""
    bonuses = [number for number, space in enumerate(track) if space.effect]
    worths = [0.0] * len(track)
    for last, coming in pairwise([0, *bonuses]):
        for number in range(last, coming):
            worths[number] = APPROACH * effect_worth(track[coming].effect) * (number - last) / (coming - last)
    return worths


def turns_left(game: "Zhanguo", seat: int) -> int:
    return len(game.state.players[seat - 1].hand) + TURNS * (ROUNDS - game.state.round)


def _time(game: "Zhanguo", turns: int) -> float:
    """How much of their worth unspent things keep. The last rewards are one more chance to spend them."""
    return min(1.0, (turns + 0.5 * (game.state.settled < 3)) / PATIENCE)


def _li_si_pace(game: "Zhanguo") -> float:
    """About what Li Si gains in a turn."""
    params = game.params
    expert = sum(params.li_si_expert_vp) / ROUNDS * (game.options.level == "expert")
    return LI_SI_TURN + LI_SI_REWARDS * params.li_si_reward_vp[game.level] + expert


class Appraiser:
    """Judges positions of one table. It holds what can be worked out once from the pack."""

    def __init__(self, game: "Zhanguo") -> None:
        pack = game.pack
        self.income = {name: USES[card.trigger] * effect_worth(card.effect) for name, card in pack.ability.items()}
        self.card_income = {number: self.income[str(number)] for number in pack.card}
        self.income[""] = 0.0
        self.rewards = [[effect_worth(effect) for effect in row] for row in game.rewards] + [[0.0] * 3]
        self.top_multiplier = max(space.multiplier for space in pack.track)
        self.multiplier_slope = (self.top_multiplier - pack.track[0].multiplier) / (len(pack.track) - 1)
        self.approaches = _approaches(pack.track)
        self.last_alchemy = max((n for n, space in enumerate(pack.track) if "alchemy" in space.effect), default=0)

    def prospects(self, game: "Zhanguo", seat: int) -> float:
        state = game.state
        player = state.players[seat - 1]
        turns = turns_left(game, seat)
        time = _time(game, turns)
        worth = player.vp + self._endgame(game, seat, player, turns) + self._mausoleum(game, player, time)
        if seat == game.li_si:
            return worth + turns * _li_si_pace(game)
        worth += self._regions(game, player, turns, time) + self._tokens(game, player, time)
        return worth + self._fit(game, player, turns) + TURN * turns

    def regions(self, game: "Zhanguo", seat: int) -> float:
        """The part of the prospects that officials, workers and unrest change."""
        turns = turns_left(game, seat)
        return self._regions(game, game.state.players[seat - 1], turns, _time(game, turns))

    def _endgame(self, game: "Zhanguo", seat: int, player: Player, turns: int) -> float:
        """The elixir, governors and walls, whose figures will go on growing."""
        state, pack, params = game.state, game.pack, game.params
        worth = self._elixir(game, player, turns)
        for arrivals in state.sites.governors:
            if seat in arrivals:
                points = majority_points(game, arrivals, seat)
                worth += points
                if arrivals[0] != seat and points == params.majority_vp[0]:
                    worth += RIVALRY * (points - majority_points(game, arrivals, arrivals[0])) / (len(game.names) - 1)
        for section in player.walls:
            if seat == game.li_si:
                value: float = params.li_si_wall_metric[game.level]
            else:
                name = state.layout.wall_metrics[section]
                value = pack.metric[name](player)
                if name in ("calm-regions", "officials"):  # these come and go
                    value += (3 - value) * min(0.8, turns / 15)
                else:  # never quite the cap, so that real progress still shows
                    value += max(0.0, params.wall_metric_cap - value) * min(0.75, METRIC_GROWTH * turns / 3)
            worth += (params.wall_costs[section] + params.wall_bonus) * min(params.wall_metric_cap, value)
        return worth

    def _elixir(self, game: "Zhanguo", player: Player, turns: int) -> float:
        """While there is time, every space counts, and not only those with a bonus or a higher multiplier."""
        track, ship = game.pack.track, player.ship
        expected = min(self.top_multiplier, track[0].multiplier + self.multiplier_slope * (ship + PACE * turns))
        growth = player.alchemy * (expected - track[ship].multiplier) + SHIP * ship + self.approaches[ship]
        return player.alchemy * track[ship].multiplier + growth * min(1.0, turns / 4)

    def _fit(self, game: "Zhanguo", player: Player, turns: int) -> float:
        """Cards earn more when they share a trigger, and wall cards earn nothing after the last wall."""
        flows, pairs = dict.fromkeys(USES, 0.0), 0.0
        for name in (*map(str, chain(*player.cards)), *filter(None, player.alchemist_cards)):
            trigger, income = game.pack.ability[name].trigger, self.income[name]
            pairs += flows[trigger] * income
            flows[trigger] += income
        idle_turns = max(0.0, turns - (game.params.walls - len(player.walls)) / USES["wall"])
        return STACKING * pairs * turns - flows["wall"] * idle_turns

    def _mausoleum(self, game: "Zhanguo", player: Player, time: float) -> float:
        state, params, placed = game.state, game.params, player.placed
        worth = player.entrance * params.entrance_vp + SOLDIER * time * min(player.entrance, 2)
        if len(placed) > 1:
            for first, second, third in LINES:
                filled = (first in placed) + (second in placed) + (third in placed)
                if filled > 1:
                    worth += params.line_vp * (1.0 if filled == 3 else 0.25 * time)
        if not time or len(placed) == params.soldiers:
            return worth
        needs, spots, soldiers, hopes = game.pack.needs, game.spots, state.sites.soldiers, 0.0
        for space, tile in enumerate(state.layout.mausoleum_tiles):
            taken = len(soldiers[space])
            if taken < len(spots) and space not in placed:
                progress = 0.0
                for metric, least in needs[tile]:
                    value = metric(player)
                    progress += value / least if value < least else 1.0
                if progress:
                    progress /= len(needs[tile])
                    hopes += spots[taken] * progress * (0.4 + 0.6 * progress)
        return worth + OBJECTIVE * hopes * time * min(1.0, (params.soldiers - len(placed)) / 4)

    def _regions(self, game: "Zhanguo", player: Player, turns: int, time: float) -> float:
        sites, params, card_income = game.state.sites, game.params, self.card_income
        generals, architects, alchemists = player.officials
        more_palaces = sum(player.palaces) < params.palaces
        stock = income = 0.0
        workers = spread = 0
        can_hire = waiting = False
        for region in REGIONS:
            unrest, cards, alchemy = player.unrest[region], player.cards[region], player.alchemist_cards[region]
            site = more_palaces and 0 in sites.palaces[region]
            if cards or alchemy:
                flow = self.income[alchemy]
                for card in cards:
                    flow += card_income[card]
                for card, tile in player.attached:
                    if card in cards:
                        flow += USES[game.pack.card[card].trigger] * effect_worth(game.pack.effect[tile])
                income += flow if unrest < params.dormant_at else flow * DORMANT
                if site:
                    stock += PALACE_SITE * (len(cards) + bool(alchemy)) * (1.5 if architects[region] else 1.0)
            stock -= UNREST * unrest
            here = player.workers[region]
            if here and unrest < params.revolt_at:
                workers += here if here < 4 else 3
                spread += 1
                if architects[region]:
                    stock += ARCHITECT_WITH_WORKERS * (1.0 if site and here > 1 else 0.5)
            officials = generals[region] + architects[region] + alchemists[region]
            if officials:
                kinds = (generals[region] > 0) + (architects[region] > 0) + (alchemists[region] > 0)
                if len(sites.governors[region]) >= game.governor_spaces:
                    kinds = 1
                stock += STAFF[kinds] * (0.7 if kinds > 1 and player.governors[region] else 1.0)
                stock += SPARE_OFFICIAL * (officials - kinds)
                can_hire = can_hire or (generals[region] > 0 and unrest < game.hiring_unrest)
                waiting = waiting or (alchemists[region] > 0 and not alchemy)
        stock += WORKER * min(workers, 5) + SPARE_WORKER * max(0, workers - 5) + SPREAD * min(spread, 3)
        stock += FIRST_GENERAL * can_hire + FIRST_ARCHITECT * any(architects)
        if waiting and player.ship < self.last_alchemy:
            stock += WAITING_ALCHEMIST * turns
        return stock * time + ABILITY * turns * (income + player.master * self.income[game.pack.master.id])

    def _tokens(self, game: "Zhanguo", player: Player, time: float) -> float:
        state, worth = game.state, 0.0
        for deck, held in enumerate(player.tokens):
            if held:
                most = max([rival.tokens[deck] for rival in state.players if rival is not player])
                later = deck < state.settled  # then they count towards the next round's reward
                doubt = 4.0 if later else 0.6 + 0.4 * len(player.hand)
                share = min(1.0, max(0.0, 0.45 + (held - most) / (2 * doubt)))
                prize = self.rewards[max(0, state.round - 1) + later][deck]
                worth += TOKEN * min(held, 4) * time + LEAD * share * prize * (0.5 if later else 1.0)
        return worth


_appraisers: dict[str, tuple[object, Appraiser]] = {}


def appraiser(game: "Zhanguo") -> Appraiser:
    """The one last made for this reward table, unless the pack is another."""
    known = _appraisers.get(game.options.rewards)
    if known is None or known[0] is not game.pack:
        known = _appraisers[game.options.rewards] = (game.pack, Appraiser(game))
    return known[1]
