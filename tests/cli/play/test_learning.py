"""What every game owes a newcomer: lessons, a goal, sentences that address them, previews and reasons."""

import json
import os
import random
import re
from itertools import islice

import pytest
from rich.cells import cell_len

from tests.support import drawn
from turnpipe.cli.analysis.preview import Previews
from turnpipe.cli.analysis.reasons import AT_ONCE, FOLLOWED_UP, Reasons
from turnpipe.cli.app.verbs.learn import learn
from turnpipe.cli.boards.you import spoken, voice_for
from turnpipe.cli.commands.play import verbs_for
from turnpipe.cli.play.fullscreen.browser import Browser
from turnpipe.cli.play.fullscreen.loop import Loop
from turnpipe.cli.play.fullscreen.panes import Panes
from turnpipe.cli.play.interpreter import Interpreter
from turnpipe.cli.shell.streams import Streams
from turnpipe.engines.bots import make_bot
from turnpipe.engines.registry import GAMES, find_game
from turnpipe.saves import Match
from turnpipe.saves.formats.lesson_file import lesson_paths

each_game = pytest.mark.parametrize("name", GAMES)
each_taught_game = pytest.mark.parametrize("name", [name for name in GAMES if lesson_paths(find_game(name))])


def talk(sh, command, *lines):
    return [json.loads(line) for line in sh(f"{command} --json", "\n".join(lines)).out.splitlines()]


def positions(name, every=1):
    """A random game of two people, at each so-manyth decision."""
    match, luck = Match.new(name, "zed,bob", seed="learning"), random.Random(1)
    while match.to_act:
        if match.moves_made % every == 0:
            yield match, match.to_act[0]
        match.record(match.to_act[0], luck.choice(match.moves()))


@each_taught_game
def test_lessons_replay_and_their_solutions_finish_them_on_a_small_screen(name, sh):
    game_type, listed = find_game(name), sh(f"{name} learn --list --json").json
    report = sh(["replay", game_type.resource("lessons"), "--json"]).json
    assert [each["number"] for each in listed] == list(range(1, report["passed"] + 1))
    assert not any("assumed" in file for file in report["files"])
    context = learn(game_type)
    loop = Loop(Interpreter(context, Streams(), verbs_for(game_type, context.permit, in_lesson=True)))
    while True:
        scene = loop.scene()
        lesson, screen = scene.view.lesson, " ".join(line.plain for line in Panes(Browser(scene), 80, 23).draw().lines)
        assert "too small" not in screen, lesson
        assert len(f"Lesson 1, {lesson.title}. {lesson.text}") <= 4 * 76, lesson
        assert "".join(lesson.text.split()) in screen.replace(" ", "")
        if lesson.done and lesson.number == len(listed):
            break
        loop.hot_seat.answer(lesson.solution or "")
        assert loop.hot_seat.keyboard.lesson != lesson
    header = context.course.lesson.header
    assert header.rules == game_type.rules_version
    assert not header.pack or header.pack.version == game_type.pack_version
    sh([name, "new", "-f", "g.json", *(f"--{key}={value}" for key, value in context.course.lesson.next_game.items())])
    assert os.listdir() == ["g.json"]


def test_a_lesson_accepts_any_move_that_meets_its_aim_and_takes_back_another(sh):
    start, missed, illegal, other, undo = talk(sh, "suzie-q learn 1", "show", "950", "95", "941", "undo")
    assert (start["lesson"]["solution"], start["lesson"]["done"]) == ("882", False)
    assert missed["moves_made"] == start["moves_made"]
    assert missed["lesson"]["text"].startswith("950 is taken back")
    assert (illegal["error"]["code"], undo["error"]["code"]) == ("illegal-move", "not-allowed")
    assert other["scores"] == [11, 6]
    *_, done, over, second = talk(sh, "suzie-q learn", "941", other["lesson"]["solution"], "000", "next")
    assert (done["lesson"]["done"], over["error"]["code"], second["lesson"]["number"]) == (True, "game-over", 2)
    assert "--list" in sh("suzie-q learn 9", code=2).err


def test_a_question_that_the_learners_own_line_cannot_answer_is_set_up_afresh(sh):
    (view,) = talk(sh, "suzie-q learn 1", "777")  # which crosses out the 7 that the next question needs
    assert (view["scores"], "the table is set" in view["lesson"]["text"]) == ([10, 6], True)


@each_game
def test_the_goal_fits_a_line_and_the_reader_is_addressed_in_good_english(name):
    for match, seat in positions(name, 7):
        assert 0 < cell_len(match.game.goal(seat)) <= 78
        assert match.game.goal(None)
    voice, view = voice_for(match.game, 1), match.view(1)
    for text in map(voice, [view.result, *(event.text for _, event in match.story(1))]):
        assert not re.search(r"\bzed\b|\b[Yy]ou's|^You \w*[^s ]s\b", text), text


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("me is dealt 4 and draws 1", "You are dealt 4 and draw 1"),
        ("me's 882 shares 8 with bob's", "Your 882 shares 8 with bob's"),
        ("bob pushes me to b3, and takes a card from me", "bob pushes you to b3, and takes a card from you"),
        ("Round 2: me unifies 20, pays 1, thanks to s3", "Round 2: you unify 20, pay 1, thanks to s3"),
        ("me passes. me flies 3", "You pass. You fly 3"),
        ("me goes first, and so places last", "You go first, and so place last"),
        ("me and bob share the win", "You and bob share the win"),
        ("some meat for me-too, `move --as me`", "some meat for me-too, `move --as me`"),
    ],
)
def test_second_person(text, said):
    assert voice_for(Match.new("suzie-q", "me,bob").game, 1)(text) == said


