"""`expect PATH`, `refuse`, chains, and `--update`."""

import json
from pathlib import Path

import pytest

from tests.support import ROOT
from turnpipe.engines import game_names, referee
from turnpipe.saves import Match, dump_save
from turnpipe.saves.formats.move_log import export

from .logs import HEAD, ROUND, replayed

TOY = "game: toy\nplayers: ann, bob\n"


@pytest.mark.parametrize(
    "line",
    [
        "expect over: false",
        "EXPECT OVER: FALSE",
        "expect winners: []",
        "expect result: null",
        "expect scores = [10, 6, 4]  # close",
        "expect scores[-1]\t4",
        "expect .scores.0: 10,,",
        'expect board["digits_left"][0]: "01345679"',
        "expect board.digits_left[0]: 01345679",
        "expect game: suzie-q # a bare word",
        "expect prompt: Round 2: write three digits",
        "expect seat: null",
        "expect as BOB seat: 2",
        "expect as 3 seat: 3",
        "expect events[0].seat: 3",
        "refuse: ann: 883",
        "refuse: 883",
        "refuse q2.5: 1: 883 # crossed out",
        "refuse 2.5 illegal-move = ann = 883",
        "refuse not-your-turn: ann: 111, 111",
    ],
)
def test_what_holds_passes_and_changes_nothing(sh, line):
    assert replayed(sh, f"{ROUND}{line}\nexpect moves_made: 3\n")["scores"] == [10, 6, 4]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("expect over: true", "expected over true, got false"),
        ("expect over: 0", "expected over 0, got false"),
        ("expect to_act: [true, 2, 3]", "got [1, 2, 3]"),
        ("expect scores: [10, 6]", "got [10, 6, 4]"),
        ("expect board.digits_left[1]: 1234789", 'got "1234789"'),
        ('expect game: "suzie-q # x"', 'got "suzie-q"'),
        ("expect winers: []", "the view has no key 'winers'. Did you mean winners"),
        ("expect board.digit_left[0]: null", "board has no key 'digit_left'. Did you mean digits_left"),
        ("expect board.zzz:", "Use edition, mode"),
        ("expect scores[3]: null", "scores has no [3]: it is a list of 3 items"),
        ("expect result.why: null", "result is null here"),
        ("refuse: ann: 111", "expected '111' to be refused, but it is legal"),
        ("refuse: ann: 111 !00000000 @greedy", "but it is legal"),
        ("refuse: ann: 111\u200b", "but it is legal"),
        ("refuse Q2.4: ann: 883", "with Q2.4, got illegal-move Q2.5"),
        ("refuse not-your-turn: ann: 883", "got illegal-move"),
    ],
)
def test_what_does_not_hold_fails_at_its_line_and_position(sh, line, message):
    report = replayed(sh, f"{ROUND}{line}\n", code=1)
    assert (report["line"], report["move"]) == (7, 3)
    assert message in report["message"]
    assert sh(f"{report['show'].removeprefix('turnpipe')} --json").json["files"][0]["view"]["moves_made"] == 3


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("expect winners: [1,", "is not JSON"),
        pytest.param("expect winners: " + "[" * 50_000, "is not JSON", id="deep"),
        ("expect over false", "expect PATH: VALUE"),
        ("expect a[: 1", "expect PATH: VALUE"),
        ("expect as anne seat: 1", "Did you mean ann?"),
        ("expcet over: true", "Did you mean expect?"),
        ("refuse: anne: 883", "Did you mean ann?"),
        ("refuse: ann 111", "put a colon"),
        ("refuse: 1 111", "put a colon"),
        ("refuse ann: 883", "put a colon after refuse"),
        ("refuse: ann; 111", "for its ; alone"),
        ("refuse: ann： 111", "for its ： alone"),
        ('refuse: ann: "111"', 'for its " alone'),
        ("refuse: ann: 111.", "for its . alone"),
        ("refuse: ann: 111 (crossed out)", "begin a note with #"),
        ("refuse: ann: 111 --roll 3", "for its --roll alone"),
        ("refuse: ann: 111 // crossed out", "begin a note with #"),
        ("refuse: ann: 111 -- crossed out", "begin a note with #"),
        ("refuse: ann, 111", "put a colon"),
        ("refuse: ann:", "needs one move"),
        ("refuse: ann: bob: 111", "needs one move"),
        ("refuse 883", "refuse: SEAT: MOVE"),
        ("refuse ann: 883: x y z", "is no player"),
    ],
)
def test_a_garbled_assertion_never_passes(sh, line, message):
    assert message in replayed(sh, f"{ROUND}{line}\n", code=3)["message"]


