"""Frank for real cards (section 14)."""

import json
from pathlib import Path

import pytest
from rich.cells import cell_len

from tests.support import ROOT, drawn, modules_loaded, without_undos
from turnpipe.cli.analysis.conformance.trial import check_events
from turnpipe.cli.app.next_words import next_words
from turnpipe.engines import RefusalError
from turnpipe.engines.chance import Chance
from turnpipe.engines.oz.game import Oz
from turnpipe.engines.rulebook import Rulebook
from turnpipe.saves import Match, dump_save, load_save

from .real_table import play_many

ROW = "location 1 yellow, location 2 blue, location 3 red, location 4 green, location 5 blue, location 6 none"


def table(*moves, row=ROW, prime="spider evil red 4", level=None):
    match = Match.new("oz", "ann", options={"real-cards": True, "level": level})
    for move in filter(None, (f"draw {prime}", row, *moves)):
        match.move(move)
    return match


def his(match):
    return " ".join(f"{piece.id}@{piece.position}" for piece in match.view().board.in_play)


def told(match):
    return [event.text for event in match.view().events]


def asked(match):
    return match.view().prompt


def refused(match, move):
    before = dump_save(match)
    with pytest.raises(RefusalError) as error:
        match.move(move)
    assert dump_save(match) == before
    return error.value.message


def test_he_does_what_the_engines_frank_does():
    compared, answers = play_many(40)
    assert set(compared) >= {"O8.2", "O8.8", "O8.14", "O8.16", "O8.19", "O8.24", "O8.25", "O8.30", "O8.31"}
    assert sum(answers[count] for count in (1, 2, 3)) > 0.85 * answers.total()


# A phase


def test_a_phase_asks_only_for_the_card_and_a_location_that_turns_up():
    match = table("draw Boq minor blue 2", row="")
    assert told(match) == [
        "Frank draws Boq and plays it on his Title (3.2.2)",
        "Frank's Spider steps left to Location 6: his only Prime (3.4)",
    ]
    assert asked(match) == "Turn up Location 6. What is its colour?"
    match.move("blue")
    assert told(match)[1] == "Frank's Boq steps left to Location 6 (blue): the right-most blue Location is 6 (3.5)"
    assert match.view().board.round == 2


def test_a_prime_of_another_standing_needs_no_more_until_he_keeps_it():
    match = table("draw lion prime good")
    assert (his(match), asked(match)[:10]) == ("spider@7", "Draw again")
    match.move("archive spider")
    assert "needs the colour and Vitality of 'lion'" in refused(match, "draw lion")
    match.move("draw lion red 4")
    assert (his(match), asked(match)[:10]) == ("lion@7", "Draw again")


def test_he_waits_for_an_event_of_his_standing_but_not_for_another():
    match = table("draw bees event evil", "hold spider")
    assert "done" in refused(match, "draw bees")
    match.move("done")
    assert told(match) == ["Frank's Spider stays: it is held (3.4)"]
    match.move("free spider, draw water event good")
    assert (his(match), match.view().board.round) == ("spider@6", 3)


def test_an_object_asks_about_your_cards_only_where_they_could_matter():
    assert his(table("draw shoes object", row="")) == "shoes@1 spider@7"
    assert his(table("draw shoes object", "1 2 4")) == "shoes@3 spider@6"
    full = ("draw shoes object", "1 2 3 4 5 6")
    assert "Characters of yours" in asked(table(*full))
    assert his(table(*full, "5 3")) == "shoes@3 spider@6"
    assert his(table(*full, "none")) == "shoes@6 spider@6"
    assert his(table("move spider 1", *full)) == "shoes@1 spider@1"


def test_he_waits_while_an_object_is_with_a_character_of_his():
    match = table("move spider 1", "draw shoes object", "none")
    assert "Equip Frank's Shoes to Spider, or else to a Character of yours on 1" in told(match)[-1]
    match.move("give shoes to spider, move spider 4, done")
    assert his(match) == "shoes@3 spider@3"
    match.move("draw nothing")
    assert told(match)[-1] == "Activate Frank's Shoes, if you can (3.3)"


def test_your_total_does_for_done_where_it_would_be_asked_for_next():
    opening = ("move spider 1", "draw shoes object", "none", "give shoes to spider", "vitality spider +1")
    assert "Objects (3.3)" in asked(table(*opening))
    assert "Spider could end the game with 5 Vitality" in asked(table(*opening))
    assert table(*opening, "4").view().winners == table(*opening, "done", "4").view().winners == [2]
    assert table(*opening, "6").view().board.round == 2
    assert "say done" in refused(table(*opening, "hold spider"), "4")


