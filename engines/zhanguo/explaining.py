"""What a legal move would do, and what it costs."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from ..words import counted, listed
from .building import Attach, bare_cards, cards_in
from .choices import Question, Task
from .court import FollowUp, approves, awake, emperor_tile, matching_cards
from .elixir import voyage
from .rewards import Offer, reward
from .scoring import wall_points
from .state import DECKS, HIRED, LINES, PALACE_WORKERS, ROUNDS, Player
from .wording import ability_words, in_brief, in_full, metric_words
from .words.describe import OFFICIAL_USES, action_words

if TYPE_CHECKING:
    from .game import Zhanguo


def explain(game: "Zhanguo", step: Question, move: str) -> str:
    pack, player, region = game.pack, game.state.players[step.seat - 1], game.regions.index
    match move.split():
        case ["start", tile]:
            return in_full(pack.effect[tile])
        case ["unify", card, name]:
            return _unify(game, player, int(card), region(name))
        case ["court", card, action]:
            return _court(game, player, int(card), action)
        case ["recruit", kind, name]:
            return f"put 1 {kind} in {name}; {OFFICIAL_USES[kind]}"
        case ["hire", name]:
            workers = counted(min(HIRED, game.state.workers), "worker")
            return f"add {workers} in {name}; {_unrest(game, player, region(name), game.params.hire_unrest)}"
        case ["governor", name]:
            return _governor(game, region(name))
        case ["palace", name, space, other]:
            tile = game.state.layout.palace_tiles[region(name)][int(space) - 1]
            return (
                f"spend {PALACE_WORKERS} workers from {name} and 1 from {other}; score "
                f"{game.params.palace_vp * cards_in(player, region(name))} VP for your cards in {name}; "
                f"then tile {tile}: {in_full(pack.effect[tile])}"
            )
        case ["wall", section, *names]:
            return f"spend a worker from {listed(names)}; {_wall(game, step.seat, player, int(section) - 1)}"
        case ["attach", card] if isinstance(step, Attach):
            ability = pack.ability[card]
            return f"card {card} becomes: {ability_words(ability.trigger, ability.effect + pack.effect[step.tile])}"
        case ["activate"] if isinstance(step, FollowUp):
            return f"use any of {_usable(game, player, step.action)}"
        case ["use", card]:
            return in_full(_effect(game, player, card))
        case ["move", kind, start, end]:
            return f"move 1 {kind} from {start} to {end}"
        case ["token", deck]:
            return f"take a {deck} token, making {player.tokens[DECKS.index(deck)] + 1}"
        case ["worker", name]:
            return f"add a worker in {name}, making {player.workers[region(name)] + 1}"
        case ["calm", name]:
            return f"in {name}, {_unrest(game, player, region(name), -1)}"
        case ["alchemy", card, name]:
            ability = pack.ability[card]
            return f"put {card} in {name}: {ability_words(ability.trigger, ability.effect)}"
        case ["unlock"]:
            return f"pay {counted(game.params.unlock_tokens, 'token')} of each kind to bring a soldier to the entrance"
        case ["place", tile]:
            return _place(game, player, game.state.layout.mausoleum_tiles.index(tile))
        case ["claim"] if isinstance(step, Offer):
            tokens = counted(player.tokens[step.deck], f"{DECKS[step.deck]} token")
            order = "; the last to claim plays first next round" * (game.state.round < ROUNDS)
            return f"return your {tokens}; {in_full(reward(game, step.deck))}{order}"
        case ["skip"] if isinstance(step, Task):
            return f"give up this chance to {step.aim}"
    return _CLOSINGS[move]


_CLOSINGS = {
    "pass": "do nothing more at Court",
    "done": "use no more cards",
    "end": "end the soldier step; soldiers at the entrance stay there",
    "decline": "keep your tokens; the reward is offered to the next in line",
}


def _unrest(game: "Zhanguo", player: Player, region: int, rise: int) -> str:
    before, params = player.unrest[region], game.params
    after = before + rise
    note = " (revolt)" if after >= params.revolt_at else " (cards dormant)" if after >= params.dormant_at else ""
    return f"unrest {'rises to' if rise > 0 else 'falls to' if rise else 'stays'} {after}{note}"


def _unify(game: "Zhanguo", player: Player, number: int, region: int) -> str:
    card, held = game.pack.card[number], len(player.cards[region])
    tokens = counted(min(held + 1, game.state.tokens[DECKS.index(card.deck)]), f"{card.deck} token")
    unrest = _unrest(game, player, region, game.params.unify_unrest[held])
    return f"take {tokens}; {unrest}; from now on, {ability_words(card.trigger, card.effect)}"


def _effect(game: "Zhanguo", player: Player, card: str) -> list[str]:
    tile = emperor_tile(player, card)
    return game.pack.ability[card].effect + (game.pack.effect[tile] if tile else [])


def _usable(game: "Zhanguo", player: Player, action: str) -> str:
    cards = awake(game, player, matching_cards(game, player, action))
    return listed(f"{card} ({in_brief(_effect(game, player, card))})" for card in cards)


def _court(game: "Zhanguo", player: Player, card: int, action: str) -> str:
    what = _voyage(game, player) if action == "elixir" else action_words(game.params, action)
    if not approves(game, card, action):
        side = "below" if action in game.params.lower_actions else "above"
        return f"{what}; no approval (needs a card {side} {game.state.court[-1]})"
    usable = _usable(game, player, action)
    return f"{what}; approved, " + (f"so you may use {usable}" if usable else f"but you have no {action} card awake")


def _voyage(game: "Zhanguo", player: Player) -> str:
    track, steps = game.pack.track, voyage(game, player)
    end = min(player.ship + steps, len(track) - 1)
    gains = [in_brief(space.effect) for space in track[player.ship + 1 : end + 1] if space.effect]
    if spare := player.ship + steps - end:
        gains.append(f"{spare * game.params.spare_step_vp} VP for spare steps")
    way = f"sail from {player.ship} to {end}" if end > player.ship else f"stay on {end}"
    return way + (f" ({', '.join(gains)})" if gains else "")


def _governor(game: "Zhanguo", region: int) -> str:
    tile, params = game.state.layout.governor_tiles[region], game.params
    early = len(game.state.sites.governors[region]) < params.governor_tile_uses
    bonus = f"tile {tile}: {in_full(game.pack.effect[tile])}" if early else f"score {params.late_governor_vp} VP"
    return f"spend an official of each kind in {game.regions[region]}; unrest there becomes 0; {bonus}"


def _wall(game: "Zhanguo", seat: int, player: Player, section: int) -> str:
    params, layout = game.params, game.state.layout
    builder = replace(player, walls=[*player.walls, section])
    counts = metric_words(layout.wall_metrics[section])[0]
    text = (
        f"scores {params.wall_costs[section] + params.wall_bonus} VP per {counts}"
        f" at the end, counting up to {params.wall_metric_cap} ({wall_points(game, seat, section, builder)} VP as you"
        " stand)"
    )
    if game.state.sites.walls[section]:
        return text
    tile = layout.emperor_tiles[section]
    if bare_cards(player):
        return f"{text}; attach Emperor tile {tile} ({in_brief(game.pack.effect[tile])}) to a card"
    return f"{text}; {params.spare_emperor_vp} VP for the Emperor tile, which no card can take"


def _place(game: "Zhanguo", player: Player, space: int) -> str:
    taken, tokens = len(game.state.sites.soldiers[space]), game.state.layout.mausoleum_tokens
    text = f"score {game.spots[taken]} VP"
    if lines := sum(space in line and {*player.placed, space}.issuperset(line) for line in LINES):
        text += f"; completes {counted(lines, 'line')}, for {lines * game.params.line_vp} VP at the end"
    if tokens and not taken:
        text += f"; then token {tokens[space]}: {in_full(game.pack.effect[tokens[space]])}"
    return text
