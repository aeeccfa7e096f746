"""Choosing a move as at a table: the card, then its use, then its target."""

from collections.abc import Sequence
from os.path import commonprefix

from ....engines import referee
from ....engines.game import AnyGame

Path = tuple[str, ...]  # the choices made so far

_CARD_SLOTS = ("CARD", "TILE")
_FEW = 4  # moves, which are listed as they are


def card_of(game: AnyGame, move: str) -> str | None:
    """The card or tile that a move is made with, by the name of its place in the move's form."""
    form = next((form for form in game.decision.all_forms if referee.fits(move, form)), "")
    return next((word for slot, word in referee.slots(move, form) if slot in _CARD_SLOTS), None) if form else None


def next_choices(game: AnyGame, moves: Sequence[str], path: Path) -> dict[Path, list[str]]:
    """The choices that follow the path, each with the moves that it leaves. A choice of one leads straight on."""
    if not path and (len(moves) <= _FEW or all(" " not in move for move in moves)):
        return {(move,): [move] for move in moves}
    ways = {move: way for move in moves if (way := _way(game, move))[: len(path)] == path}
    depth = len(commonprefix(list(ways.values()))) if path else 0  # noqa: RUF071 (words, not paths)
    groups: dict[Path, list[str]] = {}
    for move, way in ways.items():
        groups.setdefault(way[: depth + 1], []).append(move)
    if len(groups) == 1 and len(ways) > 1:
        return next_choices(game, moves, next(iter(groups)))
    return dict(sorted(groups.items(), key=lambda group: not group[0][0].startswith("[")))  # the cards first


def _way(game: AnyGame, move: str) -> Path:
    words, card = move.split(), card_of(game, move)
    if card is None:
        return tuple(words)
    return (f"[{card}]", words[0], *_without_first(words[1:], card))


def _without_first(words: list[str], card: str) -> list[str]:
    return words[: words.index(card)] + words[words.index(card) + 1 :]
