import json
import os
import signal
from pathlib import Path

import pytest

from tests.cli.terminal import Terminal


def talk(sh, game, *lines):
    result = sh(f"{game} -f g.json --json", "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape"))
    return [json.loads(line) for line in result.out.splitlines()]


def moves():
    return [entry["move"] for entry in json.loads(Path("g.json").read_text())["log"]]


def test_the_protocol_answers_each_line_with_one_document(sh):
    lines = [
        "bob: 650",
        "moves",
        "hint --bot search:5",
        "ann: move 882",
        "rules Q3.2",
        "log",
        "describe 777",
        "",
        "help",
    ]
    answers = talk(sh, "suzie-q play --players ann,bob", *lines, "undo --force", "export", "quit", "111")
    assert len(answers) == 12
    assert (answers[0]["seat"], len(answers[1]), answers[3]["scores"]) == (2, 1000, [10, 6])
    assert not any("error" in answer for answer in answers)
    assert moves() == ["650"]


@pytest.mark.parametrize(
    "line",
    ["88", "hnit", "dee: 882", "show --bogus", "it's", "\udcff\x1b[2J", "9" * 200_000, "undo", "new", "show -f x", ":"],
    ids=lambda line: ascii(line[:12]),
)
def test_a_bad_line_gets_an_error_and_the_next_still_works(sh, line):
    bad, good = talk(sh, "suzie-q play", line, "882")
    assert set(bad["error"]) == {"code", "message", "rule"}
    assert bad["error"]["code"] != "internal"
    assert good["moves_made"] == 1


def test_a_program_can_start_the_next_game(sh):
    answers = talk(sh, "toy play", "auto --to-end", "roll", "new --force --players 2", "roll")
    assert (answers[1]["error"]["code"], answers[3]["moves_made"]) == ("game-over", 1)


def test_play_goes_on_with_a_game_that_is_there(sh):
    talk(sh, "suzie-q play", "882")
    result = sh("suzie-q play -f g.json --players 5", "650\n")
    assert "ignoring your set-up" in result.err
    assert "882 scores 8" in result.out
    sh("suzie-q play --json", code=2)


def test_at_a_terminal_with_tab_history_typos_and_ctrl_c(sh):
    terminal = Terminal("turnpipe toy play --players 1 --plain -f g.json --seed 1")
    for keys, wanted in (
        ("", "p1>"),
        ("hnit\r", "Did you mean hint?"),
        ("ro\x03", "To leave"),
        ("rol\t", "l"),
        ("\r", "You roll"),
        ("\x1b[A", "roll"),
        ("\r", "Clock scores 4"),
        ("undo\r", "taken back"),
    ):
        terminal.send(keys)
        terminal.expect(wanted)
        if keys.endswith(("\r", "\x03")):
            terminal.expect("p1>")
    terminal.send("\x04")
    assert (terminal.finish().code, moves()) == (0, ["roll"])


def test_people_at_one_keyboard_never_see_each_others_numbers(sh):
    terminal = Terminal("turnpipe suzie-q play --plain -f g.json --players ann,bob,cy")
    terminal.expect("ann>")
    terminal.send("871\r")
    terminal.expect("bob>")
    terminal.send("\x1b[A\t652\r")
    terminal.expect("cy>")
    assert "871" not in terminal.text
    assert "652" not in terminal.text
    assert terminal.raw.count("\x1b[3J") == 2
    terminal.send("quit\r")
    assert (terminal.finish().code, moves()) == (0, ["871", "652"])


def test_a_hand_waits_until_its_owner_is_at_the_keyboard(sh):
    terminal = Terminal("turnpipe toy play --plain -f g.json --players ann,bob")
    assert "Your hand" not in terminal.expect("ann>")
    terminal.send("\r")
    terminal.expect("Your hand")
    terminal.expect("ann>")
    terminal.send("rest, draw\r")
    assert "Your hand" not in terminal.expect("bob>")
    terminal.send("quit\r")
    terminal.finish()


def test_a_move_from_another_terminal_is_noticed_and_no_lock_is_held(sh):
    terminal = Terminal("turnpipe suzie-q play --plain -f g.json --players ann,bob --as ann")
    terminal.expect("ann>")
    terminal.send("88")
    terminal.expect("88")
    sh("suzie-q move 650 --as bob -f g.json")
    assert "650" not in terminal.expect("bob writes a number")
    terminal.expect("ann> 88")
    terminal.send("2\r")
    terminal.expect("882 scores 8")
    terminal.expect("ann>")
    terminal.send("quit\r")
    assert terminal.finish().code == 0


