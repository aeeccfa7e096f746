"""Scoring a round (section 5), for games and for real tables alike."""

from itertools import pairwise

from msgspec import Struct

from ..options import COLOURS, DEFAULT_COLOURS, TILES
from .cells import LEFT, RIGHT, STRIDE, Table, groups

# S6.7, each with the lowest total that earns it.
_VERDICTS = (
    (44, "A tale for the ages"),
    (39, "The court is spellbound"),
    (33, "The King is delighted"),
    (25, "The King is intrigued"),
    (15, "One more night is granted"),
    (1, "The King dozes off"),
    (0, "The tale falls apart"),
)


class Score(Struct):
    rules: str
    score: int
    groups: dict[str, int]
    out_of_order: list[int]
    off_path: list[int]
    gaps: int

    @property
    def face_down(self) -> list[int]:
        return sorted(self.out_of_order + self.off_path)


def in_order(table: Table) -> list[int]:
    """The cells that survive the first flip, ascending (S5.1, S5.2)."""
    up, down = RIGHT
    return sorted(
        [cell for cell, tile in table.items() if table.get(cell + up, TILES) > tile < table.get(cell + down, TILES)]
    )


def reached(cells: list[int], edge: int, behind: tuple[int, int]) -> set[int]:
    """Of cells listed from one edge onwards, those that a path from that edge's column reaches (S5.4)."""
    found: set[int] = set()
    for cell in cells:
        if cell // STRIDE == edge or cell + behind[0] in found or cell + behind[1] in found:
            found.add(cell)
    return found


def count_gaps(table: Table) -> int:
    """S5.9."""
    return sum((low - high) // 2 - 1 for high, low in pairwise(sorted(table)) if high // STRIDE == low // STRIDE)


def score_table(table: Table, colours: str, rules: str) -> Score:
    ordered = in_order(table)
    face_up = reached(ordered, min(table) // STRIDE, LEFT) & reached(ordered[::-1], max(table) // STRIDE, RIGHT)
    largest = {  # S5.6
        name: max(map(len, groups([cell for cell in face_up if colours[table[cell]] == colour])), default=0)
        for colour, name in COLOURS.items()
    }
    gaps = count_gaps(table)
    deductions = len(table) - len(face_up) + gaps if rules == "osprey" else 0  # S5.8
    return Score(
        rules=rules,
        score=max(0, sum(largest.values()) - deductions),  # S5.10
        groups=largest,
        out_of_order=sorted(table[cell] for cell in table.keys() - ordered),
        off_path=sorted(table[cell] for cell in ordered if cell not in face_up),
        gaps=gaps,
    )


def scoring_rules(table: Table, colours: str, score: Score) -> list[str]:
    """Those that made this score, besides the ones that its events name."""
    lower = [
        {table[cell + step] for step in RIGHT if table.get(cell + step, TILES) < tile} for cell, tile in table.items()
    ]
    earned, lost = sum(score.groups.values()), len(score.face_down) + score.gaps
    applied = {
        ("S1.1", "S5.7"): earned,
        ("S1.2", "S1.3") if colours == DEFAULT_COLOURS else ("S1.4",): earned,
        ("S5.2",): any(tiles and tiles <= set(score.out_of_order) for tiles in lower),
        ("S5.4",): score.off_path,
        ("S5.8", "S7.4"): lost,
        ("S5.9",): score.gaps and score.rules == "osprey",
        ("S5.10",): earned < lost and score.rules == "osprey",
    }
    return [rule for rules, has_applied in applied.items() if has_applied for rule in rules]


def verdict(total: int) -> str:
    return next(words for lowest, words in _VERDICTS if total >= lowest)