def test_a_pause_lets_card_text_act_between_his_acts_for_one_phase():
    match = table("pause", "draw boq minor blue 2", "bar spider 6", "done")
    assert told(match)[0] == "Frank's Spider stays: it is barred from 6 (3.4)"
    match.move("done, replace 6 red, draw nothing")
    assert (his(match), match.view().board.round) == ("boq@5 spider@6", 3)


# Facts


def test_losing_his_last_prime_starts_a_hunt_and_a_returned_card_comes_back():
    match = table("draw witch prime evil yellow 4", "archive witch")
    assert "hunt" not in asked(match) + told(match)[-1]
    match.move("vitality spider -4")
    assert "(3.1.1)" in asked(match)
    assert "Boq is not a Prime" in refused(match, "draw boq minor blue 2")
    match.move("draw witch, move witch 2, vitality witch 9, hold witch, give cap object to witch, return witch")
    assert told(match)[-1] == "Frank puts Witch straight back into play on his Title (3.1.2)"
    cap, witch = match.view().board.in_play
    assert (cap.position, cap.host, witch.position, witch.vitality, witch.held) == (2, None, 7, 4, False)


def test_cards_pass_between_the_sides():
    match = table("give boq minor blue 2 to frank", "give lion prime good to frank", "give axe object to boq")
    assert his(match) == "axe@7 boq@7 spider@7"
    match.move("give axe to me")
    assert his(match) == "boq@7 spider@7"


def test_what_a_location_adds_stays_behind_and_other_changes_last():
    match = table("move spider 3", "vitality spider 6 here", "vitality spider +1")
    assert match.view().scores[1] == 7
    match.move("move spider left")
    assert match.view().scores[1] == 5
    match.move("vitality spider 2 here, replace 2 red")
    assert match.view().scores[1] == 5


def test_two_cards_of_one_name_are_numbered():
    match = table("draw winkie minor yellow 2", "draw winkie")
    assert "could be winkie-1 on 5 or winkie-2 on 6" in refused(match, "archive winkie")
    match.move("archive winkie-1")
    assert his(match) == "spider@5 winkie@6"


# The end


@pytest.mark.parametrize(("total", "winners"), [(3, [2]), (4, [1, 2]), (5, [])])
def test_he_finishes_unless_he_would_lose_without_his_locations_help(total, winners):
    match = table("move spider 1", "vitality spider 6 here", "draw nothing")
    assert "Spider could end the game with 4 Vitality" in asked(match)
    match.move(str(total))
    assert (match.view().winners, his(match)) == (winners, "spider@0" if winners else "spider@1")


def test_he_has_a_last_phase_when_you_finish():
    match = table("finish", "draw boq minor blue 2", "7")
    assert match.view().result == "ann wins with 7 Vitality to 6: ann finished in round 1."


def test_card_text_can_take_his_prime_to_your_title():
    assert table("move spider 0", "9").view().winners == [1]


def test_there_is_no_last_round():
    assert table("hold spider", *["draw nothing"] * 55).view().board.round == 56


def test_the_hard_level_adds_to_what_is_printed():
    assert table("draw boq minor blue 2", level="hard").view().scores == [0, 7 + 4]


# What people type


