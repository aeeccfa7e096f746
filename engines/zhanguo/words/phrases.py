"""Actions, effects and metrics in English: in full for `describe` and `moves --explain`, and in brief for the board."""

from collections.abc import Mapping, Sequence

from ...words import article, counted, listed
from ..pack import Params
from ..state import HIRED, PALACE_WORKERS

OFFICIAL_USES = {
    "general": "he lets you hire there",
    "architect": "he lets you build palaces there, and walls with a worker from there",
    "alchemist": "he speeds the ship and lets you place an alchemist card there",
}

_METRICS = {
    "palaces": ("palace", "palaces"),
    "governors": ("governor", "governors"),
    "walls": ("wall", "walls"),
    "palace-regions": ("region with your palace", "regions with your palace"),
    "governor-regions": ("region with your governor", "regions with your governor"),
    "shared-regions": ("region with your palace and governor", "regions with your palace and governor"),
    "wall-cost": ("worker paid for walls", "workers paid for walls"),
    "cards-writing": ("writing card", "writing cards"),
    "cards-currency": ("currency card", "currency cards"),
    "cards-laws": ("laws card", "laws cards"),
    "deep-regions": ("region with 2+ cards", "regions with 2+ cards"),
    "calm-regions": ("region at unrest 0", "regions at unrest 0"),
    "officials": ("official", "officials"),
    "alchemy": ("alchemist card", "alchemist cards"),
    "soldiers": ("placed soldier", "placed soldiers"),
    "ship": ("space sailed", "spaces sailed"),
    "multiplier": ("point of multiplier", "points of multiplier"),
}


def action_words(params: Params, action: str) -> str:
    return {
        "recruit": "put any official in any region",
        "elixir": f"sail {counted(params.sail, 'space')}, or {params.sail_with_alchemist} if you have an alchemist",
        "governor": "spend a region's general, architect and alchemist on a governor, ending its unrest",
        "hire": f"add {HIRED} workers beside a general, for {params.hire_unrest} unrest",
        "palace": f"spend {PALACE_WORKERS} workers beside an architect and 1 from elsewhere on a palace",
        "wall": "spend a section's cost in workers from different regions, one beside an architect, on a wall",
    }[action]


def metric_words(metric: str) -> tuple[str, str]:
    """One of what a metric counts, and several."""
    if metric in _METRICS:
        return _METRICS[metric]
    pieces, _, region = metric.partition("-")
    return f"{pieces[:-1]} in {region}", f"{pieces} in {region}"


def needs_words(needs: Mapping[str, int]) -> str:
    return listed(counted(least, *metric_words(metric)) for metric, least in needs.items()) or "nothing"


def officials_words(officials: Mapping[str, int]) -> list[str]:
    return [kind if count == 1 else counted(count, kind) for kind, count in officials.items() if count]


def _atom(atom: str) -> tuple[str, str]:
    """In brief, and in full."""
    match atom.split():
        case ["vp", count]:
            return f"{count} VP", f"score {count} VP"
        case ["per", metric, count]:
            each = f"{count} VP per {metric_words(metric)[0]}"
            return each, f"score {each}"
        case ["token", deck, count]:
            tokens = counted(int(count), "token" if deck == "any" else f"{deck} token")
            return f"+{tokens}", f"take {tokens}" + " of your choice" * (deck == "any")
        case ["worker", count]:
            workers = counted(int(count), "worker")
            return f"+{workers}", f"add {workers} anywhere"
        case ["official", "any"]:
            return "+1 official", "recruit any official anywhere"
        case ["official", kind]:
            return f"+1 {kind}", f"recruit {article(kind)} {kind} anywhere"
        case ["move", count]:
            return f"move {count}", "move an official to an adjacent region" + _times(count)
        case ["calm", count]:
            return f"calm {count}", "lower a region's unrest by 1" + _times(count)
        case ["sail", count]:
            return f"sail {count}", f"sail {counted(int(count), 'space')}"
        case ["soldier"]:
            return "soldier", "unlock a soldier for free"
        case ["alchemy"]:
            return "alchemy", "place an alchemist card beside an alchemist"
        case ["master"]:
            return "Master", "take the Master Alchemist"
    action = atom.split()[1]
    return f"{action} action", f"take the {action} action, with its usual needs and costs"


def _times(count: str) -> str:
    return {1: "", 2: " (twice)"}.get(int(count), f" ({count} times)")


def in_brief(effect: Sequence[str]) -> str:
    return ", ".join(_atom(atom)[0] for atom in effect) or "nothing"


def in_full(effect: Sequence[str]) -> str:
    return ", then ".join(_atom(atom)[1] for atom in effect) or "do nothing"


def ability_words(trigger: str, effect: Sequence[str]) -> str:
    return f"after {'any approved' if trigger == 'any' else f'an approved {trigger}'} action, {in_full(effect)}"
