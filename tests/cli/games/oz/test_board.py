import pytest
from rich.cells import cell_len

from tests.engines.oz.tables import table
from tests.support import described, described_now, drawn, play
from turnpipe.saves import Match, dump_save, load_save


def shown(game, seat=1, width=80):
    match = Match.new("oz", "you" if game.solo else "you,bob")
    return drawn(Match(match.header, game).view(seat), width)


def test_a_wide_board_has_frank_above_the_storyline_and_you_below():
    text = shown(table("lion@2!+axe~sleep", "spider@6 shoes@1", hand="boq", down=[4], sp=5), width=160)
    order = ["cornfield", "lion ★4 red", "+axe", "~sleep (2)", "3 SP Boq (boq)"]
    assert sorted(order, key=text.index) == order
    assert max(map(text.index, ["spider ★4", "○shoes"])) < text.index("┌")
    assert "throne" not in text


def test_a_narrow_board_has_a_row_for_each_position_with_your_cards_first():
    text = shown(table("lion@2!+axe", "spider@2", hand="boq", duel=True), seat=2)
    row = next(line for line in text.splitlines() if line.startswith("2 ") and "│" in line)
    assert [cell.split()[0] for cell in row.split("│")] == ["2", "spider", "lion"]
    assert "lion ★4 red 1w of 4 +axe" in row
    assert "boq" not in text


@pytest.mark.parametrize("width", [80, 160])
def test_the_columns_stay_where_they_are(width):
    games = table("toto@1", "spider@7"), table("hammer-head@1+spectacles munchkin-1@1", "monkey-king@2")
    rules = [next(line for line in shown(game, width=width).splitlines() if "┬" in line) for game in games]
    assert rules[0] == rules[1]


def test_a_card_that_cannot_be_played_is_marked_with_the_reason():
    text = " ".join(shown(table("lion@2", "spider@6", hand="boq bees", sp=5)).split())
    assert ("✗Black Bees (bees)" in text, "✗Boq" in text) == (True, False)
    assert "is evil, and your standing is good" in text
    assert "costs 3 SP, and you have 2" in shown(table("lion@2", "spider@6", hand="boq", sp=2))


def test_a_crowded_board_fits_a_narrow_terminal():
    game = table("hammer-head@1+spectacles mouse-queen@3 north-witch@5", "monkey-king@2 munchkin-1@4 east-witch@6")
    for width in (40, 60, 80):
        assert max(map(cell_len, shown(game, width=width).splitlines())) <= width


def test_a_crowded_board_splits_no_word_or_count_of_wounds():
    yours = "munchkin-2@0 east-witch@1 princess@2 hammer-head@3 aunt-em@4 west-witch@7+spectacles"
    his = "monkey-king@1 mouse-queen@2 tinsmith@3 monkey-1@5 lion@6!"
    text = shown(table(yours, his, row="castle china poppies farmhouse palace river"))
    assert all(entry in text[: text.index("★ Prime")] for entry in ("+spectacles", "1w of 4"))


def test_the_board_names_a_card_whose_id_does_not_and_omits_what_frank_never_uses():
    text = shown(table("scarecrow@0", "monkey-king@7+oil-can", hand="captured bees"))
    assert all(
        words in text
        for words in ("Carried Off (captured) evil Event. Return", "Glinda's Castle. When", "look at", "heal up to")
    )
    assert "return an enemy minor" not in text


def test_describe_places_a_card_by_its_name_and_explains_terms():
    game = table("winkie-1@1 lion@3", "spider@7 winkie-2@4", hand="captured", down=[2])
    assert "Lion is on Glinda's Castle (3), with Vitality 5" in described(game, "cowardly lion", 1)
    assert all(f"Spearman #{copy} is on" in described(game, "winkie", 1) for copy in (1, 2))
    assert ["your hand" in described(game, "carried off", seat) for seat in (1, None)] == [True, False]
    assert described_now(game, "cornfield", 1) is None
    assert "opposing Title" in described(game, "prime", 1)


def test_a_game_is_saved_in_the_middle_of_franks_phase():
    game = table("boq@5 toto@1", "spider@7", top="current")
    play(game, "end")
    again = load_save(dump_save(Match(Match.new("oz", "you").header, game)))
    assert again.view(1).moves == ["pick boq", "pick toto"]
    again.move("pick boq")
    assert {each.id: each.position for each in again.view(1).board.in_play} == {"boq": 3, "toto": 1, "spider": 6}


def test_describe_knows_ids_copies_and_names(sh):
    sh("oz new -f g.json --seed 1 --pack default@1")
    for name in ("kalidah", "kalidah-2", "Kalidah"):
        assert "On arriving: attack an enemy Character here." in sh(f"oz describe -f g.json {name}").out
    assert sh("oz describe -f g.json 3").out == "Position 3 is face down.\n"


def test_rules_frank_is_a_checklist_that_credits_its_author(sh):
    text = " ".join(sh("oz rules frank").out.split())
    assert "Ricky Royal of Box of Delights" in text
    assert all(clause in text for clause in ("3.1.1", "3.1.2", "3.1.3", "3.2.1", "3.2.2", "3.2.4", "3.3", "3.4", "3.5"))


def test_a_negative_amount_is_no_flag(sh):
    save = sh("oz move draw witch evil yellow 4", sh("oz new --real-cards").out).out
    assert sh("oz move vitality witch -1", save).out == sh("oz move 'vitality witch -1'", save).out != save
    assert "No such option" in sh("oz move -1", save, code=2).err
