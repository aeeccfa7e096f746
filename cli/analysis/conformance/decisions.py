"""A decision's moves, explanations and refusals."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from ....engines import referee
from ....engines.chance import Chance
from ....engines.errors import RefusalError
from ....engines.game import AnyGame
from ....engines.rulebook import Rule
from ....saves.formats.save_file import same_position
from .demands import ConformanceError, demand, some

_NONSENSE = ("zzz", "0", "play", "a b c d e f", "٣", "done done")
_TRIES = 12  # of each sort


def check_steps(game: AnyGame) -> None:
    for step in map(type, game.steps):
        demand(step in game.step_types, f"{step.__name__} is not in step_types, so no save that holds it would open")


def check_offer(game: AnyGame) -> None:
    demand(list(game.to_act) == sorted(set(game.to_act)), "the seats that must act are out of order")
    demand(set(game.to_act) <= set(range(1, game.player_count + 1)), "an automaton is asked to decide")
    for seat in game.to_act:
        moves = game.moves(seat)
        demand(moves, f"seat {seat} must act, but has no move")
        demand(len(set(moves)) == len(moves), "a move is listed twice")


class Agreement:
    """A check that `moves` lists just what `refusal` allows. It tries the words that each NAME has stood for."""

    def __init__(self, rules: Mapping[str, Rule]) -> None:
        self._rules = rules
        self._words: dict[str, dict[str, None]] = defaultdict(dict)

    def check(self, game: AnyGame, seat: int, chance: Chance) -> None:
        legal, forms = game.moves(seat), game.decision.all_forms
        for move in [chance.pick(legal) for _ in range(_TRIES)] if len(legal) > _TRIES else legal:
            form = next((form for form in forms if referee.fits(move, form)), "")
            demand(form, f"{move} is listed, but fits none of {type(game.decision).__name__}.all_forms")
            reason = referee.refusal(game, seat, move)
            demand(reason is None, f"{move} is listed, but refused: {reason and reason.cause}")
            for slot, word in referee.slots(move, form):
                self._words[slot][word] = None
        for form in forms:
            slots = [list(self._words[slot]) or [slot.lower()] for slot in form.removesuffix("...").split()]
            tries = dict.fromkeys(" ".join(map(chance.pick, slots)) for _ in range(_TRIES))
            check_refused(game, seat, (move for move in tries if move not in legal), self._rules)


def check_refused(game: AnyGame, seat: int, moves: Iterable[str], rules: Mapping[str, Rule]) -> None:
    for move in moves:
        if not (reason := referee.refusal(game, seat, move)):
            raise ConformanceError(f"{move} is not listed, but nothing refuses it")
        demand(reason.rule in rules, f"a refusal cites {reason.rule}, which is not in rules.md")
        demand(rules[reason.rule].is_testable, f"{reason.rule} refuses a move, but rules.md marks it [untestable]")


def wrong_moves(game: AnyGame, seat: int, chance: Chance) -> list[str]:
    """Nonsense, and near misses made of the words of real moves."""
    legal = game.moves(seat)
    forms = [form.lower() for form in game.decision.forms(game)]
    words = [word for move in some(legal, 20, chance) for word in move.split()]
    words += some(game.glossary(game.pack).ids(), 10, chance)
    tries = [*_NONSENSE, *forms, *(form.split()[0] for form in forms)]
    for move in some(legal, _TRIES, chance):
        parts = move.split()
        parts[chance.below(len(parts))] = chance.pick(words)
        tries += [" ".join(parts), " ".join(parts[:-1]), f"{move} {chance.pick(words)}", move[:-1] + "9"]
    return [move for move in map(referee.spell, tries) if move and move not in legal]


def refusals(game: AnyGame, seat: int, moves: Iterable[str]) -> list[RefusalError]:
    found = []
    for move in moves:
        try:
            referee.check_move(game, seat, move)
        except RefusalError as error:
            found.append(error)
        else:
            raise ConformanceError(f"{move} is accepted, but not listed")
    return found


def check_moves(game: AnyGame, seat: int, rules: Mapping[str, Rule], chance: Chance) -> None:
    decision, legal = game.decision, game.moves(seat)
    demand(decision.prompt(game) and decision.forms(game), "a decision has no prompt, or no forms")
    for move in legal:
        demand(not set(move) & set(",#!@:=\t"), f"a move log could not hold the move {move}")
        demand(referee.check_move(game, seat, f" {move.upper().replace(' ', '  ')} ") == move, f"{move} is misspelt")
        demand(decision.explain(game, seat, move).isprintable(), f"{move} is not explained on one line")
        game.copy().apply(seat, move)
    for move in some(legal, 10, chance):
        after, again = game.copy(), game.copy()
        after.apply(seat, move)
        again.apply(seat, move)
        demand(same_position(after, again), f"{move} goes two ways from one position: take all luck from game.chance")
        after.check_invariants()
    wrong = wrong_moves(game, seat, chance)
    check_refused(game, seat, wrong, rules)
    for error in refusals(game, seat, wrong):
        demand(error.message.count("\n") <= 1, "a refusal takes more than two lines")


def check_values(game: AnyGame) -> None:
    strategy = game.strategy()
    values = strategy.estimate(game) if game.to_act else strategy.values(game)
    demand(len(values) == len(game.scores()) == len(game.names), "there must be a score and a value for each seat")
    demand(all(0 <= value <= 1 for value in values), "a seat's value is not between 0 and 1")
