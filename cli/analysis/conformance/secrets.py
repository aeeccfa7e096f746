"""Nothing that a seat is shown depends on what it cannot know."""

from ....engines.bots import Perspective, make_bot
from ....engines.chance import Chance
from ....engines.game import AnyGame
from ....saves.formats.save_file import same_position
from ....saves.match import Match
from ..preview import Previews
from ..reasons import AT_ONCE, Reasons
from .decisions import refusals, wrong_moves
from .demands import Draw, demand, some

_REDEALS = 20  # one may chance on the true deal


class Redealing:
    """A watch that some redeal changes something. Otherwise bots see every secret, and `check_secrets` cannot fail."""

    def __init__(self, seed: str) -> None:
        self._chance = Chance.from_seed(seed, "redeals")
        self._outsiders: set[int] = set()  # seats that some event has kept a secret from
        self._varied = False

    def watch(self, match: Match) -> None:
        if self._varied:
            return
        seats = set(range(1, match.game.player_count + 1))
        self._outsiders.update(*(seats - set(event.insiders) for event in match.events if event.private))
        self._varied = any(self._varies(match.game, seat) for seat in sorted(self._outsiders) * _REDEALS)

    def _varies(self, game: AnyGame, seat: int) -> bool:
        other = game.redeal(seat, self._chance)
        other.chance = game.chance
        return not same_position(other, game)

    def check(self) -> None:
        demand(self._varied or not self._outsiders, "events keep secrets, but deal_unseen never changed anything")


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
        draw(true.view(seat))  # a board is drawn from the view alone, so it can give away no more
        seen, imagined = (_all_that_is_seen(each, seat, wrong, ids) for each in (true, other))
        for what in seen:
            demand(seen[what] == imagined[what], f"{what} of seat {seat} can give away a secret")


def _all_that_is_seen(match: Match, seat: int, wrong: list[str], ids: list[str]) -> dict[str, object]:
    game = match.game
    glossary = game.glossary(game.pack)
    seen: dict[str, object] = {
        "the view": [match.view(seat), match.view()],
        "a description": [glossary.describe_in_play(game, name, seat) for name in ids],
    }
    if seat in game.to_act:
        seen["an explanation"] = [game.decision.explain(game, seat, move) for move in game.moves(seat)]
        seen["a refusal"] = [error.message for error in refusals(game, seat, wrong)]
        seen["a hint"] = make_bot("greedy").rank(Perspective(game, seat, Chance.from_seed("hint")))
        previews, moves = Previews(game, seat), some(game.moves(seat), 2, Chance.from_seed("previews"))
        found = [previews.of(move) for move in moves]
        seen["a preview"] = [
            (each.score_change, each.ends_game, each.afters and previews.board_after(each)) for each in found
        ]
        seen["a reason"] = Reasons(game, seat).gain(moves[0], moves[-1], AT_ONCE)
    return seen
