"""Spelling a typed shortcut out as ordinary moves, and saying afterwards how far it got."""

from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING, Any

from ..engines import referee
from ..engines.errors import RefusalError
from ..engines.game import AnyGame
from ..engines.shortcuts import Shortcut
from ..engines.steps import Reason
from ..engines.words import counted, listed, plain, quote, sentence
from .view import Expanded

if TYPE_CHECKING:
    from .match import Match


def is_shortcut(game: AnyGame, typed: str) -> bool:
    kind, text = game.shortcut(), referee.spell(typed)
    return kind is not None and len(text) <= referee.LONGEST_MOVE and (kind.reads(text) or _is_cut_short(kind, text))


def _is_cut_short(kind: type[Shortcut[Any]], text: str) -> bool:
    """Whether the text is a shortcut that lacks its last word, as `go to` does."""
    return text.split()[-1:] == kind.form.split()[-2:-1] and kind.reads(f"{text} NAME")


def meant(match: "Match", seat: int, typed: str) -> str | None:
    """The shortcut that a refused move would be with one more word, as `go york` would, if that can be done."""
    kind, words = match.game.shortcut(), referee.spell(typed).split()
    if kind is None or not words or (missing := kind.form.split()[-2]).isupper():
        return None
    text = " ".join([*words[:-1], missing, words[-1]])
    if len(text) > referee.LONGEST_MOVE or not kind.reads(text):
        return None
    plan = kind(seat, text).plan(_as_known(match, seat))
    return text if plan and not isinstance(plan, Reason) else None


def _as_known(match: "Match", seat: int) -> AnyGame:
    return match.perspective(seat).imagine()


def offers(match: "Match", seat: int, typed: list[str], current: str, moves: Iterable[str]) -> dict[str, str]:
    """A shortcut as far as the word being typed, with the moves that it would come to.

    One is left out for as long as it reads like the beginning of one of these `moves`.
    """
    kind, found = match.game.shortcut(), dict[str, str]()
    if kind is None or seat not in match.game.to_act:
        return {}
    if not typed:
        first = kind.form.split()[0]
        if not current or not first.startswith(current):
            return {}
        typed, current = [first], ""
    taken = {" ".join(move.split()[: len(typed) + 1]) for move in moves}
    for text in kind.candidates(_as_known(match, seat), seat, typed):
        line = " ".join(text.split()[: len(typed) + 1])
        if line.startswith(" ".join([*typed, current])) and line not in taken and line not in found:
            plan = kind(seat, text).plan(_as_known(match, seat))
            if not isinstance(plan, Reason):
                found[line] = _in_brief(plan) if line == text else f"the shortcut `{kind.form}`"
    return found


def _in_brief(moves: list[str]) -> str:
    runs = [(move, len(list(run))) for move, run in groupby(moves)]
    return ", ".join(move + (f" ×{count}" if count > 1 else "") for move, count in runs)


class Expansion:
    """A chain with its shortcuts spelt out, by trying it on a copy. `moves` are safe to make in the match itself."""

    def __init__(self, match: "Match", seat: int, links: list[str]) -> None:
        self._seat, self._first = seat, len(match.log)
        self._trial = trial = match.copy()
        self._typed, self._left, self._stop = "", list[str](), ""
        kind = trial.game.shortcut()
        for number, typed in enumerate(links, 1):
            text = referee.spell(typed)
            if kind and is_shortcut(trial.game, text) and not trial.game.is_listed(seat, text):
                if not kind.reads(text):
                    raise RefusalError("illegal-move", f"{quote(text)} lacks its last word. {kind.help()}")
                self._typed = text
                revealed = self._follow(kind(seat, text))
            else:
                revealed = trial.record(seat, typed)
            if number < len(links):
                trial.check_link(seat, typed, revealed=revealed)
                if self._left:
                    raise RefusalError("illegal-move", f"{quote(text)} must end its chain. {self._stop}")
        self.moves = [entry.move for entry in trial.log[self._first :]]

    def _follow(self, shortcut: Shortcut[Any]) -> bool:
        """Returns whether its last move revealed anything. Only the plan can be refused, so no refusal is a peek."""
        trial, seat = self._trial, self._seat
        plan = shortcut.plan(_as_known(trial, seat))
        if isinstance(plan, Reason):
            message = f"{plain(plan.cause)} (rule {plan.rule}). {plan.remedy}".rstrip()
            raise RefusalError("illegal-move", message, plan.rule)
        while True:
            revealed = trial.record(seat, plan[0])
            known = _as_known(trial, seat)
            plan = self._left = shortcut.revise(known, plan[1:]) if known.to_act else []
            self._stop = self._why_stop(shortcut, known, revealed) if plan else ""
            if self._stop or not plan:
                return revealed

    def _why_stop(self, shortcut: Shortcut[Any], game: AnyGame, revealed: bool) -> str:
        if self._seat not in game.to_act:
            return f"It stops for {listed(game.names[seat - 1] for seat in game.to_act)} to decide."
        if upset := shortcut.upset(game):
            return sentence(f"It stops: {upset}")
        if revealed:
            return "It stops, since something was revealed."
        if game.is_listed(self._seat, self._left[0]):
            return ""
        if any(referee.fits(self._left[0], form) for form in game.decision.all_forms):
            reason = referee.refusal(game, self._seat, self._left[0])
            return sentence(f"It stops. {reason.cause if reason else ''}".rstrip())
        return "It stops for you to choose."

    def report(self) -> Expanded:
        text = f"That was {counted(len(self.moves), 'move')}: {', '.join(self.moves)}."
        if self._left:
            text = f"`{self._typed}` is not finished. {self._stop} Left: {', '.join(self._left)}."
        return Expanded(self._seat, self._first + len(self.moves), self.moves, self._left, text)
