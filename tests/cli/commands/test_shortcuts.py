"""One line for one intention, wherever a move is typed."""

import json
import random
import re
from itertools import islice, pairwise
from pathlib import Path

import pytest

from tests.support import keyboard_of, modules_loaded, without_undos
from turnpipe.cli.boards.layout import arrange
from turnpipe.cli.boards.rendering import render_lines
from turnpipe.cli.boards.screen import parts_of
from turnpipe.cli.play.fullscreen.menu import rows_for
from turnpipe.cli.shell.completion import complete
from turnpipe.engines.errors import RefusalError
from turnpipe.saves import Match, dump_save

RALLY = "elephant-rally"


@pytest.fixture(autouse=True)
def _every_seat(monkeypatch, _plain_environment):
    monkeypatch.setenv("TURNPIPE_AS", "next")


def positions(name, seeds=range(4), most=250, **setup):
    """A match of two people at each decision of some random games, with the seat that must act."""
    for seed in seeds:
        match, chance = Match.new(name, 2, seed=str(seed), **setup), random.Random(seed)
        while match.game.to_act and len(match.log) < most:
            seat = match.game.to_act[0]
            yield match, seat
            match.record(seat, chance.choice(match.game.moves(seat)))


def tried(name, typed, **setup):
    """Each shortcut on offer in each position: the match before, its text, and the match after or the refusal."""
    for match, seat in positions(name, **setup):
        for text in list(match.game.shortcut().candidates(match.game, seat, typed(match.game, seat))):
            after = match.copy()
            try:
                after.move(text, seat)
            except RefusalError as error:
                assert dump_save(after) == dump_save(match)
                yield match, text, error
            else:
                yield match, text, after


def done(after):
    return after.view(after.log[-1].seat).shortcut


def find(name, typed, wanted, **setup):
    match, text, after = next(
        each for each in tried(name, lambda *_: typed, **setup) if isinstance(each[2], Match) and wanted(done(each[2]))
    )
    Path("g.json").write_bytes(dump_save(match))
    return match, text, done(after)


@pytest.fixture
def hand(sh):
    """Three cards of the racer who is to play in g.json."""
    match, seat = next(each for each in positions(RALLY) if "pass" in each[0].game.moves(each[1]))
    Path("g.json").write_bytes(dump_save(match))
    return match.game.state.hands[seat - 1][:3]


def stored():
    return [entry["move"] for entry in json.loads(Path("g.json").read_text())["log"]]


@pytest.mark.parametrize(
    ("name", "typed", "setup"),
    [
        ("oz", lambda *_: ["move"], {"seeds": [1], "most": 70}),
        ("oz", lambda *_: ["move"], {"seeds": [2], "most": 70, "rules_version": 1}),
        (RALLY, lambda game, seat: ["discard", *game.state.hands[seat - 1][:1]], {"seeds": [1], "most": 100}),
        ("king-charles", lambda *_: ["go"], {"seeds": [1]}),
        ("zhanguo", lambda *_: ["use"], {"seeds": [1, 2]}),
    ],
)
def test_a_shortcut_is_stored_as_a_chain_of_its_moves_would_be(name, typed, setup):
    longest = 0
    for before, text, after in tried(name, typed, **setup):
        assert text not in before.game.moves(before.game.to_act[0])
        if isinstance(after, Match):
            chained = before.copy()
            chained.move(", ".join(done(after).moves))  # refused if it had gone on past a secret, or a rival's say
            assert dump_save(chained) == dump_save(after)
            longest = max(longest, len(done(after).moves))
    assert longest > 1


def test_several_cards_are_discarded_and_taken_back(sh, hand):
    before = Path("g.json").read_bytes()
    view = sh(f"{RALLY} move -f g.json --json discard {' '.join(hand)}").json
    assert stored()[-3:] == view["shortcut"]["moves"] == [f"discard {card}" for card in hand]
    assert view["shortcut"]["left"] == []
    assert "shortcut" not in sh(f"{RALLY} show -f g.json --json").json
    assert "at most" in sh(f"{RALLY} undo -f g.json --moves 6", code=2).err
    assert "The last 3 moves are taken back" in sh(f"{RALLY} undo -f g.json --moves 3").out
    assert without_undos(Path("g.json").read_bytes()) == before


@pytest.mark.parametrize("finished", [True, False])
def test_a_shortcut_says_how_to_take_back_all_of_it(sh, finished):
    _, text, _ = find("zhanguo", ["use"], lambda result: len(result.moves) > 1 and bool(result.left) != finished)
    before = Path("g.json").read_bytes()
    said = " ".join(sh(f"zhanguo move -f g.json {text}").out.split())
    sh(f"zhanguo {re.search('`(undo .*?)`', said)[1]} --force -f g.json")
    assert without_undos(Path("g.json").read_bytes()) == before


