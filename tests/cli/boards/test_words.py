"""`describe` knows every word that a board uses, and what it and the previews say is true."""

import random
import re

import pytest

from tests.cli.terminal import at_terminal
from tests.support import drawn, play, start
from turnpipe.cli.app.verbs.describe import describe
from turnpipe.engines import UsageError
from turnpipe.engines.referee import spell
from turnpipe.engines.registry import GAMES, find_game
from turnpipe.saves import Match

# Words that mean on a board what they mean anywhere.
_PLAIN = """
after ahead all among and any are arrives behind being cannot choose come comes cost costs counting crosses deal
diagonally down draw drew each earns end ended enemy every everything face first follows for from full gets goes great
has have higher into its just left less level long look loses lower may more most move must next none normal not now
number numbers one only open over paid per pick placed played plus random remove right rise rolled rules scored share
starting steal take than the their then there this too unless when where will with would yet you your yours
"""
_PHRASES = {
    "suzie-q": "Digits left, Points, Total",
    "shahrazad": "open cell, tile, group, would flip, If scored now, To come, Out of the game",
    "oz": "face down, free step",
    "elephant-rally": "stop, Draw pile, to go",
    "zhanguo": "supply, turn order, starting tile, If ended, Great Wall",
    "king-charles": "politics, blockade, need, militia, veteran, holds, in reach, operation point, power base",
}


def board_words(name):
    match, chance, words = Match.new(name, seed="3"), random.Random(3), set()
    while match.game.to_act and len(match.log) < 300:
        seat = match.game.to_act[0]
        if len(match.log) % 12 == 0:
            view = match.view(seat)
            view.events, view.news, view.goal, view.warnings = [], [], "", []  # these are sentences
            words |= set(re.findall(r"[a-z][a-z-]+[a-z]\b", drawn(view).lower().partition(" to move.")[0]))
        match.record(seat, chance.choice(match.game.moves(seat)))
    return match.game, words


@pytest.mark.parametrize("name", GAMES)
def test_every_word_of_a_board_is_described_or_plain(name):
    game, words = board_words(name)
    glossary = game.glossary(game.pack)
    titles = " ".join([game.title, *glossary.ids(), *re.findall(r"name='(.*?)'", repr(game.pack))]).lower()
    words -= {*_PLAIN.split(), *re.findall("[a-z]+", titles), *re.findall("[a-z-]+", titles)}
    unknown = [word for word in words if not (glossary.describe_in_play(game, word, 1) or glossary.define(word))]
    assert not unknown, " ".join(sorted(unknown))


def unknown_to_describe(name, words):
    unknown = []
    for word in words:
        try:
            describe(find_game(name), None, spell(word))
        except UsageError:
            unknown.append(word)
    return unknown


@pytest.mark.parametrize("name", GAMES)
def test_the_first_word_of_every_kind_of_move_and_the_phrases_of_a_board_are_described(name):
    forms = [form for step in find_game(name).step_types for form in getattr(step, "all_forms", ())]
    assert forms
    assert not unknown_to_describe(name, [*{form.split()[0] for form in forms}, *_PHRASES[name].split(", ")])


@pytest.mark.parametrize("name", ["oz", "elephant-rally", "zhanguo", "king-charles"])
def test_every_card_is_described_by_its_printed_name(name):
    game = start(name)
    titles = {game.glossary(game.pack).card(card)[0] for card in game.cards()}
    assert titles
    assert not unknown_to_describe(name, titles)


@pytest.mark.parametrize("name", ["elephant-rally", "king-charles"])
def test_an_event_calls_a_card_by_its_name_with_the_id_beside_it(name):
    matches = [Match.new(name, "@greedy,@random", seed=seed) for seed in "123"]
    glossary, cards = matches[0].game.glossary(matches[0].game.pack), matches[0].game.cards()
    events = [event for match in matches for _, event in match.story(1)]
    named = [(event, card) for event in events for card in event.ids if card in cards]
    assert len({event.type for event, _ in named}) > 3
    for event, card in named:
        assert f"{glossary.card(card)[0]} ({card})" in event.text


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("oz describe arriving", "Entering play is not arriving"),
        ("oz describe guarded", "takes no wounds"),
        ("oz describe wounds", "until healed"),
        ("oz describe non-flying", "monkey-king"),
        ("zhanguo describe wall 1", "Wall section 1 costs"),
        ("king-charles describe oxford", "each brigade inside adds 1"),
        ("king-charles describe The Queen Lands", "north-veteran"),
        ("king-charles describe Operations 3", "mark 3 towns"),
        ("suzie-q describe 001", "1 shares a digit"),
        ("king-charles rules", "each side loses a brigade"),
    ],
)
def test_a_word_is_explained(sh, line, said):
    assert said in " ".join(sh(line).out.split())


def test_a_preview_does_not_promise_a_bonus_that_would_be_lost():
    game = start("zhanguo", seed="9")
    play(game, "start s2", "recruit architect wei", *["worker wei"] * 3)
    game.state.players[0].ship = 1
    assert "alchemy is lost" in game.decision.explain(game, 1, "court 20 elixir")
    game.state.players[0].officials[2][0] = 1
    assert "(alchemy)" in game.decision.explain(game, 1, "court 20 elixir")


def test_a_card_is_explained_once_at_a_terminal_and_on_every_line_of_a_pipe(sh):
    sh("zhanguo new -f g.json --seed 9")
    sh("zhanguo move -f g.json start s2, recruit architect wei, worker wei, worker wei, worker wei")
    assert sh("zhanguo moves -f g.json --explain").out.count("from now on") == 30
    assert " ".join(at_terminal("turnpipe zhanguo moves -f g.json --explain").text.split()).count("from now on") == 6
