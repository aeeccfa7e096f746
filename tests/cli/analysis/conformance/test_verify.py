"""Faults planted in the toy game, each of which `verify` must find."""

import re
import shlex
from functools import cache
from itertools import count
from pathlib import Path

import pytest

from toy_game import rules
from toy_game.game import Toy
from turnpipe.cli.analysis.conformance.cases import setups
from turnpipe.engines import game as contract
from turnpipe.engines.errors import ensure
from turnpipe.engines.steps import Reason


def crash(step, game, seat, move):
    game.state.scores[7] += 1


def peek(game):
    return [len("".join(game.state.deck[-1:]).strip("a"))] + [0] * (len(game.names) - 1)


def roll_own_dice(step, game, seat, move):
    game.state.scores[seat - 1] += next(OWN_DICE)


OWN_DICE = count()
FAULTS = {
    "React is not in step_types": (Toy, "step_types", (rules.Turn, rules.Act)),
    "rest is listed, but fits none of Act.all_forms": (rules.Act, "all_forms", ("roll", "draw", "play CARD")),
    "take all luck from game.chance": (rules.Act, "apply", roll_own_dice),
    "speaks of 'dice'": (rules, "_spend", lambda game, seat, card: game.tell("spent", seat, "T1.1", "{dice}")),
    "T1.1 is broken": (Toy, "check_invariants", lambda game: ensure(game.state.turn < 3, "T1.1", "turn 3")),
    "IndexError": (rules.React, "apply", crash),
    "give away a secret": (Toy, "scores", peek),
    "keeps a trace": (Toy, "deal_unseen", lambda game, seat: game.chance.shuffle(game.state.deck)),
    "deal_unseen never changed anything": (Toy, "deal_unseen", lambda game, seat: None),
    "nothing refuses it": (
        rules,
        "_hand_refusal",
        lambda game, seat, card: Reason("No", "T1.1") if len(card) != 3 else None,
    ),
    "listed, but refused": (rules.React, "moves", lambda step, game, seat: ["allow", "block zebra"]),
    "nothing called finish": (Toy, "finish", lambda game: None),
    "not in rules.md": (rules.React, "rule", "T9.9"),
}


@pytest.mark.parametrize("words", FAULTS)
def test_a_fault_is_found_and_its_log_reproduces_it(words, sh, monkeypatch):
    monkeypatch.setattr(contract, "_decoder", cache(contract._decoder.__wrapped__))  # it remembers step_types
    with monkeypatch.context() as planted:
        planted.setattr(*FAULTS[words])
        fault, advice = sh("toy verify", code=1).err.splitlines()
        assert words in fault
        again = shlex.split(advice.partition(": turnpipe ")[2])
        assert sh(again, code=1).err.splitlines() == [fault]
    assert [path.name for path in Path().glob("*.log")] == ["toy-fault.log"]


def test_a_hand_that_is_on_no_board_but_in_the_moves_is_found(sh, monkeypatch):
    """Such a seat seems to know no secret, so its moves would be listed to anybody."""
    board = Toy.board
    monkeypatch.setattr(Toy, "board", lambda game, seat: board(game, None))
    assert "with no seat named" in sh("toy verify", code=1).err


def test_every_rules_version_is_played(sh, monkeypatch):
    assert {header.rules for header in setups(Toy)} == {1, 2}
    monkeypatch.setattr(Toy, "check_invariants", lambda game: ensure(game.rules == 2, "T1.4", "old rules"))
    assert sh("toy verify --json", code=1).error["code"] == "not-conforming"
    assert "rules-version: 1" in Path("toy-fault.log").read_text()


def test_a_pack_is_played_and_kept_in_the_log(sh, monkeypatch):
    Path("mine.json").write_text(sh("toy pack").out.replace("plain", "mine"))
    assert sh("toy verify --pack mine.json --games 3 --json").json["games"] == 3
    monkeypatch.setattr(Toy, "check_invariants", lambda game: ensure(game.pack.name != "mine", "T1.1", "mine"))
    sh("toy verify --games 1")
    sh("toy verify --pack mine.json", code=1)
    assert re.search(r"^pack: \{.*mine", Path("toy-fault.log").read_text(), re.MULTILINE)


def test_a_copy_that_shares_a_list_with_its_original_is_found(sh, monkeypatch):
    copy = contract.Game.copy

    def sharing(game):
        twin = copy(game)
        twin.to_act = game.to_act
        return twin

    monkeypatch.setattr(contract.Game, "copy", sharing)
    assert "a copy changed when its original played on" in sh("suzie-q verify --games 1", code=1).err