def test_a_name_that_is_also_a_word_of_the_game_is_left_alone():
    assert voice_for(Match.new("king-charles", "rupert,bob").game, 1)("rupert retreats") == "rupert retreats"


@each_game
def test_a_preview_that_claims_to_be_certain_comes_true(name):
    certain = 0
    for match, seat in positions(name, 5):
        previews = Previews(match.game, seat)
        for move in match.moves()[:: max(1, len(match.moves()) // 3)]:
            told, after = previews.of(move), match.game.copy()
            after.apply(seat, move)
            assert told.score_change in (None, after.scores()[seat - 1] - match.scores[seat - 1]), move
            assert not (told.ends_game and after.to_act), move
            certain += told.score_change is not None
    assert bool(certain) == (name != "suzie-q")


def test_explained_moves_say_what_is_certain(sh):
    sh("toy new -f g.json --players 1 --seed 1")
    found = {each["move"]: each for each in sh("toy moves -f g.json --explain --json").json}
    card = next(move for move in found if move.startswith("play "))
    assert (found["roll"]["score_change"], found["draw"]["score_change"], found[card]["ends_game"]) == (None, 0, False)
    assert found[card]["score_change"] == sh(f"toy move -f g.json {card} --json").json["scores"][0] > 0


def test_the_text_of_a_move_says_that_it_ends_or_loses_the_game(sh):
    sh("toy new -f g.json --players 1 --seed 1 --goal 4")
    assert "the game" not in sh("toy moves -f g.json --explain").out
    sh("toy move -f g.json rest")
    assert "rest\tloses the game; " in sh("toy moves -f g.json --explain").out
    last = sh("shahrazad auto --to-end", sh("shahrazad new --seed 1 --players 1").out).out
    lines = sh(f"shahrazad moves --explain --to {len(json.loads(last)['log']) - 1}", last).out.splitlines()
    assert lines
    assert all("\tends the game; " in line for line in lines if line.startswith("place"))


def test_a_hint_says_why_or_that_it_cannot_tell(sh):
    sh("toy new -f g.json --players 1 --seed 1 --goal 1")
    hints = sh("toy hint -f g.json --bot greedy --all --json").json
    assert any("too close to tell" in each["why"].lower() for each in hints)
    assert any(re.search(r"leaves you .*more points? than (rest|draw) does", each["why"]) for each in hints)


@pytest.mark.parametrize("name", ["shahrazad", "zhanguo", "king-charles"])
def test_a_reason_counts_something_or_quotes_the_moves(name):
    match, openings = Match.new(name, "me,@random", seed="2"), set()
    for _ in range(12):
        valued = make_bot("greedy").rank(match.perspective(1))
        why = Reasons(match.game, 1).of_ranking(valued, 0, FOLLOWED_UP)
        openings.add(re.match("At once|With your follow-up|The difference|What it does|It is the only", why)[0])
        for quoted in re.findall('"(.*?)"', why):
            texts = [match.game.decision.explain(match.game, 1, move) for move in match.moves()]
            assert any(all(clause in text for clause in quoted.split("; ")) for text in texts)
        match.auto(1)
    assert {"At once", "The difference"} <= openings


def test_one_idea_in_two_places_is_compared_with_another_kind_of_move():
    match = Match.new("zhanguo", "me", seed="9", pack="default@1", rules_version=1)
    match.move("start s2")
    assert Reasons(match.game, 1).over("recruit architect wei", "recruit architect chu", AT_ONCE) == (
        "At once, it leaves you 1 more official than skip does. recruit architect chu is the same idea."
    )


@each_game
def test_a_board_makes_no_sentence_of_the_readers_name(name):
    for match, _ in islice(positions(name, 9), 4):
        view = spoken(match.view(1), voice_for(match.game, 1))
        for width in (80, 160):
            assert not re.search(r"\bzed [a-z]+s\b", drawn(view, width))


def test_redo_makes_again_what_undo_took_back_until_the_game_moves_on(sh):
    lines = ["redo", "roll", "roll", "undo", "undo", "redo", "redo", "undo", "rest", "redo"]
    answers = talk(sh, "toy play -f g.json --players 1 --seed 1", *lines)
    assert [answers[place]["error"]["code"] for place in (0, -1)] == ["nothing-to-redo"] * 2
    assert [answers[place]["board"] for place in (5, 6)] == [answers[place]["board"] for place in (1, 2)]
    sh("replay g.json")


@each_game
def test_describe_knows_how_to_win(name, sh):
    assert sh(f"{name} describe win --no-save").out
