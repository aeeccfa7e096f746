"""Unhappy King Charles! through the commands."""

import pytest
from rich.cells import cell_len

from tests.support import ROOT, drawn
from turnpipe.cli.boards.screen import named_parts
from turnpipe.saves import Match, load_save

MIDWAR = ROOT / "saves/examples/king-charles/mid-war.json"


def test_the_board_shows_every_area_the_score_and_only_your_hand(sh):
    sh("king-charles new -f g.json --players ann,bob --seed 1")
    view = sh("king-charles show -f g.json --as royalist --json").json
    mine, theirs = (sh(f"king-charles show -f g.json --as {side}").out for side in ("royalist", "parliament"))
    assert all(f" {area['id']}" in mine for area in view["board"]["areas"])
    assert "R1 portsmouth■!" in mine
    assert "North R8 P6 need 10" in mine
    assert "2 midlands-veteran" in mine
    assert "midlands-veteran" not in theirs
    for card in view["board"]["hand"]:
        assert card["id"] in mine
        assert card["kind"] == "core" or card["id"] not in theirs


@pytest.mark.parametrize("width", [40, 60, 80])
def test_the_board_fits_a_narrow_terminal(width):
    view = load_save(MIDWAR.read_bytes()).view(1)
    text = drawn(view, width)
    assert all(cell_len(line) <= width for line in text.splitlines() if "turnpipe" not in line)
    assert all(f" {area.id}" in text for area in view.board.areas)


def test_describe_gives_neighbours_and_who_is_there(sh):
    sh("king-charles new -f g.json --players ann,bob --seed 1")

    def described(name):
        return sh(f"king-charles describe -f g.json --as parliament {name} --json").json["text"]

    assert "Roads (1 point): doncaster, hull, scarborough, skipton, thirsk, wakefield." in described("york")
    assert "Here: royalist: charles, 5 brigades." in described("york")
    assert "At wakefield: parliament: lord-fairfax, 1 east-militia, 3 north-militia." in described("york")
    assert "waiting to enter the region east on turn 5" in described("cromwell")
    assert "+2 in battle (only when defending, in south)" in described("city-regiments")
    assert "Royalist 8, Parliament 6" in described("north")


def test_a_private_game_is_passed_back_and_forth(sh):
    sh("king-charles new -f g.json --players ann,bob --seed 1 --private")
    sh("king-charles move -f g.json first royalist", code=2)
    refused = sh("king-charles move -f g.json --as parliament --json first royalist", code=1)
    assert refused.error["code"] == "not-your-turn"
    sh("king-charles move -f g.json --as royalist first royalist, play core1 recruit, raise york north-militia")
    log = sh("king-charles log -f g.json --as parliament").out
    assert "ann raises a brigade at York" in log
    assert "north-militia" not in log


def test_a_refusal_is_the_same_whoever_holds_the_card():
    match = Match.new("king-charles", "ann,bob", seed="1")
    match.move("first royalist")
    messages = set()
    for card in (match.game.side(2).hand[-1], match.game.state.pile[0]):
        with pytest.raises(Exception, match="You hold no card") as caught:
            match.move(f"play {card} event")
        messages.add(str(caught.value).splitlines()[0].replace(card, ""))
    assert len(messages) == 1


def test_the_rules_page_says_what_is_ours_and_warns_of_the_trap(sh):
    text = " ".join(sh("king-charles rules").out.split())
    assert "the map, the cards and nearly every figure are ours" in text
    assert "Never leave the King alone in a fortress" in text


def test_a_large_window_has_the_whole_country_and_a_small_one_an_overview():
    match = Match.new("king-charles", "ann,bob", seed="2")
    match.auto(bot="greedy", moves=60)
    view = match.view(1)
    roads = "\n".join(line[:98] for line in drawn(view, 200, 59).splitlines())
    assert [area.id for area in view.board.areas if area.id not in roads] == []
    assert ("Near " in roads, "Near " in drawn(view, 80, 23)) == (False, True)
    overview = [line.plain for line in named_parts(view, ["overview"], 80, 24)]
    armies = [stack.area for side in view.board.sides for stack in side.stacks]
    assert len(overview) <= 14
    assert [area for area in armies if area not in " ".join(overview)] == []
    assert " ".join(overview[:-1]).count("!") == len(view.board.sieges) > 0
