"""`play` as somebody meets it who has read nothing."""

import os
from pathlib import Path

import pytest

from tests.cli.terminal import Terminal, at_terminal
from tests.support import ROOT, interpreter
from turnpipe.cli.play.fullscreen import pages, recap
from turnpipe.cli.play.fullscreen.browser import Browser
from turnpipe.cli.play.fullscreen.loop import Loop
from turnpipe.cli.play.fullscreen.panes import Panes
from turnpipe.saves import Match, dump_save
from turnpipe.saves.forced_moves import forced_move

from .player import DOWN, ESCAPE, Player, moves, saved


def test_the_front_door_offers_unfinished_saves_and_asks_who_plays_a_new_game(sh):
    sh("suzie-q new -f suzie-q.json --players ann,@greedy --seed 1")
    Path("done.json").write_text(sh("toy auto --to-end", sh("toy new --seed 1").out).out)
    Path("other.json").write_text("[]")
    terminal = Terminal("turnpipe play", TERM="dumb")
    menu = terminal.expect("[1]: ")
    assert "Your move: round 1 of 5, last played just now" in menu
    assert ("done.json" in menu, "other.json" in menu, "2 lessons" in menu) == (False, False, True)
    for keys, wanted in (("99\r", "There is no '99'"), ("2\r", "players> "), ("me\r", "players> "), ("\r", "me> ")):
        terminal.send(keys)
        terminal.expect(wanted)
    terminal.send("quit\r")
    assert (terminal.finish().code, saved("suzie-q-2.json").header.players) == (0, ["me", "@greedy"])


def test_the_question_of_who_plays_takes_no_slip_for_a_name(sh):
    terminal = Terminal("turnpipe king-charles play -f g.json", TERM="dumb")
    assert "Charles! Who is playing?" in terminal.expect("players> ")
    for keys, wanted in (("me, greedy\r", "Write @greedy for the bot"), ("help\r", "@gentle")):
        terminal.send(keys)
        terminal.expect(wanted)
    terminal.send("quit\r")
    assert (terminal.finish().code, os.listdir()) == (0, [])
    sh("suzie-q new --players me,search")  # a script is taken at its word


def test_the_list_of_saves_addresses_a_games_only_person_at_a_terminal(sh):
    sh("suzie-q new -f a.json --players me,@greedy")
    sh("suzie-q new -f b.json --players ann,bob")
    own, shared = at_terminal("turnpipe status").text.splitlines()
    assert ("Your move" in own, "ann and bob to move" in shared) == (True, True)
    assert "me to move" in sh("status").out


def test_enter_alone_says_how_to_choose_and_a_new_game_keeps_its_players(play, sh):
    sh("oz new -f g.json --players ann,@greedy --seed 1")
    player = play("oz play")
    player.press("\r", "Choose with ↑ ↓ first")
    player.press(DOWN, "Enter confirms")
    player.send("new --force --seed 2\r")
    player.until(lambda: saved().header.seed == "2")
    assert saved().header.players == ["ann", "@greedy"]
    player.send("new --force --players cy\r")
    player.until(lambda: saved().header.players == ["cy"])
    player.leave()


def test_a_large_window_shows_all_england_and_wales(sh):
    sh("king-charles new -f g.json --players me,@greedy --seed 2")
    browser = Browser(Loop(interpreter("g.json", 1)).scene())
    left = "\n".join(line.plain[:98] for line in Panes(browser, 200, 59).draw().lines)
    assert all(area.id in left for area in browser.scene.view.board.areas)
    assert "Near oxford" in "".join(line.plain for line in Panes(browser, 80, 23).draw().lines)


def test_the_last_lesson_hands_over_to_a_real_game_and_touches_no_save(sh):
    Path("suzie-q.json").write_text("mine")
    player = Player("turnpipe suzie-q learn 2")
    player.sees("Lesson 2")
    player.press("532\r", "What happened")
    player.press("\r", "Cash in")
    player.press("910\r", "Press Enter")
    assert os.listdir() == ["suzie-q.json"]
    player.press("\r", "@gentle", but=["Lesson"])
    player.leave()
    assert (Path("suzie-q.json").read_text(), saved("suzie-q-2.json").header.players) == ("mine", ["me", "@gentle"])


def test_what_does_not_fit_is_stepped_through_or_skipped(play, sh):
    sh("elephant-rally new -f g.json --players me,@greedy,@greedy,@greedy,@greedy,@greedy --seed 2")
    sh("elephant-rally auto -f g.json")
    sh("elephant-rally move -f g.json pass")
    player = play("elephant-rally play", steps=True)
    player.sees("What happened, 1 of")
    player.press("\r", "What happened, 2 of")
    player.press(ESCAPE, "Your move", but=["What happened"])
    player.leave()


