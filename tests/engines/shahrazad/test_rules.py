import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.cli.games.shahrazad.test_score import FULL
from tests.support import described, play, refusal, start, story
from turnpipe.cli.games.shahrazad.score.layout import read_layout
from turnpipe.engines.chance import Chance
from turnpipe.engines.shahrazad.options import DEFAULT_COLOURS
from turnpipe.engines.shahrazad.rules.cells import START, STRIDE, open_cells
from turnpipe.engines.shahrazad.rules.rounds import deal
from turnpipe.engines.shahrazad.rules.scoring import score_table, verdict
from turnpipe.engines.shahrazad.state import Layout
from turnpipe.saves import Match, dump_save, load_save

ORDER = [8, 5, 11, 2, 13]


class Stacked(Chance):
    def shuffle(self, items):
        items.sort(key=lambda tile: (ORDER.index(tile) if tile in ORDER else 99, tile))


def stacked(rules, players=1):
    game = start("shahrazad", players, rules=rules)
    game.start(Stacked(1), telling=True)
    return game


def ending_with(layout, rules, players=1):
    """A game in which the round's last tile has just been placed by seat 1."""
    game = start("shahrazad", players, rules=rules)
    table, _ = read_layout(layout, DEFAULT_COLOURS, 4)
    game.state.layout = Layout(sorted(table), [table[cell] for cell in sorted(table)])
    game.state.deck, game.state.hands, game.state.drawn = [], [[] for _ in range(players)], None
    game.steps.clear()
    game.end_round(players)
    game.advance()
    return game


def test_example_13_osprey():
    game = ending_with(FULL, "osprey")
    assert (game.state.removed, game.scores()) == ([5, 7, 9, 13], [14])
    assert game.moves(1) == [f"keep {letter}" for letter in "mnopqrs"]
    assert refusal(game, "keep z").rule == "S6.4"
    play(game, "keep n")
    board = game.board(1)
    assert [(spot.cell, spot.tile) for spot in board.table.tiles] == [("m50", 4), ("m52", 3)]
    assert (len(board.hand), board.deck_size) == (2, 14)
    assert verdict(14 + 15) == "The King is intrigued"


def test_example_13_basic():
    board = ending_with(FULL, "basic").board(1)
    assert (len(board.table.tiles), len(board.hand) - 1, board.deck_size + 1) == (1, 2, 15)  # before the first draw


def test_example_14():
    game = stacked("osprey")
    cells = ["l49", "l51", "m48", "m52", "n49", "n51"]
    places = [f"place {tile} {cell}" for tile in (5, 11) for cell in cells]
    assert game.moves(1) == [*places, "swap 5 m50", "swap 11 m50"]
    play(game, "swap 11 m50")
    assert game.board(1).hand == [2, 5, 8]
    assert refusal(game, "swap 2 m50").rule == "S4.2"
    play(game, "place 5 l49")
    assert game.board(1).hand == [2, 8]
    play(game, "place 2 k50")
    assert (game.board(1).hand, game.board(1).deck_size) == ([8, 13], 17)


def test_example_15():
    game = stacked("basic")
    assert (game.board(1).drawn, len(game.moves(1))) == (2, 9)
    assert refusal(game, "place 5 l49").rule == "S4.4"
    play(game, "place 2 l49")
    assert game.board(1).drawn == 13


def test_a_basic_double_turn_draws_once_and_begins_with_that_tile():
    game = stacked("basic")
    play(game, "swap 2 m50")
    assert {move.split()[1] for move in game.moves(1)} == {"13"}
    assert "the tile just drawn" in game.decision.prompt(game)
    assert refusal(game, "place 5 n49").rule == "S4.5"
    play(game, "place 13 n49")
    assert {move.split()[1] for move in game.moves(1)} == {"5", "8", "11"}


@pytest.mark.parametrize(
    ("move", "rule", "words"),
    [
        ("place 1 p49", "S2.1", "touches no tile"),
        ("place 1 m58", "S2.2", "Column m is full"),
        ("place 21 n49", "S4.1", "not in your hand"),
        ("place 1 m50", "S4.1", "already holds"),
        ("place 1 n50", "S2.4", "are odd"),
        ("swap 1 n49", "S4.1", "no tile at n49"),
        ("pass", "S4.9", "not a move"),
        ("place 1r n49", "S4.9", "Write place 1 n49"),
        ("place 01 n49", "S4.9", "leading zeros"),
        ("keep m", "S6.3", "only between the rounds"),
    ],
)
def test_each_refusal_has_its_own_reason(move, rule, words):
    game = stacked("osprey")
    play(game, "place 5 m52", "place 11 m54", "place 2 m56")
    game.state.hands[0] = [1, 13]
    error = refusal(game, move)
    assert (error.rule, words in error.message) == (rule, True)


def test_partners_alternate_with_secret_hands_but_a_swapped_tile_is_known():
    game = stacked("osprey", 2)
    play(game, "swap 11 m50")
    assert (game.to_act, game.board(2).known, game.board(None).hand) == ((2,), [[8], []], None)
    assert "p1 draws a tile" in story(game, 2)
    assert all(8 in game.redeal(2, Chance.from_seed(str(n))).state.hands[0] for n in range(9))
    play(game, "place 2 m52")
    assert (game.to_act, game.decision.owed) == ((1,), 2)
    play(game, "place 5 m54")
    assert refusal(game, "place 8 m56").rule == "S2.2"


