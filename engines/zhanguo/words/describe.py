"""Cards, tiles, places and players in plain English."""

import re
from functools import cached_property
from typing import TYPE_CHECKING

from ...glossary import Glossary
from ...seats import fold
from ...words import counted, listed
from ..pack import AlchemistCard, Card, Params, ZhanguoPack
from ..rules.approval import approves
from ..state import ACTIONS, DECKS
from ..view import Record, family, map_region, wall_section
from .phrases import (
    OFFICIAL_USES,
    ability_words,
    action_words,
    in_brief,
    in_full,
    metric_words,
    needs_words,
    officials_words,
)
from .terms import TERMS

if TYPE_CHECKING:
    from ..game import Zhanguo


class ZhanguoGlossary(Glossary["Zhanguo", ZhanguoPack]):
    @cached_property
    def _entries(self) -> dict[str, str]:
        pack = self.pack
        return {**_terms(pack.params), **_places(pack), **_cards(pack), **_tiles(pack)}

    def ids(self) -> list[str]:
        return list(self._entries)

    def terms(self) -> dict[str, str]:
        return TERMS

    def card(self, name: str) -> tuple[str, str]:
        card = self.pack.ability.get(name)
        if not isinstance(card, Card):
            return super().card(name)
        return name, f"{card.deck}: {ability_words(card.trigger, card.effect)}"

    def describe(self, name: str) -> str | None:
        return self._entries.get(_id(name))

    def describe_now(self, game: "Zhanguo", name: str, seat: int | None) -> str | None:
        """A name may be an id too, as p1 is; then both are described. `seat 1` is only ever a player."""
        parts = [_whereabouts(game, _id(name), seat)]
        for other, who in enumerate(game.names, 1):
            if fold(name) in (fold(" ".join(who.split())), f"seat {other}", f"seat{other}", f"#{other}"):
                parts.append(_family(game, family(game, other)))
        return "\n".join(filter(None, parts)) or None


def _id(name: str) -> str:
    """`card 20` is 20, and the board's `wall 1` is section 1."""
    return re.sub(r"^wall (section )?(?=\d)", "section ", name.removeprefix("card "))


def _terms(params: Params) -> dict[str, str]:
    """Words that the board uses."""
    rises = listed(params.unify_unrest, "or")
    unrest = (
        f"Unrest runs from 0 to {params.unrest_limit} in each of your regions. From {params.dormant_at} its cards are "
        f"dormant: they still score, but cannot be used. From {params.revolt_at} it is in revolt: you cannot hire or "
        "build a palace there, nor spend its workers. A governor or a calm effect lowers it."
    )
    return {
        "unify": f"To unify, put a card in one of your regions for good. As the region's first, second or third it "
        f"gives 1, 2 or 3 tokens of its kind and {rises} unrest. Its ability then answers your approved Court actions.",
        **dict.fromkeys(("unrest", "dormant", "revolt"), unrest),
        **{kind: f"The {kind} is an official, recruited into a region: {use}." for kind, use in OFFICIAL_USES.items()},
        "worker": "Workers pay for palaces and walls. They are hired beside a general, and never change region.",
        "token": "Tokens come from unifying. After each round, whoever has most of a kind may return them for its "
        f"reward. A soldier can be unlocked for {params.unlock_tokens} of each kind.",
        "soldier": "A soldier is unlocked by tokens or a bonus, and then placed on a mausoleum tile whose objective "
        f"you meet. One left at the entrance scores {params.entrance_vp} VP.",
    }


def _cards(pack: ZhanguoPack) -> dict[str, str]:
    def entry(name: str, card: Card | AlchemistCard) -> str:
        if card is pack.master:
            title = "The Master Alchemist, who belongs to no region and is never dormant"
        else:
            title = f"Card {name} ({card.deck}), once unified" if isinstance(card, Card) else f"Alchemist card {name}"
        return f"{title}: {ability_words(card.trigger, card.effect)}."

    return {name: entry(name, card) for name, card in pack.ability.items()}


def _tiles(pack: ZhanguoPack) -> dict[str, str]:
    early = counted(pack.params.governor_tile_uses, "governor")
    kinds = (
        (pack.palace_tiles, "Palace tile", "when you build on its space"),
        (pack.governor_tiles, "Governor tile", f"if you install one of its region's first {early}"),
        (pack.starting_tiles, "Starting tile", "before the first round"),
        (pack.mausoleum_tokens, "Mausoleum token", "if yours is the first soldier on its tile"),
        (pack.emperor_tiles, "Emperor tile", "taken by a section's first builder; whenever you use the card it is on"),
    )
    found = {t.id: f"{kind} {t.id}: {when}, {in_full(t.effect)}." for tiles, kind, when in kinds for t in tiles}
    for wall in pack.wall_tiles:
        sides = " or, on its other side, per ".join(metric_words(metric)[0] for metric in wall.metrics)
        found[wall.id] = f"Wall tile {wall.id}: at the end, a wall on its section scores per {sides}."
    for tile in pack.mausoleum_tiles:
        found[tile.id] = f"Mausoleum tile {tile.id} ({tile.icon} icon): a soldier here needs {needs_words(tile.needs)}."
    return found


