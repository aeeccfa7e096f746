"""Why a move is refused, from what its seat knows."""

from typing import TYPE_CHECKING

from ..steps import Reason
from ..words import listed, quote
from .actions import Act, ChoosePlace
from .choices import ChooseBearer, ChooseHost, Discard, Question
from .language import Instruction
from .operations import source_of
from .pack import MOVEMENT
from .resolving import ChooseTarget, step_of
from .state import DRAW_COST, GOAL, LOCATIONS, MOST_ACTIONS, REPLACE_COST, TITLE, Piece
from .storyline import (
    cards_in_play,
    covers,
    matches,
    named,
    namesake,
    restraint,
    standing,
    standing_allows,
    statics,
    ways,
)
from .wording import filter_words

if TYPE_CHECKING:
    from .game import Oz

_SHAPES = {
    "play": "play CARD",
    "move": "move CARD left|right",
    "draw": "draw",
    "replace": "replace N",
    "equip": "equip CARD",
    "use": "use CARD",
    "end": "end",
}
_CHAINS = {"play": "play CARD, at N", "equip": "equip CARD, pick CARD", "use": "use CARD, pick CARD"}


def refusal(game: "Oz", question: Question, move: str) -> Reason:
    verb, *words = move.split()
    if isinstance(question, Act):
        return _action(game, question.seat, verb, words)
    forms = question.forms(game)
    if f"{verb} CARD" in forms and (reason := _by_name(game, question.seat, words)):
        return reason
    if verb == "skip" and isinstance(question, ChooseTarget) and step_of(game, question.ability).may and not words:
        if question.ability.compulsory:
            return Reason("All the text of a card that Frank drew is compulsory", "O8.15")
        if question.ability.seat != question.seat:
            return Reason("Frank never declines an ability", "O8.11")
    if len(words) != 1 or not any(form.startswith(f"{verb} ") for form in forms):
        return Reason(f"A choice is waiting. {question.prompt(game)}", "O9.2", f"Answer with {listed(forms, 'or')}.")
    if isinstance(question, Discard):
        return _not_held(game, question.seat, words[0])
    if isinstance(question, ChoosePlace):
        return Reason(
            f"A card is played to your Title ({TITLE[question.seat]}) or to 1-6, not {quote(words[0])}", "O4.4"
        )
    return _not_a_candidate(game, question, verb, words[0])


def _not_a_candidate(game: "Oz", question: Question, verb: str, word: str) -> Reason:
    location = game.state.locations[int(word) - 1] if word in map(str, LOCATIONS) else None
    piece = location if verb == "at" else named(cards_in_play(game.state), word)
    if piece is None:
        return Reason(f"{quote(word)} is not {'a Location, 1 to 6' if verb == 'at' else 'a card in play'}", "O9.1")
    name = game.called(piece)
    if isinstance(question, ChooseTarget):
        run = question.ability
        step = step_of(game, run)
        assert step.filter
        if piece not in matches(game, step.filter, run.seat, source_of(game, run)):
            return Reason(f"{name} is not {filter_words(step.filter)}, as {game.faces[run.card].name} needs", "O10.7")
        return Reason(f"{name} is {'face down' if step.operation == 'replace' else 'guarded'}", "O10.8")
    if isinstance(question, ChooseHost):
        face = game.faces[game.card_being_played]
        assert face.host
        return Reason(f"{face.name} goes on {filter_words(face.host)}, which {name} is not", "O4.6")
    assert isinstance(question, ChooseBearer)
    item = question.item(game)
    if item.side not in (question.seat, piece.side) and question.candidates(game)[0].side == item.side:
        return Reason("Frank's Characters have priority for his Objects", "O8.22")
    return Reason(f"{name} cannot take it: {_bearer_needed(game, item)}", "O4.11")


def _bearer_needed(game: "Oz", item: Piece) -> str:
    face = game.faces[item.id]
    assert face.host
    return f"{face.name} needs {filter_words(face.host)} on {item.at} that carries fewer than two Objects"


def _not_held(game: "Oz", seat: int, card: str) -> Reason:
    hand = ", ".join(sorted(game.state.hands[seat - 1])) or "nothing"
    return Reason(f"{quote(card)} is not in your hand", "O9.1", f"You hold {hand}.")


def _by_name(game: "Oz", seat: int, words: list[str]) -> Reason | None:
    """For a card in sight that was typed as the log names it, or without the number of its copy."""
    typed, printed = " ".join(words), game.faces.printed
    seen = sorted(game.state.hands[seat - 1] + [piece.id for piece in cards_in_play(game.state)])
    ids = [card for card in seen if typed in (printed[card].id, printed[card].name.lower())]
    if not ids or typed in seen:
        return None
    return Reason(f"A move names a card by its id, and {printed[ids[0]].name} is {listed(ids, 'or')}", "O9.1")


def _too_dear(game: "Oz", what: str, cost: int) -> Reason:
    return Reason(f"{what} costs {cost} SP, and you have {game.state.sp}", "O4.13")


def _no_candidate(game: "Oz", name: str, step: Instruction) -> Reason:
    assert step.filter
    if step.operation == "replace" and not game.state.folio:
        return Reason("The Folio is empty", "O4.10")
    return Reason(f"{name} needs {filter_words(step.filter)} that it can {step.operation}, and there is none", "O4.13")


