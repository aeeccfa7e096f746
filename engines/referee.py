"""The gate between what somebody typed and a game: a move is made, or refused with the reason."""

from .errors import RefusalError
from .game import AnyGame
from .steps import Reason
from .words import listed, nearest, plain, quote, sentence

LONGEST_MOVE = 200


def spell(typed: str) -> str:
    """A move in its stored spelling."""
    return " ".join(typed.lower().split())


def fits(move: str, form: str) -> bool:
    """Whether a move has the form's own words, and a word for each of its NAMES."""
    words, parts = move.split(), form.split()
    if form.endswith("..."):
        parts.pop()
        del words[len(parts) :]
    return len(words) == len(parts) and all(
        part.isupper() or part == word for part, word in zip(parts, words, strict=True)
    )


def slots(move: str, form: str) -> list[tuple[str, str]]:
    """Each NAME of a form that the move fits, with the word that stands for it."""
    parts = form.removesuffix("...").split()
    named = [(parts[min(index, len(parts) - 1)], word) for index, word in enumerate(move.split())]
    return [(part, word) for part, word in named if part.isupper()]


def refusal(game: AnyGame, seat: int, move: str) -> Reason | None:
    """Why the rules forbid any text, spelt and not empty, as this seat's move; or None if they allow it."""
    decision = game.decision
    if form := next((form for form in decision.all_forms if fits(move, form)), None):
        for slot, word in slots(move, form):
            if reason := decision.word_refusal(game, seat, slot, word):
                return reason
        return decision.refusal(game, seat, move)
    if reason := decision.misfit(game, seat, move):
        return reason
    if forms := [form for form in decision.all_forms if form.split()[0] == move.split()[0]]:
        return Reason(f"{quote(move)} is not in the form {listed(forms, 'or')}", game.notation_rule)
    remedy = f"{sentence(decision.prompt(game))} Use {listed(decision.forms(game), 'or')}."
    return Reason(f"{quote(move)} is not a move here", _rule(game), remedy)


def _rule(game: AnyGame) -> str:
    return game.decision.rule or game.notation_rule


def check_turn(game: AnyGame, seat: int | None) -> int:
    """The seat, which must have a decision to make; for None, the lowest that has."""
    if not game.to_act:
        raise RefusalError("game-over", f"The game is over: {game.outcome().result}", remedy="Start another with new.")
    if seat is None:
        return game.to_act[0]
    if seat not in game.to_act:
        waiting = listed(game.names[other - 1] for other in game.to_act)
        raise RefusalError(
            "not-your-turn",
            f"{game.names[seat - 1]} has nothing to decide now.",
            remedy=f"Waiting for {waiting}. {game.decision.prompt(game)}",
        )
    return seat


def check_move(game: AnyGame, seat: int, typed: str) -> str:
    """The move in its stored spelling. Raises `RefusalError` unless the seat may make it now."""
    check_turn(game, seat)
    move = spell(typed)
    decision = game.decision
    if move and len(move) <= LONGEST_MOVE and decision.accepts(game, seat, move):
        return move
    if not move:
        forms = listed(decision.forms(game), "or")
        raise RefusalError("illegal-move", f"A move is missing. Here it looks like: {forms}")
    move = plain(move[:LONGEST_MOVE])
    reason = refusal(game, seat, move) or Reason(f"{quote(move)} is not legal here", _rule(game))
    cause = f"{reason.cause} (rule {reason.rule}). {reason.remedy}".rstrip()
    raise RefusalError("illegal-move", cause, reason.rule, remedy=_other_moves(game, seat, move, reason))


def _other_moves(game: AnyGame, seat: int, move: str, reason: Reason) -> str:
    legal = game.moves(seat)
    if game.decision.open_ended:
        return ""
    if len(legal) <= 6:
        return f"Legal moves: {', '.join(legal)}"
    if near := nearest(move, legal):
        return f"Nearest legal moves: {', '.join(near)}"
    if reason.remedy:
        return ""
    return f"A move here looks like: {listed(game.decision.forms(game), 'or')}. `moves` lists them."


def play(game: AnyGame, seat: int, typed: str) -> str:
    """Check a typed move and make it. Returns its stored spelling."""
    move = check_move(game, seat, typed)
    game.apply(seat, move)
    return move
