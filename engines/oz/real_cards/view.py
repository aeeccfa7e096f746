"""The `board` of the JSON view at a real table. Nothing in it is secret."""

from typing import TYPE_CHECKING

from msgspec import Struct

from ..pack import NO_COLOUR
from ..state import LOCATIONS
from .question import Question
from .state import Piece
from .words import shown

if TYPE_CHECKING:
    from .game import RealOz


class LocationView(Struct):
    position: int
    face_up: bool
    colour: str | None


class PieceView(Struct):
    id: str
    name: str
    kind: str  # prime, minor or object
    standing: str | None
    colour: str | None
    printed_vitality: int | None
    position: int
    vitality: int | None
    host: str | None  # the id of its bearer
    held: bool
    barred: list[int]


class RealBoard(Struct):
    real_cards: bool
    level: str
    round: int
    standing: str | None  # Frank's
    your_total: int | None
    finished: list[int]
    pausing: bool
    locations: list[LocationView]
    in_play: list[PieceView]
    met: list[str]
    example: str  # of an answer, since `moves` cannot list every card; empty when the game is over


def _colour(word: str | None) -> str | None:
    return None if word == NO_COLOUR else word


def _piece(game: "RealOz", piece: Piece) -> PieceView:
    state, card = game.state, piece.card
    bearer = state.find(piece.host)
    return PieceView(
        id=state.id_of(piece),
        name=shown(card.name),
        kind=card.kind,
        standing=card.standing,
        colour=_colour(card.colour),
        printed_vitality=card.vitality,
        position=piece.at,
        vitality=game.vitality_of(piece) if card.is_character else None,
        host=state.id_of(bearer) if bearer else None,
        held=piece.held,
        barred=sorted(piece.barred),
    )


def build_board(game: "RealOz") -> RealBoard:
    state = game.state
    return RealBoard(
        real_cards=True,
        level=game.options.level or "normal",
        round=state.round,
        standing=state.standing,
        your_total=state.total,
        finished=state.finished[:],
        pausing=state.pausing,
        locations=[LocationView(at, not state.is_face_down(at), _colour(state.colours[at - 1])) for at in LOCATIONS],
        in_play=[_piece(game, piece) for piece in state.of_kind("prime", "minor", "object")],
        met=sorted(card.name for card in state.met),
        example=game.decision.example(game) if game.to_act and isinstance(game.decision, Question) else "",
    )
