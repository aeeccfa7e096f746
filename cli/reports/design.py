"""The parts of a simulation's report that are for designers: health, cards, and a change of pack."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

import orjson
from rich.text import Text

from ...engines.health import Measure
from ...engines.words import plain
from ..boards import DIM, columns, hanging, heading
from .figures import interval, percent, titles

_MOST_CHANGES = 30
_MOST_OF_A_VERB = 10
_LONGEST_VALUE = 60


def health(summary: dict[str, Any], measures: Mapping[str, Measure], width: int) -> Iterator[Text | str]:
    """The measures, beside the other pack's if there is one, and then the options that are no real choice."""
    found, other = summary["health"], summary.get("against", {}).get("health")
    rows = [titles("", "Value", "95% interval", "Other pack" if other else "")]
    for key, measure in measures.items():
        if found[key]["value"] is not None:
            style, name = ".1%" if measure.is_share else ".1f", found[key].get("name")
            before = format(other[key]["value"], style) if other and other[key]["value"] is not None else ""
            title = f"{measure.title} ({name})" if name else measure.title
            rows.append([title, format(found[key]["value"], style), interval(found[key]["ci"], style), before])
    yield heading("Health", "", width)
    yield from columns(rows, "<>>>")
    yield ""
    yield from _options("Seldom taken", "by a player in a game that offers it", found["unused"], width)
    yield from _options("Nearly always taken", "at a decision that offers it", found["always_taken"], width)


def _options(title: str, detail: str, options: list[dict[str, Any]], width: int) -> Iterator[Text | str]:
    yield heading(title, detail, width)
    rows = [titles("", "Offered", "Taken", "95% interval")]
    for option in _varied(options):
        rows.append([option["move"], f"{option['offered']:,}", f"{option['taken']:,}", interval(option["ci"], ".0%")])
    yield from columns(rows, "<>>>") if options else [Text("Nothing.", DIM)]
    yield from _rest(len(options) - len(rows) + 1)


def _varied(options: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """The first few of each verb, so that a large deck does not crowd out the rest."""
    seen = Counter[str]()
    for option in options:
        seen[verb := option["move"].split()[0]] += 1
        if seen[verb] <= _MOST_OF_A_VERB:
            yield option


def _rest(count: int) -> Iterator[Text | str]:
    if count > 0:
        yield Text(f"and {count:,} more, which --json lists", DIM)
    yield ""


def pack_changes(changes: list[dict[str, Any]], width: int) -> Iterator[Text | str]:
    yield heading("What differs", "from the other pack to this one", width)
    if not changes:
        yield Text("Nothing: the two packs are the same.", DIM)
    for change in changes[:_MOST_CHANGES]:
        yield from _change(change, width)
    yield from _rest(len(changes) - _MOST_CHANGES)


def _change(change: dict[str, Any], width: int) -> Iterator[Text]:
    before, after = (_value(change[side]) for side in ("before", "after"))
    what = f"added {after}" if change["before"] is None else f"{before} → {after}"
    what = f"removed {before}" if change["after"] is None else what
    yield from hanging("", f"{plain(change['path'])}: {what}", width)


def _value(value: object) -> str:
    text = plain(orjson.dumps(value).decode())
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"


def differences(names: list[str], found: dict[str, Any], width: int) -> Iterator[Text | str]:
    yield heading("This pack less the other", "on the same seeds", width)
    rows = [titles("", "Wins", "95% interval", "Mean score", "95% interval")]
    for name, row in zip(names, found["players"] + found["seats"], strict=True):
        wins = [f"{row['win_rate']:+.1%}", interval(row["win_rate_ci"], "+.1%")]
        rows.append([name, *wins, f"{row['mean_score']:+.1f}", interval(row["mean_score_ci"], "+.1f")])
    yield from columns(rows, "<>>>>")
    yield f"Moves a game: {found['moves']:+.1f} ({interval(found['moves_ci'], '+.1f')})"
    yield ""


def cards(summary: dict[str, Any], width: int) -> Iterator[Text | str]:
    yield heading("Cards", f"outliers first; all cards' players win {summary['usual_win_rate']:.1%}", width)
    yield from _card_table([[card["id"], *_card_cells(card)] for card in summary["cards"]])
    yield ""


def changed_cards(changed: list[dict[str, Any]], width: int) -> Iterator[Text | str]:
    """Draw each card's changes, and how it fared with either pack."""
    yield heading("Changed cards", "before and after", width)
    rows = [[f"  {side}", *_card_cells(card[side])] for card in changed for side in ("before", "after")]
    table = _card_table(rows)
    yield next(table)
    for card in changed:
        for change in card["changes"]:
            yield from _change(change, width)
        yield from (next(table), next(table))
    yield ""


def _card_table(rows: list[list[str]]) -> Iterator[Text]:
    return columns([titles("", "Held", "Played", "Its players win", "95% interval"), *rows], "<>>>>")


def _card_cells(card: dict[str, Any] | None) -> list[str]:
    if card is None:
        return ["-", "-", "-", "-"]
    return [str(card["held"]), str(card["played"]), percent(card["win_rate"]), interval(card["win_rate_ci"], ".1%")]
