"""A Character's step along the Storyline (O4.8)."""

from typing import TYPE_CHECKING

from ...seats import RIVAL
from ...steps import Reason
from ...words import listed
from ..pack import MOVEMENT
from ..state import GOAL, Piece
from . import changes
from .costs import control_refusal, cost_refusal, in_play
from .storyline import covers, is_face_down, place, restraint, statics, step_price, totals_on_finishing, vitality

if TYPE_CHECKING:
    from ..game import Oz


def _read(game: "Oz", words: str) -> tuple[Piece, int]:
    """From `CARD left` or `CARD right`: who steps, and to where."""
    card, _, direction = words.partition(" ")
    piece = in_play(game, card)
    return piece, piece.at + (1 if direction == "right" else -1)


def step_cost(game: "Oz", character: Piece, to: int) -> int:
    """Of a step that it can take. The free step (O4.15) saves the step's own SP, and no toll or entry."""
    price = step_price(game, character, to)
    assert price
    return price - 1 if game.state.free_step else price


def step_refusal(game: "Oz", seat: int, words: str) -> Reason | None:
    if reason := control_refusal(game, seat, words.split()[0]):
        return reason
    piece, at = _read(game, words)
    face = game.faces[piece.id]
    if face.kind != "char":
        return Reason(f"{face.name} is not a Character, so it cannot step", "O4.8")
    if piece.at == GOAL[seat]:
        return Reason(f"{face.name} has reached the opposing Title, and stays there", "O4.8")
    if not 0 <= at <= 7:
        return Reason(f"{face.name} is at the end of the Storyline", "O4.8")
    if at == GOAL[seat] and not face.prime:
        return Reason(f"Only a Prime may step onto the opposing Title, and {face.name} is a minor", "O4.8")
    if found := restraint(game, piece, at):
        how = "held" if found[1] == "hold" else f"barred from position {at}"
        return Reason(f"{face.name} is {how} by {game.faces[found[0].id].name}", "O4.8")
    tolls = [
        game.faces[source.id].name
        for source, static in statics(game, MOVEMENT)
        if (static.operation == "toll" or (static.operation == "entry" and source.at == at))
        and covers(game, source, static, piece)
    ]
    what = f"With the toll of {listed(tolls)}, this step" if tolls else "A step"
    return cost_refusal(game, what, step_cost(game, piece, at))


def explain_step(game: "Oz", seat: int, words: str) -> str:
    character, at = _read(game, words)
    cost = step_cost(game, character, at)
    text = f"{f'{cost} SP' if cost else 'free'}: {game.faces[character.id].name} steps to {game.place_name(at)}"
    if at == GOAL[seat]:
        sums = totals_on_finishing(game, character)
        return f"{text} and finishes, with your total {sums[seat - 1]} against {sums[RIVAL[seat] - 1]}"
    if is_face_down(game, at):
        return f"{text}, turning it up"
    before, origin = vitality(game, character), character.at
    place(game.state, character, at)
    after = vitality(game, character)
    place(game.state, character, origin)
    fate = ", so it is archived" * (not after and game.rules >= 2)
    return text if after == before else f"{text}, Vitality {before} to {after}{fate}"


def step(game: "Oz", seat: int, words: str) -> None:
    character, at = _read(game, words)
    state, cost = game.state, step_cost(game, character, at)
    state.sp -= cost
    if state.free_step:
        game.cite("O4.14")
        state.free_step = False
        wording = "{piece} takes the free step to {at}" + (", and pays {cost} SP in tolls" if cost else "")
        game.say("moved", seat, "O4.15", wording, piece=character, at=at, cost=cost)
    else:
        game.say("moved", seat, "O4.8", "{piece} steps to {at} for {cost} SP", piece=character, at=at, cost=cost)
    if at == GOAL[seat]:
        answered = not state.finished and game.is_answered(seat)
        ending = "the other side has one last turn" if answered else "the game ends with this round"
        game.say("finished", seat, "O6.2", "{who} has finished: " + ending)
        changes.finish(game, character, at)
    else:
        changes.arrive(game, character, at, seat)
