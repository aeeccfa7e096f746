"""Section 13 of the rules, and further cases in the same form: before, after, and every decision."""

import re

import pytest

from tests.support import ended, play

from .drawings import picture, table

EXAMPLES = """
X1   ........  ........  play g4, done
     1.2.3...  ....123.

X2   ........  ........  play g4, dodge right, done
     12.C....  ..2C....
     ........  ...1....

X3   1C......  .C......  play g3, done
     2.......  ..1.....
     3.......  2.......
     ........  3.......

X4   1C......  .C......  play g1, done
     .C......  1C......
     ........  ........

X5   .2......  .2......  play p5
     1.C.....  .1C.....
     ..C.....  ..C.....

X6   .#......  .#......  play g2, done
     1C......  .C......
     .2......  .12.....

X7   .....3..  .....3..  play g3
     .....12.  .......1

X8   1C......  .C1.....  play diagonal, play g1, step left
     .2......  ........
     ........  ..2.....

X9   ........  ...1....  play charge, play g2, dodge left
     1C2..#..  ...C2#..
     ........  ........

X10  1#C.23..  .#C123..  play carpet, play g3
     ........  ........

X11  1.m.k...  ..m.1...  play g2, done
     ........  ........

X12  1k#C....  .k#C...1  play g1, play mango
     ........  ........

X13  ...2.4..  .24.....  play mouse, hole b6, done
     .1...o.M  .1...M.o
     ..C.3...  ..C3....

X14  ..3tt2t.  ..32ttt.  play tiger, target 2, done
     1.......  1.......

X15  1C......  ...1....  play cow, cow a2, to b2, done, play g3
     2.......  2C......

X16  12m.....  .12.....  play g1, done
     ........  ........
"""

FURTHER = """
E5.4 ........  ........  play g4, dodge right, done
     1C......  .C......
     .C......  .C......
     ........  ..1.....

E5.4 .C......  .C......  play p6
     1C......  .C..1...
     ...C....  ...C....

E6.2 1#......  .#.1....  play carpet, play g1

E6.2 1#......  .#1.....  play carpet, done

E6.2 1.C.....  ...1C...  play g1, play charge

E6.4 1.....#.  ......#.  play diagonal, done, step right
     ........  .1......

E6.4 .#......  .#......  play diagonal, play g1
     1#......  .#......
     .#......  .#......
     ........  1.......

E6.4 1#......  .#......  play diagonal, done
     #.......  #1......

E6.5 1C.o....  .1Co....  play charge, play g3

E6.5 ....1C..  ......1C  play charge, play g3

E6.5 1CM.....  1CM.....  play charge, done

E6.5 1#......  1#......  play charge, done
     C.......  C.......
     ........  ........

E6.6 1##C....  1##C....  play carpet, play g1

E7.4 M.1.o.2.  o.1.M.2.  play mouse, hole a5, done

E8.3 1m.C....  .m.C....  play g1, done
     ........  ..1.....

E8.4 1.m#....  ..1#....  play g4, play mango

E8.4 1m...m..  .m...1..  play g1, play charge
"""


def cases(text):
    for block in text.strip().split("\n\n"):
        lines = block.split("\n")
        before, after = (" ".join(line[at : at + 8] for line in lines) for at in (5, 15))
        yield pytest.param(before, after, lines[0][25:], id=lines[0][:5].strip())


@pytest.mark.parametrize(("before", "after", "moves"), [*cases(EXAMPLES), *cases(FURTHER)])
def test_a_drawn_turn(before, after, moves):
    game = table(before, " ".join(re.findall(r"play (\w+)", moves)), under="t" if "t" in before else ".")
    for move in moves.split(", "):
        assert game.to_act == (1,)
        play(game, move)
    assert picture(game, len(before.split())) == after
    assert game.to_act == ((2,) if game.steps else ())


def test_x7_places():
    game = table(".....3.. .....12.", "g3")
    play(game, "play g3")
    assert ended(game) == ([2], "pushed")
    assert [racer.place for racer in game.board(None).elephants] == [2, 1, 3]
    assert game.scores() == [8, 9, 6]
    assert game.state.hands[0] == []


def test_x8_offers_left_and_ahead_only():
    game = table("1C...... .2...... ........", "diagonal g1")
    play(game, "play diagonal", "play g1")
    assert game.moves(1) == ["step ahead", "step left"]


def test_x17_legal_moves():
    game = table("1....... ....2...", "g2 g2 p5 mango monkey bazaar", "g1")
    discards = [f"discard {card}" for card in ("bazaar", "g2", "mango", "monkey", "p5")]
    assert game.moves(1) == [*discards, "pass", "play g2", "play mango", "play monkey", "play p5"]
    play(game, "play g2")
    assert game.moves(1) == ["done", "play mango", "play monkey"]


def test_x18_cobra():
    game = table("1....... .2......", "charmer g1 g1 g2 g2 g2", "p5 g3 g3 g3 g4 g4")
    play(game, "play charmer", "target 2", "done")
    assert game.board(None).cobra_supply == 3
    play(game, "play p5")
    assert (game.state.hands[1], game.board(None).cobra_supply, game.to_act) == ([], 4, (1,))
    assert len(game.state.discards) == 8
    play(game, "pass")
    assert game.moves(2) == ["pass"]


def test_x19_monkey():
    game = table("1....... .2......", "monkey g1 g1 g2 g2 g2", "g4")
    piled = len(game.state.draw_pile)
    play(game, "play monkey", "target 2", "play g4")
    assert (game.scores()[0], len(game.state.draw_pile), game.moves(2)) == (5, piled - 1, ["pass"])
    play(game, "pass")
    assert len(game.state.hands[1]) == 6