@pytest.mark.parametrize("words", ["ann: move", "Q2.5", "anne", "as ann", "turnpipe suzie-q move"])
def test_a_word_before_a_legal_move_does_not_get_it_refused(sh, words):
    assert "ends in '111', which is legal" in replayed(sh, f"{ROUND}refuse: {words} 111\n", code=1)["message"]
    assert replayed(sh, f"{ROUND}refuse illegal-move: ann: move 111\nrefuse: ann: 883, 111\n")["ok"]


LION = "game: oz\nrules-version: 2\ndraw: lion\nroll: 1 1 1 1\nplay lion\n"  # which leaves only the free step


def test_a_shortcut_is_refused_only_if_move_would_refuse_it(sh):
    for reason in ("", " illegal-move"):
        assert "but it is legal" in replayed(sh, f"{LION}refuse{reason}: move lion to 1\n", code=1)["message"]
    assert replayed(sh, f"{LION}refuse O4.13: move lion to 2\nexpect board.free_step: true\n")["moves"] == 1


def test_a_chain_that_only_goes_on_too_far_tests_no_rule(sh):
    assert "chain-reveals" in replayed(sh, f"{LION}refuse: move lion right, end\n", code=1)["message"]
    assert replayed(sh, f"{LION}refuse chain-reveals: move lion right, end\n")["ok"]


def test_a_failure_says_when_an_old_rules_version_was_taken_for_granted(sh):
    unsaid, first = (LION.replace("rules-version: 2", header) for header in ("", "rules-version: 1"))
    assert "plays by rules-version 1 " in replayed(sh, f"{unsaid}move lion right\n", code=1)["message"]
    assert "was used, not" not in replayed(sh, f"{first}move lion right\n", code=1)["message"]


def test_a_garbled_move_can_be_the_test_itself(sh):
    assert replayed(sh, f'{ROUND}refuse illegal-move: ann: "111"\n')["ok"]


@pytest.mark.parametrize("line", ["refuse: ann: 111", "expect over: true", "expect as ann board.number: 1"])
def test_an_assertion_is_not_taken_for_a_title(sh, line):
    assert "before the headers" in replayed(sh, f"{line}\n{ROUND}", code=3)["message"]
    assert replayed(sh, f"Expect trouble: Ann is back\nRefuse: nothing\n{ROUND}")["ok"]


def test_a_spectator_sees_no_secret_and_a_seat_its_own(sh):
    log = "game: suzie-q\nplayers: Li Na, bob\nLi Na: 882\n"
    replayed(sh, log + 'expect as li na board.number: "882"\nexpect board.number: null\n')
    assert "--as 2" in replayed(sh, log + 'expect as bob board.number: "882"\n', code=1)["show"]


def test_a_number_that_a_sealed_game_would_take_is_not_refused(sh):
    replayed(sh, HEAD + "sealed: true\nrefuse Q2.4: ann: 88\n")
    assert "it is legal" in replayed(sh, HEAD + "sealed: true\nrefuse: ann: 882\n", code=1)["message"]


def test_a_role_may_head_a_title(sh):
    replayed(sh, "Royalist: Ann\nExpect moves\ngame: king-charles\nexpect over: false\n")


def test_the_end_is_reported_and_refuses_moves(sh):
    match = Match.new("suzie-q", "@random,@random", seed="1")
    winners = match.view().winners
    report = replayed(sh, f"{export(match)}expect winners: {winners}\nrefuse game-over: 111\n")
    assert (report["over"], report["winners"]) == (True, winners)


def test_a_refusal_that_changes_the_position_is_caught(sh, monkeypatch):
    def careless(game, seat, typed, check=referee.check_move):
        game.state.scores[0] += 1
        return check(game, seat, typed)

    monkeypatch.setattr(referee, "check_move", careless)
    assert "the position changed" in replayed(sh, TOY + "refuse: fly\n", code=1)["message"]


@pytest.mark.parametrize("name", ["refuse", "Refuse Q2.5", "expect over", "expect as bob seat", "> ann", "--", "```"])
def test_a_seats_name_outranks_a_new_key_word_or_mark(sh, name):
    match = Match.new("suzie-q", [name, "bob"])
    match.auto(moves=4)
    assert replayed(sh, export(match))["moves"] == 4


