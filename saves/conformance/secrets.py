"""Nothing that a seat is shown depends on what it cannot know."""

from ...engines.bots import Perspective, make_bot
from ...engines.chance import Chance
from ..formats.save_file import same_position
from ..match import Match
from .decisions import refusals, wrong_moves
from .demands import Draw, demand, some


def check_secrets(match: Match, chance: Chance, draw: Draw) -> None:
    """A redealt game looks the same to its seat, and keeps no trace of the true deal."""
    game = match.game
    true = Match(match.header, game.copy(), match.log)
    draw(true.view())
    for seat in sorted({game.to_act[0], chance.below(game.player_count) + 1}):
        other, again = Match(match.header, game.redeal(seat, chance), match.log), chance.fork()
        other.game.check_invariants()
        alike = same_position(other.game.redeal(seat, again.copy()), game.redeal(seat, again))
        demand(alike, f"a redeal for seat {seat} keeps a trace of the true deal")
        wrong = wrong_moves(game, seat, chance) if seat in game.to_act else []
        ids = some(game.glossary(game.pack).ids(), 40, chance) + [name.lower() for name in game.names]
        seen, imagined = (_all_that_is_seen(each, seat, wrong, ids, draw) for each in (true, other))
        for what in seen:
            demand(seen[what] == imagined[what], f"{what} of seat {seat} can give away a secret")


def _all_that_is_seen(match: Match, seat: int, wrong: list[str], ids: list[str], draw: Draw) -> dict[str, object]:
    game = match.game
    glossary = game.glossary(game.pack)
    seen: dict[str, object] = {
        "the view": [match.view(seat), match.view()],
        "the board": draw(match.view(seat)),
        "a description": [glossary.describe_in_play(game, name, seat) for name in ids],
    }
    if seat in game.to_act:
        seen["an explanation"] = [game.decision.explain(game, seat, move) for move in game.moves(seat)]
        seen["a refusal"] = [error.message for error in refusals(game, seat, wrong)]
        seen["a hint"] = make_bot("greedy").rank(Perspective(game, seat, Chance.from_seed("hint")))
    return seen
