"""What a search of a folder plays, skips and fails."""

import ntpath
import os
import re
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from toy_game.game import Toy
from turnpipe.cli.reports import ci as reports
from turnpipe.saves import Match, dump_save
from turnpipe.saves.formats.move_log import export
from turnpipe.saves.replay.report import Report

from .logs import HEAD, ROUND, replayed

SAVE = dump_save(Match.new("suzie-q", "@random,@random", seed="1")).decode()
POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 312\n"


def quoted(text, mark="> "):
    return "".join(f"{mark}{line}\n" for line in text.splitlines())


def searched(sh, name, data, code=0):
    Path("good.log").write_text(ROUND)
    Path(name).write_bytes(data.encode() if isinstance(data, str) else data)
    return sh("replay . --json", code=code).json


@pytest.mark.parametrize(
    "text",
    [
        quoted(ROUND),
        "On Friday, Ann wrote:\n" + quoted(ROUND, ">> "),
        quoted(quoted(HEAD + "882\n-- \nAnn\n") + "650\n-- \nBob") + "\ncy: 431\n",
        ROUND + "\n-- \nAnn\n",
        ROUND + "--\nAnn Lee\nPhone: 555 0100\n",
        ROUND + "\nSent from my phone\n",
        f"Here it is:\n```text\n{ROUND}```\nWell played!\n",
        f"~~~\n{HEAD}882\n~~~\nAnd then:\n~~~\n650\n431\n~~~\n",
        quoted(f"```\n{ROUND}```"),
        ROUND.replace("882", "882\u200b"),
        ROUND.replace("\n", "\u200b\n\ufeff").replace(" ", "\xa0"),
        ROUND.replace("game", "ga\xadme").replace("bob:", "\u202abob\u202c:"),
    ],
)
def test_a_log_from_mail_or_chat_plays_like_a_clean_one(sh, text):
    report = searched(sh, "a.log", text)
    assert [(file["moves"], file["scores"]) for file in report["files"]] == [(3, [10, 6, 4])] * 2


@pytest.mark.parametrize("seed", ["7", "7\u200b", "a\xa0b"])
@pytest.mark.parametrize("name", ["ann", "an\u200bn", "\u200b", "👩\u200d🚀", "mo\xadde"])
def test_an_invisible_character_that_belongs_is_kept(sh, name, seed):
    match = Match.new("suzie-q", [name, "bob"], seed=seed)
    match.auto(moves=2)
    replayed(sh, export(match), "--save g.json")
    assert Path("g.json").read_bytes() == dump_save(match)


def test_one_that_does_not_belong_changes_no_deal(sh):
    match = Match.new("toy", "👩\u200d🚀,bob", seed="7")
    match.auto(moves=6)
    replayed(sh, export(match).replace("\n", "\u200b\n"), "--save g.json")
    assert Path("g.json").read_bytes() == dump_save(match)


@pytest.mark.parametrize("mark", ["--", "```\n```"])
@pytest.mark.parametrize("line", ["ann: 111", "883", "expect: 0 0 0", "refuse: ann: 111", "mode: same"])
def test_no_part_of_a_game_hides_in_a_signature(sh, mark, line):
    assert "looks like part of the game" in replayed(sh, f"{ROUND}{mark}\n{line}\n", code=3)["message"]


@pytest.mark.parametrize("line", ["expect over true", "expect boadr.round: 7", "expect as ann scores [1, 2, 3]"])
def test_nor_does_an_expect_with_a_slip_in_it(sh, line):
    assert "looks like part of the game" in replayed(sh, f"{ROUND}--\n{line}\n", code=3)["message"]
    assert "before the headers" in replayed(sh, f"{line}\n{ROUND}", code=3)["message"]


def test_a_mistyped_number_is_no_signature_but_a_postal_code_may_be(sh):
    assert "looks like part of the game" in replayed(sh, f"{ROUND}--\n8833\n", code=3)["message"]
    assert replayed(sh, f"{ROUND}--\n94107\n")["moves"] == 3


def test_prose_may_still_expect_things(sh):
    assert replayed(sh, f"Expect players to argue\n{ROUND}--\nExpect me at 8\n")["moves"] == 3


