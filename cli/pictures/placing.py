"""Where a label goes on a map: beside its marker, clear of the others and, if it can be, of the roads."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ...engines.arithmetic import added

_MOST_ROADS = 600  # past this there is no keeping clear of them
_PASSES, _MOST_STUCK = 2, 12
_HIDING, _CROSSING = 30, 4  # the cost of covering a name or a marker, and a road, against 1 for being close


class Patch(NamedTuple):
    """Room taken on the map."""

    middle: complex
    width: float
    height: float

    def overlap(self, other: "Patch") -> float:
        apart = self.middle - other.middle
        across = (self.width + other.width) / 2 - abs(apart.real)
        down = (self.height + other.height) / 2 - abs(apart.imag)
        return min(across, self.width, other.width) * min(down, self.height, other.height) if across > 0 < down else 0


Size = tuple[float, float]


def place_labels(
    labels: Sequence[tuple[Patch, Size]], marks: Sequence[Patch], links: Sequence[tuple[complex, complex]], frame: Patch
) -> list[Patch]:
    """A place for each label, given its marker and its size. `marks` are whatever else must stay in view."""
    fixed = [*(marker for marker, _ in labels), *marks]
    roads = [Patch(a + (b - a) * step / 12, 3, 3) for a, b in links[:_MOST_ROADS] for step in range(1, 12)]
    options = [_options(marker, size, fixed, roads, frame) for marker, size in labels]
    surroundings = [_around(marker, size) for marker, size in labels]
    rivals = [
        [other for other, room in enumerate(surroundings) if other != index and room.overlap(own)]
        for index, own in enumerate(surroundings)
    ]
    chosen = [min(each, key=each.__getitem__) for each in options]

    def cost(index: int, patch: Patch) -> float:
        return round(options[index][patch] + added(_clash(patch, chosen[other]) for other in rivals[index]), 3)

    def settle(index: int) -> None:
        chosen[index] = min(options[index], key=partial(cost, index))

    for _ in range(_PASSES):
        for index in range(len(labels)):
            settle(index)
    # Where two still overlap, neither can better itself alone: one tries each place, and the others make way.
    stuck = [index for index, near in enumerate(rivals) if any(chosen[index].overlap(chosen[other]) for other in near)]
    for index in stuck[:_MOST_STUCK]:
        before, outcomes = chosen[:], []
        for patch in options[index]:
            chosen[:] = before
            chosen[index] = patch
            for other in rivals[index]:
                if patch.overlap(chosen[other]):
                    settle(other)
            outcomes.append((round(added(cost(each, chosen[each]) for each in (index, *rivals[index])), 3), chosen[:]))
        chosen[:] = min(outcomes, key=lambda outcome: outcome[0])[1]
    return chosen


def _around(marker: Patch, size: Size) -> Patch:
    return Patch(marker.middle, marker.width + 2 * size[0] + 16, marker.height + 2 * size[1] + 14)


def _clash(label: Patch, other: Patch) -> float:
    """Being close counts too, since a name beside another area would seem to be its name."""
    close = Patch(label.middle, label.width + 12, label.height + 8).overlap(other)
    return close and close + _HIDING * label.overlap(other)


def _options(
    marker: Patch, size: Size, fixed: Sequence[Patch], roads: Sequence[Patch], frame: Patch
) -> dict[Patch, float]:
    """The places round a marker, the most natural first, with what each would hide."""
    width, height = size
    across, down = (marker.width + width) / 2 + 2, (marker.height + height) / 2 + 1
    offsets = [complex(side * across, rise * down) for rise in (0, -0.45, 0.45) for side in (1, -1)]
    offsets += [complex(slide * width, side * down) for slide in (0, 0.2, -0.2, 0.4, -0.4) for side in (-1, 1)]
    offsets += [complex(side * (across - 4), rise * (down - 3)) for rise in (-1, 1) for side in (1, -1)]
    near = _around(marker, size)
    fixed, roads = ([each for each in patches if each != marker and near.overlap(each)] for patches in (fixed, roads))
    return {
        patch: _HIDING * (width * height - patch.overlap(frame))
        + added(_clash(patch, each) for each in fixed)
        + _CROSSING * added(map(patch.overlap, roads))
        for patch in (Patch(marker.middle + offset, width, height) for offset in offsets)
    }
