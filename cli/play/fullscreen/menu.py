"""The list above the prompt: the legal moves, and the verbs, that fit what has been typed."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ....engines.errors import TurnpipeError
from ....engines.referee import spell
from ....engines.words import plain
from ....saves.shortcuts import offers
from ..keyboard import Keyboard, words_and_current
from . import again


class Row(NamedTuple):
    label: str
    line: str  # what choosing it types
    explain: Callable[[], str]  # asked only of the rows in view
    move: str | None = None  # for the board to mark
    is_whole: bool = True  # else there is more to type


def rows_for(keyboard: Keyboard, typed: str) -> list[Row]:
    if keyboard.hides(typed):  # even the length of the list would give it away
        return []
    rows = [*_shortcuts(keyboard, typed), *_moves(keyboard, typed)] if keyboard.shows_moves else []
    rows.sort(key=lambda row: row.label != spell(typed))  # what Enter would play comes first
    words = keyboard.next_verb_words(typed) if typed.strip() else {}
    if again.is_offered(keyboard):
        answers = again.answers(keyboard.match)
        words = {word: text for word, text in answers.items() if word.startswith(typed.lower())} | words
    before = typed[: typed.rfind(" ") + 1]
    return rows + [Row(plain(word), before + word, partial(plain, text)) for word, text in words.items()]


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
