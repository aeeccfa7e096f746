"""A valid pack may give a diagonal 24 points. The work is counted, never timed."""

from unittest import mock

import pytest

from tests.support import play, rated
from turnpipe.engines import packs
from turnpipe.engines.elephant_rally.game import ElephantRally
from turnpipe.engines.elephant_rally.rules import endings
from turnpipe.engines.elephant_rally.strategy import search_plan

from .drawings import table
from .test_pack import changed


def crowd(points, length=40):
    lanes = ["", "", "......4", "1.2.......6", "....3", "........5", "", ""]
    game = table(" ".join(lane.ljust(length, ".") for lane in lanes), "diagonal g4")
    game.pack = packs.read_pack(ElephantRally, changed("cards.g4.points", points[1])).content
    game.pack.cards["diagonal"].points = points[0]
    play(game, "play diagonal")
    return game


def preview(game):
    return game.decision.explain(game, 1, "play g4")


def test_the_longest_diagonal_is_previewed_and_rated_from_a_sample_of_its_routes():
    game = crowd((12, 12))
    with mock.patch.object(endings, "run", wraps=endings.run) as run:
        assert "a25, b25, c25, d25, e25, f25, g25 or h25 (of too many routes to try them all)" in preview(game)
        alone, paired = rated(game, 1)
    assert paired > alone
    assert run.call_count < 4000


def test_a_sample_still_finds_the_win():
    assert "you win" in preview(crowd((12, 12), length=24))


def test_the_default_packs_longest_diagonal_is_tried_in_full():
    assert "too many" not in preview(crowd((1, 4)))


@pytest.mark.parametrize(
    ("path", "value", "iterations"),
    [
        ("name", "same", 640),
        ("cards.diagonal", None, 640),
        ("cards.diagonal.points", 12, 19),
        ("cards.cow.cows", 8, 160),
    ],
)
def test_search_tries_fewer_lines_when_each_is_dearer(path, value, iterations):
    assert search_plan(packs.read_pack(ElephantRally, changed(path, value)).content, 2).iterations == iterations
