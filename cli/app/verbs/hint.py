from msgspec import Struct

from ....engines import referee
from ....engines.bots import make_bot
from ...analysis.reasons import AHEAD, AT_ONCE, FOLLOWED_UP, Reasons
from ..context import Context

_FEW = 5


class Hint(Struct):
    move: str
    value: float
    text: str
    why: str  # what it achieves that the next best does not


class Advice(Struct):
    hints: list[Hint]  # best first
    measure: str  # what their values are
    better: Hint | None = None  # than the move that was asked about


def hint(context: Context, bot: str, typed: str = "", *, every: bool = False, to: int | None = None) -> Advice:
    """The best few moves or `every` one; or else the `typed` move, valued on equal terms with the bot's own."""
    adviser, context = make_bot(bot), context.after(to)
    match, game = context.match, context.match.game
    match.header.custody.check_bots()
    seat = referee.check_turn(game, context.actor)
    context.look(lambda deal, seat: (deal.board(seat), list(deal.moves(seat))))  # a bot weighs all that the seat knows
    perspective, asked = match.perspective(seat), typed and referee.check_move(game, seat, typed)
    if asked:
        valued = adviser.value(perspective, list(dict.fromkeys([asked, adviser.rank(perspective)[0][0]])))
    else:
        valued = adviser.value(perspective, perspective.moves()) if every else adviser.rank(perspective)
    reasons, hints = Reasons(game, seat), []
    for place, (move, value) in enumerate(valued if every else valued[:_FEW]):
        if place < _FEW:  # a reason costs several times what `@greedy` spends on a move
            quick = FOLLOWED_UP if place == 0 and not every else AT_ONCE
            why = reasons.of_ranking(valued, place, AHEAD if adviser.name.startswith("search") else quick)
        else:
            why = f"{valued[0][0]} is better." if value < valued[0][1] else f"Too close to tell from {valued[0][0]}."
        hints.append(Hint(move, round(value, 3), game.decision.explain(game, seat, move), why))
    if not asked:
        return Advice(hints, adviser.measure(game))
    own = next(each for each in hints if each.move == asked)
    return Advice([own], adviser.measure(game), hints[0] if hints[0].value > own.value else None)
