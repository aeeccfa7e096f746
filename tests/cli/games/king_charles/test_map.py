"""The map at a terminal, read back as a player would: by following each line with a finger."""

import re

import pytest

from tests.engines.king_charles.table import PACK, P, R, march, pack_data, place, war
from turnpipe.cli.games.king_charles.board_map import draw_map
from turnpipe.cli.games.king_charles.geography import points
from turnpipe.cli.terminal import encode_as

UP, RIGHT, DOWN, LEFT = (0, -1), (1, 0), (0, 1), (-1, 0)
ARMS = {
    **dict.fromkeys("│┆", (UP, DOWN)),
    **dict.fromkeys("─┄", (LEFT, RIGHT)),
    "╭": (RIGHT, DOWN), "╮": (LEFT, DOWN), "╰": (UP, RIGHT), "╯": (UP, LEFT),
}  # fmt: skip
LABEL = re.compile(r"\[?(?:(?:[RP]\d?|\d) )?([a-z][a-z0-9-]*)[$▲■\d*!()\]]*")


def text(board, *args):
    return "\n".join(line.plain for line in draw_map(board, *args))


def read(drawing):
    """The areas drawn, the cost of each link that can be traced or is told, and the words."""
    picture, words = re.fullmatch(r"(.*?)((?:^Part of|^Not drawn).*)?", drawing, re.S | re.M).groups("")
    rows = picture.splitlines()
    grid = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    found = [(y, each) for y, row in enumerate(rows) for each in LABEL.finditer(row)]
    owner = {(x, y): each[1] for y, each in found for x in range(each.start(), each.end())}
    links = {}
    for (x, y), area in owner.items():
        for heading in (UP, RIGHT, DOWN, LEFT):
            cell, signs = (x + heading[0], y + heading[1]), ""
            while (
                (back := (-heading[0], -heading[1])) in ARMS.get(sign := grid.get(cell), ())
                or (signs and sign == "┼")
                or (sign == "┼" and heading in (UP, DOWN))
            ):
                heading = heading if sign == "┼" else next(arm for arm in ARMS[sign] if arm != back)
                cell, signs = (cell[0] + heading[0], cell[1] + heading[1]), signs + sign
            if signs:
                links[frozenset((area, owner[cell]))] = 2 if set(signs) & set("┄┆") else 1
    told = " ".join(words.split()).partition("Not drawn: ")[2].rstrip(".")
    for area, others in re.findall(r"([\w-]+) to ([^;]+)", told):
        for other in others.split(", "):
            links[frozenset((area, other.split()[0]))] = 1 + ("(rough)" in other)
    return [each[1] for _, each in found], links, words


def check(board, exits, where, width, height):
    drawing = text(board, where, width, height)
    assert len(drawing.splitlines()) <= height
    assert max(map(len, drawing.splitlines())) <= width
    areas, links, words = read(drawing)
    assert len(set(areas)) == len(areas)
    true = {frozenset((area, other)): cost for area in areas for other, cost in exits[area].items()}  # no label is cut
    if "describe AREA" in words:
        assert links.keys() <= true.keys(), drawing
    else:
        assert links == true, drawing
    return areas


@pytest.mark.parametrize(("width", "height"), [(78, 9), (78, 16), (100, 45)])
def test_labels_never_collide_and_every_link_is_traced_or_told(width, height):
    board = war().board(R)
    for region, members in PACK.region.items():
        areas = check(board, PACK.exits, region, width, height)
        assert set(areas) == set(members) if height == 45 else set(areas) <= set(members)
    for area in list(PACK.area)[:: 1 if height == 9 else 4]:
        assert {area, *PACK.exits[area]} <= set(check(board, PACK.exits, area, width, height))


def test_reach_armies_and_the_highlight_need_no_colour():
    game = war()
    place(game, R, "oxford", "rupert", north_militia=2)
    board = march(game, R, "rupert").board(P)
    drawing = text(board, "oxford", 78, 14, "london")
    for label in ("R2 oxford▲2*", "banbury(1)", "[P3 london$■5*(2)]"):
        assert label in drawing
    assert b"?" not in encode_as(drawing, "ascii")


@pytest.mark.parametrize(("width", "height"), [(1, 1), (12, 1), (30, 3), (40, 6), (78, 0)])
def test_a_tiny_window_is_never_overrun(width, height):
    lines = draw_map(war().board(R), "south", width, height)
    assert len(lines) <= height
    assert all(line.cell_len <= width for line in lines)


def with_man(**more):
    data = pack_data() | more
    data["areas"].append({"id": "man", "name": "Man", "region": "north"})
    data["links"].append({"a": "man", "b": "lancaster", "kind": "rough"})
    return war(pack=data)


def test_a_packs_own_positions_are_used():
    board = with_man(positions={"man": [54.2, -4.5], "york": [54, -1]}).board(R)
    assert board.positions == {"man": (54.2, -4.5), "york": (54, -1)}


@pytest.mark.parametrize("positions", [{}, {"man": [0, 0]}])
def test_areas_with_no_position_are_laid_out_by_their_links(positions):
    game = with_man(positions=positions)
    where = points(game.board(R))
    assert abs(where["man"] - where["lancaster"]) < abs(where["man"] - where["london"]) / 2
    assert "man" in check(game.board(R), game.pack.exits, "north", 100, 45)
