"""How a move that is being typed could go on, for Tab."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from ...engines.errors import RefusalError
from ...engines.game import AnyGame
from ...engines.words import counted
from ...saves.match import Match
from .context import Context

Offers = dict[str, str]  # a word, and a short description or none

_MOST_EXPLAINED = 120


def public_words(context: Context, words: Sequence[str], current: str) -> Offers:
    """The `next_words` of the seat that must act, as far as this user may know them."""
    match = context.match

    def offers(game: AnyGame, seat: int) -> Offers:
        with suppress(RefusalError):
            return next_words(Match(match.header, game.copy(), match.log), seat, words, current)
        return {}

    if context.is_hidden(lambda game, seat: (list(game.moves(seat)), list(offers(game, seat)))):
        return {}
    found = next_words(match, context.seat, words, current)
    return dict.fromkeys(found, "") if context.is_hidden(offers) else found


def next_words(match: Match, who: int | str | None, words: Iterable[str], current: str) -> Offers:
    """How the seat's legal moves and its shortcut go on, a word at a time. It sees only what the seat may."""
    seat = match.actor(who)
    if seat is None:
        return {}
    *chain, begun = " ".join(words).split(",")
    game, typed, current = match.rehearse(seat, chain), begun.lower().split(), current.lower()
    moves = game.moves(seat)
    groups: dict[str, list[str]] = {}
    for move in moves:
        parts = move.split()
        if parts[: len(typed)] == typed and parts[len(typed) :] and parts[len(typed)].startswith(current):
            groups.setdefault(parts[len(typed)], []).append(move)
    if len(groups) > _MOST_EXPLAINED:
        return dict.fromkeys(groups, "")
    shortcuts: Offers = {}
    if (typed or current) and not chain:
        from ...saves.shortcuts import offers

        shortcuts = {
            line.split()[len(typed)]: text for line, text in offers(match, seat, typed, current, moves).items()
        }
    return shortcuts | {
        word: game.decision.explain(game, seat, each[0]) if len(each) == 1 else counted(len(each), "move")
        for word, each in groups.items()
    }
