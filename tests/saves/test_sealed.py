"""Sealed Suzie-Q, with each player on a machine of their own."""

import hashlib
import json
import shutil
from pathlib import Path
from unittest import mock

import pytest

from turnpipe.engines.suzie_q.rules.sealed import Reveal
from turnpipe.saves import dump_save, load_save


@pytest.fixture
def by(sh, monkeypatch, tmp_path):
    sh("suzie-q new --sealed --players ann,bob -f g.json")

    def run(name, words, code=0):
        monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / name))
        return sh(f"suzie-q {words} --as {name} -f g.json --json", code=code)

    return run


def commitment(round_number, seat, number, salt="0" * 32):
    return hashlib.sha256(f"{round_number}:{seat}:{number}:{salt}".encode()).hexdigest()


def log():
    return [entry["move"] for entry in json.loads(Path("g.json").read_text())["log"]]


def rewrite(moves, **header):
    """What a cheat can do: any log, with every check made good."""
    save = json.loads(Path("g.json").read_text()) | header
    save.pop("state", None)
    save["log"] = [{"seat": seat, "move": move} for seat, move in moves]
    Path("g.json").write_text(json.dumps(save))


def test_a_round_and_its_replay_without_keys(by, sh):
    by("ann", "move 882")
    (key_file,) = Path("ann/turnpipe").iterdir()
    key = json.loads(key_file.read_text())
    assert log() == [f"commit {commitment(1, 1, '882', key['salt'])}"] == [f"commit {key_file.stem}"]
    assert (key_file.stat().st_mode & 0o777, key_file.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    assert '"882"' not in Path("g.json").read_text()
    assert by("ann", "move reveal", 1).error["code"] == "not-your-turn"
    assert by("bob", "move reveal", 1).error["rule"] == "Q9.2"
    assert by("bob", "move 650").json["moves"] == ["reveal", "forfeit"]
    assert by("ann", "move reveal").json["board"]["revealed"] == ["882", None]
    assert log()[2] == f"reveal 882 {key['salt']}"
    assert by("bob", "move reveal").json["scores"] == [10, 6]
    assert by("ann", "move 883", 1).error["rule"] == "Q2.5"
    shutil.rmtree("ann")
    shutil.rmtree("bob")
    Path("g.log").write_text(sh("suzie-q export -f g.json").out)
    assert sh("replay g.json g.log --json").json["passed"] == 2


def test_a_whole_game_in_which_one_runs_out_of_digits(by):
    for numbers in (("987", "111"), ("654", "222"), ("321", "999"), ("000", "888"), (None, "777")):
        writers = [(name, number) for name, number in zip(("ann", "bob"), numbers, strict=True) if number]
        for name, move in writers + [(name, "reveal") for name, _ in writers]:
            view = by(name, f"move {move}").json
    assert (view["scores"], view["winners"]) == ([33, 57], [2])


def test_a_lost_key_leaves_only_forfeit(by):
    by("ann", "move 111")
    by("bob", "move 911")
    shutil.rmtree("ann")
    assert by("ann", "move reveal", 1).error["code"] == "no-key"
    assert by("ann", f"move reveal 111 {'0' * 32}", 1).error["rule"] == "Q9.2"
    by("ann", "move forfeit")
    assert by("bob", "move reveal").json["scores"] == [0, 11]
    assert "ann forfeits" in by("bob", "log").out


@pytest.mark.parametrize("number", ["188", "1"])
def test_an_illegal_number_scores_nothing_and_blocks_nobody(by, number):
    for name, move in (("ann", "882"), ("bob", "650"), ("ann", "reveal"), ("bob", "reveal"), ("bob", "911")):
        by(name, f"move {move}")
    by("ann", f"move commit {commitment(2, 1, number)}")
    by("ann", f"move reveal {number} {'0' * 32}")
    assert by("bob", "move reveal").json["scores"] == [10, 18]


@pytest.mark.parametrize("also", ["nothing", "the seed", "ann's commitment"])
def test_a_commitment_swapped_after_a_reveal_is_caught(by, sh, also):
    by("ann", "move 882")
    by("bob", "move 980")
    by("ann", "move reveal")
    first = f"commit {commitment(1, 1, '882')}" if also == "ann's commitment" else log()[0]
    rewrite([(1, first), (2, f"commit {commitment(1, 2, '999')}")], **({"seed": "x"} if also == "the seed" else {}))
    by("bob", "show")
    for words in ("show", "move reveal", "log"):
        assert by("ann", words, 3).error["code"] == "commitment-changed"
    sh("replay g.json", code=3)


def test_a_round_cannot_be_rolled_back_and_written_again(by):
    by("ann", "move 882")
    by("bob", "move 980")
    by("ann", "move reveal")
    rewrite([])
    assert by("ann", "move 882", 3).error["code"] == "commitment-changed"


def test_a_wholly_forged_history_draws_a_warning(by):
    moves = [(1, "111"), (2, "999")]
    commits = [(seat, f"commit {commitment(1, seat, number)}") for seat, number in moves]
    rewrite(commits + [(seat, f"reveal {number} {'0' * 32}") for seat, number in moves], seed="forged")
    assert "round 1 has no key here" in by("ann", "move 222").err


def test_games_with_one_seed_are_not_taken_for_each_other(sh):
    for _ in range(2):
        sh("suzie-q new --sealed --seed 7 --force -f g.json")
        for move in ("882", "650", "reveal", "reveal"):
            sh(f"suzie-q move {move} -f g.json")


def test_no_key_means_no_commitment(by):
    Path("ann").write_text("in the way")
    by("ann", "move 882", 3)
    assert log() == []


def test_bots_are_refused(by, sh):
    for result in (
        by("ann", "auto", 2),
        by("ann", "hint", 2),
        sh("suzie-q new --sealed --players a,@greedy -f h.json --json", code=2),
        sh("suzie-q simulate --sealed --json", code=2),
    ):
        assert result.error["code"] == "sealed-game"


@pytest.mark.parametrize("header", [{"options": {"sealed": True, "mode": "same"}}, {"players": ["bob", "ann"]}])
def test_options_or_seats_changed_after_a_reveal_are_caught(by, header):
    for name, move in (("ann", "882"), ("bob", "980"), ("ann", "reveal")):
        by(name, f"move {move}")
    rewrite(list(zip((1, 2, 1), log(), strict=True)))
    assert by("ann", "show").json["board"]["number"] is None
    rewrite(list(zip((1, 2, 1), log(), strict=True)), **header)
    assert by("ann", "show", 3).error["code"] == "commitment-changed"


def test_a_false_reveal_is_caught_though_its_checks_and_state_are_made_good(by):
    for name, move in (("ann", "882"), ("bob", "980"), ("ann", "reveal")):
        by(name, f"move {move}")
    match = load_save(Path("g.json").read_bytes())
    with mock.patch.object(Reveal, "accepts", return_value=True):
        match.record(2, f"reveal 999 {'0' * 32}")
    Path("g.json").write_bytes(dump_save(match))
    assert "not what bob sealed" in by("ann", "move 111", 3).error["message"]


def test_a_chain_is_refused_before_any_key_is_made(by):
    assert by("ann", "move 882, reveal", 1).error["code"] == "chain-reveals"
    assert not Path("ann").exists()
