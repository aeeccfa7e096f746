"""What a seat may know of a position (section 7): the `board` of the JSON view."""

from typing import TYPE_CHECKING

from msgspec import Struct

from .pack import VITALITY, Face, kind_of
from .rules.storyline import cards_in_play, find, in_board_order, standing, statics, vitality
from .rules.turn import Act
from .state import BLUE_DICE, FRANK, Piece
from .words.phrases import abilities_words

if TYPE_CHECKING:
    from .game import Oz


class CardView(Struct):
    id: str
    name: str
    kind: str  # prime, minor, object, effect or event
    cost: int
    standing: str
    colour: str | None
    printed_vitality: int | None
    text: str


class PieceView(CardView):
    seat: int
    position: int
    vitality: int | None
    wounds: int
    host: str | None  # the id of its bearer or host
    turns_left: int | None
    used: bool


class LocationView(Struct):
    position: int
    face_up: bool
    peeked_by: list[int]
    id: str | None = None
    name: str | None = None
    colour: str | None = None
    text: str | None = None


class SideView(Struct):
    standing: str | None
    hand_size: int
    bank: int
    finished: bool


class Board(Struct):
    pack: str
    solo: bool
    round: int
    active: int
    sp: int
    blue_dice: list[int]
    gold_dice: list[int]
    sides: list[SideView]
    locations: list[LocationView]
    in_play: list[PieceView]
    playing: CardView | None
    hand: list[CardView] | None
    library_size: int
    folio_size: int
    archive: list[str]
    free_step: bool
    unplayable: dict[str, str]  # while the viewer is choosing an action: why not, for each such card in hand
    level: str


def _printed(card: str, face: Face, text: str) -> tuple[str, str, str, int, str, str | None, int | None, str]:
    return card, face.name, kind_of(face), face.cost, face.standing, face.colour, face.vitality or None, text


def _card(game: "Oz", card: str) -> CardView:
    face = game.faces[card]
    return CardView(*_printed(card, face, abilities_words(face)))


def _location(game: "Oz", location: Piece, seat: int | None) -> LocationView:
    peekers = [each for each in (1, 2) if not location.working and location.at in game.state.peeked[each - 1]]
    if not location.working and seat not in peekers:
        return LocationView(location.at, False, peekers)
    face = game.faces[location.id]
    text = abilities_words(face, in_play=location.working)
    return LocationView(location.at, location.working, peekers, location.id, face.name, face.colour, text)


def _unplayable(game: "Oz", seat: int | None) -> dict[str, str]:
    if not seat or seat not in game.to_act or not isinstance(game.decision, Act):
        return {}
    reasons = {card: game.decision.refusal(game, seat, f"play {card}") for card in sorted(game.state.hands[seat - 1])}
    return {card: reason.cause for card, reason in reasons.items() if reason}


def build_board(game: "Oz", seat: int | None) -> Board:
    state, boosts = game.state, statics(game, VITALITY)
    in_play = []
    for piece in in_board_order(cards_in_play(state)):
        face, host = game.faces[piece.id], find(state, piece.host)
        text = abilities_words(face, in_play=True, franks=game.solo and piece.side == FRANK)
        in_play.append(
            PieceView(
                *_printed(piece.id, face, text),
                seat=piece.side,
                position=piece.at,
                vitality=vitality(game, piece, boosts) if face.vitality else None,
                wounds=piece.wounds,
                host=host.id if host else None,
                turns_left=piece.count or None,
                used=piece.serial in state.used,
            )
        )
    return Board(
        pack=game.pack.name,
        solo=game.solo,
        round=state.round,
        active=state.active,
        sp=state.sp,
        blue_dice=state.dice[:BLUE_DICE] if state.spending else [],
        gold_dice=state.dice[BLUE_DICE:] if state.spending else [],
        sides=[
            SideView(standing(game, side), len(state.hands[side - 1]), state.banks[side - 1], side in state.finished)
            for side in (1, 2)
        ],
        locations=[_location(game, location, seat) for location in state.locations],
        in_play=in_play,
        playing=_card(game, state.playing) if state.playing else None,
        hand=[_card(game, card) for card in sorted(state.hands[seat - 1])] if seat else None,
        library_size=len(state.library),
        folio_size=len(state.folio),
        archive=state.archive[:],
        free_step=state.spending and bool(state.free_step),
        unplayable=_unplayable(game, seat),
        level=game.options.level or "normal",
    )
