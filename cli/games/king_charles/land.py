"""The ground under King Charles's map: our own sketch of the coast, and each area's share of the land."""

from cmath import pi, rect
from collections.abc import Iterable

from ....engines.king_charles.pack import Position

# Latitude and longitude by turns, clockwise from the Firth of Forth.
_MAINLAND = """
56.3 -3.3  56.02 -3.2  55.97 -3.0  56.06 -2.7  55.93 -2.2  55.78 -1.95  55.6 -1.65  55.3 -1.53  55.0 -1.38  54.7 -1.17
54.62 -1.12  54.5 -0.6  54.29 -0.33  54.12 -0.05  54.03 -0.18  53.75 0.03  53.58 0.15  53.71 -0.25  53.69 -0.6
53.66 -0.27  53.5 0.1  53.3 0.3  53.1 0.34  52.93 0.08  52.8 0.25  52.82 0.42  52.97 0.53  52.97 0.95  52.92 1.35
52.72 1.72  52.48 1.79  52.1 1.6  51.95 1.33  51.8 1.18  51.73 0.88  51.62 0.95  51.52 0.78  51.48 0.42  51.42 0.75
51.36 1.0  51.39 1.44  51.14 1.41  51.05 1.08  50.91 0.98  50.92 0.76  50.82 0.45  50.73 0.25  50.81 -0.2  50.78 -0.65
50.72 -0.8  50.78 -0.95  50.76 -1.12  50.86 -1.38  50.77 -1.36  50.71 -1.6  50.7 -1.9  50.58 -1.98  50.62 -2.38
50.51 -2.45  50.69 -2.85  50.66 -3.2  50.6 -3.42  50.4 -3.48  50.21 -3.68  50.32 -4.15  50.33 -4.7  50.15 -5.02
49.96 -5.19  50.11 -5.48  50.03 -5.7  50.18 -5.65  50.25 -5.35  50.55 -5.03  50.78 -4.58  51.02 -4.53  51.02 -4.28
51.2 -4.2  51.24 -3.75  51.18 -3.35  51.22 -3.02  51.42 -2.88  51.56 -2.66  51.73 -2.4  51.6 -2.72  51.53 -2.98
51.39 -3.2  51.4 -3.55  51.59 -3.87  51.54 -4.28  51.67 -4.2  51.74 -4.42  51.72 -4.67  51.59 -4.93  51.72 -5.2
51.84 -5.12  51.88 -5.32  52.03 -5.05  52.13 -4.7  52.26 -4.22  52.45 -4.12  52.65 -4.14  52.9 -4.18  52.88 -4.45
52.78 -4.76  52.95 -4.58  53.1 -4.36  53.19 -4.55  53.4 -4.58  53.42 -4.3  53.3 -4.05  53.25 -4.08  53.34 -3.85
53.3 -3.65  53.36 -3.33  53.24 -3.06  53.39 -3.19  53.45 -3.06  53.58 -3.1  53.73 -2.93  53.78 -3.06  53.93 -3.04
54.0 -2.9  54.18 -2.84  54.06 -3.2  54.25 -3.38  54.51 -3.64  54.85 -3.4  54.97 -3.08  54.97 -3.55  54.77 -3.98
54.86 -4.35  54.68 -4.38  54.86 -4.82  54.64 -4.87  54.98 -5.18  55.25 -4.87  55.48 -4.63  55.72 -4.9  56.3 -4.9
"""
_WIGHT = "50.76 -1.3  50.69 -1.07  50.58 -1.29  50.66 -1.57"
_SCOTLAND = """
55.83 -2.03  55.65 -2.3  55.47 -2.17  55.3 -2.5  55.15 -2.8  54.99 -3.06  54.9 -3.45  54.55 -4.2  54.55 -5.5
56.4 -5.5  56.4 -1.8
"""


def _outline(text: str) -> list[Position]:
    figures = [float(word) for word in text.split()]
    return list(zip(figures[::2], figures[1::2], strict=True))


COASTS, SCOTLAND = [_outline(_MAINLAND), _outline(_WIGHT)], _outline(_SCOTLAND)
FRAME = ((55.95, -5.85), (49.85, 2.2))


def rounded(corners: list[complex]) -> list[complex]:
    """The outline with each corner cut off."""
    return [a + (b - a) * share for a, b in _sides(corners) for share in (0.2, 0.8)]


def ring(centre: complex, radius: float) -> list[complex]:
    return [centre + rect(radius, step * pi / 8) for step in range(16)]


def share(centre: complex, others: Iterable[complex], radius: float) -> list[complex]:
    """The land within the radius that is nearer to this point than to any other."""
    corners = ring(centre, radius)
    for other in others:
        if 0 < abs(other - centre) < 2 * radius:
            middle, towards, kept = (centre + other) / 2, other - centre, []
            for a, b in _sides(corners):
                past_a, past_b = ((a - middle) / towards).real, ((b - middle) / towards).real
                if past_a <= 0:
                    kept.append(a)
                if past_a * past_b < 0:
                    kept.append(a + (b - a) * past_a / (past_a - past_b))
            corners = kept
    return corners


def _sides(corners: list[complex]) -> Iterable[tuple[complex, complex]]:
    return zip(corners, corners[1:] + corners[:1], strict=True)