def test_every_event_is_on_a_page_or_in_view(sh):
    match, paged = Match.new("king-charles", "me,@random", seed="2"), 0
    while match.to_act and match.moves_made < 200:
        match.auto(bot="random", moves=5)
        Path("g.json").write_bytes(dump_save(match))
        browser = Browser(Loop(interpreter("g.json", 1)).scene())
        panes = Panes(browser, 80, 23)
        pages = recap.pages(browser.scene.keyboard.match, browser.unseen, 80, 23, panes.draw().news_in_view)
        screens = [*(panes.recap(page, str(number)) for number, page in enumerate(pages)), panes.draw().lines]
        assert max(map(len, screens)) <= 23
        seen = "".join(line.plain for lines in screens for line in lines).replace(" ", "")
        assert all(event.text.replace(" ", "") in seen for event in browser.scene.view.events)
        paged += bool(pages)
    assert paged


def test_a_card_is_chosen_then_its_use_and_the_board_shows_what_would_follow(play, sh):
    sh("zhanguo new -f g.json --seed 9 --players me --pack default@1 --rules-version 1")
    sh("zhanguo move -f g.json start s2, recruit architect wei, worker wei")
    player = play("zhanguo play")
    player.sees("6 choices", but=["unify 20 chu"])
    player.press(DOWN + "\r", "unify 20 …", "court 20")
    player.press(ESCAPE, but=["unify 20 …"])
    player.press("\r\r", "unify 20 chu", "preview")
    assert len(moves()) == 3
    player.send("\r")
    player.until(lambda: moves()[3:4] == ["unify 20 chu"])
    player.leave()


def test_a_move_that_loses_for_certain_is_asked_about(sh):
    match = Match.new("toy", "1", seed="1", options={"goal": 4})
    match.move("rest")
    Path("g.json").write_bytes(dump_save(match))
    loop = Loop(interpreter("g.json", 1))
    loop.scene()
    loop.hot_seat.answer("rest")
    assert moves() == ["rest"]
    loop.hot_seat.answer("n")
    assert loop._out.take_remarks()[-1].plain == "rest is not played. Choose another move."
    loop.hot_seat.answer("yes")  # the question has been answered
    assert moves() == ["rest"]
    loop.hot_seat.answer("rest")
    loop.hot_seat.answer("yes")
    assert saved().winners == [2]


def test_undo_takes_back_a_real_decision_with_the_answers_made_for_it(play, sh):
    match = Match.new("king-charles", "me,@random", seed="2")
    while not forced_move(match, 1):
        before = match.moves_made
        match.auto(bot="random")
    Path("g.json").write_bytes(dump_save(match))
    player = play("king-charles play")
    player.until(lambda: len(moves()) > match.moves_made)
    player.press("undo\r", "taken back")
    assert len(moves()) == before
    player.press("redo\r", but=["taken back"])
    player.leave()
    while len(moves()) > match.moves_made:
        sh("king-charles undo -f g.json")
    again = play("king-charles play")
    again.leave()
    assert len(moves()) == match.moves_made


def test_the_prompt_comes_back_after_a_line_wider_than_the_screen(play, sh):
    sh("suzie-q new -f g.json --players me,@greedy --seed 1")
    player = play("suzie-q play")
    player.sees("me> ")
    player.press("describe " + "7" * 90, "7" * 60, but=["me> "])
    player.press("\r", "me> ")


def test_without_steps_the_pane_keeps_what_matters_most(sh):
    sh(f"replay {ROOT}/engines/king_charles/lessons/5-battle.log --save g.json")
    scene = Loop(interpreter("g.json", 1), steps=False).scene()
    count, kept = (line.plain for line in pages.latest(scene, pages.news(scene, 80), 80, 2))
    assert (scene.view.events[-1].text in kept, "decisive victory" in kept) == (False, True)
    assert f"{len(scene.view.events) - 1} more events" in count


@pytest.mark.parametrize("height", [1, 2, 3])
def test_an_event_too_long_for_the_pane_is_cut_and_not_dropped(sh, height):
    sh(f"replay {ROOT}/engines/king_charles/lessons/5-battle.log --save g.json")
    scene = Loop(interpreter("g.json", 1), steps=False).scene()
    lines = [line.plain for line in pages.latest(scene, pages.news(scene, 30), 30, height)]
    assert 0 < len(lines) <= height
    assert "Margin 6: a decisive" in " ".join(lines)


def test_the_list_of_moves_says_you_too(sh):
    sh(f"replay {ROOT}/engines/oz/lessons/1-characters.log --to 0 --save g.json")
    browser = Browser(Loop(interpreter("g.json", 1)).scene())
    browser.narrow("play lion")
    assert "your Title" in browser.rows[0].explain()
