"""`merge`, by itself and under real git."""

import shutil
from pathlib import Path

import pytest

from tests.support import bash
from turnpipe.saves import Match, dump_save, load_save

GIT = """set -e
export GIT_CONFIG_GLOBAL=$PWD/gitconfig GIT_CONFIG_SYSTEM=/dev/null home=$PWD
git config --global user.name player; git config --global user.email player@example.com
git config --global init.defaultBranch main
git config --global merge.turnpipe.driver 'turnpipe merge %O %A %B'
as() { cd "$home/$1"; export TURNPIPE_AS=$1 XDG_STATE_HOME=$home/$1-keys; }
move() { as "$1"; turnpipe suzie-q move -f g.json --json "$2" >/dev/null; git commit -qam move; }
sync() { as "$1"; git pull -q "$2" --no-edit >/dev/null; git push -q; }
git init -q --bare hub; git clone -q hub ann 2>/dev/null; as ann
echo '*.json merge=turnpipe' >> .gitattributes
turnpipe suzie-q new --sealed --private --players ann,bob -f g.json --json >/dev/null
git add .; git commit -qm new; git push -q -u origin main; git clone -q "$home/hub" "$home/bob"
"""
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="there is no git")


@needs_git
@pytest.mark.parametrize("how", ["--no-rebase", "--rebase"])
def test_a_sealed_round_in_which_both_always_move_at_once(how, sh):
    syncs = f"sync bob {how}; sync ann {how}; sync bob {how}\n"
    result = bash(f"{GIT}move ann 882; move bob 650; {syncs}move ann reveal; move bob reveal; {syncs}")
    assert result.code == 0, result.err
    assert Path("ann/g.json").read_bytes() == Path("bob/g.json").read_bytes()
    assert sh("replay ann/g.json --json").json["files"][0]["scores"] == [10, 6]


@needs_git
@pytest.mark.parametrize("how", ["--no-rebase", "--rebase"])
@pytest.mark.parametrize(("side", "kept", "folder"), [("yours", "mine", "bob"), ("theirs", "ann/g.json", ".")])
def test_a_conflict_keeps_both_saves_and_its_advice_works_as_printed(sh, how, side, kept, folder):
    result = bash(f"{GIT}move ann 882; sync ann --no-rebase; as bob; turnpipe suzie-q move -f g.json --as ann 111 "
                  f">/dev/null; git commit -qam move; cp g.json ../mine; sync bob {how}")  # fmt: skip
    assert (result.code, "ann made a different move" in result.err) == (1, True)
    assert all(Path(save).read_text() in Path("bob/g.json").read_text() for save in ("mine", "ann/g.json"))
    assert sh("suzie-q move -f bob/g.json --as bob 650 --json", code=3).error["code"] == "merge-conflict"
    advice = dict(line.split(": ", 1) for line in bash(f"cd {folder}; turnpipe status").err.splitlines())
    steps = f"cd {folder}; {advice[f'To keep {side}']} && {advice['Then']}"
    settings = {"GIT_CONFIG_GLOBAL": str(Path("gitconfig").absolute())}
    assert bash(steps, **settings).code == 0
    assert bash("cd bob; git push -q && git status --porcelain", **settings) == (0, "", "")
    assert bash("git -C hub show main:g.json").out == Path(kept).read_text()


def merged(sh, *histories, players="a,b,c", game="suzie-q", code=0):
    """Each history is like `a:882 b:650`."""
    for name, history in zip(("base", "ours", "theirs"), histories, strict=True):
        match = Match.new(game, players, seed="1")
        for seat, move in (each.split(":") for each in history.split()):
            match.move(move, seat)
        Path(name).write_bytes(dump_save(match))
    before = [Path(name).read_bytes() for name in ("base", "ours", "theirs")]
    result = sh("merge base ours theirs", code=code)
    after = [Path(name).read_bytes() for name in ("base", "ours", "theirs")]
    assert after[::2] == before[::2]
    if code:
        assert after[1] == b"<<<<<<< ours\n%s=======\n%s>>>>>>> theirs\n" % (before[1], before[2])
    return result.err if code else [entry.move for entry in load_save(after[1]).log]