def test_a_shortcut_is_a_link_of_a_chain(sh, hand):
    sh(f"{RALLY} move -f g.json discard {hand[0]} {hand[1]}, done")
    assert stored()[-3:] == [f"discard {hand[0]}", f"discard {hand[1]}", "done"]


@pytest.mark.parametrize("rest", ["nothing", "{0} {0} {0} {0} {0}", "{1}, fly", "{1}, done, pass"])
def test_a_bad_shortcut_plays_nothing(sh, hand, rest):
    before = Path("g.json").read_bytes()
    sh(f"{RALLY} move -f g.json discard {hand[0]} {rest.format(*hand)}", code=1)
    assert without_undos(Path("g.json").read_bytes()) == before


@pytest.mark.parametrize(
    ("name", "typed", "form"), [("oz", ["move"], "move CARD to N"), ("king-charles", ["go"], "go to AREA")]
)
def test_a_shortcut_that_lacks_its_last_word_is_told_its_form(sh, name, typed, form):
    match, text, _ = find(name, typed, bool)
    assert form in sh(f"{name} move -f g.json {text.rpartition(' ')[0]}", code=1).err
    assert len(stored()) == len(match.log)


@pytest.mark.parametrize(("name", "typed"), [("oz", ["move"]), ("king-charles", ["go"])])
def test_a_move_that_lacks_only_its_to_is_offered_the_shortcut(sh, name, typed):
    match, text, _ = find(name, typed, lambda result: len(result.moves) > 1)
    assert sh(f"{name} move -f g.json {text.replace(' to ', ' ')}", code=1).err.endswith(f"can be done: {text}\n")
    assert "shortcut" not in sh(f"{name} move -f g.json {text.partition(' to ')[0]} nowhere", code=1).err
    assert len(stored()) == len(match.log)


def test_a_guest_is_not_advised_to_undo(sh, hand, monkeypatch):
    monkeypatch.setenv("SSH_ORIGINAL_COMMAND", f"move discard {hand[0]} {hand[1]}")
    said = sh(f"{RALLY} serve -f g.json --as {sh(f'{RALLY} show -f g.json --json').json['to_act'][0]}").out
    assert ("That was 2 moves" in said, "undo" in said) == (True, False)


def test_a_program_and_a_guest_have_shortcuts(sh, hand, monkeypatch):
    line = f"discard {hand[0]} {hand[1]}"
    view = json.loads(sh(f"{RALLY} play -f g.json --json", f"{line}\n").out.splitlines()[-1])
    assert len(view["shortcut"]["moves"]) == 2
    sh(f"{RALLY} undo -f g.json --moves 2")
    monkeypatch.setenv("SSH_ORIGINAL_COMMAND", f"move {line} --json")
    assert sh(f"{RALLY} serve -f g.json --as {view['seat']}").json["shortcut"] == view["shortcut"]


def test_a_log_takes_no_shortcut_and_says_so(sh, hand):
    Path("a.log").write_text(f"{sh(f'{RALLY} export -f g.json --force').out}discard {hand[0]} {hand[1]}\n")
    assert "takes no shortcut" in sh("replay a.log", code=1).out


def test_a_march_stops_for_the_enemy_and_says_what_is_left(sh):
    match, text, result = find("king-charles", ["go"], lambda result: result.left and "to decide" in result.text)
    assert result.left[-1] == text.replace(" to", "", 1)
    piped = sh(f"king-charles move {text}", Path("g.json").read_text())
    assert f"Left: {', '.join(result.left)}." in piped.err
    assert len(json.loads(piped.out)["log"]) == len(match.log) + len(result.moves)
    assert text.split()[-1] in complete(["king-charles", "move", "-f", "g.json", "go", "to"], "")

    error = sh(f"king-charles move -f g.json {', '.join(result.moves + result.left)}", code=1).err
    assert "so the chain must end there" in error
    assert "nothing to decide" not in error
    assert "must end there" in sh(f"king-charles move -f g.json {text}, done", code=1).err
    assert "Did you mean derby?" in sh("king-charles move -f g.json go to derbi", code=1).err
    far = "truro" if match.game.pack.area[match.game.force.area].region == "north" else "berwick"
    assert "points away" in sh(f"king-charles move -f g.json go to {far}", code=1).err
    assert "is not finished" in sh(f"king-charles move -f g.json {text}").out


def test_a_character_stops_on_the_location_that_it_turns_up(sh):
    _, text, result = find("oz", ["move"], lambda result: "revealed" in result.text)
    view = sh(f"oz {text} -f g.json --json").json  # the verb serves as the move's first word
    assert (view["shortcut"]["moves"], view["shortcut"]["left"]) == (result.moves, result.left)
    assert any("is turned up" in event["text"] for event in view["events"])


