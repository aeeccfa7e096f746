"""One player at the screen."""

import os
import re
import signal
import termios
from pathlib import Path

import pytest

from tests.cli.terminal import Terminal
from turnpipe.cli.boards.you import voice_for

from .player import DOWN, ESCAPE, F1, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP, moves, pasted, saved
from .whole_games import SIZES, play_through


@pytest.mark.parametrize(("game", "players", "size"), [("oz", "ann", SIZES[0]), ("suzie-q", "ann,@greedy", SIZES[1])])
def test_a_whole_game_is_in_view(sh, game, players, size):
    assert play_through(game, players, size) >= 5


def test_the_list_narrows_explains_and_previews_and_is_walked_completed_and_clicked(play):
    player = play("shahrazad play --players 1 --seed 1")
    game = saved().game
    first, second, *_, last = game.moves(1)
    begun = " ".join(first.split()[:2])
    assert "►" not in player.press(f"{begun} ", first, game.decision.explain(game, 1, first)[:30])
    player.press(DOWN * 2, f"► {second}", "preview")
    player.press(UP, f"► {first}")
    player.press(ESCAPE, "p1>  ", but=["►"])
    player.press(" ".join(last.split()[1:]), last, "preview", but=[first])
    player.press("\t", f"p1> {last}")
    player.press(f"\x15{begun} ", first)
    player.click(second)
    player.sees(f"► {second}")
    assert moves() == []
    player.click(second)
    player.until(lambda: moves() == [second])


def test_parts_answers_and_the_story_are_switched_and_scrolled_in_any_size(play, sh):
    sh("zhanguo new --players ann,@greedy --seed 1 -f g.json")
    sh("zhanguo auto --moves 12 -f g.json")
    player = play("zhanguo play")
    player.sees("←→ parts", "PgUp PgDn scroll", "+palaces", "Your regions")
    player.click("+palaces")
    player.sees("Palaces", "Your hand", but=["Your regions"])
    player.press(LEFT, "Governors", but=["Palaces"])
    player.press(ESCAPE, "Your regions")
    player.press(RIGHT + PAGE_UP * 20, "─ 1-", "starting tile")
    player.press(PAGE_DOWN * 21, "Your regions", but=["starting tile"])
    top = player.press("rules all\r", "─ 1-").splitlines()[0]
    player.click(top.strip(), button=65)
    player.sees("─ 4-")
    player.press(F1, "Ctrl-P", " help ")
    player.press("describe nothing\r", "Nothing is called 'nothing'", "Your regions")
    player.press(f"{ESCAPE}\x10", "ann> describe nothing")
    player.resize(160, 50)
    player.sees("Palaces", "Governors", "Your regions", "ann> describe nothing")
    player.resize(60, 14)
    player.sees("too small for this board", "ann> describe nothing")
    player.resize(30, 8)
    player.sees("too small.", "ann>")
    player.resize(80, 24)
    player.sees("Your regions", but=["too small"])
    player.leave()


@pytest.mark.parametrize(("wanted", "used"), [((70, 20), (70, 20)), ((300, 90), (100, 30)), (("wide", 0), (100, 30))])
def test_columns_and_lines_are_honoured_within_the_window(play, wanted, used):
    player = play("toy play --players 1 --seed 1", 100, 30, COLUMNS=str(wanted[0]), LINES=str(wanted[1]))
    lines = player.sees("F1 help").rstrip().splitlines()
    assert (max(map(len, lines)), len(lines)) == used
    assert lines[-1].startswith("p1>")
    player.click("draw")
    player.sees("► draw")


def test_a_terminal_of_no_size_takes_its_size_from_columns_and_lines(sh):
    terminal = Terminal("turnpipe toy play --players 1 -f g.json", 0, 0, COLUMNS="120", LINES="30")
    assert "─" * 90 in terminal.expect("p1>")
    terminal.send("quit\r")
    assert terminal.finish().code == 0


def test_a_shortcut_and_a_route_are_listed_and_taken(play, sh):
    sh("king-charles new --players ann,bob --seed 9 -f g.json")
    for move in (
        "first royalist",
        "play royal-standard event",
        "play core1 nothing",
        "play core2 activate",
        "general charles",
    ):
        sh(f"king-charles move {move} -f g.json")
    player = play("king-charles play --as ann")
    player.press("route york lond", "london")
    player.press("\t\r", " points: ")
    player.press("go t", "the shortcut `go to AREA`", "go thirsk")
    player.press(f"{DOWN}\r", "ann> go to", "go to doncaster")
    player.press("durh", "go to durham  go thirsk, go durham", re.compile(r"\[\w* ?durham\(2\)\]"))
    player.press("\t\r", "That was 2 moves")
    assert moves()[-2:] == ["go thirsk", "go durham"]


@pytest.mark.parametrize("line", ["draw --draw lion", "move draw --draw lion", "p1: auto"])
def test_a_line_that_a_verb_plays_leaves_the_board_in_its_pane(play, line):
    player = play("oz play --players 1 --staged --seed 1")
    before = player.sees("SP to spend")
    player.send(f"{line}\r")
    player.until(lambda: moves() and line not in player.shown and player.lines[:-1] != before.splitlines()[:-1])
    assert " reply " not in player.press(
        "zzz", "p1> zzz", voice_for(saved().game, 1)(saved().story(1, len(moves()))[-1][1].text)[:25]
    )