def test_moves_made_at_once_are_joined_alike_from_either_side(sh):
    assert merged(sh, "", "c:431", "b:650 a:882") == merged(sh, "", "b:650 a:882", "c:431") == ["882", "650", "431"]
    sh("replay ours")


def test_an_earlier_merge_may_have_put_a_move_before_those_of_the_base(sh):
    assert merged(sh, "b:650", "a:882 b:650", "b:650 c:431") == ["882", "650", "431"]


def test_bots_play_on_once_a_round_is_whole(sh):
    assert len(merged(sh, "", "a:882", "b:650", players="a,b,@greedy")) == 4


@pytest.mark.parametrize(
    ("histories", "words"),
    [
        (("", "a:882", "a:883"), "a made a different move"),
        (("a:882", "a:882 b:650", "c:431"), "their side has changed or taken back"),
        (("a:882", "a:111 b:650", "a:882 c:431"), "our side has changed or taken back"),
        (("", "a:882 b:650 c:431 a:111", "a:882 b:651"), "b made a different move"),
    ],
)
def test_anything_else_is_refused(histories, words, sh):
    assert words in merged(sh, *histories, code=1)


def test_turns_are_never_interleaved(sh):
    assert "different move" in merged(sh, "", "a:rest a:rest b:roll", "a:roll", game="toy", code=1)


def test_another_game_or_no_game_is_refused(sh):
    merged(sh, "", "a:882", "b:650")
    for data, words in ((b"{}", "Their side"), (dump_save(Match.new("suzie-q", "a,b,c")), "not the same game")):
        Path("theirs").write_bytes(data)
        assert words in sh("merge base ours theirs", code=1).err


def test_no_remedy_names_a_file_that_git_is_about_to_remove(sh):
    merged(sh, "", "a:882", "b:650")
    Path(".merge_file_x").write_text(Path("theirs").read_text().replace('"650"', '"651"', 1))
    told = sh("merge base ours .merge_file_x", code=1).err
    assert (told.startswith("Their side: it was edited"), "merge_file" in told) == (True, False)


def test_a_commitment_that_a_key_file_disowns_is_not_merged_in(sh, monkeypatch, tmp_path):
    sh("suzie-q new --sealed --players a,b -f ours")
    sh("suzie-q move -f ours --as a 882")
    for name in ("base", "theirs"):
        shutil.copy("ours", name)
    sh("suzie-q move -f ours --as b 650")
    sh("suzie-q move -f ours --as a reveal")
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("XDG_STATE_HOME", str(tmp_path / "b"))
        sh("suzie-q move -f theirs --as b 999")
    before = Path("ours").read_text()
    assert "commitment" in sh("merge base ours theirs", code=1).err
    assert before in Path("ours").read_text()


@pytest.mark.parametrize("text", ['{"name": "x"}', "notes\n", ""])
def test_a_file_that_is_no_save_stays_untouched(sh, text):
    merged(sh, "", "a:882", "b:650")
    Path("ours").write_text(text)
    sh("merge base ours theirs", code=1)
    assert Path("ours").read_text() == text


@pytest.mark.parametrize("name", ["g.json", "g.save"])
def test_every_command_refuses_a_conflict(sh, name):
    merged(sh, "", "a:882", "a:883", code=1)
    shutil.copy("ours", name)
    for verb in ("show", "move 111", "auto", "undo", "export", "log", "play", "wait --as a"):
        assert sh(f"suzie-q {verb} -f {name} --json", code=3).error["code"] == "merge-conflict"
    for line in (f"status {name}", f"show -f {name}"):
        assert sh(f"{line} --json", code=3).error["code"] == "merge-conflict"
    assert sh(f"replay {name} --update --json", code=3).json["files"][0]["code"] == "merge-conflict"


def test_their_cached_position_is_not_taken_on_trust(sh):
    start, honest, better = (Match.new("suzie-q", "a,b", seed="1") for _ in range(3))
    for match, number in ((honest, "111"), (better, "882")):
        match.move(number, "a")
        match.move("650", "b")
    forged = Match(honest.header, better.game, honest.log)
    for name, match in (("base", start), ("ours", start), ("theirs", forged)):
        Path(name).write_bytes(dump_save(match))
    sh("merge base ours theirs")
    assert sh("suzie-q show -f ours --json").json["scores"] == honest.game.scores() != better.game.scores()
