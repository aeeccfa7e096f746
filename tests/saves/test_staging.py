"""Chosen cards and dice."""

import json
from pathlib import Path

import pytest

from tests.support import ROOT, without_undos
from tests.test_docs import blocks
from turnpipe.engines import RefusalError
from turnpipe.saves import Match, dump_save, load_save

LUCKY = ["shahrazad", "oz", "elephant-rally", "zhanguo", "king-charles", "toy"]


def replayed(sh, text, code=0):
    Path("a.log").write_text(text)
    return sh("replay a.log --json", code=code).json["files"][0]


def test_the_deal_is_staged(sh):
    view = sh("shahrazad new --rules osprey --draw '8 5 11' -f g.json --json").json
    assert (view["staged"], view["board"]["hand"], view["board"]["table"]["tiles"][0]["tile"]) == (True, [5, 11], 8)
    assert "Staged" in sh("shahrazad show -f g.json").out
    assert sh("shahrazad move --draw 2 swap 11 m50 -f g.json --json").json["board"]["hand"] == [2, 5, 8]


def test_a_repeated_flag_adds_to_the_luck(sh):
    save = sh("oz new --seed 1 --draw lion --draw axe --roll '2 2' --roll 1,0").out
    assert save == sh("oz new --seed 1 --draw 'lion axe' --roll '2 2 1 0'").out
    assert sh("oz move draw --draw toto --draw boq", save).out == sh("oz move draw --draw 'toto boq'", save).out


def test_each_pile_takes_its_own_cards_and_each_die_the_next_face():
    board = (match := Match.new("oz", draw="lion river, AXE village", roll="2 2 1 0")).view(1).board
    assert ({"lion", "axe"} <= {card.id for card in board.hand}, board.blue_dice) == (True, [2, 2, 1, 0])
    assert [location.id for location in match.game.state.locations[:2]] == ["river", "village"]


@pytest.mark.parametrize("first", [1, 2, 3])
def test_the_first_player_is_a_roll(first):
    assert Match.new("elephant-rally", 3, roll=str(first)).view().board.first_seat == first
    assert Match.new("zhanguo", 3, roll=str(first)).game.state.first == first


@pytest.mark.parametrize("loot", ["g1", "p7"])
def test_a_stolen_card(loot):
    match = Match.new("elephant-rally", roll="1", draw="monkey g2 g2 g2 g2 g2 g1 p7")
    match.auto(moves=2)
    match.move("play monkey, target 2", draw=loot)
    assert loot in match.game.state.hands[0]


def test_king_charles_deals_the_mandatory_card_and_any_alternative_one():
    pack = Match.new("king-charles").game.pack
    ordinary = [card for card in pack.deck["early"] if card != pack.mandatory["early"]]
    for card in pack.deck["alt"]:
        wanted = [card, *ordinary[: 2 * pack.numbers.deal - 2]]
        match = Match.new("king-charles", seed="1", draw=" ".join(wanted))
        hands = [side.hand for side in match.game.state.sides]
        assert set(wanted[::2]) <= set(hands[0])
        assert {*wanted[1::2], pack.mandatory["early"]} <= set(hands[1])
        match.game.check_invariants()


def test_zhanguos_tiles_and_li_sis_cards():
    pack = Match.new("zhanguo").game.pack
    wall, action = pack.wall_tiles[-1], pack.params.li_si_one_offs[-1]
    match = Match.new("zhanguo", draw=f"{wall.id} {wall.metrics[1]} s2 7 7 {action}", roll="2")
    layout = match.game.state.layout
    assert (layout.wall_tiles[0], layout.wall_metrics[0]) == (wall.id, wall.metrics[1])
    match.move("start s2")
    match.auto(moves=6)
    first = next(told.text for _, told in match.story(1) if told.type == "revealed")
    assert (f"reveals {action}" in first, "card 7:" in first) == (True, True)


@pytest.mark.parametrize("name", LUCKY)
def test_with_nothing_staged_the_seed_decides_as_ever(name):
    plain, staged = (Match.new(name, seed="1", staged=staged) for staged in (False, True))
    for match in (plain, staged):
        match.auto(bot="random", moves=150)
    assert plain.game.state == staged.game.state
    assert [json.loads(dump_save(match))["format"] for match in (plain, staged)] == [1, 2]


def test_play_takes_luck_after_a_move_or_a_shortcut(sh):
    sh("oz new --seed 1 --draw lion --roll '2 2 1 1' -f g.json")
    lines = "play lion\nmove lion to 1 --draw toto\ndraw\nend --roll '1 1 1 1'\n"
    played = sh("oz play -f g.json", stdin=lines)
    assert "Still waiting: 1 staged card." in played.err
    assert "draws Toto" in played.out
    assert "rolls blue 1 1 1 1" in played.out


def test_luck_waits_in_a_save_and_survives_undo_and_export(sh):
    assert "Still waiting" in sh("toy new --players 2 --roll '6 1' -f g.json").err
    sh("toy move roll -f g.json")
    assert "roll 1 never was" in sh("replay g.json", code=1).out
    assert sh("toy move roll --roll 5 -f g.json --json").json["scores"] == [7, 0]
    assert sh("toy move roll -f g.json --json").json["scores"] == [7, 5]
    sh("toy move roll --roll 3 -f g.json")
    sh("toy undo --force -f g.json")
    Path("g.log").write_text(sh("toy export -f g.json --force").out)
    sh("replay g.json")
    sh("replay g.log --save h.json")
    assert Path("h.json").read_bytes() == without_undos(Path("g.json").read_bytes())


