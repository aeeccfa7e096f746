"""Rivals at one keyboard, at another terminal and over ssh."""

from pathlib import Path

import pytest

from turnpipe.saves import Match
from turnpipe.saves.forced_moves import forced_move

from .player import DOWN, F1, PAGE_UP, RIGHT, UP, Player, moves, pasted


def test_no_key_shows_a_secret_number(play):
    player = play("suzie-q play --players ann,bob,cy")
    player.press("871", "ann> ***")
    player.press("\x15653\r", "bob>")  # the first is cut, and so could be pasted
    player.press(f"\x19\x1f\x10{UP}{DOWN}\t{PAGE_UP}9", "bob> * ", "ann writes a number")
    player.press("9\r", "not legal")
    player.press("652\r", "cy>")
    assert not [number for number in ("871", "653", "652", "000") if number in player.text]
    assert moves() == ["653", "652"]


def test_a_sealed_number_is_recalled_only_to_somebody_alone(play):
    player = play("suzie-q play --players ann,bob --sealed")
    player.press("882\r650\r", "reveal your sealed number")
    player.leave()
    assert ("882" in player.text, "650" in player.text) == (False, False)
    play("suzie-q play --as bob").sees("You sealed 650")


def test_nothing_shows_or_plays_a_hand_until_its_owner_is_there(play, sh):
    sh("oz new -f g.json --players ann,bob --seed 1 --pack default@1")
    hands = [
        {card.id for card in Match.new("oz", 2, seed="1", pack="default@1").view(seat).board.hand} for seat in (1, 2)
    ]
    ann, bob = hands[0] - hands[1], hands[1] - hands[0]
    player = play("oz play")
    player.sees("Pass the keyboard to ann")
    for keys in (DOWN, "play \t", "hint play \t", "hint --as ann play \t", "moves\r", "end\r", "ann: show\r", "auto\r"):
        player.press(f"{keys}\x15#", "ann> #")
        player.press("\x15", but=["#"])
    for _ in range(8):
        player.press(f"{RIGHT}#", "ann> #")
        player.press("\x15", but=["#"])
    player.press("log\r", "ann is dealt")
    assert ([card for card in ann | bob if card in player.text.lower()], moves()) == ([], [])
    player.press("\r", "play slate", but=["Pass the keyboard"])
    player.press("describe slate\r", "Magic Slate")
    player.press("end\r\r\rend\rplay sl", "Pass the keyboard to bob", but=["slate", "Slate", "play sl"])
    player.press("help\r", "Ctrl-P", "Pass the keyboard to bob")
    assert ([card for card in bob if card in player.text.lower()], moves()) == ([], ["end"])
    player.press("\r", *bob, but=["Pass the keyboard"])
    player.press(f"\x10{PAGE_UP}#", "bob> #", but=["slate", "Slate"])


def test_a_move_from_another_terminal_appears_and_unchooses_the_list(play, sh):
    player = play("toy play --players ann,bob --as ann --seed 1")
    player.press(f"r{DOWN}", "► roll")
    sh("toy move rest --as ann -f g.json")
    player.sees("ann> r", but=["► roll"])
    player.press("est\r", "bob to move", but=["you roll"])
    sh("toy move draw --as bob -f g.json")
    assert "• bob draws\n" in player.sees("bob draws")
    save = Path("g.json").read_bytes()
    Path("g.json").write_text("{")
    player.sees("g.json")
    Path("g.json").write_bytes(save)
    sh("toy move rest --as bob -f g.json")
    player.sees("Your move", "roll", but=["g.json"])


def test_a_guest_has_one_seat_and_nothing_of_the_hosts(play, sh):
    sh("toy new --players bob,ann --goal 5 --seed 1 -f g.json")
    player = play("toy serve --as bob", SSH_ORIGINAL_COMMAND="", PAGER="touch paged", EDITOR="touch edited")
    player.press("ann: rest\r", "can be nobody else")
    player.press(f"\x1a\x18\x05{F1}", "Ctrl-P")
    player.press("rules all\r", "How to play")
    player.press("undo\r", "A guest has no command")
    player.press(pasted("rest\nrest\n"), "ann to move", but=["you roll"])
    player.press("hint --as ann \t", "bob> hint --as ann", but=["you roll"])
    sh("toy auto --to-end -f g.json")
    finished = Path("g.json").read_bytes()
    player.press("\x15", "Game over", but=["Another game"])
    player.press("again\r", "The game is over")
    Path("g.json").write_text("{")
    player.sees("host's side")
    Path("g.json").write_bytes(finished)
    player.leave()
    assert ("g.json" in player.text, {path.name for path in Path().iterdir()}) == (False, {"g.json"})


def questions_with_one_answer(game, players, **settings):
    match, found = Match.new(game, players, seed="1", **settings), {}
    while match.game.to_act and len(match.log) < 250:
        seat = match.game.to_act[0]
        if len(legal := match.game.moves(seat)) == 1:
            found.setdefault(legal[0].split()[0], forced_move(match, seat) == legal[0])
        match.auto()
    return found


@pytest.mark.parametrize(("players", "unasked"), [("ann,bob", False), ("ann,@greedy", True)])
def test_having_no_card_to_play_is_not_given_away_to_a_person(players, unasked):
    found = questions_with_one_answer("king-charles", players, pack="default@1")
    assert (found["nocard"], found["notable"]) == (unasked, True)


def test_a_staged_game_is_always_asked():
    assert questions_with_one_answer("oz", "ann") == {"end": True}
    assert questions_with_one_answer("oz", "ann", staged=True) == {"end": False}


def test_ctrl_z_gives_the_shell_back_until_fg(sh):
    player = Player("bash --norc")
    try:
        player.press("turnpipe toy play -f g.json --players ann,bob --as ann\r", "Your move")
        player.send("\x1a")
        player.expect("Stopped")
        player.send("fg\r")
        player.expect("Your move")
        player.press("roll\r", "You roll")
    finally:
        player.process.kill()
        player.process.wait()
