"""What one seat may know. The fields are the JSON keys of `board`."""

from typing import TYPE_CHECKING

from msgspec import Struct

from .rules.digits import left
from .rules.results import Round, judge_all

if TYPE_CHECKING:
    from .game import SuzieQ


class Board(Struct):
    edition: str
    mode: str
    link: str | None
    bonus: list[int]
    last_round: int
    rounds: list[Round]
    digits_left: list[str]
    submitted: list[int]
    number: str | None  # the viewer's own pending number (Q6.3)
    sealed: bool
    revealed: list[str | None]  # by seat, in a sealed round


def build_board(game: "SuzieQ", seat: int | None) -> Board:
    options, card, pending = game.options, game.state.card, game.state.pending
    sealed = [each.seat for each in game.commitments() if each.round == game.round]
    return Board(
        edition=options.edition,
        mode=options.mode,
        link=options.link or ("scored" if options.mode == "same" else None),
        bonus=list(options.bonus),
        last_round=options.rounds,
        rounds=judge_all(card.rounds, game.names, options),
        digits_left=[left(crossed) for crossed in card.crossed],
        submitted=sealed or [writer for writer, number in enumerate(pending, 1) if number],
        number=(pending[seat - 1] or None) if seat and not options.sealed else None,
        sealed=options.sealed,
        revealed=[number if number and options.sealed else None for number in pending],
    )
