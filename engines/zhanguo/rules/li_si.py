"""Li Si, the solo opponent (section 13)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...words import listed, without
from ..state import CARDS_IN_REGION, REGIONS, ActionCards, Player
from . import mausoleum
from .elixir import sail_to_bonus
from .gains import free_soldier, score, take_master
from .governors import has_governor_space, put_governor
from .palaces import put_palace
from .unify import unify
from .walls import open_sections, put_wall

if TYPE_CHECKING:
    from ..game import Zhanguo


def draw_one_offs(game: "Zhanguo", cards: ActionCards) -> None:
    """Z13.3."""
    pool = without(game.params.li_si_one_offs, cards.spent)
    game.chance.shuffle(pool)
    game.chance.favour(pool)
    cards.one_offs = sorted(pool[: game.params.li_si_one_offs_drawn - len(cards.spent)])


def shuffle_piles(game: "Zhanguo", cards: ActionCards) -> None:
    """His unification cards, then the action cards that he has not shown this round (Z13.4)."""
    game.chance.shuffle(game.state.players[game.li_si - 1].hand)
    cards.pile = [(action, False) for action in without(game.params.li_si_recurring, cards.shown)]
    cards.pile += [(action, True) for action in cards.one_offs]
    game.chance.shuffle(cards.pile)


def take_turn(game: "Zhanguo", cards: ActionCards) -> None:
    seat, player = game.li_si, game.state.players[game.li_si - 1]
    card = game.chance.draw(player.hand)
    action, one_off = game.chance.draw(cards.pile, name=lambda each: each[0])
    if one_off:
        cards.one_offs.remove(action)
    (cards.spent if one_off else cards.shown).append(action)
    game.cite("Z13.1", "Z13.2")
    size = len(game.state.sites.walls if action == "wall" else REGIONS)
    order = [(card + offset) % size for offset in range(size)]  # Z13.5
    possible = _possible(game, player, action)
    target = next((each for each in order if each in possible), None)
    if game.events is not None:
        text = "{who} reveals {action}" + " (a one-off)" * one_off + " and card {card}: {why}"
        why = _reason(game, action, card, order, target)
        game.tell("revealed", seat, "Z13.5", text, reveals=True, action=action, card=card, why=why)
    game.cite("Z13.6")
    if action != "unify" or target is None:
        game.state.court.append(card)
    if target is None:
        score(game, seat, game.params.li_si_blocked_vp, "a blocked action", "Z13.6")
    elif action == "unify":
        unify(game, seat, card, target)
    elif action == "palace":
        put_palace(game, seat, target, game.state.sites.palaces[target].index(0))
    elif action == "governor":
        put_governor(game, seat, target)
    elif action == "wall":
        put_wall(game, seat, target)
    else:
        _sail(game, player)
    if target is not None and action in ("palace", "governor", "wall"):
        game.cite("Z13.7")
    _place_soldiers(game, player)
    if game.options.level == "expert":
        score(game, seat, game.params.li_si_expert_vp[game.state.round - 1], "a turn as an expert", "Z13.11")


def _possible(game: "Zhanguo", player: Player, action: str) -> Sequence[int]:
    """The regions, or for a wall the sections."""
    match action:
        case "unify":
            return [region for region in REGIONS if len(player.cards[region]) < CARDS_IN_REGION]
        case "palace" if sum(player.palaces) < game.params.palaces:
            return [region for region in REGIONS if 0 in game.state.sites.palaces[region]]
        case "governor" if sum(player.governors) < game.params.governors:
            return [region for region in REGIONS if has_governor_space(game, region)]
        case "wall":
            return open_sections(game, player)
        case "elixir":
            return REGIONS
    return ()


def _reason(game: "Zhanguo", action: str, card: int, order: list[int], target: int | None) -> str:
    if action == "elixir":
        return f"he sails {game.params.li_si_sail[game.level]}"
    if target is None:
        return "he has no space or no piece left for it"
    names = [f"section {each + 1}" if action == "wall" else game.regions[each] for each in order]
    why, passed = f"{card} mod {len(order)} = {order[0]}, which means {names[0]}", order.index(target)
    return f"{why}; with no room for him in {listed(names[:passed])}, he takes {names[passed]}" if passed else why


def _sail(game: "Zhanguo", player: Player) -> None:
    game.cite("Z13.8")
    seat, steps = game.li_si, game.params.li_si_sail[game.level]
    while steps:
        effect, steps = sail_to_bonus(game, seat, steps)
        for atom in map(str.strip, effect):
            if atom == "alchemy":
                player.alchemy += 1
                game.tell("placed-card", seat, "Z13.8", "{who} gains an alchemist card")
            elif atom == "master":
                take_master(game, seat)
            elif atom == "soldier":
                free_soldier(game, seat, f"space {player.ship}")


def _place_soldiers(game: "Zhanguo", player: Player) -> None:
    """Shorter ids come first, so that m10 follows m9."""
    tiles = game.state.layout.mausoleum_tiles
    for tile in sorted(sorted(tiles), key=len):
        if not player.entrance and not mausoleum.can_unlock(game, player):
            return
        if mausoleum.meets(game, player, tile) and tiles.index(tile) in mausoleum.open_spaces(game, player):
            game.cite("Z13.9")
            if not player.entrance:
                mausoleum.unlock(game, game.li_si)
            mausoleum.place(game, game.li_si, tiles.index(tile))
