"""`describe` knows every word that a board uses, and what it and the previews say is true."""

import random
import re

import pytest

from tests.cli.terminal import at_terminal
from tests.support import drawn, play, start
from turnpipe.engines.registry import GAMES
from turnpipe.saves import Match

# Words that mean on a board what they mean anywhere.
_PLAIN = """
after ahead all among and any are arrives behind being cannot card cards choose column come comes coming cost costs
counting crosses deal deck diagonally discard down draw drew each earns end ended enemy every everything face first
follows for force from full gets goes great hand has have heads higher highest holds into its just keep left less level
long look loses lower map may more most move must need next none normal not now number numbers one only open order over
paid per pick placed play played plus point points random remove right rise rival rolled round row rules scored scores
setup share starting steal steering stop supply table take than the their then there this tile tiles too turn unless
value when where will with would yet you your yours
"""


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


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("oz describe arriving", "Entering play is not arriving"),
        ("oz describe guarded", "takes no wounds"),
        ("oz describe wounds", "until healed"),
        ("oz describe non-flying", "monkey-king"),
        ("zhanguo describe wall 1", "Wall section 1 costs"),
        ("king-charles describe oxford", "each brigade inside adds 1"),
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
