"""Judging moves by playing out the rest of the turn, in trials that stop before anybody else acts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ..rules.approval import Activation, FollowUp, approves, matching_cards
from ..rules.choices import Task
from ..rules.mausoleum import SoldierStep, open_spaces
from ..rules.officials import MoveOfficial, Recruit
from ..rules.rewards import Offer
from ..rules.rounds import PlayCard
from ..rules.setup import ChooseStart
from ..rules.unrest import Calm, awake
from ..rules.walls import Attach
from ..rules.workers import AddWorker, Hire
from ..state import ROUNDS, Player, Sites
from .estimate import all_prospects, shares
from .prospects import appraiser, turns_left

if TYPE_CHECKING:
    from ..game import Zhanguo

LONGEST_TURN = 30  # decisions; a strange pack can give thousands
LONGEST_GLANCE = 6
KEEPING = 0.08  # how much a card's ability counts against spending it at Court
EXTREME = 0.3  # the same for its being the hand's lowest or highest
ECHO = 2.5  # see `_without_echoes`
HORIZON = 2  # further turns of its own that a seat looks through
OPENING = 4  # the same for a starting tile
_LOCAL = (AddWorker, Calm, FollowUp, Hire, MoveOfficial, Recruit)  # they change nothing but the seat's regions


def trial(game: "Zhanguo", seat: int) -> "Zhanguo":
    """A copy in which only this seat may act. It shares all that one seat's turn cannot change."""
    twin = object.__new__(type(game))
    twin.__dict__.update(game.__dict__)
    twin.events = twin.cited = None
    twin.steps = game.steps[:]
    twin.state = state = replace(game.state)
    state.players = state.players[:]
    state.tokens = state.tokens[:]
    state.court = state.court[-1:]
    sites, own, clone = state.sites, state.players[seat - 1], list.copy
    state.sites = Sites(
        [*map(clone, sites.palaces)],
        [*map(clone, sites.governors)],
        [*map(clone, sites.walls)],
        [*map(clone, sites.soldiers)],
    )
    state.players[seat - 1] = Player(
        own.hand[:], own.dealt, own.tokens[:], own.unified[:], [*map(clone, own.cards)], own.alchemist_cards[:],
        own.workers[:], own.unrest[:], own.palaces[:], own.governors[:], [*map(clone, own.officials)], own.walls[:],
        own.attached[:], own.placed[:], own.locked, own.entrance, own.ship, own.alchemy, own.master, own.start, own.vp,
    )  # fmt: skip
    return twin


def _rest_of_turn(game: "Zhanguo", seat: int) -> "Zhanguo":
    """A trial that ends with the seat's turn, and so never turns up a hidden card."""
    twin = trial(game, seat)
    steps = twin.steps
    start = len(steps)
    while start and getattr(steps[start - 1], "seat", None) == seat:
        start -= 1
    del steps[:start]
    return twin


def _glance(game: "Zhanguo", seat: int, move: str) -> float:
    """The prospects straight after a move, with whatever follows by itself."""
    after = trial(game, seat)
    step = after.decision
    after.steps = []
    if isinstance(step, Task) and step.units > 1:
        step = replace(step, units=1)
    step.apply(after, seat, move)
    if isinstance(step, _LOCAL):
        return appraiser(game).regions(after, seat)
    if after.steps:
        after.advance()
        _finish(after, seat, glancing=True)
    return appraiser(game).prospects(after, seat)


def _quick_choice(game: "Zhanguo", seat: int, moves: Sequence[str]) -> str:
    """A sensible move inside a turn, found without looking through the rest of it."""
    step = game.steps[-1]
    if len(moves) == 1 or isinstance(step, Activation) or moves[0] == "activate":
        return moves[0]
    if isinstance(step, Offer):
        claim, decline = rate(game, seat)
        return "claim" if claim >= decline else "decline"
    if isinstance(step, SoldierStep):
        player = game.state.players[seat - 1]
        places = [move for move in moves if move.startswith("place")]
        if places:
            return places[0]
        last_chance = game.state.round == ROUNDS and game.state.settled == 3
        return "unlock" if last_chance or open_spaces(game, player) else "end"
    if isinstance(step, Attach):
        income = appraiser(game).income
        return max(moves, key=lambda move: income[move.split()[1]])
    return max(moves, key=lambda move: _glance(game, seat, move))


def _finish(game: "Zhanguo", seat: int, *, glancing: bool = False) -> None:
    """Play a trial to its end."""
    for made in range(LONGEST_GLANCE if glancing else LONGEST_TURN):
        if not game.steps:
            return
        moves = game.moves(seat)
        # Weighing a building inside a glance at another could nest without limit under a strange pack.
        first = glancing and (made > 1 or not isinstance(game.steps[-1], _LOCAL))
        game.apply(seat, moves[0] if first else _quick_choice(game, seat, moves))


