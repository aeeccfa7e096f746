"""The games to check: every rules version, player count and listed option, and then on to a budget of moves."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, product

from ....engines.errors import UsageError
from ....engines.game import AnyGame
from ....engines.options import options_of
from ....engines.packs import Pack
from ....saves.header import Header, make_header

MOVE_BUDGET = 3000  # for a game, so that a long one is played more than once or twice
MOST_GAMES = 16  # for a game so short that it would take hundreds to spend the budget
BOTS = ("random", "greedy")
_NAMES = ("ann", "[bold]{bob}", "Zoë whose name takes up all of its forty")  # awkward ones first


def setups(game_type: type[AnyGame], pack: Pack | None = None) -> list[Header]:
    """The set-ups of a game that bots may play."""
    found = []
    for rules in range(1, game_type.rules_version + 1):
        for tries in _wanted(game_type):
            headers = (_header(game_type, players, options, pack, rules) for players, options in tries)
            found += [header] if (header := next(filter(None, headers), None)) else []
    return found


def cases(headers: list[Header], seed: str) -> Iterator[tuple[Header, str]]:
    """Yield each set-up with one bot, and then each with the other, round and round, under fresh seeds."""
    for number in count():
        lap, place = divmod(number, len(headers))
        yield headers[place].replace(seed=f"{seed} {number}"), BOTS[(lap + place) % len(BOTS)]


def _wanted(game_type: type[AnyGame]) -> Iterator[list[tuple[int, dict[str, object]]]]:
    """Yield the ways to cover each count and option, since an option may need another, or a certain count."""
    counts = list(game_type.player_counts)
    for players in counts:
        yield [(players, {})]
    values: dict[str, list[object]] = {
        name: [True] if option.kind is bool else [each for each in option.choices if each != option.default]
        for name, option in options_of(game_type.options_type).items()
    }
    rows = product(*([None, *each] for each in values.values()))
    mixes = [{name: value for name, value in zip(values, row, strict=True) if value is not None} for row in rows]
    mixes.sort(key=len)
    for name, choices in values.items():
        for value in choices:
            counts.append(counts.pop(0))
            yield [(players, mix) for mix in mixes if mix.get(name) == value for players in counts]
    yield from ([(players, dict(options))] for players, options in game_type.more_setups)


def _header(
    game_type: type[AnyGame], players: int, options: dict[str, object], pack: Pack | None, rules: int
) -> Header | None:
    names = [*_NAMES, *(f"p{seat}" for seat in range(len(_NAMES) + 1, players + 1))][:players]
    with suppress(UsageError):
        header = make_header(game_type, names, "0", options=options, pack=pack, rules=rules)
        header.custody.check_bots()
        return header
    return None
