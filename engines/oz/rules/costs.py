"""What every action needs: its SP, and something to act on (O4.13)."""

from typing import TYPE_CHECKING

from ...steps import Reason
from ...words import quote
from ..state import Piece
from ..words.phrases import filter_words
from .language import Instruction
from .storyline import can_begin, cards_in_play, named

if TYPE_CHECKING:
    from ..game import Oz


def cost_refusal(game: "Oz", what: str, cost: int) -> Reason | None:
    return Reason(f"{what} costs {cost} SP, and you have {game.state.sp}", "O4.13") if cost > game.state.sp else None


def folio_refusal(game: "Oz") -> Reason | None:
    return None if game.state.folio else Reason("The Folio is empty", "O4.10")


def candidate_refusal(game: "Oz", name: str, first: Instruction, seat: int, source: Piece | None) -> Reason | None:
    if can_begin(game, first, seat, source):
        return None
    assert first.filter
    if first.operation == "replace" and (reason := folio_refusal(game)):
        return reason
    return Reason(
        f"{name} needs {filter_words(first.filter)} that it can {first.operation}, and there is none", "O4.13"
    )


def control_refusal(game: "Oz", seat: int, card: str) -> Reason | None:
    piece = named(cards_in_play(game.state), card)
    if piece is None:
        return Reason(f"{quote(card)} is not a card in play", "O9.1")
    return None if piece.side == seat else Reason(f"{game.called(piece)} is not yours", "O1.7")


def in_play(game: "Oz", card: str) -> Piece:
    piece = named(cards_in_play(game.state), card)
    assert piece
    return piece
