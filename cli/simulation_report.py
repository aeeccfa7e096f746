"""What `simulate` draws: its progress bar, and its figures."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from rich.text import Text

from ..engines.seats import labels
from ..engines.words import counted
from .boards import DIM, SEAT_STYLES, STRONG, columns, fit, hanging, heading

_BINS = 10


def report(title: str, summary: dict[str, Any], width: int) -> Iterator[Text | str]:
    totals = f"{counted(summary['games'], 'game')} · {summary['moves']:,} moves · {summary['seconds']:.1f} s"
    yield heading(title, totals, width)
    names = labels([player["name"] for player in summary["players"]])
    seats = [f"seat {seat['seat']}" for seat in summary["seats"]]
    rows: list[list[str | Text]] = [[Text(each, STRONG) for each in ("", "Wins", "95% interval", "Mean score", "SD")]]
    for name, row in zip(names + seats, summary["players"] + summary["seats"], strict=True):
        rate, interval = row["win_rate"], row["win_rate_ci"]
        wins = ["-", "-"] if rate is None else [f"{rate:.1%}", f"{interval[0]:.1%} to {interval[1]:.1%}"]
        rows.append([name, *wins, f"{row['mean_score']:.1f}", f"{row['score_sd']:.1f}"])
    yield from columns(rows, "<>>>>")
    yield ""
    yield from _histograms(names, [dict(player["scores"]) for player in summary["players"]], width)
    yield ""
    yield from hanging("Endings: ", ", ".join(f"{why} {times}" for why, times in summary["endings"].items()), width)
    yield from hanging("Seed: ", summary["seed"], width, DIM)


def _histograms(names: list[str], counts: list[dict[int, int]], width: int) -> Iterator[Text]:
    """Side by side, on one scale."""
    low, high = min(map(min, counts)), max(map(max, counts))
    step = ceil((high - low + 1) / _BINS)
    bins = [range(start, start + step) for start in range(low, high + 1, step)]
    heights = [[sum(times for score, times in each.items() if score in span) for each in counts] for span in bins]
    tallest = max(map(max, heights))
    room = min(30, (width - 12) // len(names) - 2)
    longest = max(1, room - len(str(tallest)) - 1)
    rows: list[list[str | Text]] = [[Text(each, STRONG) for each in ("Score", *(fit(name, room) for name in names))]]
    for span, row in zip(bins, heights, strict=True):
        bars = [
            Text.assemble(("█" * ceil(longest * times / tallest), style), (f" {times}" if times else "", DIM))
            for times, style in zip(row, SEAT_STYLES, strict=False)
        ]
        rows.append([f"{span[0]}-{span[-1]}" if step > 1 else str(span[0]), *bars])
    yield from columns(rows, ">" + "<" * len(names))