@pytest.mark.parametrize(
    ("typed", "name", "facts"),
    [
        ("Glinda the Good prime evil red 5", "Glinda the Good", ("prime", "evil", "red", 5)),
        ("tik-tok evil Prime Character 3 gray", "Tik-Tok", ("prime", "evil", "grey", 3)),
        ("toto good blue 2 character", "Toto", ("minor", "good", "blue", 2)),
        ("imp prime evil character red 4", "Imp", ("prime", "evil", "red", 4)),
        ("imp evil prime red 4 character", "Imp", ("prime", "evil", "red", 4)),
        ("imp character evil red 4 prime", "Imp", ("prime", "evil", "red", 4)),
        ("china princess character red 2", "China Princess", ("minor", None, "red", 2)),
        ("lion's pride minor red 2", "Lion's Pride", ("minor", None, "red", 2)),
        ("main event object", "Main Event", ("object", None, None, None)),
        ("green soldier minor none 2", "Green Soldier", ("minor", None, None, 2)),
        ("emerald green object", "Emerald Green", ("object", None, None, None)),
        ("Zoë’s (2nd) A&B. object", "Zoë’s (2nd) A&b.", ("object", None, None, None)),
        ("the prime minister minor red 1", "The Prime Minister", ("minor", None, "red", 1)),
    ],
)
def test_a_name_ends_where_its_details_begin(typed, name, facts):
    card = next(each for each in table(f"draw {typed}", row="").view().board.in_play if each.id != "spider")
    assert (card.name, (card.kind, card.standing, card.colour, card.printed_vitality)) == (name, facts)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("draw toto minor bleu 2", "'bleu' is not a colour (rule O14.2). Did you mean blue?"),
        ("draw toto bleu minor 2", "Did you mean blue?"),
        ("draw bees event evl", "'evl' is not a standing (rule O14.2). Did you mean evil?"),
        ("draw bees event xyz", "good, evil or neutral"),
        ("draw toto minor violet 2", "'violet' is not a colour (rule O14.2). A colour is blue,"),
        ("draw toto minor godo blue 2", "Did you mean good?"),
        ("draw imp prme evil character red 4", "Did you mean prime?"),
        ("draw imp (prime) character evil red 4", "Did you mean prime?"),
        ("draw imp prime minor evil red 4", "one kind, not prime and minor"),
        ("draw imp minor red 4 object", "one kind, not minor and object"),
        ("draw toto minro blue 2", "Did you mean minor?"),
        ("draw toto minor blue", "Write: draw toto minor blue VITALITY"),
        ("draw toto minor blue red 2", "one colour, not blue and red"),
        ("draw toto minor blue 0", "1 to 99"),
        ("draw toto minor blue 100", "1 to 99"),
        ("draw shoes object 2", "has no Vitality"),
        ("draw minor blue 2", "name comes first"),
        ("draw glinda the good prime red 5", "needs the standing of 'glinda the good'"),
        ("draw spidr", "Did you mean spider?"),
        ("draw spider prime good", "Spider was met before, as: evil Prime, red, Vitality 4"),
        ("draw", "Say which card"),
        ("toto minor blue 2", "Write: draw toto minor blue 2"),
        ("draw Oz, the Terrible prime evil green 3", "leave it out of a card's name"),
        ("draw spider, the elder prime evil green 3", "leave it out of a card's name"),
        ("draw Oz: the Terrible prime evil green 3", "cannot hold ':'"),
        ("draw run! object", "cannot hold '!'"),
        ("draw a\u200bb object", "cannot hold '\\u200b'"),
        (f"draw {'x' * 61} object", "at most 60"),
        ("archive lion", "Frank has no 'lion': his side holds spider on 7"),
        ("spider archived", "Did you mean archive CARD?"),
        ("spider 3", "Did you mean move spider 3?"),
        ("move spider 8", "0 to 7"),
        ("move spider right", "0 to 7"),
        ("move spider 7", "already on 7"),
        ("move spider", "move CARD N"),
        ("move spider 1 3", "Frank has no 'spider 1'"),
        ("bar spider 1 2", "Frank has no 'spider 1'"),
        ("vitality spider 1 0", "Frank has no 'spider 1'"),
        ("move spider - 1", "Frank has no 'spider -'"),
        ("give spider to frank", "return spider. For another copy: give spider prime to frank"),
        ("free spider", "neither held nor barred"),
        ("vitality spider lots", "0 to 99"),
        ("location 3 blue", "Location 3 is face up already: red"),
        ("location 7 blue", "1 to 6"),
        ("give spider to spider", "not an Object"),
        ("give axe to spider", "give axe object to spider"),
        ("give bees event evil to frank", "keeps no Effect or Event"),
        ("done", "draw a card for Frank"),
    ],
)
def test_a_slip_is_refused_with_its_remedy(move, message):
    assert message in refused(table(), move)


def test_a_sign_may_stand_apart_from_its_number():
    assert [table(f"vitality spider {sign} 1").view().scores[1] for sign in "+-"] == [5, 3]


def test_a_position_is_not_taken_for_a_copys_number_nor_a_small_word_for_a_name():
    match = table("draw imp of the wood minor yellow 2", "draw imp of the wood", "move imp of the wood-2 1")
    for typed in ("imp of the wood 1", "the", "of the"):
        assert "Frank has no" in refused(match, f"archive {typed}")


def test_a_list_with_commas_does_not_answer_the_next_question():
    match = table("move spider 1", "draw shoes object")
    assert "leave it out of a card's name or a list of Locations" in refused(match, "1, 3")
    match.move("1 3, 9")
    assert (his(match), match.view().board.round) == ("spider@1 shoes@2", 2)


def test_a_card_of_his_is_not_doubled_by_telling_it_as_a_new_one():
    match = table("move spider 1", "draw silver shoes object", "none")
    assert "give silver shoes to spider" in refused(match, "give shoes object to spider")
    match.move("give shoes to spider, give shoes object to spider")
    assert told(match)[-1] == "Frank's Spider carries your Shoes"
    match.move("give spider prime to frank")
    assert his(match) == "shoes@1 silver shoes@1 spider-1@1 spider-2@7"


def test_done_is_not_taken_for_a_slip_of_none():
    assert "What is its colour?" in refused(table("draw nothing", row=""), "done")


