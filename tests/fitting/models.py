"""Each set of fitted weights: the games that it learns from, and what it should predict."""

from collections.abc import Callable
from typing import NamedTuple

from turnpipe.engines.bots import Perspective, make_bot
from turnpipe.engines.chance import Chance
from turnpipe.engines.elephant_rally.rules.turn import Main
from turnpipe.engines.elephant_rally.strategy import estimate as rally
from turnpipe.engines.elephant_rally.strategy.weights import COLUMNS
from turnpipe.engines.king_charles.pack import ROYALIST
from turnpipe.engines.king_charles.rules.campaign import Play
from turnpipe.engines.king_charles.strategy import estimate as king_charles
from turnpipe.engines.king_charles.strategy.outlook import Outlook
from turnpipe.engines.king_charles.strategy.weights import POINTS
from turnpipe.engines.oz.rules.turn import Act
from turnpipe.engines.oz.strategy import estimate as oz
from turnpipe.engines.oz.strategy.weights import DUEL, SOLO
from turnpipe.engines.seats import RIVAL
from turnpipe.engines.suzie_q.strategy import estimate as suzie_q
from turnpipe.engines.suzie_q.strategy.weights import DIGITS
from turnpipe.saves import Match

SUDDEN_WIN = 10  # the lead that a war's early end counts as
TURNS_AHEAD = 8  # four rounds of a duel


class Model(NamedTuple):
    weights: dict[str, float]
    samples: Callable  # from a seed: (features, what their weighed sum should be) for the positions of one game
    logistic: bool = False  # the sum is log-odds, and the target a share of the win


def positions(name, players, seed, wander=0, among=6, options=None):
    """One game of @greedy, at each decision. `wander` moves in 100 are drawn from its best few instead."""
    game = Match.new(name, players, seed=seed, options=options).game
    bot, chance = make_bot("greedy"), Chance.from_seed(seed, "fit")
    game.events = None
    while game.to_act:
        yield game
        perspective = Perspective(game, game.to_act[0], chance)
        strays = chance.below(100) < wander
        game.apply(
            perspective.seat, chance.pick(bot.rank(perspective)[:among])[0] if strays else bot.choose(perspective)
        )


def less(ours, theirs):
    return {name: ours.get(name, 0) - theirs.get(name, 0) for name in ours | theirs}


def oz_turns(players, *levels):
    def samples(seed):
        found, options = [], {"level": Chance.from_seed(seed, "level").pick(levels)}
        for game in positions("oz", players, seed, wander=Chance.from_seed(seed).below(26), options=options):
            if isinstance(game.decision, Act) and not game.state.actions and not game.state.finished:
                found.append((oz.features(game), game.state.active))
        values = game.strategy().values(game)
        return [(features, values[seat - 1]) for features, seat in found]

    return samples


def rally_turns(seed):
    turns = []
    for game in positions("elephant-rally", 2, seed):
        if isinstance(game.decision, Main):
            seat = game.to_act[0]
            (ours, own), (theirs, other) = (rally.standing(game, s, moving=s == seat) for s in (seat, RIVAL[seat]))
            columns = game.scores()
            turns.append((less(own, other), ours - theirs, columns[seat - 1] - columns[RIVAL[seat] - 1]))
    later = turns[TURNS_AHEAD:]
    return [(features, lead - counted) for (features, counted, _), (_, _, lead) in zip(turns, later, strict=False)]


def king_charles_cards(seed):
    found = []
    for game in positions("king-charles", 2, seed):
        if isinstance(game.decision, Play):
            found.append(king_charles.features(Outlook(game, ROYALIST)))
    royalist, parliament = game.scores()
    lead = royalist - parliament + game.pack.numbers.final_margin - 0.5
    won = game.outcome().winners == [ROYALIST]
    if game.state.turn < len(game.pack.turns) or won != (lead > 0):
        lead = SUDDEN_WIN if won else -SUDDEN_WIN
    return [(features, lead) for features in found]


def suzie_q_rounds(rounds_left):
    def samples(seed):
        found = []
        for game in positions("suzie-q", 2, seed, wander=25, among=1000):
            card = game.state.card
            if len(game.to_act) == 2 and min(5 - card.round_index, len(DIGITS)) == rounds_left:
                (ours, own), (theirs, other) = map(suzie_q.standing, card.crossed)
                found.append((less(own, other), card.totals[0] + ours - card.totals[1] - theirs))
        first, second = game.scores()
        return [(features, first - second - counted) for features, counted in found]

    return samples


MODELS = {
    "oz-solo": Model(SOLO, oz_turns(1, "easy", "normal", "hard"), logistic=True),
    "oz-duel": Model(DUEL, oz_turns(2, "normal"), logistic=True),
    "elephant-rally": Model(COLUMNS, rally_turns),
    "king-charles": Model(POINTS, king_charles_cards),
    **{f"suzie-q-{left}": Model(weights, suzie_q_rounds(left)) for left, weights in DIGITS.items()},
}
