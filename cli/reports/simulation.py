"""What `simulate` draws."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from rich.text import Text

from ...engines.seats import labels
from ...engines.words import counted
from ..boards import DIM, SEAT_STYLES, STRONG, columns, fit, hanging, heading

_BINS = 10


def report(title: str, summary: dict[str, Any], width: int) -> Iterator[Text | str]:
    totals = f"{counted(summary['games'], 'game')} · {summary['moves']:,} moves · {summary['seconds']:.1f} s"
    yield heading(title, totals, width)
    names = labels([player["name"] for player in summary["players"]])
    seats = [f"seat {seat['seat']}" for seat in summary["seats"]]
    rows = [_titles("", "Wins", "95% interval", "Mean score", "SD")]
    for name, row in zip(names + seats, summary["players"] + summary["seats"], strict=True):
        wins = ["-" if row["win_rate"] is None else f"{row['win_rate']:.1%}", _interval(row["win_rate_ci"], ".1%")]
        rows.append([name, *wins, f"{row['mean_score']:.1f}", f"{row['score_sd']:.1f}"])
    yield from columns(rows, "<>>>>")
    yield ""
    yield from _histograms(names, [dict(player["scores"]) for player in summary["players"]], width)
    yield ""
    if "differences" in summary:
        yield from _differences(names + seats, summary["differences"], width)
    if "cards" in summary:
        yield from _cards(summary, width)
    yield from hanging("Endings: ", ", ".join(f"{why} {times}" for why, times in summary["endings"].items()), width)
    yield from hanging("Seed: ", summary["seed"], width, DIM)
    yield Text("For a game's move log, give its number to --only:", DIM)
    yield Text(f"  {summary['again']}", DIM, no_wrap=True)


def _titles(*titles: str) -> list[str | Text]:
    return [Text(each, STRONG) for each in titles]


def _interval(ends: list[float] | None, style: str) -> str:
    return f"{ends[0]:{style}} to {ends[1]:{style}}" if ends else "-"


def _differences(names: list[str], differences: dict[str, Any], width: int) -> Iterator[Text | str]:
    yield heading("This pack less the other", "on the same seeds", width)
    rows = [_titles("", "Wins", "95% interval", "Mean score", "95% interval")]
    for name, row in zip(names, differences["players"] + differences["seats"], strict=True):
        wins = [f"{row['win_rate']:+.1%}", _interval(row["win_rate_ci"], "+.1%")]
        rows.append([name, *wins, f"{row['mean_score']:+.1f}", _interval(row["mean_score_ci"], "+.1f")])
    yield from columns(rows, "<>>>>")
    yield f"Moves a game: {differences['moves']:+.1f} ({_interval(differences['moves_ci'], '+.1f')})"
    yield ""


def _cards(summary: dict[str, Any], width: int) -> Iterator[Text | str]:
    yield heading("Cards", f"outliers first; all cards' players win {summary['usual_win_rate']:.1%}", width)
    rows = [_titles("", "Held", "Played", "Its players win", "95% interval")]
    for card in summary["cards"]:
        wins = "-" if card["win_rate"] is None else f"{card['win_rate']:.1%}"
        rows.append([card["id"], str(card["held"]), str(card["played"]), wins, _interval(card["win_rate_ci"], ".1%")])
    yield from columns(rows, "<>>>>")
    yield ""


def _histograms(names: list[str], counts: list[dict[int, int]], width: int) -> Iterator[Text]:
    """Side by side, on one scale."""
    low, high = min(map(min, counts)), max(map(max, counts))
    step = ceil((high - low + 1) / _BINS)
    bins = [range(start, start + step) for start in range(low, high + 1, step)]
    heights = [[sum(times for score, times in each.items() if score in span) for each in counts] for span in bins]
    tallest = max(map(max, heights))
    room = min(30, (width - 12) // len(names) - 2)
    longest = max(1, room - len(str(tallest)) - 1)
    rows = [_titles("Score", *(fit(name, room) for name in names))]
    for span, row in zip(bins, heights, strict=True):
        bars = [
            Text.assemble(("█" * ceil(longest * times / tallest), style), (f" {times}" if times else "", DIM))
            for times, style in zip(row, SEAT_STYLES, strict=False)
        ]
        rows.append([f"{span[0]}-{span[-1]}" if step > 1 else str(span[0]), *bars])
    yield from columns(rows, ">" + "<" * len(names))
