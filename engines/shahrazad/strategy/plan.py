"""The finished table that a sensible player has in mind: a home for every tile, in order and with colours together."""

from functools import lru_cache
from math import ceil

from ...chance import Chance
from ..options import TILES
from ..rules.cells import LEFT, RIGHT, START, STRIDE, Table, groups, open_cells
from ..rules.scoring import count_gaps

Frozen = tuple[tuple[int, int], ...]  # a table's cells and tiles, as a cache's key

_FAULT_COST = 8.0  # a flip costs points in both rounds, and may cut off others
_SWAP_COST = 0.8  # points, for each tile on the table that the plan would have to move


def _merit(table: Table, colours: str) -> float:
    """Like the score, but smooth enough to climb: faults count one by one, and never collapse the table."""
    first, last = min(table) // STRIDE, max(table) // STRIDE
    merit = -1.5 * count_gaps(table)
    by_colour: dict[str, list[int]] = {}
    for cell, tile in table.items():
        by_colour.setdefault(colours[tile], []).append(cell)
        right = min(table.get(cell + RIGHT[0], TILES), table.get(cell + RIGHT[1], TILES))
        no_way_on = right == TILES and cell // STRIDE != last
        no_way_in = cell + LEFT[0] not in table and cell + LEFT[1] not in table and cell // STRIDE != first
        if right < tile or no_way_on or no_way_in:
            merit -= _FAULT_COST
    for cells in by_colour.values():
        sizes = [len(group) for group in groups(cells)]
        merit += max(sizes) - 0.3 * len(sizes)
    return merit


def _worth(plan: Table, standing: Table, colours: str) -> float:
    """Its merit, less the swaps that it needs. Each uses up two placements, so only so many can be made."""
    swaps = sum(plan[cell] != tile for cell, tile in standing.items())
    too_many = max(0, swaps - (len(plan) - len(standing)) // 2)
    return _merit(plan, colours) - _SWAP_COST * swaps - _FAULT_COST * too_many


def _improve(plan: Table, standing: Table, colours: str, limit: int, steps: int) -> Table:
    """Threshold accepting: exchange two homes, or move an empty one, whenever that is not much worse."""
    chance = Chance.from_seed("plan")
    best, best_worth = plan, _worth(plan, standing, colours)
    current = best_worth
    perfect = len(plan) - 0.3 * len({colours[tile] for tile in plan.values()}) - 1e-6
    for step in range(steps):
        if best_worth > perfect:
            break
        trial, cells = dict(plan), sorted(plan, key=plan.__getitem__)
        index = chance.below(len(cells))
        cell = cells[index]
        if standing and cell not in standing and not chance.below(3):
            tile = trial.pop(cell)
            trial[chance.pick(open_cells(trial, limit))] = tile
            if len(groups(trial)) > 1:
                continue
        else:
            other = cells[min(len(cells) - 1, index + 1 + chance.below(5))]
            trial[cell], trial[other] = plan[other], plan[cell]
        if (trial_worth := _worth(trial, standing, colours)) >= current - 2.5 * (1 - step / steps):
            plan, current = trial, trial_worth
            if current > best_worth:
                best, best_worth = plan, current
    return best


@lru_cache(maxsize=64)
def ideal(tiles: tuple[int, ...], colours: str, limit: int) -> Table:
    """For an empty table: as few columns as will do, so that every home is soon within reach."""
    count = ceil(len(tiles) / limit)
    heights = [limit] * count
    shorter = [*range(1, count - 1, 3), 0, *range(count - 1, 0, -1)]
    for index in range(count * limit - len(tiles)):
        heights[shorter[index % len(shorter)]] -= 1
    cells, top = [], 0
    for column, height in enumerate(heights):
        if column:  # half a tile up or down, whichever keeps the table level
            top += (heights[column - 1] - height > 0) - (heights[column - 1] - height < 0) or (
                1 if top + height <= limit else -1
            )
        cells += [START + column * STRIDE + top + 2 * index for index in range(height)]
    return _improve(dict(zip(cells, tiles, strict=True)), {}, colours, limit, 2500)


def lay_over(model: Table, standing: Table) -> tuple[float, Table]:
    """The model, moved to where it agrees best with the tiles that stand; and how well it then does."""
    homes = {tile: cell for cell, tile in model.items()}

    def agreement(shift: int) -> float:
        total = 0.0
        for cell, tile in standing.items():
            if cell - shift == homes[tile]:
                total += 1
            elif cell - shift in model:
                total -= 0.2 * abs((cell - shift) // STRIDE - homes[tile] // STRIDE)
            else:
                total -= 10
        return total

    shift = max((min(standing) - cell for cell in model), key=agreement)
    return agreement(shift), {cell + shift: tile for cell, tile in model.items()}


@lru_cache(maxsize=256)
def plan_for(frozen: Frozen, tiles: tuple[int, ...], colours: str, limit: int) -> Table:
    """The ideal table if the one that stands is on its way there; otherwise the best way to go on from it."""
    standing = dict(frozen)
    _, model = lay_over(ideal(tiles, colours, limit), standing)
    if standing.keys() <= model.keys():
        return model
    kept = dict(standing)
    for tile in sorted(set(tiles) - set(standing.values()), key=lambda t: min(abs(t - s) for s in standing.values())):
        kept[max(open_cells(kept, limit), key=lambda cell: _merit({**kept, cell: tile}, colours))] = tile
    resorted = dict(zip(sorted(kept), tiles, strict=True))
    start = max(kept, resorted, key=lambda plan: _worth(plan, standing, colours))
    return _improve(start, standing, colours, limit, 500)