def test_a_last_tile_is_placed_and_an_empty_hand_is_skipped():
    game = stacked("osprey", 2)
    game.state.deck, game.state.hands = [], [[5, 11], []]
    game.advance()
    play(game, "place 5 l49")
    assert (game.to_act, refusal(game, "swap 11 m50").rule) == ((1,), "S4.7")
    play(game, "place 11 n49")
    assert (game.to_act, game.decision.forms(game)) == ((2,), ("keep COLUMN",))  # S6.5


def test_a_first_round_of_nothing_ends_the_game():
    game = ending_with("2: 1 3 / 3: 20 / 2: 10 12", "basic")
    assert (game.to_act, game.scores(), game.outcome().reason) == ((), [0], "collapse")


def test_start_10_fixes_round_one_only():
    firsts = set()
    for seed in "123":
        game = start("shahrazad", seed=seed, start="10")
        assert game.state.layout.tiles == [10]
        deal(game, list(range(22)), [], 1)
        firsts.add(game.state.layout.tiles[0])
    assert firsts != {10}


@pytest.mark.parametrize(
    ("totals", "words"),
    [((0,), "falls"), ((1, 14), "dozes"), ((15, 24), "night"), ((25, 32), "intrigued"), ((33, 38), "delighted"),
     ((39, 43), "spellbound"), ((44,), "ages")],
)  # fmt: skip
def test_verdicts(totals, words):
    assert all(words in verdict(total) for total in totals)


def test_describe_uses_the_games_own_colours(sh):
    save = sh("shahrazad new --colours kkkkyyyyybbbbbbrrrrrrr --start 10").out
    assert sh("shahrazad describe 0").out.startswith("Tile 0 is blue")
    assert sh("shahrazad describe 0", save).out.startswith("Tile 0 is black, like 1, 2 and 3.")
    assert sh("shahrazad describe m50", save).out.startswith("m50 holds the 10.")


def test_describe_takes_tiles_and_colours_as_the_board_writes_them():
    game = stacked("osprey")
    assert described(game, "8b", 1) == "Tile 8 is blue, like 0, 2, 4, 7 and 11. It is at m50."
    assert described(game, "k", 1).startswith("The black tiles are 5, 9, 13 and 16.")


def test_describe_tells_a_partners_hand_from_the_deck_to_its_owner_only():
    game = stacked("osprey", 2)
    assert described(game, "5", 1).endswith("in p1's hand.")
    assert all(described(game, tile, seat).endswith("still to come.") for tile in "50" for seat in (2, None))


def test_explanations_warn_of_flips():
    game = stacked("osprey")
    explain = game.decision.explain
    assert explain(game, 1, "place 11 l49") == "would flip, being higher than the 8 on its right; touches the blue 8"
    assert explain(game, 1, "place 5 n49") == "would flip the 8 on its left"
    assert explain(game, 1, "swap 5 m50") == "takes the 8 into your hand and owes a double turn; in order"


@given(st.permutations(range(22)), st.lists(st.integers(0, 99), max_size=21), st.integers(0, 4))
def test_s9_3_and_s9_4(tiles, picks, sortedness):
    cells = [START]
    for pick in picks:
        choice = open_cells(cells, 4)
        cells.append(choice[pick % len(choice)])
    tiles = tiles[: len(cells)]
    tiles.sort(key=lambda tile: tile // (1 + 4 * sortedness))
    table = dict(zip(sorted(cells), tiles, strict=True))
    osprey, basic = (score_table(table, DEFAULT_COLOURS, rules) for rules in ("osprey", "basic"))
    face_up = [cell for cell, tile in table.items() if tile not in basic.face_down]
    assert 0 <= osprey.score <= basic.score <= len(face_up)
    assert {cell // STRIDE for cell in face_up} in (set(), {cell // STRIDE for cell in cells})
    mirrored = {cell - 2 * (cell % STRIDE - 50) + STRIDE + 1: tile for cell, tile in table.items()}
    lines = []
    for column in sorted({cell // STRIDE for cell in mirrored}):
        own = [cell for cell in mirrored if cell // STRIDE == column]
        words = [str(mirrored.get(cell, ".")) for cell in range(min(own), max(own) + 1, 2)]
        lines.append(f"{min(own) % STRIDE}: {' '.join(words)}")
    assert score_table(read_layout("\n".join(lines), DEFAULT_COLOURS, 4)[0], DEFAULT_COLOURS, "osprey") == osprey


@pytest.mark.parametrize(("players", "rules"), [(1, "osprey"), (1, "basic"), (2, "osprey"), (2, "basic")])
def test_greedy_reaches_the_end_of_round_two(players, rules):
    match = Match.new("shahrazad", ["@greedy"] * players, seed="test", options={"rules": rules})
    assert match.game.outcome().reason == "two-rounds"
    assert match.game.scores()[0] >= 22


def test_a_kept_column_of_one_tile_is_played_out_like_any_other():
    game = ending_with("2: 0 1 / 1: 2 4 3 / 2: 7 6 5 / 3: 8 / 2: 9 10 / 1: 11 12 13", "osprey")
    play(game, "keep p")
    assert game.state.layout.tiles == [8]
    game.state.deck += range(14, 22)  # the tiles that this short table left out
    game.strategy().look_ahead(game, 1)
    assert not game.to_act


def test_shuffled_colours_differ_by_seed_and_hold_through_a_save():
    """S1.5."""
    matches = [Match.new("shahrazad", 1, seed=str(seed), options={"colours": "shuffled"}) for seed in range(5)]
    colourings = [match.view().board.colours for match in matches]
    assert len(set(colourings)) == 5
    assert {"".join(sorted(colours)) for colours in colourings} == {"b" * 6 + "k" * 4 + "r" * 7 + "y" * 5}
    matches[0].auto(moves=None)
    assert load_save(dump_save(matches[0])).view().board.colours == colourings[0]