def test_a_character_arrives_or_is_told_the_whole_cost():
    arrived = costed = 0
    for _, text, after in tried("oz", lambda *_: ["move"], seeds=[3], most=60):
        _, card, _, goal = text.split()
        if isinstance(after, RefusalError):
            costed += f"The way to {goal} costs" in after.message
        elif not done(after).left:
            arrived += any(each.id == card and each.at == int(goal) for each in after.game.state.characters)
    assert arrived > 10
    assert costed > 10


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("oz", lambda *_: ["move"]),
        (RALLY, lambda game, seat: ["discard", *game.state.hands[seat - 1][:1]]),
        ("king-charles", lambda *_: ["go"]),
        ("zhanguo", lambda *_: ["use"]),
    ],
)
def test_no_move_hides_a_shortcut_from_tab_or_from_plays_list(name, typed):
    workable = (each for each in tried(name, typed) if isinstance(each[2], Match))
    for match, text, after in islice(workable, 12):
        keyboard = keyboard_of(match, done(after).seat)
        for end in range(1, len(text) + 1):
            so_far = text[:end].split(" ")
            words = text.split()[: len(so_far)]
            assert words[-1] in keyboard.next_words(text[:end])
            assert any(row.line.split()[: len(words)] == words for row in rows_for(keyboard, text[:end]))


@pytest.mark.parametrize(
    ("name", "typed", "marks"),
    [
        ("oz", ["move"], lambda card, _, at: [f"►{card}", f"{at}►"]),
        (RALLY, ["discard", "g1"], lambda *cards: [f"►{card}" for card in cards]),
    ],
)
def test_the_board_marks_what_a_shortcut_names(name, typed, marks):
    match, text, _ = next(each for each in tried(name, lambda *_: typed) if isinstance(each[2], Match))
    seat = match.game.to_act[0]
    [row] = rows_for(keyboard_of(match, seat), text)
    board = render_lines(arrange(parts_of(match.view(seat), row.move), 80, None).board)
    assert [mark for mark in marks(*text.split()[1:]) if mark not in board] == []


def test_use_all_leaves_only_real_choices():
    stopped = finished = 0
    for _, _, after in tried("zhanguo", lambda *_: ["use"], seeds=range(4), most=400):
        if isinstance(after, Match):
            moves = after.game.moves(done(after).seat)
            assert not any(move.startswith("use ") for move in moves)
            stopped += bool(done(after).left)
            finished += not done(after).left
    assert stopped
    assert finished


@pytest.mark.parametrize(("name", "form"), [("oz", "move CARD to N"), ("zhanguo", "use all")])
def test_help_tells_of_the_shortcut(sh, name, form):
    for line in ("--help", "move --help", "describe shortcuts"):
        assert form in " ".join(sh(f"{name} {line}").out.split())


def test_an_ordinary_move_loads_no_shortcut(sh, hand):
    _, loaded = modules_loaded(f"{RALLY} move -f g.json discard {hand[0]}")
    assert stored()[-1] == f"discard {hand[0]}"
    assert not [name for name in loaded if "shortcut" in name]


def test_a_route_with_a_save_without_one_and_for_a_guest(sh, monkeypatch):
    way = sh("king-charles route York london --json").json
    exits = Match.new("king-charles").game.pack.exits
    areas = way["route"]
    assert (list(way), areas[0], areas[-1]) == (["route", "points"], "york", "london")
    assert way["points"] == sum(exits[here][there] for here, there in pairwise(areas))
    sh("king-charles new -f g.json")
    assert "At york: royalist" in sh("route york london -f g.json").out
    assert "Did you mean london?" in sh("king-charles route york londn", code=2).err
    assert list(complete(["king-charles", "route", "york"], "lond")) == ["london"]
    sh("oz route york london", code=2)
    monkeypatch.setenv("SSH_ORIGINAL_COMMAND", "route york london --json")
    assert sh("king-charles serve -f g.json --as 2").json == way


def test_a_save_names_its_game(sh, monkeypatch):
    for alias in ("the-number", "SuzieQ"):
        assert sh(f"{alias} new -f g.json --force --json").json["game"] == "suzie-q"
    for flag in ("-f g.json", "-fg.json", "--file=g.json"):
        assert sh(f"show {flag}").out == sh("suzie-q show -f g.json").out
    assert sh("move 123 -f g.json --json").json["moves_made"] == 1
    assert "123" in complete(["move", "-f", "g.json"], "12")
    assert "no such save" in sh("show -f lost.json", code=3).err
    assert "-f FILE" in sh("show", code=2).err
    monkeypatch.setenv("TURNPIPE_FILE", "g.json")
    assert sh("show --json", Path("g.json").read_text()).json["moves_made"] == 1
