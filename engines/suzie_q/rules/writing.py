"""A round: everybody writes a number in secret, and the last one turns them all up (sections 2 and 6)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from ...steps import Decision, Reason
from ...words import counted, listed, quote, spaced
from ..options import ROUNDS_IN_SET
from .citing import round_rules
from .digits import ALL_DIGITS, digits_of, is_number, left, numbers_without, spelt
from .results import Result, crossed_in_set, judge_all
from .scoring import NOTHING, face_value

if TYPE_CHECKING:
    from ..game import SuzieQ


class Write(Decision["SuzieQ"]):
    all_forms: ClassVar[Sequence[str]] = ("NUMBER",)
    secret: ClassVar[bool] = True
    waiting: list[int]

    def seats(self, game: "SuzieQ") -> Sequence[int]:
        return self.waiting

    def prompt(self, game: "SuzieQ") -> str:
        return f"{round_name(game)}: write three digits"

    def moves(self, game: "SuzieQ", seat: int) -> Sequence[str]:
        return numbers_without(game.state.card.crossed[seat - 1])

    def accepts(self, game: "SuzieQ", seat: int, move: str) -> bool:
        return self.refusal(game, seat, move) is None

    def apply(self, game: "SuzieQ", seat: int, move: str) -> None:
        game.state.pending[seat - 1] = move
        if game.events is not None:
            game.tell("wrote", seat, "Q2.1", "{who} writes a number", private="{who} writes {n}", n=move)
            game.cite("Q6.3")
        self.waiting.remove(seat)
        if self.waiting:
            game.steps.append(self)
        else:
            resolve_round(game)  # Q2.6

    def explain(self, game: "SuzieQ", seat: int, move: str) -> str:
        index = game.state.card.round_index
        is_last = game.state.card.crossed[seat - 1] | digits_of(move) == ALL_DIGITS
        return (
            f"if it passes: {counted(face_value(move, index), 'point')}, {game.options.bonus[index]} more "
            f"if highest; crosses out {listed(spelt(digits_of(move)))}{', leaving no digit' * is_last}"
        )

    def misfit(self, game: "SuzieQ", seat: int, move: str) -> Reason:
        return Reason(f"{quote(move)} is not three digits, like 882 or 007", "Q2.4", _digits_left(game, seat))

    def refusal(self, game: "SuzieQ", seat: int, move: str) -> Reason | None:
        card = game.state.card
        if not is_number(move):
            return self.misfit(game, seat, move)
        if not (spent := digits_of(move) & card.crossed[seat - 1]):
            return None
        digit = next(digit for digit in move if spent >> int(digit) & 1)
        rounds = judge_all(card.rounds, game.names, game.options)
        when = max(each.round for each in rounds if digit in each.results[seat - 1].crossed)
        cause = f"{move} uses {digit}, which {game.names[seat - 1]} crossed out"
        return Reason(f"{cause} in round {(when - 1) % ROUNDS_IN_SET + 1}", "Q2.5", _digits_left(game, seat))


def _digits_left(game: "SuzieQ", seat: int) -> str:
    return f"Digits left: {spaced(left(game.state.card.crossed[seat - 1]))}"


def round_name(game: "SuzieQ") -> str:
    sets_done, index = divmod(len(game.state.card.rounds), ROUNDS_IN_SET)
    if game.options.rounds == ROUNDS_IN_SET:
        return f"Round {index + 1}"
    return f"Set {sets_done + 1}, round {index + 1}"


def begin_round(game: "SuzieQ") -> None:
    writers = [seat for seat, crossed in enumerate(game.state.card.crossed, 1) if crossed != ALL_DIGITS]
    if writers:
        game.steps.append(game.writing_step(writers))
    else:
        resolve_round(game)  # Q2.8


def resolve_round(game: "SuzieQ") -> None:
    state = game.state
    if game.events is not None:
        _tell_round(game)
    if game.cited is not None:
        game.cite(*round_rules(game))
    state.card.score_round(state.pending, game.options)
    state.pending = [NOTHING] * game.player_count
    if len(state.card.rounds) < game.options.rounds:
        begin_round(game)
    else:
        game.cite("Q5.7")
        if game.options.edition == "suzie-q" and len(state.card.leaders()) > 1:
            game.cite("Q5.8")
        game.finish()


def _tell_round(game: "SuzieQ") -> None:
    card, numbers = game.state.card, game.state.pending
    shown = listed(filter(None, numbers)) or "no numbers"
    game.tell("revealed", None, "Q6.1", "{name} shows {shown}", reveals=True, name=round_name(game), shown=shown)
    rounds = judge_all([*card.rounds, numbers], game.names, game.options)
    for seat, result in enumerate(rounds[-1].results, 1):
        _tell_result(game, seat, result)
    if card.round_index == ROUNDS_IN_SET - 1:
        for seat in range(1, game.player_count + 1):
            digits = counted(crossed_in_set(rounds, seat), "crossed-out digit")
            game.tell("set-scored", seat, "Q5.6", "{who} scores for {digits}, at a point each", digits=digits)


def _tell_result(game: "SuzieQ", seat: int, result: Result) -> None:
    if result.passed:
        text = "{who}'s {number} scores {face}" + (" and the bonus of {bonus}" if result.bonus else "")
        face = result.points - result.bonus
        game.tell("passed", seat, "Q5.1", text, number=result.number, face=face, bonus=result.bonus)
    elif result.number:
        game.tell("failed", seat, result.rule, "{who}'s {why}", why=result.why)
    elif game.state.card.crossed[seat - 1] == ALL_DIGITS:
        game.tell("skipped", seat, "Q2.7", "{who} has no digits left and writes nothing")
