"""What a pack's types cannot say (Z15.4)."""

from collections.abc import Iterator, Sequence

from ..pack_errors import PackError, check_known, check_unique
from ..words import counted, quote, whole_number
from .pack import AlchemistCard, MausoleumTile, Tile, WallTile, ZhanguoPack
from .state import ACTIONS, DECKS, OFFICIALS

RULE = "Z15.4"
LARGEST_COUNT = 9999
MOST_CHOICES = 99  # in one effect: each is a move, even when it is skipped
ATOMS = {
    "vp": "N",
    "per": "METRIC N",
    "token": "DECK N",
    "worker": "N",
    "official": "KIND",
    "move": "N",
    "calm": "N",
    "sail": "N",
    "soldier": "",
    "alchemy": "",
    "master": "",
    "action": "ACTION",
}


def check_pack(pack: ZhanguoPack) -> None:
    _check_ids(pack)
    _check_cards(pack)
    _check_tile_counts(pack)
    for field, effect in effects(pack):
        for atom in effect:
            _check_atom(pack, field, atom)
        if (choices := sum(map(_choices, effect))) > MOST_CHOICES:
            raise PackError(field, f"it asks for {choices} choices, and the limit is {MOST_CHOICES}", RULE)
    for wall in pack.wall_tiles:
        for metric in wall.metrics:
            check_known(f"wall_tiles[{wall.id}].metrics", metric, pack.metric, "metric", RULE)
    for tile in pack.mausoleum_tiles:
        for metric in tile.needs:
            check_known(f"mausoleum_tiles[{tile.id}].needs", metric, pack.metric, "metric", RULE)
    if "a" not in pack.rewards:
        raise PackError("rewards", "table 'a', the default, is missing", RULE)
    if pack.params.li_si_one_offs_drawn > len(pack.params.li_si_one_offs):
        raise PackError("params.li_si_one_offs_drawn", "it is more than li_si_one_offs holds", RULE)


def effects(pack: ZhanguoPack) -> Iterator[tuple[str, list[str]]]:
    """Every effect, with its field."""
    for card in pack.cards:
        yield f"cards[n={card.n}].effect", card.effect
    for field, part in _named(pack):
        if isinstance(part, Tile | AlchemistCard):
            yield f"{field}.effect", part.effect
    for number, space in enumerate(pack.track):
        yield f"track[{number}].effect", space.effect
    for name, table in pack.rewards.items():
        for index, row in enumerate(table):
            for column, effect in enumerate(row):
                yield f"rewards.{name}[{index}][{column}]", effect


def _named(pack: ZhanguoPack) -> Iterator[tuple[str, Tile | AlchemistCard | WallTile | MausoleumTile]]:
    yield "master", pack.master
    for key in pack.__struct_fields__:
        if key.endswith(("_cards", "_tiles", "_tokens")):
            yield from ((f"{key}[{part.id}]", part) for part in getattr(pack, key))


def _check_ids(pack: ZhanguoPack) -> None:
    """Ids share one name space, with regions and card numbers too, since `describe` takes any of them."""
    fields = {str(card.n): "cards" for card in pack.cards}
    for field, name in [*(("regions", name) for name in pack.regions), *((f, part.id) for f, part in _named(pack))]:
        if not (name.isascii() and name.isalnum() and name == name.lower()):
            raise PackError(field, f"the id {quote(name)} must be lower-case letters and digits", RULE)
        if name in fields:
            raise PackError(field, f"the id {quote(name)} is used twice, first in {fields[name]}", RULE)
        fields[name] = field.partition("[")[0]


def _check_cards(pack: ZhanguoPack) -> None:
    check_unique("cards", (card.n for card in pack.cards), "number", RULE)
    for number in range(1, 121):
        if number not in pack.card:
            raise PackError("cards", f"card {number} is missing; the numbers run from 1 to 120", RULE)
    for deck in DECKS:
        if (size := sum(card.deck == deck for card in pack.cards)) != 40:
            raise PackError("cards", f"the {deck} deck has {counted(size, 'card')}, not 40", RULE)


def _check_tile_counts(pack: ZhanguoPack) -> None:
    params = pack.params
    least = {
        "palace_tiles": len(pack.regions) * max(params.palace_spaces),
        "governor_tiles": len(pack.regions),
        "wall_tiles": len(params.wall_costs),
        "starting_tiles": 8,
        "mausoleum_tokens": 9,
    }
    for key, needed in least.items():
        if (given := len(getattr(pack, key))) < needed:
            raise PackError(key, f"setup needs {needed}, and the pack has {given}", RULE)
    for tier in sorted(set(params.wall_costs)):
        given, needed = sum(tile.tier == tier for tile in pack.emperor_tiles), params.wall_costs.count(tier)
        if given < needed:
            raise PackError("emperor_tiles", f"setup needs {needed} of tier {tier}, and the pack has {given}", RULE)
    _check_icons("mausoleum_tiles", [tile.icon for tile in pack.mausoleum_tiles])
    _check_icons("params.mausoleum_icons", [icon for row in params.mausoleum_icons for icon in row])


def _check_icons(field: str, icons: Sequence[str]) -> None:
    for icon in ("palace", "governor", "wall"):
        if icons.count(icon) != 3:
            raise PackError(field, f"there must be 3 with the {icon} icon, not {icons.count(icon)}", RULE)


def _choices(atom: str) -> int:
    """How many units of it are asked one at a time (Z15.5)."""
    match atom.split():
        case ["worker" | "move" | "calm", count] | ["token", "any", count]:
            return int(count)
        case ["official" | "alchemy" | "action", *_]:
            return 1
    return 0


def _check_atom(pack: ZhanguoPack, field: str, atom: str) -> None:
    verb, *words = atom.split() or [""]
    check_known(field, verb, ATOMS, "atom", RULE)
    slots = ATOMS[verb].split()
    if len(words) != len(slots):
        raise PackError(field, f"{quote(atom)} must look like '{' '.join([verb, *slots])}'", RULE)
    known = {"METRIC": [*pack.metric], "DECK": [*DECKS, "any"], "KIND": [*OFFICIALS, "any"], "ACTION": [*ACTIONS]}
    for slot, word in zip(slots, words, strict=True):
        if slot != "N":
            check_known(field, word, known[slot], slot.lower(), RULE)
        elif not 1 <= (whole_number(word) or 0) <= LARGEST_COUNT:
            raise PackError(field, f"the count in {quote(atom)} must be from 1 to {LARGEST_COUNT}", RULE)
