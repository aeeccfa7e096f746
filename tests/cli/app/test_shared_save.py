"""A save that several people share tells a command with no seat only what a spectator may know."""

import fcntl
import json
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.support import TURNPIPE, bash
from turnpipe.engines.chance import Chance
from turnpipe.engines.registry import GAMES
from turnpipe.saves import Match, dump_save


@pytest.fixture
def duel(sh):
    sh("oz new -f d.json --players ann,bob --seed 1")
    return lambda line, code=0: sh(f"oz {line} -f d.json", code=code)


def hand(duel, seat="ann"):
    return [card["id"] for card in duel(f"show --as {seat} --json").json["board"]["hand"]]


def tab(sh, *words):
    return sh(["__complete", "words", *words]).out


def pasted(text):
    return shlex.split(text.rpartition("turnpipe ")[2])


@pytest.mark.parametrize(
    ("line", "code"),
    [("move play toto", 1), ("move fly", 1), ("move draw, end", 1), ("moves", 2), ("moves --explain", 2),
     ("hint --bot greedy", 2), ("hint draw", 2), ("move draw", 0), ("move draw --json", 0), ("show", 0), ("log", 0)],
)  # fmt: skip
def test_no_verb_names_a_card_of_the_hand(line, code, duel):
    result = duel(line, code)
    assert not [card for card in hand(duel) if card in result.out + result.err]


def test_the_command_that_is_offered_works(duel, sh):
    error = duel("moves --explain", 2).err
    assert "If you are ann" in error
    assert sh(pasted(error)).out == duel("moves --explain --as ann").out
    assert duel("hint --json", 2).error["code"] == "seat-needed"
    assert sh(pasted(duel("move play toto", 1).err), code=1).err == duel("move play toto --as ann", 1).err


def test_a_refused_chain_does_not_tell_whether_its_first_move_was_legal(duel):
    held = duel("moves --as ann").out.splitlines()[-1]
    one, other = (duel(f"move {first}, fly --json", 1).error for first in (held, "play toto"))
    assert one == json.loads(json.dumps(other).replace("play toto", held))


def test_move_and_auto_say_for_whom(duel):
    assert "was for ann" in duel("move draw").out
    result = duel("auto --json")
    assert ("was for ann" in result.err, result.json["seat"]) == (True, None)
    assert "was for" not in duel("auto --as next").out


def test_tab_offers_no_secret(duel, sh):
    assert tab(sh, "oz", "move", "-f", "d.json", "play", "") == ""
    assert tab(sh, "oz", "move", "-f", "d.json", "--as", "next", "play", "").split()[0] in hand(duel)


def test_what_is_public_is_answered(sh):
    sh("suzie-q new -f s.json --players ann,bob --seed 1")
    sh("suzie-q move 882 -f s.json")
    assert len(sh("suzie-q moves -f s.json --json").json) == 1000
    assert sh("suzie-q hint -f s.json --bot greedy").out
    assert sh("suzie-q move 65 -f s.json --json", code=1).error["rule"] == "Q2.4"
    assert "650" in tab(sh, "suzie-q", "move", "-f", "s.json", "65")
    sh("king-charles new -f k.json --players ann,bob --seed 1")
    assert sh("king-charles moves -f k.json").out == sh("king-charles moves -f k.json --as next").out != ""


@pytest.mark.parametrize("name", GAMES)
def test_the_commands_say_the_same_in_another_deal(name, sh):
    match, chance = Match.new(name, "ann,bob", seed="2"), Chance.from_seed("deal")
    match.auto(bot="random", moves=3)
    told = []
    for game in (match.game, match.game.redeal(1, chance).redeal(2, chance)):
        Path("g.json").write_bytes(dump_save(Match(match.header, game, match.log)))
        told.append([sh.run(f"{name} {line} -f g.json") for line in ("show", "moves", "hint --bot greedy", "move zz")])
        told[-1].append(tab(sh, name, "move", "-f", "g.json", ""))
    assert told[0] == told[1]


def test_a_bare_undo_is_guarded_as_for_another_seat(sh):
    sh("suzie-q new -f s.json --players ann,bob --seed 1")
    for flag in ("--force", "--as ann", "--as next"):
        sh("suzie-q move 882 -f s.json --as ann")
        assert sh("suzie-q undo -f s.json --json", code=1).error["code"] == "undo-refused"
        assert sh(f"suzie-q undo -f s.json {flag} --json").json["moves_made"] == 0


def test_next_is_whoever_must_act_and_no_more(duel, monkeypatch):
    assert duel("moves --as next").out == duel("moves --as ann").out
    assert duel("show --as NEXT --json").json["seat"] is None
    assert duel("wait --as next --json", 2).error["code"] == "seat-needed"
    monkeypatch.setenv("TURNPIPE_AS", "next")
    assert duel("move draw --json").json["seat"] == 1


def test_a_player_called_next_outranks_the_word(sh):
    sh("toy new -f g.json --players ann,Next --seed 1")
    assert sh("toy show -f g.json --as next --json").json["seat"] == 2
    assert sh("toy move rest -f g.json --as next --json", code=1).error["code"] == "not-your-turn"


@pytest.mark.parametrize("verb", ["show", "moves", "move rest", "play"])
def test_next_is_refused_in_a_private_game(verb, sh):
    sh("toy new -f g.json --players ann,bob --private --seed 1")
    assert sh(f"toy {verb} -f g.json --as next --json", code=2).error["code"] == "seat-needed"


