"""Nothing that a seat is shown depends on what it cannot know."""

from collections.abc import Callable
from functools import partial

from ....engines.bots import Perspective, make_bot
from ....engines.chance import Chance
from ....engines.errors import TurnpipeError
from ....engines.game import AnyGame
from ....saves.disk.stores import MemoryStore
from ....saves.formats.save_file import same_position
from ....saves.match import Match
from ....saves.secrecy import DEALS, everybody
from ....saves.session import Session
from .decisions import refusals, wrong_moves
from .demands import ConformanceError, Draw, demand, some

_FEW_DEALS = 3
_REDEALS = 20  # one may chance on the true deal


class Redealing:
    """If no redeal changed anything, bots would see every secret, and `check_secrets` could not fail."""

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


def check_stranger(match: Match, chance: Chance) -> None:
    """Among several people, a command that names no seat is told the same in any deal that a spectator could see."""
    game, seat = match.game, match.actor(None)
    if len(match.header.people) < 2 or seat is None:
        return
    game = other = game.copy()
    for watcher in everybody(game):
        other = other.redeal(watcher, chance)
    wrong = some(wrong_moves(game, seat, chance), 4, chance)
    ids = some(game.glossary(game.pack).ids(), 40, chance)
    # What agrees after a few deals agrees after many, so only a difference needs them all.
    for deals in (_FEW_DEALS, DEALS):
        seen, imagined = (_told_to_stranger(Match(match.header, each, match.log), ids, deals) for each in (game, other))
        for move in wrong:
            refused = [_refusal(Match(match.header, each.copy(), match.log), move, deals) for each in (game, other)]
            if all(refused):  # a move that is made is there for all to see
                seen[f"the refusal of {move}"], imagined[f"the refusal of {move}"] = refused
        if seen == imagined:
            return
    what = next(what for what in seen if seen[what] != imagined[what])
    raise ConformanceError(f"with no seat named, {what} can give away a secret")


def _stranger(match: Match, deals: int) -> Session:
    session = Session(MemoryStore(match))
    session.deals = deals
    return session


def _refusal(match: Match, move: str, deals: int) -> object:
    return _answer(partial(_stranger(match, deals).move, move))


def _told_to_stranger(match: Match, ids: list[str], deals: int) -> dict[str, object]:
    session = _stranger(match, deals)
    return {
        "the view": session.view(),
        "a description": [session.describe(name) for name in ids],
        "the list of moves": _answer(session.moves),
        "an explanation": _answer(session.explained),
        "a hint": _answer(partial(session.hints, make_bot("greedy"))),
    }


def _answer(ask: Callable[[], object]) -> object:
    try:
        return ask()
    except TurnpipeError as error:
        return error.code, error.message
