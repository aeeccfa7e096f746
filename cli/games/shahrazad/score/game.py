"""One or both rounds of a game with real tiles (S8.5)."""

from collections.abc import Sequence

from msgspec import Struct

from .....engines.errors import UsageError
from .....engines.shahrazad.options import TILES, ShahrazadOptions, column_limit
from .....engines.shahrazad.rules.tableau import Tableau, tableau
from .....engines.words import listed
from .layout import read_layout


class Round(Struct):
    scored: Tableau
    tiles: set[int]
    missing: list[int]  # should be on the table, and are not
    survivors: list[int]


def score_rounds(layouts: Sequence[str], options: ShahrazadOptions, players: int) -> list[Round]:
    rounds: list[Round] = []
    colours = options.colours  # a tile keeps the colour that round one gave it
    for number, layout in enumerate(layouts, 1):
        try:
            table, colours = read_layout(layout, colours, column_limit(players))
        except UsageError as error:
            error.cause = f"Round {number}: {error.cause}" if len(layouts) > 1 else error.cause
            raise
        tiles = set(table.values())
        if rounds:
            _check_second(rounds[0], tiles)
        scored = tableau(table, colours, options.rules)
        expected = set(rounds[0].survivors if rounds else range(TILES))
        rounds.append(Round(scored, tiles, sorted(expected - tiles), sorted(tiles.difference(scored.score.face_down))))
    return rounds


def _check_second(first: Round, tiles: set[int]) -> None:
    if not first.scored.score.score:
        message = "Round 1 scores 0, which ends the game (rule S6.2). Check its layout, or give it alone."
        raise UsageError("bad-layout", message, "S6.2")
    if gone := sorted(tiles.intersection(first.scored.score.face_down)):
        raise UsageError(
            "bad-layout",
            f"Round 2 uses the {listed(gone)}, which flipped in round 1 and left the game (rule S6.1). "
            "Check both layouts; scored alone, round 1 says why each tile flipped.",
            "S6.1",
        )