def test_nothing_typed_before_the_keyboard_is_passed_shows_or_plays_the_next_hand(sh):
    sh("oz new -f g.json --players ann,bob --seed 1 --pack default@1")
    terminal = Terminal("turnpipe oz play --plain -f g.json")
    terminal.expect("ann>")
    for line, wanted in (
        ("log", "ann is dealt"),
        ("show", "Library"),
        *[(line, "ann, then press Enter") for line in ("moves", "hint", "end", "ann: show", "move ned", "auto")],
    ):
        terminal.send(f"{line}\r")
        terminal.expect(wanted)
        terminal.expect("ann>")
    assert ("slate" not in terminal.text.lower(), moves()) == (True, [])
    for line, wanted in (("", "play slate"), ("end", "Pass the keyboard to bob"), ("undo --force", "keyboard to ann")):
        terminal.send(f"{line}\r")
        seen = terminal.expect(wanted)
        terminal.expect(">")
    assert "Hand" not in seen
    terminal.send("quit\r")
    assert (terminal.finish().code, moves()) == (0, [])


def test_a_refused_secret_number_is_not_repeated(sh):
    talk(sh, "suzie-q play --players ann,bob", "882", "650")
    terminal = Terminal("turnpipe suzie-q play --plain -f g.json")
    terminal.expect("ann>")
    terminal.send("978\r")
    assert "978" not in terminal.expect("Q2.5") + terminal.expect("ann>")
    terminal.send("quit\r")
    terminal.finish()


def test_tab_goes_on_after_the_verb_move(sh):
    terminal = Terminal("turnpipe toy play --players 1 --plain -f g.json --seed 1")
    terminal.expect("p1>")
    terminal.send("move ro\t")
    terminal.expect("ll")
    terminal.send("\rquit\r")
    assert (terminal.finish().code, moves()) == (0, ["roll"])


def test_the_protocol_outlives_a_new_game_without_its_seat(sh):
    answers = talk(sh, "suzie-q play --players ann,bob --as ann", "new --force --players a--b,y", "a--b: 882", "quit")
    assert (answers[1]["moves_made"], answers[1]["seat"], answers[2]) == (1, None, {"quit": True})


def test_a_masked_number_is_not_printed_by_way_of_the_verb_move(sh):
    terminal = Terminal("turnpipe suzie-q play --plain -f g.json --players ann,bob")
    terminal.expect("ann>")
    terminal.send("move 871 --as bob\r")
    terminal.expect("type the move alone")
    terminal.expect("ann>")
    terminal.send("bob: 871\r")
    terminal.expect("bob writes a number")
    terminal.expect("ann>")
    terminal.send("quit\r")
    assert ("871" not in terminal.finish().text, moves()) == (True, ["871"])


def test_play_reads_its_lines_as_files_are_read(sh):
    sh("suzie-q new --players 2 -f g.json")
    result = sh("suzie-q play -f g.json", b"\xef\xbb\xbf882\n\0\0\0\0\n650\xa0\n")
    assert "not text" in result.err
    assert sh("suzie-q show -f g.json --json").json["scores"] == [10, 6]


def test_flags_that_come_too_late_are_spoken_of_below_the_board(sh):
    sh("oz new --seed 3 -f g.json")
    terminal = Terminal("turnpipe oz play --players 1 --plain -f g.json --level hard", lines=24)
    terminal.expect("Your hand")
    told = " ".join(terminal.expect("p1>").split())
    assert "Going on with g.json, and ignoring" in told
    assert "new --force --players 1 --level hard" in told
    terminal.send("\x04")
    assert terminal.finish().code == 0


def test_the_plain_prompt_takes_a_paste_a_line_at_a_time(sh):
    terminal = Terminal("turnpipe toy play --players 1 --plain -f g.json --seed 1")
    terminal.expect("p1>")
    terminal.send("\x1b[200~rest\rroll\rfly\rrest\x1b[201~\r")
    terminal.expect("The paste stops there, with 1 line left out.")
    terminal.expect("p1>")
    terminal.send("quit\r")
    assert (terminal.finish().code, moves()) == (0, ["rest", "roll"])


def test_the_plain_prompt_puts_the_terminal_back_when_it_is_terminated(sh):
    terminal = Terminal(
        "bash -c 'echo pid $$.; exec turnpipe toy play --players 1 --plain -f g.json --seed 1'; stty -a"
    )
    process = int(terminal.expect(".").split()[-1].rstrip("."))
    terminal.expect("p1>")
    os.kill(process, signal.SIGTERM)
    assert {"icanon", "echo"} <= set(terminal.finish().text.split())


def test_a_rivals_move_appears_on_a_dumb_terminal(sh):
    terminal = Terminal("turnpipe suzie-q play -f g.json --players ann,bob --as ann", TERM="dumb")
    terminal.expect("ann>")
    sh("suzie-q move 650 --as bob -f g.json")
    terminal.expect("bob writes a number")
    terminal.expect("ann>")
    terminal.send("quit\r")
    assert terminal.finish().code == 0
