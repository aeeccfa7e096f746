"""News, `log --since`, `wait` and `status`."""

import json
import subprocess
import time
from pathlib import Path

import pytest

from tests.support import TURNPIPE, environment
from turnpipe.engines import game_names
from turnpipe.saves import Match, dump_save, load_save


@pytest.fixture
def duel(sh):
    sh("toy new --players ann,bob --seed 1 -f g.json")
    for move in ("roll", "draw", "roll", "draw"):
        sh(f"toy move {move} -f g.json")
    return lambda line, code=0: sh(f"toy {line} -f g.json", code=code)


def test_a_board_tells_what_happened_since_the_seat_last_moved(duel):
    news = duel("show --as ann --json").json["news"]
    assert [(event["move"], event["type"]) for event in news] == [(3, "rolled"), (4, "drew")]
    assert news[1]["text"] == "bob draws"
    assert news == duel("log --since me --as ann --json").json == duel("log --since 2 --as ann --json").json
    assert ("bob rolls" in (board := duel("show --as ann").out), "ann rolls" in board) == (True, False)
    assert duel("show --as bob --json").json["news"] == duel("show --json").json["news"] == []


def test_since_needs_a_number_or_a_seat(duel):
    assert "--as" in duel("log --since me", 2).err
    assert "a move's number" in duel("log --since yesterday", 2).err
    assert duel("log --since 99 --json").json == []


def test_what_frank_did_in_reply_is_news():
    match = Match.new("oz", seed="1")
    match.move("end")
    news = load_save(dump_save(match)).view(1).news
    assert (news[0].seat, news[-1].type) == (2, "rolled")


@pytest.mark.parametrize("name", game_names())
def test_news_is_the_same_whether_remembered_or_worked_out(name):
    match, older = Match.new(name, 2, seed="1"), None
    for _ in range(8):
        match.auto(bot="random")
        fresh, reread = load_save(dump_save(match)), load_save(dump_save(match))
        reread.remember(older or fresh)
        assert [each.view(2).news for each in (fresh, reread)] == [match.view(2).news] * 2
        older = reread
    match.undo(force=True)
    (reread := load_save(dump_save(match))).remember(older)
    reread.auto(bot="greedy")
    assert reread.story(1) == load_save(dump_save(reread)).story(1)


def test_wait_returns_at_once_or_times_out(duel):
    assert duel("wait --as ann --json").json["to_act"] == [1]
    assert duel("wait --as bob --timeout 0 --json", 1).error["code"] == "timeout"
    assert duel("wait --json", 2).error["code"] == "seat-needed"
    duel("auto --to-end")
    assert duel("wait --as bob --json").json["over"]


def test_wait_returns_when_the_turn_comes(duel):
    command = [TURNPIPE, "toy", "wait", "--as", "bob", "-f", "g.json", "--json"]
    waiting = subprocess.Popen(command, stdout=subprocess.PIPE, env=environment())
    duel("move rest")
    time.sleep(1)
    assert waiting.poll() is None
    duel("move rest")
    assert json.loads(waiting.communicate(timeout=60)[0])["moves_made"] == 6


def test_status_lists_the_saves_in_a_folder(duel, sh):
    Path("old").mkdir()
    Path("old/done.json").write_text(sh("oz auto --to-end", sh("oz new --seed 1").out).out)
    Path("cut.json").write_text(Path("g.json").read_text()[:200])
    Path("package.json").write_text('{"name": "other"}')
    result = sh("status --json")
    scores = duel("show --json").json["scores"]
    playing = {"path": "g.json", "game": "toy", "players": ["ann", "bob"], "to_act": [1], "over": False}
    assert (result.json[0], result.json[1]["over"], len(result.json)) == (playing | {"scores": scores}, True, 2)
    assert (result.err.startswith("./cut.json"), "package" in result.err) == (True, False)
    assert "ann to move" in sh("status g.json").out
    sh("status cut.json", code=3)
    sh("status nowhere", code=3)


def test_a_sealed_number_is_on_its_writers_board_alone(sh):
    sh("suzie-q new --sealed --players ann,bob -f g.json")
    assert "882" in sh("suzie-q move --as ann 882 -f g.json").out
    for flags in ("--as bob", "", "--as ann --json", "--as ann --svg -"):
        assert "You sealed" not in (shown := sh(f"suzie-q show -f g.json {flags}").out)
        assert flags != "--as ann --json" or json.loads(shown)["board"]["number"] is None
    for move in ("650", "reveal", "reveal"):
        sh(f"suzie-q move {move} -f g.json")
    assert "You sealed" not in sh("suzie-q show --as ann -f g.json").out


def test_status_names_what_it_could_not_look_into(sh):
    Path("games").symlink_to("unmounted")
    result = sh("status --json")
    assert (result.json, result.err.startswith("./games: it is a link to 'unmounted'")) == ([], True)


def test_status_does_not_deny_a_save_that_it_cannot_read(sh):
    assert sh("status").out == "There is no save here.\n"
    Path("cut.json").write_text(sh("oz new --seed 1").out[:200])
    assert sh("status").out == "There is no save here that can be read.\n"


def test_status_stands_in_columns(sh):
    sh("suzie-q new --seed 1 --players ann,bob -f a.json")
    sh("toy new --seed 1 --players cy,dee -f 金曜日.json")
    assert sh("status").out.splitlines() == [
        "a.json       suzie-q  ann and bob to move  (ann 0, bob 0)",
        "金曜日.json  toy      cy to move  (cy 0, dee 0)",
    ]
    long = "the-long-game-that-we-began-at-easter.json"
    Path("金曜日.json").rename(long)
    short, whole = sh("status").out.splitlines()
    assert (short.index("suzie-q"), whole.split()[0]) == (26, long)
