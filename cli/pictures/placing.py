"""Where a label goes on a map: beside its marker, clear of the others and, if it can be, of the roads."""

from collections.abc import Sequence
from typing import NamedTuple

_MOST_ROADS = 600  # past this there is no keeping clear of them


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


class Room:
    def __init__(self, frame: Patch, markers: list[Patch], links: Sequence[tuple[complex, complex]]) -> None:
        self.frame, self.taken = frame, markers
        self.roads = [Patch(a + (b - a) * step / 12, 3, 3) for a, b in links[:_MOST_ROADS] for step in range(1, 12)]

    def crowding(self, at: complex) -> float:
        return sum(max(0, 90 - abs(other.middle - at)) for other in self.taken)

    def beside(self, marker: Patch, width: float, height: float) -> Patch:
        across, down = (marker.width + width) / 2 + 2, (marker.height + height) / 2 + 1
        offsets = [complex(side * across, rise * down) for rise in (0, -0.45, 0.45) for side in (1, -1)]
        offsets += [complex(slide * width, side * down) for slide in (0, 0.3, -0.3) for side in (-1, 1)]
        offsets += [complex(side * (across - 4), rise * (down - 3)) for rise in (-1, 1) for side in (1, -1)]
        near = Patch(marker.middle, 2 * across + width + 12, 2 * down + height + 12)
        taken, roads = ([each for each in patches if near.overlap(each)] for patches in (self.taken, self.roads))

        def cost(patch: Patch) -> float:
            outside = width * height - patch.overlap(self.frame)
            padded = Patch(
                patch.middle, width + 12, height + 8
            )  # a name close to another area would seem to be its name
            close = sum(padded.overlap(each) for each in taken if each is not marker)
            return round(
                20 * (outside + sum(map(patch.overlap, taken))) + close + 4 * sum(map(patch.overlap, roads)), 3
            )

        best = min((Patch(marker.middle + offset, width, height) for offset in offsets), key=cost)
        self.taken.append(best)
        return best