def test_nor_does_a_move_in_words(sh):
    assert replayed(sh, "game: toy\nrest\n--\nroll\n", code=3)["line"] == 4


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("player: ann, bob, cy\ngame: suzie-q\n882\n650\n431\n", "Did you mean players?"),
        ("bouns: 1, 2, 3, 4, 5\ngame: suzie-q\n", "Did you mean bonus?"),
        ("players ann, bob, cy\ngame: suzie-q\n882\n650\n431\n", "put a colon after players"),
        ("gmae: suzie-q\n882\n650\n", "Did you mean game?"),
        ("gmae: toy\nroll\n", "Did you mean game?"),
        (quoted(ROUND, "| "), "Did you mean game?"),
        (quoted(ROUND, "- "), "Did you mean game?"),
        ("**game:** suzie-q\n882\n", "Did you mean game?"),
        ("game： suzie-q\n882\n", "which game"),
        ('"game","suzie-q"\n"ann","882"\n', "which game"),
        ("game suzie-q\n882\n650\n", "which game"),
        ("ann: 882 !75b78c1f\n", "which game"),
        (POINTER, "git lfs pull"),
    ],
)
def test_a_damaged_log_fails(sh, text, message):
    assert message in searched(sh, "a.log", text, code=3)["files"][0]["message"]


@pytest.mark.parametrize("name", ["a.json", "a.log"])
@pytest.mark.parametrize("end", [1, 8, 25, 40, 200, -3])
def test_a_cut_off_save_fails(sh, name, end):
    assert searched(sh, name, SAVE[:end], code=3)["files"][0]["code"] == "damaged-save"


@pytest.mark.parametrize(
    "data",
    ["", "\n", "\0" * 99, SAVE[30:], "// mine\n" + SAVE, "404: Not Found", POINTER, SAVE.encode("utf-16")[:201]],
    ids=range(8),
)
def test_what_is_left_of_a_save_fails(sh, data):
    assert searched(sh, "a.json", data, code=3)["skipped"] == 0


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("tsconfig.json", '{\n  // strict mode\n  "compilerOptions": {"strict": true,},\n}\n'),
        ("a.json", '/* settings */ {"format": 1}'),
        ("a.json", '{"a": 1}\n{"a": 2}\n'),
        ("a.json", '[\n  {\n    "game": "oz",\n    "stars": 4\n  }\n]'),
        ("a.json", '{"seed": 1, "log": "debug"}'),
        ("a.json", '{"game": "suzie-q", "seed": "1", "games": 100}'),
        ("a.json", '{\n<<<<<<< HEAD\n"name": "x"\n}'),
        ("a.json", "[" + "0," * 9_000_000 + "0]"),
        ("a.log", "compiling\n" * 600_000),
        ("a.log", b"\x00\x01\x81"),
        ("a.log.txt", ROUND),
        ("._a.log", ROUND),
        ("a.txt", ROUND),
        ("friday", SAVE),
    ],
    ids=range(14),
)
def test_somebody_elses_file_is_skipped_and_named(sh, name, data):
    report = searched(sh, name, data)
    assert (report["skipped"], report["skipped_files"]) == (1, [f"./{name}"])
    assert f"skip  ./{name}" in sh("replay .").out


@pytest.mark.parametrize(
    "data", [ROUND.encode("utf-16")[:-1], ROUND.encode() + b"# \x81\x8d\n"], ids=["cut", "foreign"]
)
def test_a_log_that_cannot_be_decoded_fails(sh, data):
    assert searched(sh, "a.log", data, code=3)["files"][0]["code"] == "damaged-log"


def test_links_to_folders_are_followed_each_folder_once(sh):
    for folder in ("games/real", "elsewhere"):
        Path(folder).mkdir(parents=True)
        Path(folder, "a.log").write_text(ROUND)
    for name, target in {"alias": "real", "out": "../elsewhere", "real/loop": ".."}.items():
        os.symlink(target, f"games/{name}")
    files = sh("replay games elsewhere --json").json["files"]
    assert [file["path"] for file in files] == ["games/real/a.log", "games/out/a.log"]


