"""What `simulate` draws."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Any

from rich.text import Text

from ...engines.health import Measure
from ...engines.seats import labels
from ...engines.words import counted, plain
from ..boards import DIM, SEAT_STYLES, columns, fit, hanging, heading
from . import design
from .figures import interval, percent, titles

_BINS = 10


def report(title: str, summary: dict[str, Any], measures: Mapping[str, Measure], width: int) -> Iterator[Text | str]:
    totals = f"{counted(summary['games'], 'game')} · {summary['moves']:,} moves · {summary['seconds']:.1f} s"
    yield heading(title, totals, width)
    names = labels([player["name"] for player in summary["players"]])
    seats = [f"seat {seat['seat']}" for seat in summary["seats"]]
    rows = [titles("", "Wins", "95% interval", "Mean score", "SD")]
    for name, row in zip(names + seats, summary["players"] + summary["seats"], strict=True):
        wins = [percent(row["win_rate"]), interval(row["win_rate_ci"], ".1%")]
        rows.append([name, *wins, f"{row['mean_score']:.1f}", f"{row['score_sd']:.1f}"])
    yield from columns(rows, "<>>>>")
    if without := summary.get("without"):
        patterns = ", ".join(f"{plain(each['pattern'])} ({counted(each['decisions'], 'decision')})" for each in without)
        yield from hanging("", f"{names[0]} played without: {patterns}", width)
    yield ""
    yield from _histograms(names, [dict(player["scores"]) for player in summary["players"]], width)
    yield ""
    if "differences" in summary:
        yield from design.pack_changes(summary["changes"], width)
        yield from design.differences(names + seats, summary["differences"], width)
    if "cards" in summary:
        yield from design.cards(summary, width)
    if summary.get("changed_cards"):
        yield from design.changed_cards(summary["changed_cards"], width)
    if "health" in summary:
        yield from design.health(summary, measures, width)
    yield from hanging("Endings: ", ", ".join(f"{why} {times}" for why, times in summary["endings"].items()), width)
    yield from hanging("Seed: ", summary["seed"], width, DIM)
    yield Text("For a game's move log, give its number to --only:", DIM)
    yield Text(f"  {summary['again']}", DIM, no_wrap=True)


def _histograms(names: list[str], counts: list[dict[int, int]], width: int) -> Iterator[Text]:
    """Draw the players' scores side by side, on one scale."""
    low, high = min(map(min, counts)), max(map(max, counts))
    step = ceil((high - low + 1) / _BINS)
    bins = [range(start, start + step) for start in range(low, high + 1, step)]
    heights = [[sum(times for score, times in each.items() if score in span) for each in counts] for span in bins]
    tallest = max(map(max, heights))
    room = min(30, (width - 12) // len(names) - 2)
    longest = max(1, room - len(str(tallest)) - 1)
    rows = [titles("Score", *(fit(name, room) for name in names))]
    for span, row in zip(bins, heights, strict=True):
        bars = [
            Text.assemble(("█" * ceil(longest * times / tallest), style), (f" {times}" if times else "", DIM))
            for times, style in zip(row, SEAT_STYLES, strict=False)
        ]
        rows.append([f"{span[0]}-{span[-1]}" if step > 1 else str(span[0]), *bars])
    yield from columns(rows, ">" + "<" * len(names))
