"""A game that exists only to test the core: a die, a private draw, a reaction, a pack and an automaton."""

import sys

from turnpipe.engines.registry import GAMES

from . import board

GAMES["toy"] = "tests.toy.game:Toy"
sys.modules["turnpipe.cli.boards.toy"] = board