def test_a_chain_plays_as_move_plays_it(sh):
    match = Match.new("toy", "ann,bob", seed="0", rules_version=1)
    match.move("rest, roll")
    replayed(sh, f"{TOY}ann: rest, roll !{match.log[-1].check}\n", "--save g.json")
    assert Path("g.json").read_bytes() == dump_save(match)
    assert replayed(sh, TOY + "rest, roll\n", "--to 1")["moves"] == 1
    assert "must end its chain" in replayed(sh, TOY + "roll, rest\n", code=1)["message"]
    assert "it would be for bob to decide" in replayed(sh, TOY + "rest, rest, rest\n", code=1)["message"]
    replayed(sh, TOY + "refuse chain-reveals: roll, rest\nrefuse T1.1: rest, fly\nexpect moves_made: 0\n")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("expect:", "expect: 10 6 4"),
        ("expect winners", "expect winners: []"),
        ("  expect over =  # not yet", "  expect over = false  # not yet"),
        ("expect over:# not yet", "expect over: false # not yet"),
        ("expect as ann board.digits_left[0]:", 'expect as ann board.digits_left[0]: "01345679"'),
        ('expect game: "a # b" # c', 'expect game: "suzie-q" # c'),
    ],
)
def test_update_fills_in_or_rewrites_a_value(sh, before, after):
    for quote in ("", "> "):
        text = "".join(f"{quote}{line}\r\n" for line in [*ROUND.splitlines(), before])
        assert replayed(sh, text, "--update")["updated"]
        assert Path("a.log").read_bytes().decode() == text.replace(before, after)
        assert "updated" not in sh("replay a.log --json --update").json["files"][0]


def test_update_escapes_what_the_logs_encoding_lacks(sh):
    pack = json.loads(sh("oz pack").out)
    Path("p.json").write_text(json.dumps({**pack, "name": "中"}))
    replayed(sh, "game: oz\nplayers: Zoë\npack: p.json\nexpect board.pack:\n".encode("cp1252"), "--update")
    assert Path("a.log").read_bytes().endswith(b'pack: "\\u4e2d"\n')


@pytest.mark.parametrize("line", ["expect over:", "expect:", "expect winners"])
def test_a_blank_never_passes(sh, line):
    assert "has no value" in replayed(sh, f"{ROUND}{line}\n", code=3)["message"]


@pytest.mark.parametrize("line", ["refuse: ann: 111", "expect ovre: true"])
def test_update_mends_no_refusal_and_no_path(sh, line):
    log = f"{ROUND}expect: 1 2 3\n{line}\n"
    report = replayed(sh, log, "--update", code=1)
    assert Path("a.log").read_text() == log
    sh(report["show"].removeprefix("turnpipe"))


def test_update_blesses_no_log_cut_in_mid_line(sh):
    match = Match.new("suzie-q", "ann,bob", seed="1")
    match.auto(moves=2)
    whole = export(match) + 'expect prompt: "Round 2: write three digits"\nexpect game: suzie-q\n'
    for end in range(whole.index("ann: "), len(whole)):
        Path("a.log").write_text(whole[:end])
        sh.run("replay a.log --update")
        assert Path("a.log").read_text() == whole[:end]
    for cut in (whole[: whole.index("!") + 5], HEAD + "882\n650\n431\nexpect: 10 6"):
        for ending in ("", "\n"):
            assert "cut off" in replayed(sh, cut + ending, "--update", code=3)["message"]
    assert replayed(sh, ROUND + "expect: 10 6 5", "--update")["updated"]


@pytest.mark.parametrize("layout", [1, 0])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda save: save.update(log=save["log"][:2]),
        lambda save: save["log"].pop(0),
        lambda save: save["log"][-1].update(check="00000000"),
        lambda save: save.update(seed="2"),
        lambda save: save["state"]["game"]["card"].update(totals=[99, 0]),
    ],
)
def test_update_blesses_no_damaged_or_shortened_save(sh, spoil, layout):
    save = json.loads(dump_save(Match.new("suzie-q", "@greedy,@greedy", seed="1")))
    spoil(save)
    save["state"]["layout"] = layout
    Path("g.json").write_text(json.dumps(save))
    assert sh.run("replay g.json").code in (1, 3)
    assert sh("replay g.json --update --json", code=3).json["files"][0]["code"] == "damaged-save"
    assert Path("g.json").read_text() == json.dumps(save)


def test_update_rewrites_a_whole_save_after_a_change_of_engine(sh, monkeypatch):
    sh("toy new -f g.json")
    sh("toy move roll -f g.json")
    monkeypatch.setattr("toy_game.game.Toy.fingerprint", lambda game: "changed")
    sh("replay g.json", code=1)
    assert sh("replay g.json --update --json").json["files"][0]["updated"]
    sh("replay g.json")


@pytest.mark.parametrize("game", [name for name in game_names() if name != "toy"])
def test_each_game_has_an_example_that_tests_its_rules(sh, game):
    text = (ROOT / "saves/examples" / game / "rule-test.log").read_text()
    assert {"refuse", "expect"} <= {line.split()[0] for line in text.splitlines()}
    replayed(sh, text)
