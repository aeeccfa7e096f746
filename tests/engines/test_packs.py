"""Packs, tried on the toy game."""

import json
from pathlib import Path

import pytest


@pytest.fixture
def pack(sh):
    return json.loads(sh("toy pack").out)


def write(pack, name="mine.json"):
    Path(name).write_text(json.dumps(pack))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda p: p["cards"][1].update(valu=3), "cards[bee]: unknown field 'valu'. Did you mean value?"),
        (lambda p: p["cards"][1].update(value=10), "cards[bee].value: expected a whole number <= 9"),
        (lambda p: p["cards"][1].update(value="3"), "cards[bee].value: expected a whole number, got text"),
        (lambda p: p["cards"][1].update(suit="lnd"), "cards[bee].suit: unknown value 'lnd'. Did you mean land?"),
        (lambda p: p["cards"][1].update(suit=None), ", got null"),
        (lambda p: p["cards"][1].update(value=float("nan")), "NaN is not a number"),
        (lambda p: p["cards"][0].pop("value"), "cards[ant]: missing field 'value'"),
        (lambda p: p["cards"][0].update(id="bee"), "cards: the id 'bee' is used twice"),
        (lambda p: p["prizes"]["first"].update(points=None), "prizes.first.points: expected a whole number"),
        (lambda p: p.update(name="a\x1b[31m"), "name: 'a\\x1b[31m' must be one line"),
        (lambda p: p["prizes"]["first"].update(points=10**30), "the number is too large"),
    ],
)
def test_a_fault_names_its_field(pack, sh, spoil, message):
    spoil(pack)
    write(pack)
    assert message in sh("toy pack mine.json", code=3).err
    assert sh("toy new --pack mine.json -f g.json --json", code=3).error["code"] == "bad-pack"
    assert not Path("g.json").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"name": "a",}', "line 2"),
        ('{"name": "a", "name": "b"}', "used twice"),
        ("[" * 99_999, "deeply"),
        ("3", "object"),
        ("\n", "it is empty"),
        ("```json\n{}\n```", "code fence"),
    ],
    ids=["comma", "repeat", "deep", "number", "empty", "fence"],
)
def test_a_file_that_is_no_pack(sh, text, message):
    assert message in sh("toy pack -", text, code=3).err


def test_a_built_in_pack_is_asked_for_by_its_version(sh):
    assert sh("toy new --seed 1 --pack default@1").out == sh("toy new --seed 1").out
    assert "--pack=default@1" in sh("toy simulate --games 1 --pack default@1 --json").json["again"]
    for missing in ("default@0", "default@2"):
        assert f"no pack {missing}: the newest is default@1" in sh(f"toy new --pack {missing}", code=2).err


def test_a_built_in_pack_is_named_and_a_users_is_embedded(pack, sh):
    assert sh("toy new").json["pack"] == {"builtin": "default", "version": 1}
    assert "pack: default@1\n" in sh("toy export", sh("toy new").out).out
    pack["name"] = "mine # with: marks!"
    pack["cards"][0]["value"] = 9
    Path("mine.json").write_text(json.dumps(pack, indent=2), encoding="utf-16", newline="\r\n")
    sh("toy new --pack mine.json -f g.json")
    Path("mine.json").unlink()
    sh("toy auto --to-end -f g.json")
    assert sh("toy describe ant -f g.json").out == "The ant is worth 9.\n"
    Path("g.log").write_text(sh("toy export -f g.json").out)
    sh("replay g.log --save again.json")
    assert Path("again.json").read_bytes() == Path("g.json").read_bytes()


def test_a_log_finds_a_pack_beside_it_and_notices_a_change(pack, sh):
    Path("games").mkdir()
    write(pack, "games/mine.json")
    log = sh("toy export", sh("toy move roll", sh("toy new --pack games/mine.json").out).out).out
    lines = ["pack: mine.json" if line.startswith("pack:") else line for line in log.splitlines()]
    Path("games/a.log").write_text("\n".join(lines))
    assert sh("replay games --json").json["skipped"] == 1
    pack["cards"][0]["value"] = 2
    write(pack, "games/mine.json")
    assert sh("replay games --json", code=1).json["files"][0]["move"] == 1


def test_a_game_without_packs_has_no_such_verb_or_flag(sh):
    sh("suzie-q pack", code=2)
    sh("suzie-q new --pack x.json", code=2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n  // mine\n  "name": "a"}', "line 2, column 3: JSON has no comments"),
        ('/* mine */ {"name": "a"}', "line 1, column 1: JSON has no comments"),
        ('{"name": "a", # mine\n}', "line 1, column 15: JSON has no comments"),
        ('{"name": "a",\n\n}', "line 1, column 13: JSON allows no trailing comma"),
        ('{"cards": [1, 2, ]}', "line 1, column 16: JSON allows no trailing comma"),
        ('{"name": "http://a" "cards": [1,]}', "line 1, column 21: not JSON"),
    ],
)
def test_a_comment_or_a_trailing_comma_is_named(sh, text, message):
    assert message in sh("toy pack -", text, code=3).err


@pytest.mark.parametrize("game", ["toy", "oz", "elephant-rally", "zhanguo", "king-charles"])
def test_a_pack_may_name_its_schema_which_changes_nothing(sh, game):
    pack = json.loads(sh(f"{game} pack").out)
    write(pack, "plain.json")
    write({"$schema": "./schema.json", **pack})
    assert sh(f"{game} new --seed 1 --pack mine.json").out == sh(f"{game} new --seed 1 --pack plain.json").out
    schema = sh(f"{game} pack --schema").json
    assert "$schema" in schema["$defs"][schema["$ref"].split("/")[-1]]["properties"]
    assert "$schema: expected text" in sh(f"{game} pack -", json.dumps({**pack, "$schema": 1}), code=3).err


def test_the_save_and_the_log_of_the_largest_pack_open_again(sh):
    pack = json.loads(sh("zhanguo pack").out)
    pack["palace_tiles"] += [{"id": f"x{each}", "effect": ["vp 1"]} for each in range(30_000)]
    Path("big.json").write_text(json.dumps(pack, separators=(",", ":")))
    sh("zhanguo new --pack big.json -f g.json")
    Path("g.log").write_text(sh("zhanguo export -f g.json").out)
    sh("replay g.log")
    write(pack, "spaced.json")
    assert "over 1 MB" in sh("zhanguo pack spaced.json", code=3).err