@pytest.mark.parametrize(("name", "target"), [("a.log", "gone.log"), ("more", "gone"), ("a.json", "a.json")])
def test_a_dangling_link_fails(sh, name, target):
    os.symlink(target, name)
    assert "Mend or remove the link" in str(searched(sh, "b.log", ROUND, code=3))


def test_a_hidden_folder_is_named_and_searched_only_when_asked(sh):
    for folder in (".old", ".git"):
        Path(folder).mkdir()
        Path(folder, "a.log").write_text(HEAD + "nonsense\n")
    assert searched(sh, "notes.txt", "Bring crisps.\n")["skipped_files"] == ["./.old"]
    assert sh("replay .old --json", code=1).json["failed"] == 1


def test_an_empty_folder_is_named_as_a_submodule_that_was_not_fetched_would_be(sh):
    for folder in ("games/theirs", "more"):
        Path(folder).mkdir(parents=True)
    Path("games/a.log").write_text(ROUND)
    assert sh("replay games more games --json").json["skipped_files"] == ["games/theirs", "more"]


def test_a_file_that_cannot_be_updated_is_named_once(sh):
    Path("a.log").write_text(f"{ROUND}expect over:\n")
    Path("a.log").chmod(0o444)
    assert sh("replay a.log --update", code=3).out.startswith("ERROR a.log: it cannot be written")


def test_a_pipe_in_a_folder_is_named_and_not_waited_for(sh):
    os.mkfifo("pipe.log")
    assert searched(sh, "b.log", ROUND)["skipped_files"] == ["./pipe.log"]


@pytest.mark.parametrize(("part", "flags"), [("outcome", ""), ("set_up", ""), ("board", "--show")])
def test_a_game_that_crashes_is_named_and_the_rest_are_checked(sh, monkeypatch, part, flags):
    Path("a.log").write_text(export(Match.new("toy", "@random", seed="1")))
    Path("b.log").write_text(ROUND)
    monkeypatch.setattr(Toy, part, lambda *_: 1 / 0)
    result = sh.run(f"replay a.log b.log --junit report.xml --json {flags}")
    assert (result.code, result.error["code"]) == (70, "internal")
    assert "ZeroDivisionError" in result.error["message"]
    assert "with a.log" in result.error["message"]
    assert [(each["ok"], each.get("code")) for each in result.json["files"]] == [(False, "internal"), (True, None)]
    assert 'tests="2" failures="0" errors="1"' in Path("report.xml").read_text()


def test_annotations_give_paths_from_the_workspace(sh, monkeypatch, tmp_path):
    Path("sub/games").mkdir(parents=True)
    Path("sub/games/a.log").write_text(ROUND + "mdoe: same\n")
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.chdir("sub")
    for path in ("games", "../sub/games", tmp_path):
        assert sh(f"replay {path}", code=3).err.startswith("::error file=sub/games/a.log,line=7,")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path / "other"))
    assert sh("replay games", code=3).err.startswith("::error file=games/a.log,")


def test_an_annotation_has_forward_slashes_and_survives_another_drive(monkeypatch):
    monkeypatch.setattr(reports, "Path", PureWindowsPath)
    monkeypatch.setattr(reports, "os", SimpleNamespace(path=SimpleNamespace(**vars(ntpath) | {"lexists": bool})))
    for path, named in ((r"C:\repo\games\a.log", "games/a.log"), (r"D:\games\a.log", "D%3A/games/a.log")):
        assert reports.annotation(Report(path, False), r"C:\repo").startswith(f"::error file={named},")


@pytest.mark.parametrize("line", ["status", "replay .", "suzie-q show -f ::error::y.json", "replay -- ::error::x.json"])
def test_no_file_name_becomes_a_workflow_command(sh, monkeypatch, line):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    for name in ("::error::x.json", " ::error::z.json", "##[error]x.json"):
        Path(name).write_text(SAVE)
    result = sh.run(line)
    assert "::error::" in (printed := result.out + result.err)
    assert not re.search(r"(?m)^\s*::|##\[", printed)


def test_too_many_lines_are_not_called_moves(sh):
    assert "500,000 lines" in replayed(sh, HEAD + "#\n" * 500_000, code=3)["message"]