def _places(pack: ZhanguoPack) -> dict[str, str]:
    params, found = pack.params, {}
    for action in ACTIONS:
        side = "lower" if action in params.lower_actions else "higher"
        found[action] = (
            f"The {action} action: {action_words(params, action)}. "
            f"Approval needs a card {side} than the Court's top card."
        )
    for index, name in enumerate(pack.regions):
        neighbours = [other for at, other in enumerate(pack.regions) if abs(at - index) == 1]
        found[name] = f"The region {name}, next to {listed(neighbours)}."
    for number, cost in enumerate(params.wall_costs, 1):
        found[f"section {number}"] = (
            f"Wall section {number} costs {counted(cost, 'worker')}. At the end a wall there scores "
            f"{cost + params.wall_bonus} VP for each thing that its tile counts, up to {params.wall_metric_cap}."
        )
    for number, space in enumerate(pack.track):
        bonus = f" On entering it, {in_full(space.effect)}." if space.effect and number else ""
        found[f"space {number}"] = (
            f"Elixir space {number}: each alchemist card scores {space.multiplier} VP if your ship ends here.{bonus}"
        )
    rounds = (
        f"Table {name}, round {number}: "
        + "; ".join(f"{deck} {in_brief(effect)}" for deck, effect in zip(DECKS, row, strict=True))
        for name, table in pack.rewards.items()
        for number, row in enumerate(table, 1)
    )
    found["rewards"] = "\n".join(rounds)
    return found


def _whereabouts(game: "Zhanguo", name: str, seat: int | None) -> str | None:
    state, pack = game.state, game.pack
    if name == "rewards":
        return f"This game uses table {game.options.rewards}."
    if (site := _site(game, name)) is not None:
        return site
    if name in pack.objective:
        player = state.players[seat - 1] if seat else None
        taken = state.sites.soldiers[state.layout.mausoleum_tiles.index(name)]
        text = f"Free spots: {listed(f'{points} VP' for points in game.spots[len(taken) :]) or 'none'}."
        if player is None:
            return text
        have = {metric: pack.metric[metric](player) for metric in pack.objective[name].needs}
        return f"{text} You have {needs_words(have)}."
    card = pack.ability.get(name)
    if not isinstance(card, Card):
        return None
    if seat and seat != game.li_si and card.n in state.players[seat - 1].hand:
        approved = listed((action for action in ACTIONS if approves(game, card.n, action)), "or")
        return f"It is in your hand, and would win approval for {approved or 'no action'}."
    for who, player in zip(game.names, state.players, strict=True):
        for region, cards in zip(game.regions, player.cards, strict=True):
            if card.n in cards:
                return f"It is on {who}'s board, in {region}."
    return "It has been played at Court." if card.n in state.court else None


def _site(game: "Zhanguo", name: str) -> str | None:
    """A region or a wall section as it stands, with the ids of its tiles."""

    def owners(seats: list[int], room: int) -> str:
        return f"{listed(game.names[seat - 1] for seat in seats) or 'none'}, with room for {room - len(seats)} more"

    def tile_words(tile: Record) -> str:
        return f"{tile['id']} ({in_brief(tile['effect'])})"

    if name in game.regions:
        region = map_region(game, game.regions.index(name))
        text = f"Governors: {owners(region['governors'], region['governor_spaces'])}."
        if region["governor_tile_uses"]:
            text += f" The next takes tile {tile_words(region['governor_tile'])}."
        prizes = listed(game.params.majority_vp, "and then")
        spaces = (
            f"{each['space']} "
            + (f"is {game.names[each['owner'] - 1]}'s" if each["owner"] else f"has tile {tile_words(each['tile'])}")
            for each in region["palaces"]
        )
        return f"{text} The majority scores {prizes} VP at the end.\nPalace spaces: {'; '.join(spaces)}."
    sections = [f"section {number}" for number in range(1, len(game.state.sites.walls) + 1)]
    if name not in sections:
        return None
    wall = wall_section(game, sections.index(name))
    text = f"Its tile, {wall['tile']}, counts {metric_words(wall['metric'])[1]}."
    text += f" Walls: {owners(wall['builders'], wall['room'])}."
    if wall["emperor_tile"]:
        text += f" The first builder takes Emperor tile {tile_words(wall['emperor_tile'])}."
    return text


def _ability(card: Record) -> str:
    tile = card["emperor_tile"]
    return f"{card['id']} ({card['trigger']}: {in_brief(card['effect'] + (tile['effect'] if tile else []))})"


def _family(game: "Zhanguo", side: Record) -> str:
    seat, parts = side["seat"], side["subtotals"]
    placed = [game.state.layout.mausoleum_tiles[space] for space in game.state.players[seat - 1].placed]
    lines = [
        f"{game.names[seat - 1]} (seat {seat}) has {parts['play']} VP, or {side['total']} with final scoring: "
        + ", ".join(f"{source} {points}" for source, points in parts.items() if source != "play")
        + "."
    ]
    for region in side["regions"]:
        state = " (revolt)" if region["revolt"] else " (dormant)" if region["dormant"] else ""
        things = [] if seat == game.li_si else [f"unrest {region['unrest']}{state}"]
        things += [counted(region[key], key[:-1]) for key in ("workers", "palaces", "governors") if region[key]]
        things += officials_words(region["officials"]) + [f"card {_ability(card)}" for card in region["cards"]]
        lines.append(f"{region['region']}: {', '.join(things) or 'nothing'}.")
    soldiers = side["soldiers"]
    lines += [
        f"Tokens: {', '.join(f'{count} {deck}' for deck, count in side['tokens'].items())}.",
        f"Cards to play: {', '.join(f'{count} {deck}' for deck, count in side['hand_sizes'].items())}.",
        f"Ship on {side['ship']} (multiplier {side['multiplier']}), with {counted(side['alchemy'], 'alchemist card')}"
        + (f", among them {_ability(side['master'])}." if side["master"] else "."),
        f"Wall sections: {listed(side['walls']) or 'none'}; {counted(side['walls_left'], 'wall')} left.",
        f"Soldiers: {soldiers['locked']} locked, {soldiers['entrance']} at the entrance, "
        + (f"placed on {listed(placed)}." if placed else "none placed."),
    ]
    return "\n".join(lines)