def test_play_does_not_take_the_start_of_a_name_for_a_seat(sh):
    sh("oz new --real-cards --players 'mary ann' -f g.json")
    lines = "draw Oz: the Terrible evil green 3\nMary Ann: draw oz evil green 3\n"
    played = sh("oz play -f g.json", stdin=lines)
    assert "cannot hold ':'" in played.err
    assert "finds Oz (evil)" in played.out


def test_a_face_down_location_holds_nothing_and_cannot_be_replaced():
    match = table("draw shoes object", row="location 1 red")
    assert "location 3 COLOUR" in refused(match, "1 3")
    assert "location 3 red" in refused(match, "replace 3 red")


# An ordinary save


@pytest.mark.parametrize("seed", "123")
def test_whatever_is_listed_or_shown_as_an_example_works_and_survives_a_save(seed):
    match, chance, rules = table(row=""), Chance.from_seed(seed), Rulebook(Oz).rules
    cards = ["boq minor blue 2", "shoes object", "witch prime evil red 3", "lion prime good red 4", "bees event evil"]
    while match.game.to_act and len(match.log) < 120:
        view, game = match.view(1), match.game
        offered = [move for move in view.moves if move != "finish" and not move.endswith(" 0")]
        assert all(game.decision.explain(game, 1, move) for move in [view.board.example, *view.moves])
        answers = [f"draw {card}" for card in cards] + [view.board.example]
        answers = [move for move in answers if game.decision.accepts(game, 1, move)]
        match = load_save(dump_save(match))
        match.move(chance.pick(offered if chance.below(2) else answers))
        match.game.check_invariants()
        check_events(match, rules)
    assert dump_save(Match.rebuild(match.header, match.log)) == dump_save(match)


def test_undo_log_export_replay_describe_and_the_picture_work(sh):
    sh("oz new --real-cards -f g.json")
    sh('oz move -f g.json "draw Zoë\'s Ïmp evil red 4, draw boq minor blue 2, red"')
    sh("oz undo -f g.json")
    sh("oz move -f g.json blue")
    assert "Zoë's Ïmp steps left" in sh("oz log -f g.json").out
    assert "Boq is on Location 6 (blue), with Vitality 2" in sh("oz describe boq -f g.json").out
    assert "Did you mean pause?" in sh("oz describe paus -f g.json", code=2).err
    Path("g.log").write_text(sh("oz export -f g.json").out, encoding="utf-8")
    sh("replay g.log --save again.json")
    assert Path("again.json").read_bytes() == without_undos(Path("g.json").read_bytes())
    assert "pack" not in json.loads(Path("g.json").read_bytes())
    sh("oz show -f g.json --svg g.svg")
    assert "boq" in Path("g.svg").read_text(encoding="utf-8")


def test_a_log_needs_no_seed_pack_or_version(sh):
    assert sh(f"replay {ROOT}/saves/examples/oz/real-cards.log --json").json["passed"] == 1


def test_tab_completes_cards_met_and_facts():
    match = table(prime="great spider evil red 4")
    assert list(next_words(match, 1, ["draw"], "g")) == ["great"]
    assert list(next_words(match, 1, ["archive", "great"], "")) == ["spider"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("hint -f g.json", "no-bots"),
        ("auto -f g.json", "no-bots"),
        ("simulate --real-cards", "no-bots"),
        ("new --real-cards --players @greedy", "no-bots"),
        ("new --real-cards --players ann,bob", "bad-option"),
        ("new --real-cards --pack mine.json", "bad-option"),
    ],
)
def test_bots_duels_and_packs_are_refused(sh, line, code):
    sh("oz new --real-cards -f g.json")
    Path("mine.json").write_text(sh("oz pack").out, encoding="utf-8")
    assert sh(f"oz {line} --json {'-f new.json' * line.startswith('new')}", code=2).error["code"] == code


def test_staging_is_refused_for_its_real_cause(sh):
    assert "without --real-cards" in sh("oz new --real-cards --draw lion -f g.json", code=2).err


def test_the_board_fits_and_shows_his_side():
    match = table("give silver shoes object to spider", "hold spider", "give boq minor blue 2 to frank", "move boq 2")
    for width in (40, 80):
        assert max(map(cell_len, drawn(match.view(1), width).splitlines()[:-1])) <= width
    assert "spider ★4 red held +silver shoes" in drawn(match.view(1))


def test_an_ordinary_move_loads_none_of_it(sh):
    sh("oz new --seed 1 -f g.json")
    loaded = " ".join(modules_loaded("oz move -f g.json end")[1])
    assert "oz.rules.clauses" in loaded
    assert "real_cards" not in loaded
