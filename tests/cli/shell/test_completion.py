"""What Tab offers, and the scripts in the three real shells."""

import shutil
from pathlib import Path

import pytest

from tests.cli.terminal import Terminal
from tests.support import ROOT, keyboard_of
from turnpipe.saves.disk.stores import FileStore


@pytest.fixture
def tab(sh):
    def offers(line):
        result = sh(["__complete", "words", *line.split(" ")])
        assert result.err == ""
        return dict([*row.split("\t"), ""][:2] for row in result.out.splitlines())

    return offers


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("suz", "suzie-q"),
        ("re", "replay"),
        ("suzie-q mo", "move moves"),
        ("suzie-q new --mo", "--mode"),
        ("suzie-q new --force --mode ", "different same"),
        ("suzie-q new --mode=s", "--mode=same"),
        ("suzie-q new --players ann,@gr", "ann,@greedy"),
        ("suzie-q auto --bot s", "search"),
        ("suzie-q rules q3.", "Q3.1 Q3.2 Q3.3 Q3.4"),
        ("suzie-q show -f ", ":files"),
        ("toy describe ", "ant bee cat"),
        ("completion ", "bash zsh fish"),
    ],
)
def test_commands_flags_and_values(tab, line, words):
    assert list(tab(line)) == words.split()


def test_legal_moves_word_by_word(tab, sh, monkeypatch):
    monkeypatch.setenv("TURNPIPE_AS", "next")
    sh("toy new -f toy.json --players ann,bob --seed 2")
    plays = [move.split()[1] for move in sh("toy moves -f toy.json --json").json if " " in move]
    assert list(tab("toy move ")) == ["roll", "rest", "draw", "play"]
    assert tab("toy move play ") == {card: f"you play {card}" for card in plays}
    assert list(tab("toy move rest, play ")) == plays
    assert list(tab("toy move --as ")) == ["ann", "bob", "north", "south"]
    assert tab("toy move --as bob ") == tab("toy move draw, play ") == {}
    Path("toy.json").rename("other.json")
    assert list(tab("toy move -f other.json d")) == list(tab("toy move --file=other.json d")) == ["draw"]
    monkeypatch.setenv("TURNPIPE_FILE", "other.json")
    assert list(tab("toy move d")) == ["draw"]
    monkeypatch.setenv("TURNPIPE_AS", "bob")
    assert tab("toy move d") == {}


def test_cards_and_faces_that_can_be_staged(tab, sh):
    assert list(tab("oz new --draw lio")) == list(tab("oz play --draw LIO")) == ["lion"]
    assert list(tab("toy new --draw=ant,b")) == ["--draw=ant,bee"]
    assert list(tab("elephant-rally new --players 3 --roll ")) == ["1", "2", "3"]
    assert tab("suzie-q new --draw ") == tab("shahrazad new --roll ") == tab("toy move --draw ") == {}
    sh("toy new -f toy.json")
    assert tab("toy move --draw ") == {}  # it would be refused
    sh("toy new -f toy.json --force --staged")
    assert list(tab("toy move --roll ")) == list("123456")
    keyboard = keyboard_of(FileStore("toy.json").read(), 1)
    assert list(keyboard.next_words("draw --draw b")) == list(keyboard.next_words("move draw --draw b")) == ["bee"]


@pytest.mark.parametrize("game", ["shahrazad", "oz", "elephant-rally", "zhanguo", "king-charles"])
def test_the_cards_offered_tell_nothing_of_the_deal(tab, sh, game):
    before_any_deal = list(tab(f"{game} new --players 2 --draw "))
    sh(f"{game} new -f g.json --players 2 --seed 1 --staged --private")
    assert list(tab(f"{game} move -f g.json --draw ")) == before_any_deal != []


def test_silence_on_a_private_missing_or_damaged_save(tab, sh):
    assert tab("toy move ") == {}
    sh("toy new -f toy.json --private")
    assert tab("toy move ") == {}
    assert tab("toy move --as 1 ")
    Path("toy.json").write_text("{")
    assert tab("toy move --as 1 ") == {}


def test_the_printed_script_is_the_one_in_completions(sh):
    assert sh("completion zsh").out == (ROOT / "completions/_turnpipe").read_text()
    sh("completion csh", code=2)


SHELLS = {
    "bash": ("bash --norc -i", "PS1='ready''>'; eval \"$(turnpipe completion bash)\""),
    "bash without compopt": (  # as on macOS
        "bash --norc -i",
        "PS1='ready''>'; enable -n compopt; eval \"$(turnpipe completion bash)\"",
    ),
    "zsh": ("zsh -f -i", "PS1='ready''>'; autoload compinit; compinit -u -D; eval \"$(turnpipe completion zsh)\""),
    "fish": ("fish --no-config -i", "function fish_prompt; echo -n ready'>'; end; turnpipe completion fish | source"),
}
AWKWARD = "a<&$(touch pwned) 'b"


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_in_a_real_shell(shell, sh, tmp_path):
    if not shutil.which(shell.split()[0]):
        pytest.skip(f"{shell} is not installed")
    sh(["suzie-q", "new", "-f", "my game.json", "--players", f"{AWKWARD},bob"])
    for move in ["987", "111", "654", "222", "321", "999"]:
        sh(f"suzie-q move {move} -f 'my game.json'")
    command, setup = SHELLS[shell]
    terminal = Terminal(f"exec {command}", columns=200, HOME=str(tmp_path))
    terminal.send(f"{setup}\r")
    terminal.expect("ready>")
    terminal.send("turnpipe suz\tmove --fi\tmy\t--as a\t0\t\r")  # with one digit left, 000 is the only move
    terminal.expect("You write 000")
    terminal.expect("ready>")
    terminal.send("turnpipe suzie-q new -f h.json --mode=sa\t --players ann,@gr\t\r")
    terminal.expect("mode same")
    terminal.expect("@greedy")
    terminal.expect("ready>")
    terminal.send("turnpipe toy new -f t.json --draw ant,b\t\r")
    terminal.expect("Staged game")
    terminal.expect("ready>")
    terminal.send("turnpipe toy new -f u.json --draw 'ant b\t\r")
    terminal.expect("Staged game")
    terminal.expect("ready>")
    terminal.send("exit\r")
    terminal.finish()
    assert not Path("pwned").exists()