def test_a_question_that_takes_free_text_shows_its_forms(play):
    player = play("oz play --real-cards")
    player.sees(*saved().view(1).forms)
    player.press("draw nothing like a card\r", "Frank needs")
    assert moves() == []


def test_a_slow_verb_shows_that_it_works_and_can_be_stopped(play):
    player = play("toy play --players 1 --seed 1")
    player.press("hint --bot search:900000\r", "Working", "Ctrl-C stops")
    player.press(f"{DOWN}\r\x03", "Stopped.", but=["Working"])
    player.press("\x03", "To leave")
    player.press("hint --bot greedy\r", "The figure is", "Your hand")
    player.send("\x04")
    assert (player.finish().code, moves()) == (0, [])


def test_pasted_lines_are_taken_in_turn_until_one_is_refused(play):
    player = play("toy play --players 1 --seed 1")
    player.press(
        pasted("rest\r\n\r\nrest\nfly\x1b[2J\nroll\nroll\ndra"), "'fly\\x1b[2j' is not", "2 lines left", "> dra"
    )
    player.send("w\r")
    player.until(lambda: moves() == ["rest", "rest", "draw"])


def test_one_answer_is_given_unasked_and_undo_gets_past_it(play):
    player = play("oz play --players 1 --seed 1 --pack default@1")
    player.send(pasted("draw\ndraw\nend\n"))  # the last is for the question that answers itself
    player.sees("Round 2")
    player.press(PAGE_UP * 3, "You have only one answer: end")
    assert moves() == ["draw", "draw", "end"]
    player.press("undo\r", "taken back", "1 SP to spend")
    assert moves() == ["draw"]
    player.press("draw\r", "Round 2")
    assert moves() == ["draw", "draw", "end"]


def test_another_game_is_offered_and_the_last_is_kept(play, sh):
    sh("toy new --players ann,@random --goal 9 -f g.json")
    sh("toy auto --to-end -f g.json")
    Path("g-2.json").write_text("mine")
    finished = Path("g.json").read_bytes()
    player = play("toy play --players 1")
    player.press("\r", "Another game?", "again")
    assert Path("g.json").read_bytes() == finished
    player.press("again\r", "kept as g-3.json", "Turn 1", but=["Game over"])
    old, new = saved("g-3.json").header, saved().header
    assert (Path("g-3.json").read_bytes(), Path("g-2.json").read_text()) == (finished, "mine")
    assert (new.seed != old.seed, new.replace(seed=old.seed)) == (True, old)
    player.press("auto --to-end\r", "Another game?")
    player.send("n\r")
    assert (player.finish().code, saved().game.over) == (0, True)


def test_real_cards_keep_the_whole_storyline_in_view_and_offer_no_review(play):
    player = play("oz play --real-cards")
    player.press("draw witch of the west evil yellow 4\r", "Frank hunts", "7 his Title")
    player.press("draw winkie minor yellow 2\r", "Turn up Location 6", "7 his Title")
    player.press("red, move witch 0, 3\r", "Another game?", "quit", but=["review"])


def assert_restored(terminal, modes):
    for mode in ("1049", "1000", "1006", "2004"):  # the other screen, the mouse and pasting
        assert terminal.raw.rindex(f"\x1b[?{mode}l") > terminal.raw.rindex(f"\x1b[?{mode}h")
    assert modes[3] & termios.ECHO
    assert modes[3] & termios.ICANON


@pytest.mark.parametrize(("number", "line"), [(signal.SIGTERM, "hint --bot search:900000\r"), (signal.SIGHUP, "")])
def test_a_signal_puts_the_terminal_back(play, number, line):
    player = play("toy play --players 1")
    player.press(line, "Working" if line else "p1>")
    assert not termios.tcgetattr(player.handle)[3] & termios.ECHO
    player.process.send_signal(number)
    player.process.wait(60)
    modes = termios.tcgetattr(player.handle)
    assert_restored(player.finish(), modes)
    assert player.code == 128 + number


@pytest.mark.parametrize("broken", ["browser.Browser.walk", "strips._in_full", "story.Story.is_just_undone"])
def test_a_bug_in_a_key_a_drawing_or_the_game_puts_the_terminal_back(sh, broken):
    Path("bug.py").write_text(
        "from unittest import mock; from turnpipe.cli.main import main\n"
        f"from turnpipe.cli.play.fullscreen.window import Window\n"
        f"bug = mock.patch('turnpipe.cli.play.fullscreen.{broken}', None)\n"
        "show = Window.show; Window.show = lambda *given: (bug.start(), show(*given), open('armed', 'w'))\n"
        "main()"
    )
    terminal = Terminal("python bug.py toy play --players 1 -f g.json")
    terminal.expect("p1>")
    while not Path("armed").exists():
        assert terminal.process.poll() is None
    terminal.send(DOWN + "\r" * broken.startswith("story"))
    terminal.expect("This is probably a bug")
    modes = termios.tcgetattr(terminal.handle)
    assert_restored(terminal.finish(), modes)
    assert terminal.code == 70


def test_a_terminal_that_goes_away_leaves_no_process(sh):
    terminal = Terminal("exec turnpipe toy play --players 1 -f g.json")
    terminal.expect("p1>")
    os.close(terminal.handle)
    assert terminal.process.wait(60) != 70


def test_a_dumb_terminal_gets_the_prompt(sh):
    terminal = Terminal("turnpipe toy play --players 1 -f g.json", TERM="dumb")
    terminal.expect("p1>")
    terminal.send("quit\r")
    assert "\x1b[?1049h" not in terminal.finish().raw
