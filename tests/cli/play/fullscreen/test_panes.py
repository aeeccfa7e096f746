"""The panes in any window, without a terminal."""

from itertools import islice
from pathlib import Path

import pytest

from tests.cli.boards.test_fitting import NAMES
from tests.support import interpreter
from turnpipe.cli.play.fullscreen.browser import Browser
from turnpipe.cli.play.fullscreen.loop import Loop
from turnpipe.cli.play.fullscreen.panes import Panes
from turnpipe.saves import Match, dump_save

SIZES = [(80, 23), (160, 49), (40, 11), (131, 12)]


def browsers(game, players, every):
    match = Match.new(game, NAMES[:players], seed="panes")
    while match.game.to_act:
        Path("g.json").write_bytes(dump_save(match))
        yield Browser(Loop(interpreter("g.json", match.game.to_act[0])).scene())
        match.auto(bot="random", moves=every)


def check(browser):
    for width, height in SIZES:
        panes = Panes(browser, width, height)
        for name in panes.names[:4]:
            browser.walk(1)
            while browser.row.leads_to:
                browser.descend(browser.row)
            browser.open(name)
            drawing = panes.draw()
            assert len(drawing.lines) <= height
            assert max(line.cell_len for line in drawing.lines) <= width
            if width >= 80 and height >= 23:
                words = "".join(line.plain[drawing.list_column :] for line in drawing.lines).replace(" ", "")
                assert "toosmall" not in words
                assert browser.row.explain().replace(" ", "")[:150] in words
                assert browser.chosen in dict(drawing.rows).values()


@pytest.mark.parametrize(
    ("game", "players", "every"),
    [("shahrazad", 2, 19), ("elephant-rally", 6, 199), ("zhanguo", 4, 199), ("king-charles", 2, 199)],
)
def test_every_page_keeps_to_the_window_and_the_chosen_move_is_explained(sh, game, players, every):
    for browser in browsers(game, players, every):
        check(browser)


def test_the_list_says_a_cards_text_once_but_always_at_its_top_and_for_the_chosen_move(sh):
    sh("zhanguo new -f g.json --seed 9")
    sh("zhanguo move -f g.json start s2, recruit architect wei, worker wei, worker wei, worker wei")
    browser = Browser(Loop(interpreter("g.json", 1)).scene())
    browser.narrow("unify")

    def said():
        drawing = Panes(browser, 129, 99).draw()
        texts = {browser.rows[index].label: drawing.lines[line].plain for line, index in reversed(drawing.rows)}
        return [label for label, text in reversed(texts.items()) if "from now on" in text]

    assert said() == ["unify 20 chu"]
    browser.first_row = 3
    assert said() == ["unify 20 qi", "unify 24 chu"]
    browser.choose(4)
    assert said() == ["unify 20 qi", "unify 20 yan", "unify 24 chu"]


def test_choosing_a_move_takes_nothing_from_the_map(sh):
    for browser in islice(browsers("king-charles", 2, 7), 25):
        panes = Panes(browser, 80, 23)
        before = [line.plain for line in panes.draw().lines]
        browser.walk(1)
        assert len(panes.draw().lines) == len(before)
        assert panes.draw().lines[1].plain[:10] == before[1][:10]  # the scores have not grown