def _action(game: "Oz", seat: int, verb: str, words: list[str]) -> Reason:
    state = game.state
    if verb not in _SHAPES:
        if words in (["left"], ["right"]) and named(state.characters, verb):
            remedy = f"On the command line the word comes twice: move move {verb} {words[0]}"
            return Reason(f"A step is written 'move {verb} {words[0]}'", "O9.1", remedy)
        return Reason(f"{quote(verb)} is not an action", "O9.1", f"Use {listed(_SHAPES, 'or')}.")
    if "CARD" in _SHAPES[verb] and (reason := _by_name(game, seat, words[:-1] if verb == "move" else words)):
        return reason
    if len(words) != _SHAPES[verb].count(" ") or (verb == "move" and words[1] not in ("left", "right")):
        chained = verb in _CHAINS and len(words) > 1
        advice = f"Any choice is asked for next: join it on with a comma, as in '{_CHAINS[verb]}'." if chained else ""
        return Reason(f"That action is written '{_SHAPES[verb]}'", "O9.1", advice)
    if state.actions >= MOST_ACTIONS:
        return Reason(f"You have taken {MOST_ACTIONS} actions this turn, so you must end it", "O6.5")
    if verb == "play":
        return _play(game, seat, words[0])
    if verb == "draw":
        empty = Reason("The Library and the Archive are both empty", "O4.9")
        return _too_dear(game, "Drawing", DRAW_COST) if state.sp < DRAW_COST else empty
    if verb == "replace":
        return _replace(game, words[0])
    piece = named(cards_in_play(state), words[0])
    if piece is None:
        return Reason(f"{quote(words[0])} is not a card in play", "O9.1")
    if piece.side != seat:
        return Reason(f"{game.called(piece)} is not yours", "O1.7")
    if verb == "move":
        return _step(game, piece, piece.at + (1 if words[1] == "right" else -1))
    return _use(game, piece) if verb == "use" else _equip(game, piece)


def _play(game: "Oz", seat: int, card: str) -> Reason:
    if card not in game.state.hands[seat - 1]:
        return _not_held(game, seat, card)
    face, held = game.faces[card], standing(game, seat)
    if not standing_allows(face, held):
        yours = f"your standing is {held}" if held else "with no Prime in play you have no standing"
        rule = "O4.3" if face.prime else "O4.5" if face.kind == "event" else "O4.6"
        return Reason(f"{face.name} is {face.standing}, and {yours}", rule)
    if other := namesake(game, face):
        return Reason(f"{face.name} is unique, and {game.called(other)} is in play", "O4.7")
    if face.cost > game.state.sp:
        return _too_dear(game, face.name, face.cost)
    if face.host:
        return Reason(f"{face.name} goes on {filter_words(face.host)}, and there is none", "O4.6")
    return _no_candidate(game, face.name, face.abilities[0].steps[0])


def _replace(game: "Oz", position: str) -> Reason:
    if position not in map(str, LOCATIONS):
        return Reason(f"A Location is named by its position, 1 to 6, not {quote(position)}", "O9.1")
    if not game.state.locations[int(position) - 1].working:
        return Reason(f"Position {position} is face down, and only a face-up Location can be replaced", "O4.10")
    return _too_dear(game, "Replacing", REPLACE_COST) if game.state.folio else Reason("The Folio is empty", "O4.10")


def _step(game: "Oz", piece: Piece, at: int) -> Reason:
    face = game.faces[piece.id]
    if face.kind != "char":
        return Reason(f"{face.name} is not a Character, so it cannot step", "O4.8")
    if piece.at == GOAL[piece.side]:
        return Reason(f"{face.name} has reached the opposing Title, and stays there", "O4.8")
    if not 0 <= at <= 7:
        return Reason(f"{face.name} is at the end of the Storyline", "O4.8")
    if at == GOAL[piece.side] and not face.prime:
        return Reason(f"Only a Prime may step onto the opposing Title, and {face.name} is a minor", "O4.8")
    if found := restraint(game, piece, at):
        how = "held" if found[1] == "hold" else f"barred from position {at}"
        return Reason(f"{face.name} is {how} by {game.faces[found[0].id].name}", "O4.8")
    tolls = [
        game.faces[source.id].name
        for source, step in statics(game, MOVEMENT)
        if step.operation == "toll" and covers(game, source, step, piece)
    ]
    return _too_dear(game, f"With the toll of {listed(tolls)}, this step" if tolls else "A step", ways(game, piece)[0])


def _use(game: "Oz", piece: Piece) -> Reason:
    face = game.faces[piece.id]
    if face.use is None:
        return Reason(f"{face.name} has no use ability", "O4.12")
    if not piece.working:
        return Reason(f"{face.name} works only while it is carried", "O4.12")
    if piece.serial in game.state.used:
        return Reason(f"{face.name} has been used this turn", "O4.12")
    if face.use.cost > game.state.sp:
        return _too_dear(game, f"Using {face.name}", face.use.cost)
    return _no_candidate(game, face.name, face.use.steps[0])


def _equip(game: "Oz", piece: Piece) -> Reason:
    face = game.faces[piece.id]
    if face.kind != "object":
        return Reason(f"{face.name} is not an Object", "O4.11")
    if face.host is None:
        return Reason(f"{face.name} is a fixture, and is never carried", "O4.11")
    if piece.host:
        return Reason(f"{face.name} is already carried, and cannot be passed on", "O4.11")
    return Reason(f"{_bearer_needed(game, piece)}, and there is none", "O4.11")