def test_next_is_refused_to_a_guest(duel, sh, monkeypatch):
    for command, seat in (("moves --as next --json", "bob"), ("next: moves --json", "bob"), ("moves --json", "next")):
        monkeypatch.setenv("SSH_ORIGINAL_COMMAND", command)
        assert sh(f"oz serve -f d.json --as {seat}", code=2).error["code"] == "not-allowed"


def test_a_pipe_and_the_line_protocol_are_trusted(duel, sh):
    moves = duel("moves --as ann --json").json
    assert sh("oz moves --json", Path("d.json").read_text()).json == moves
    assert bash("turnpipe oz moves --json -f <(cat d.json)").json == moves
    assert sh("oz play -f d.json --json", "moves\n").json == moves
    assert sh("oz export", Path("d.json").read_text()).out


def test_a_picture_is_a_spectators_unless_a_seat_is_named(sh):
    sh("oz new -f g.json --players ann --seed 1")
    for flag, viewer in (("", "a spectator"), ("--as ann", "ann"), ("--as next", "ann")):
        assert f"as {viewer} sees it" in sh(f"oz show -f g.json --svg - {flag}").out


def test_export_needs_force_while_there_is_a_secret(duel, sh):
    assert duel("export --json", 2).error["code"] == "force-needed"
    assert "seed: 1" in duel("export --force").out
    duel("auto --bot random --to-end")
    duel("export")
    sh("suzie-q new -f s.json --players ann,bob --seed 1")
    for move, code in (("882", 2), ("650", 0)):
        sh(f"suzie-q move {move} -f s.json")
        sh("suzie-q export -f s.json", code=code)


def test_luck_to_come_is_a_secret_too(sh, monkeypatch):
    monkeypatch.setattr("toy_game.game.Toy.deal_unseen", lambda game, seat: None)
    sh("toy new -f g.json --players ann,bob --seed 1")
    sh("toy export -f g.json", code=2)


def test_a_revision_outlives_no_undo(sh):
    sh("toy new -f g.json --players ann,bob --seed 1")
    seen = sh("toy move rest -f g.json --as ann --json").json["revision"]
    sh("toy undo -f g.json --as ann")
    now = sh("toy move rest -f g.json --as ann --json").json["revision"]
    assert sh(f"toy move rest -f g.json --at {seen} --json", code=1).error["code"] == "stale"
    assert sh("toy move rest -f g.json --at soon --json", code=2).error["code"] == "usage"
    board = sh("toy show -f g.json --as ann").out
    assert f"--at {now} " in board
    sh(pasted(board))
    sh(pasted(board), code=1)
    sh("toy move rest -f g.json --at 2")


def test_a_revision_tells_one_game_from_the_next_but_not_one_secret_from_another(sh):
    def revision(game, seed, *moves):
        sh(f"{game} new -f g.json --force --players ann,bob --seed {seed}")
        for move in moves:
            sh(f"{game} move -f g.json {move}")
        return sh(f"{game} show -f g.json --json").json["revision"]

    assert revision("suzie-q", 1, "882") == revision("suzie-q", 2, "650") != revision("suzie-q", 1)
    assert revision("shahrazad", 1) != revision("shahrazad", 2)


def test_a_sealed_game_swapped_for_an_open_one_takes_no_number(sh):
    sh("suzie-q new -f post.json --sealed --players ann,bob")
    Path("post.json").write_text(sh("suzie-q new --players ann,bob --seed 1").out)
    error = sh("suzie-q move 882 -f post.json --as ann --json", code=3).error
    assert (error["code"], "882" in Path("post.json").read_text()) == ("commitment-changed", False)
    Path(error["message"].rpartition("delete ")[2]).unlink()
    sh("suzie-q move 882 -f post.json --as ann")
    for flag in ("--sealed", ""):
        sh(f"suzie-q new -f post.json --force {flag} --players ann,bob")
    sh("suzie-q move 882 -f post.json --as ann")


def test_a_guests_auto_stops_in_time_and_says_so(sh, monkeypatch):
    sh("toy new -f g.json --players bob --seed 1")
    monkeypatch.setattr("turnpipe.cli.ssh.guest.Guest.thinking_seconds", 1e-9)
    monkeypatch.setenv("SSH_ORIGINAL_COMMAND", "auto --to-end --json")
    result = sh("toy serve -f g.json --as bob")
    assert (result.json["moves_made"], "Repeat it" in result.err) == (1, True)


def test_a_command_that_waits_for_the_lock_says_so(duel):
    with open("d.json") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        command = [TURNPIPE, "oz", "move", "draw", "-f", "d.json", "--as", "ann", "--json"]
        mover = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        assert "Waiting for another command that is using d.json" in mover.stderr.readline()
    assert json.loads(mover.communicate()[0])["moves_made"] == 1


def test_a_guests_wait_ends_with_its_connection_whatever_started_it(duel, monkeypatch):
    monkeypatch.setenv("SSH_ORIGINAL_COMMAND", "wait")
    waiter = subprocess.Popen([TURNPIPE, "oz", "serve", "-f", "d.json", "--as", "bob"], stdout=subprocess.PIPE)
    waiter.stdout.close()
    assert waiter.wait(60) == 0