def test_luck_for_the_first_move_is_not_exported_as_the_deals(sh):
    sh("toy new --staged --seed 1 -f g.json")
    sh("toy move draw --draw cat -f g.json")
    Path("g.log").write_text(sh("toy export -f g.json --force").out)
    sh("replay g.log --save h.json")
    assert Path("h.json").read_bytes() == without_undos(Path("g.json").read_bytes())


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("oz new --draw loin", "bad-luck", "Did you mean lion?"),
        ("oz new --roll 7", "bad-luck", "0, 1, 2, 3, 4, 5 or 6"),
        ("oz new --roll 5", "impossible-luck", "this die shows 0, 1 or 2"),
        ("oz new --roll x", "bad-luck", "not 'x'"),
        ("oz new --draw ''", "bad-luck", "1 to 1,000"),
        ("oz new --staged --players draw", "bad-players", "reserves"),
        ("shahrazad new --roll 1", "bad-luck", "Nothing is rolled"),
        ("suzie-q new --staged", "bad-luck", "no cards or dice"),
    ],
)
def test_what_cannot_be_staged(line, code, words, sh):
    error = sh.run(f"{line} -f g.json --json").error
    assert (error["code"], words in error["message"], Path("g.json").exists()) == (code, True, False)


def test_an_ordinary_game_takes_no_luck(sh):
    sh("toy new -f g.json")
    before = Path("g.json").read_bytes()
    assert sh("toy move roll --roll 6 -f g.json --json", code=2).error["code"] == "not-staged"
    assert Path("g.json").read_bytes() == before


def test_an_impossible_face_in_mid_move_changes_nothing():
    match = Match.new("oz", 2, staged=True)
    before = dump_save(match)
    with pytest.raises(RefusalError):
        match.move("end", roll="1 6")
    assert dump_save(match) == before
    match.move("end", roll="2 2 2 2")
    assert load_save(dump_save(match)).view().board.sp == 8


def test_an_impossible_face_that_was_staged_earlier_goes_with_its_move(sh):
    sh("oz new --players 2 --seed 1 --roll '2 2 2 2' -f g.json")
    sh("oz move draw --roll 5 -f g.json")
    assert "undo that move" in sh("oz move end --roll 1 -f g.json --as next", code=1).err
    sh("oz undo --force -f g.json")
    sh("oz move end --roll 1 -f g.json")


def test_a_log_fails_on_luck_that_is_impossible_or_unused(sh):
    assert (
        "The last draw was from: 0 1 2 " in replayed(sh, "game: shahrazad\ndraw: 8 5 11 8\nexpect: 0\n", 1)["message"]
    )
    assert "roll 4 never was" in replayed(sh, "game: toy\nrest\nroll: 4\n", 1)["message"]
    assert "shows 0, 1 or 2" in replayed(sh, "game: oz\nroll: 6\nexpect: 0 0\n", 1)["message"]
    assert replayed(sh, "game: toy\nrest\ndraw: dog\n", 3)["line"] == 3
    assert replayed(sh, "roll: 6\ngame: toy\nroll\n", 3)["line"] == 1


@pytest.mark.parametrize("line", ["draw: loin axe", "draws: lion", "draw lion axe", "roll: 2 2 7", "Roll 2 2 1 1"])
def test_luck_with_a_slip_is_not_passed_over_as_a_title_or_a_signature(sh, line):
    assert replayed(sh, f"{line}\ngame: oz\nend\n", 3)["line"] == 1
    assert replayed(sh, f"game: oz\nend\n--\n{line}\n", 3)["line"] == 4


@pytest.mark.parametrize("title", ["Draw: the lion was no help", "Roll on Friday"])
def test_a_title_may_speak_of_a_draw(sh, title):
    assert replayed(sh, f"{title}\ngame: oz\nend\n")["ok"]


@pytest.mark.parametrize("line", ["draw --draw toto", "draw toto", "end --roll '1 1'", "roll 1 1"])
def test_luck_written_as_a_move_is_told_how_it_is_written(sh, line):
    assert "`draw: CARDS`" in replayed(sh, f"game: oz\n{line}\n", 1)["message"]


@pytest.mark.parametrize("cards", ["'8 5 11'", '"8 5 11"', "[8, 5, 11]"])
def test_luck_may_be_pasted_from_a_flag_or_a_view(sh, cards):
    assert replayed(sh, f"game: shahrazad\nrules: osprey\ndraw: {cards}\nexpect as 1 board.hand: [5, 11]\n")["ok"]


def test_a_seat_or_a_move_called_draw_is_still_that(sh):
    report = replayed(sh, "game: toy\nplayers: draw, staged\ndraw: roll\ndraw\nstaged: rest\nexpect staged: false\n")
    assert report["moves"] == 3


def test_the_documented_test_passes(sh):
    (log,) = [block for block in blocks(ROOT / "docs/ci.md", "text") if "\ndraw:" in block]
    assert (replayed(sh, log)["ok"], log.count("\n") < 10) == (True, True)
