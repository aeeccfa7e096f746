"""The list above the prompt: the legal moves, and the verbs, that fit what has been typed."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from os.path import commonprefix
from typing import Any, NamedTuple

from ....engines.errors import TurnpipeError
from ....engines.game import AnyGame
from ....engines.glossary import Glossary
from ....engines.referee import spell
from ....engines.words import plain
from ....saves.shortcuts import offers
from ..keyboard import Keyboard, words_and_current
from . import again
from .choosing import Path, card_of, next_choices


class Row(NamedTuple):
    label: str
    line: str  # what choosing it types
    explain: Callable[[], str]  # asked only of the rows in view
    move: str | None = None  # for the board to mark
    is_whole: bool = True  # else there is more to type
    leads_to: Path = ()  # if it is no move yet, but a card or a use of one


def rows_for(keyboard: Keyboard, typed: str, path: Path = ()) -> list[Row]:
    if keyboard.hides(typed):  # even the length of the list would give it away
        return []
    if keyboard.shows_moves and keyboard.seat in keyboard.match.to_act and not typed.strip():
        return list(_choices(keyboard.match.game, keyboard.seat or 0, path))
    rows = [*_shortcuts(keyboard, typed), *_moves(keyboard, typed)] if keyboard.shows_moves else []
    rows.sort(key=lambda row: row.label != spell(typed))  # what Enter would play comes first
    words = keyboard.next_verb_words(typed) if typed.strip() else {}
    if again.is_offered(keyboard):
        answers = again.answers(keyboard.match)
        words = {word: text for word, text in answers.items() if word.startswith(typed.lower())} | words
    before = typed[: typed.rfind(" ") + 1]
    return rows + [Row(plain(word), before + word, partial(plain, text)) for word, text in words.items()]


def _choices(game: AnyGame, seat: int, path: Path) -> Iterator[Row]:
    glossary = game.glossary(game.pack)
    for way, moves in next_choices(game, game.moves(seat), path).items():
        card = card_of(game, moves[0])
        if len(moves) == 1:
            explained = partial(_explained, game, glossary, seat, moves[0], None if path else card)
            yield Row(moves[0], moves[0], explained, moves[0])
        elif card and len(way) == 1:
            title, text = glossary.card(card)
            text = text or " or ".join(dict.fromkeys(move.split()[0] for move in moves))
            yield Row(card if title == card else f"{title} ({card})", "", partial(plain, text), leads_to=way)
        else:
            begun = commonprefix([move.split() for move in moves])  # noqa: RUF071 (words, not paths)
            ends = dict.fromkeys(" ".join(move.split()[len(begun) : len(begun) + 1]) or "as it is" for move in moves)
            yield Row(f"{' '.join(begun)} …", "", partial(", ".join, ends), leads_to=way)


def _explained(game: AnyGame, glossary: Glossary[Any, Any], seat: int, move: str, card: str | None) -> str:
    """What a move does. A card that has not been chosen by its title is given that too."""
    text, title = game.decision.explain(game, seat, move), card and glossary.card(card)[0]
    return f"{title}: {text}" if title and title != card and title not in text else text


def _moves(keyboard: Keyboard, typed: str) -> Iterator[Row]:
    seat, (*chain, begun) = keyboard.seat, typed.split(",")
    words = begun.lower().split()
    if seat is None or seat not in keyboard.match.game.to_act:
        return
    with suppress(TurnpipeError):
        game = keyboard.match.rehearse(seat, chain)
        found = narrowed(game.moves(seat), words)
        if not found and words[:1] == ["move"]:  # the verb, and not a game's own word
            found = narrowed(game.moves(seat), words[1:])
        before = f"{','.join(chain)}, " if chain else ""
        for move in found:
            yield Row(move, before + move, partial(game.decision.explain, game, seat, move), None if chain else move)


def _shortcuts(keyboard: Keyboard, typed: str) -> Iterator[Row]:
    """Yield a row for each shortcut on offer, with the moves that it stands for."""
    match, seat, kind = keyboard.match, keyboard.seat, keyboard.match.game.shortcut()
    if seat and kind and typed.strip():
        for line, text in offers(match, seat, *words_and_current(typed.lower()), match.game.moves(seat)).items():
            is_whole = kind.reads(line)
            yield Row(line, line, partial(plain, text), line if is_whole else None, is_whole)


def narrowed(moves: Iterable[str], words: list[str]) -> list[str]:
    """The moves that begin as typed; then those in which each typed word begins a word, or a part of one, in order."""
    typed = " ".join(words)
    beginning, others = [], []
    for move in moves:
        if move.startswith(typed):
            beginning.append(move)
            continue
        rest = iter(move.split())
        if all(any(f"-{word}" in f"-{each}" for each in rest) for word in words):
            others.append(move)
    return sorted(beginning, key=lambda move: move != typed) + others
