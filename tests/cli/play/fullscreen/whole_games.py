"""Whole games on the screen, with all that must be seen in view at every move. `make screens` plays every game."""

import os
import sys
import tempfile

from tests.cli.boards.test_fitting import chief, must_see
from turnpipe.cli.boards.you import voice_for
from turnpipe.engines.bots import make_bot
from turnpipe.saves.forced_moves import forced_move

from .player import Player, saved

SIZES = [(80, 24), (160, 50)]
CONFIRM = "Play it (y/n)?"  # before a move that loses
TABLES = [
    ("suzie-q", "ann,@greedy,@random"),
    ("shahrazad", "ann"),
    ("oz", "ann"),
    ("oz", "ann,bob"),
    ("elephant-rally", "ann,@greedy,@greedy,@random"),
    ("zhanguo", "ann,@greedy"),
    ("king-charles", "ann,@greedy"),
]


def settled(player, made):
    """The save, once it has more moves than that and waits for a person."""
    readings = []

    def waits():
        readings.append(match := saved())
        return len(match.log) > made and not any(forced_move(match, seat) for seat in match.game.to_act)

    player.until(waits)
    return readings[-1]


def enter(player, move, made):
    player.send(f"{move}\r")
    if CONFIRM in player.until(lambda: len(saved().log) > made or CONFIRM in player.shown):
        player.send("y\r")


def wanted(match, seat, since):
    """`since` is the number of the reader's last move, with which the news begins."""
    view, story = match.view(seat), match.story(seat, since)
    voice = voice_for(match.game, seat)
    news = [" ".join(voice(told.text).split())[:25] for told in chief(view.game, [told for _, told in story])]
    return [*must_see(view), *news, "Game over" if view.over else voice(view.prompt)[:25]]


def play_through(game, players, size, seed="screen"):
    """Returns how many moves were typed."""
    player = Player(f"turnpipe {game} play -f g.json --players {players} --seed {seed} --no-steps", *size)
    player.sees(">")
    match, holder, typed, last = settled(player, -1), None, 0, {}
    while match.game.to_act:
        seat = match.game.to_act[0]
        name = match.game.names[seat - 1]
        if len(match.header.people) > 1 and seat != holder:
            player.sees(f"Pass the keyboard to {name}")
            player.send("\r")
        player.sees(*wanted(match, seat, last.get(seat, 0)), f"\n{name}>", but=["too small", "Pass the keyboard"])
        enter(player, make_bot("greedy").choose(match.perspective(seat)), len(match.log))
        last[seat] = len(match.log) + 1
        match, holder, typed = settled(player, len(match.log)), seat, typed + 1
    reader = 1 if len(match.header.people) == 1 else None
    player.sees(*wanted(match, reader, last[holder]), "Another game?", but=["too small"])
    player.leave()
    return typed


if __name__ == "__main__":
    for game, players in TABLES:
        for size in SIZES if game in (sys.argv[1:] or [game]) else []:
            with tempfile.TemporaryDirectory() as folder:
                os.chdir(folder)
                print(f"{game} for {players} at {size[0]}x{size[1]}: {play_through(game, players, size)} moves typed")
