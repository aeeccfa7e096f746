"""A game joins this suite by being registered."""

import re

import jsonschema
import orjson
import pytest

from tests.support import ROOT, bash, start
from turnpipe.cli.analysis.conformance.cases import BOTS, setups
from turnpipe.cli.shell.lookup import verbs_of
from turnpipe.engines import packs
from turnpipe.engines.chance import Chance
from turnpipe.engines.pack_errors import PackError
from turnpipe.engines.registry import GAMES, find_game, game_names
from turnpipe.engines.rulebook import Rulebook
from turnpipe.saves import Match

each_game = pytest.mark.parametrize("name", GAMES)
each_packed_game = pytest.mark.parametrize("name", [name for name in game_names() if find_game(name).pack_type])


@each_game
def test_a_game_conforms_in_every_set_up(name, sh):
    """Each set-up once, the bots taking turns. `make soak` has both bots play each."""
    count = max(len(BOTS), len(setups(find_game(name))))
    assert sh(f"{name} verify --json --games {count}").json["games"] == count


@each_game
def test_redeal_varies_the_deal(name):
    game = start(name, max(find_game(name).player_counts))
    game.apply(game.to_act[0], game.moves(game.to_act[0])[0])
    while game.to_act:
        deals = {repr(game.redeal(2, Chance.from_seed(str(seed))).state) for seed in range(6)}
        if len(deals) > 3:
            return
        game.apply(game.to_act[0], game.moves(game.to_act[0])[0])
    pytest.fail("every redeal gave much the same state")


@each_game
def test_hash_order_never_reaches_a_save(name):
    turnpipe = f"turnpipe {name}"
    script = f"{turnpipe} new --seed 5 | {turnpipe} auto --moves 3 | {turnpipe} auto --bot random --to-end"
    first, second = (bash(script, PYTHONHASHSEED=seed) for seed in "12")
    assert first.code == 0, first.err
    assert first.out == second.out


@each_game
def test_a_rule_is_quoted_with_its_lists_and_tables(name):
    book = Rulebook(find_game(name))
    for topic in book.topics:
        rules = [rule for rule in book.rules.values() if rule.topic == topic.name]
        quoted = "\n".join(f"- {rule.number} [{'HP'[rule.published]}] {rule.text}" for rule in rules)
        assert topic.text.replace("\n\n", "\n").endswith(quoted.replace("\n\n", "\n"))


@each_game
def test_every_help_page_opens_with_examples(name, sh):
    verbs = re.findall(r"^  (\w+)  ", sh(f"{name} --help").out.partition("Everyday commands:")[2], re.MULTILINE)
    assert verbs[:3] == ["new", "move", "play"]
    assert sorted(verbs) == sorted(verbs_of(find_game(name)))
    for verb in verbs:
        assert sh(f"{name} {verb} --help").out.startswith(f"Examples:\n  turnpipe {name} ")


@pytest.mark.parametrize("name", list(GAMES))
def test_examples_replay_and_include_a_save_with_its_state(name, sh):
    """The save's state is compared with its log, which catches a layout that changed without its stamp."""
    report = sh(f"replay {ROOT}/saves/examples/{name} --json").json
    assert {file["path"].rpartition(".")[2] for file in report["files"]} == {"json", "log"}


@each_packed_game
def test_the_default_pack_is_valid_and_plays_the_same_from_a_file(name, sh, tmp_path):
    text = sh(f"{name} pack").out
    jsonschema.validate(orjson.loads(text), sh(f"{name} pack --schema").json)
    (tmp_path / "mine.json").write_text(text, encoding="utf-8")
    assert sh(f"{name} pack mine.json --json").json["ok"]
    saves = [sh(f"{name} new --seed 3 {flag}").out for flag in ("", "--pack mine.json")]
    views = [sh(f"{name} show --json", sh(f"{name} auto --bot random --moves 30", save).out).json for save in saves]
    assert views[0] == views[1]


@each_packed_game
def test_no_small_slip_in_a_pack_is_a_crash(name):
    game_type, chance = find_game(name), Chance.from_seed("slips")
    text = packs.built_in_text(game_type, game_type.pack_version)
    refused = 0
    for _ in range(60):
        data = orjson.loads(text)
        holder, key = data, chance.pick(sorted(data))
        while isinstance(inner := holder[key], dict | list) and inner and chance.below(6):
            holder, key = inner, chance.pick(sorted(inner) if isinstance(inner, dict) else range(len(inner)))
        holder[key] = chance.pick([0, -1, 1, 99, "", "zzz", "{x}", [], {}, None, True])
        try:
            pack = packs.read_pack(game_type, orjson.dumps(data))
        except PackError:
            refused += 1
            continue
        match = Match(Match.new(name, seed="1").header.replace(pack=pack))
        match.auto(bot="random", moves=40)
        match.game.check_invariants()
        match.view(1)
    assert refused > 10