def _through_turn(start: "Zhanguo", seat: int, move: str) -> float:
    after = trial(start, seat)
    after.apply(seat, move)
    _finish(after, seat)
    return appraiser(start).prospects(after, seat)


def _through_opening(game: "Zhanguo", seat: int, move: str) -> float:
    """A starting tile is worth what its pieces can do on this board, which shows only in the first turns."""
    after = game.copy()
    after.apply(seat, move)
    return _prospects_after(after, seat, OPENING)


def rate(game: "Zhanguo", seat: int) -> list[float]:
    """The seat's prospects, in VP, at the end of the turn that each move leads to, or of the opening."""
    start, moves = _rest_of_turn(game, seat), game.moves(seat)
    if isinstance(game.decision, PlayCard):
        return _rate_cards(start, seat, moves)
    if isinstance(game.decision, ChooseStart):
        return [_through_opening(game, seat, move) for move in moves]
    if isinstance(game.decision, Offer):
        gift = game.params.li_si_reward_vp[game.level] * (game.li_si in game.decision.waiting)  # Z13.10
        return [_through_turn(start, seat, "claim"), appraiser(game).prospects(game, seat) - gift]
    # A hair's preference for earlier moves puts doing something before `done`, `skip` and `end`.
    ratings = [_through_turn(start, seat, move) - index * 1e-6 for index, move in enumerate(moves)]
    if moves[-1] == "end" and moves[-2].startswith("place"):  # a spot left for later may go to a rival
        ratings[-1] = min(ratings[-1], ratings[-2] - 1)
    return ratings


def _rate_cards(start: "Zhanguo", seat: int, moves: Sequence[str]) -> list[float]:
    """At Court only approval tells one card from another, so each action is tried at most twice."""
    player, income = start.state.players[seat - 1], appraiser(start).income
    keeping = KEEPING * turns_left(start, seat) * (len(player.hand) > 1)
    tried: dict[tuple[str, bool], float] = {}
    useful: dict[str, bool] = {}
    extremes = {str(player.hand[0]), str(player.hand[-1])}  # the likeliest to win approval later
    ratings, ideas = [], []
    for move in moves:
        verb, card, action = move.split()
        if verb == "unify":
            rating = _through_turn(start, seat, move)
        else:
            if action not in useful:  # a voyage or a governor may add or wake a card
                cards = matching_cards(start, player, action)
                useful[action] = action == "elixir" or bool(
                    cards if action == "governor" else awake(start, player, cards)
                )
            key = action, useful[action] and approves(start, int(card), action)
            if key not in tried:
                tried[key] = _through_turn(start, seat, move)
            rating = tried[key]
        ratings.append(rating - keeping * income[card] - EXTREME * (card in extremes and len(player.hand) > 2))
        ideas.append(card if verb == "unify" else action)
    return _without_echoes(ratings, ideas)


def _without_echoes(ratings: list[float], ideas: list[str]) -> list[float]:
    """Mark down each further way of doing one thing, so that the best few moves really differ."""
    seen = dict.fromkeys(ideas, 0)
    for index in sorted(range(len(ratings)), key=ratings.__getitem__, reverse=True):
        ratings[index] -= ECHO * seen[ideas[index]]
        seen[ideas[index]] += 1
    return ratings


def look_ahead(game: "Zhanguo", seat: int) -> float:
    """Finish the turn and play a few more of one's own. Rivals are judged as they stood, and only idle meanwhile."""
    while seat in game.to_act and not isinstance(game.decision, PlayCard | Offer):
        game.apply(seat, _quick_choice(game, seat, game.moves(seat)))
    prospects, turns = all_prospects(game), turns_left(game, seat)
    prospects[seat - 1] = _prospects_after(game, seat, HORIZON)
    return shares(prospects, turns)[seat - 1]


def _prospects_after(game: "Zhanguo", seat: int, turns: int) -> float:
    while game.to_act:
        mover = game.to_act[0]
        moves = game.moves(mover)
        if mover != seat:
            move = _idle_choice(game, moves)
        elif isinstance(game.decision, PlayCard):
            ratings = _rate_cards(_rest_of_turn(game, seat), seat, moves)
            move, turns = moves[ratings.index(max(ratings))], turns - 1
            if not turns and turns_left(game, seat) > 1:
                return _through_turn(_rest_of_turn(game, seat), seat, move)
        else:
            move = _quick_choice(game, seat, moves)
        game.apply(mover, move)
    return game.scores()[seat - 1]


def _idle_choice(game: "Zhanguo", moves: Sequence[str]) -> str:
    """A rival who changes the Court's top card and competes for tokens, and does nothing else that matters."""
    if isinstance(game.decision, PlayCard):
        unifies = game.chance.below(3) == 0 and moves[0].startswith("unify")
        word = "unify" if unifies else "elixir"
        return game.chance.pick([move for move in moves if word in move.split()[::2]])
    return moves[0] if isinstance(game.decision, Offer) else moves[-1]
