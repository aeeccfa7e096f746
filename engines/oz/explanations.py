"""What a legal move would do, from what its seat knows."""

from typing import TYPE_CHECKING

from .actions import ChoosePlace
from .choices import ChooseBearer, ChooseHost, Discard, Question, picked
from .frank import totals_on_finishing
from .pack import VITALITY
from .resolving import ChooseTarget, Confirm, step_of
from .state import DRAW_COST, GOAL, HAND_LIMIT, LOCATIONS, REPLACE_COST, Piece
from .storyline import bearers, named, place, statics, vitality, ways
from .wording import abilities_words, step_words, steps_words

if TYPE_CHECKING:
    from .game import Oz


def explain(game: "Oz", question: Question, move: str) -> str:
    if move == "skip":
        return "leave this step out"
    if isinstance(question, Confirm):
        return step_words(step_of(game, question.ability), optional=False)
    if isinstance(question, ChooseTarget):
        return step_words(step_of(game, question.ability), optional=False, target=_where(game, picked(game, move)))
    if isinstance(question, ChooseHost):
        return f"attach {game.faces[game.card_being_played].name} to {_where(game, picked(game, move))}"
    if isinstance(question, ChooseBearer):
        return f"give {game.faces[question.item(game).id].name} to {_where(game, picked(game, move))}"
    if isinstance(question, Discard):
        return f"put {game.faces[move.split()[1]].name} into the Archive"
    if isinstance(question, ChoosePlace):
        card, at = game.card_being_played, int(move[-1])
        text = f"put {game.faces[card].name} on {game.place_name(at)}"
        if _face_down(game, at):
            return f"{text}, turning it up"
        if not game.faces[card].vitality:
            return text
        newcomer = Piece(card, -1, question.seat, at)
        boosts = statics(game, VITALITY) + [(newcomer, step) for step in game.faces[card].statics[VITALITY]]
        return f"{text}, where its Vitality is {vitality(game, newcomer, boosts)}"
    return _action(game, question.seat, *move.split())


def _where(game: "Oz", piece: Piece) -> str:
    return f"{game.called(piece)} on {piece.at}" if piece.side else game.called(piece)


def _face_down(game: "Oz", at: int) -> bool:
    return at in LOCATIONS and not game.state.locations[at - 1].working


def _action(game: "Oz", seat: int, verb: str, card: str = "", direction: str = "") -> str:
    state = game.state
    if verb == "end":
        excess = len(state.hands[seat - 1]) - HAND_LIMIT
        return "end the turn" + f", losing {state.sp} SP" * bool(state.sp) + f", and discard {excess}" * (excess > 0)
    if verb == "draw":
        return f"{DRAW_COST} SP: take the top card of the Library"
    if verb == "replace":
        return f"{REPLACE_COST} SP: swap {game.place_name(int(card))} for the top Location of the Folio"
    face = game.faces[card]
    if verb == "play":
        body = f" ({face.colour or 'no colour'}, Vitality {face.vitality})" if face.vitality else ""
        where = " on your Title" if face.prime else ""
        return f"{face.cost} SP: play {face.name}{body}{where}. {abilities_words(face)}".rstrip()
    if verb == "use":
        assert face.use
        return f"{face.use.cost} SP: use {face.name}: {steps_words(face.use)}"
    piece = named(state.characters + state.objects, card)
    assert piece
    if verb == "equip":
        return f"free: give {face.name} to {' or '.join(sorted(map(game.called, bearers(game, piece))))}"
    return _step(game, piece, piece.at + (1 if direction == "right" else -1))


def _step(game: "Oz", character: Piece, at: int) -> str:
    text = f"{ways(game, character)[0]} SP: {game.faces[character.id].name} steps to {game.place_name(at)}"
    if at == GOAL[character.side]:
        sums = totals_on_finishing(game, character)
        return f"{text} and finishes, with your total {sums[character.side - 1]} against {sums[2 - character.side]}"
    if _face_down(game, at):
        return f"{text}, turning it up"
    before, origin = vitality(game, character), character.at
    place(game.state, character, at)
    after = vitality(game, character)
    place(game.state, character, origin)
    return text if after == before else f"{text}, Vitality {before} to {after}"
