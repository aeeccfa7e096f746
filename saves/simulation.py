"""Bots playing many games. Each game depends on the seed and its own number alone."""

import os
from typing import NamedTuple

from ..engines.bots import Perspective, make_bot
from ..engines.chance import Chance
from .files import write_file
from .header import Header
from .match import Match
from .move_log import export


class Played(NamedTuple):
    number: int
    moves: int
    scores: list[int]
    winners: list[int]
    ending: str


def header_of(base: Header, number: int) -> Header:
    """Game `number`, counted from 1: the line-up moves one seat down each game."""
    shift = -(number - 1) % len(base.players)
    return base._replace(seed=f"{base.seed}/{number}", players=base.players[shift:] + base.players[:shift])


def play_game(base: Header, number: int, logs: str | None = None) -> Played:
    header = header_of(base, number)
    game = header.table()
    game.start(Chance.from_seed(header.seed))
    bots = [make_bot(player) for player in header.players]
    views = [Perspective(game, seat, Chance.from_seed(header.seed, f"bot {seat}")) for seat in range(1, len(bots) + 1)]
    made = []
    while game.to_act:
        seat = game.to_act[0]
        move = bots[seat - 1].choose(views[seat - 1])
        made.append((seat, move))
        game.apply(seat, move)
    if logs:
        match = Match(header)
        for seat, move in made:
            match.record(seat, move, bots[seat - 1].name)
        write_file(os.path.join(logs, f"{game.name}-{number:06}.log"), export(match).encode())
    outcome = game.outcome()
    return Played(number, len(made), game.scores(), outcome.winners, outcome.reason)
