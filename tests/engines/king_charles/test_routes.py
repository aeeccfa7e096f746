"""The cheapest ways (K7.6), and a force's reach, which must be what its moves allow."""

import pytest

from tests.support import play
from turnpipe.engines.king_charles.rules.movement import March
from turnpipe.engines.king_charles.rules.routes import Route, routes

from .table import PACK, R, march, offered, place, war


def test_a_rough_link_costs_two():
    found = routes(PACK, "hull")
    assert found["gainsborough"] == Route(2, ("hull", "gainsborough"))
    assert found["newark"] == Route(2, ("hull", "doncaster", "newark"))
    assert len(found) == len(PACK.area)


def walk(game, spent, found):
    """Play every sequence of `go`, with nobody intercepting."""
    for move in offered(game, "go "):
        after, area = game.copy(), move[3:]
        cost = spent + PACK.exits[game.force.area][area]
        found[area] = min(cost, found.get(area, cost))
        play(after, move)
        if "decline" in offered(after) and offered(after, "intercept"):
            play(after, "decline")
        if after.steps and isinstance(after.steps[-1], March):
            walk(after, cost, found)
    return found


@pytest.mark.parametrize("brigades", [0, 2, 4])
@pytest.mark.parametrize("area", ["oxford", "doncaster"])
def test_reach_is_what_marching_finds(area, brigades):
    game = war()
    place(game, R, area, "rupert", north_militia=min(brigades, 2), wales_militia=max(0, brigades - 2))
    march(game, R, "rupert")
    walked = walk(game, 0, {})
    walked.pop(area, None)
    assert game.board(R).force.reach == walked
    assert len(walked) > 3
