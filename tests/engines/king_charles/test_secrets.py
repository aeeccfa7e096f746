"""Hidden information (K14), and what `redeal` keeps."""

from tests.support import play, start, story
from turnpipe.engines.chance import Chance
from turnpipe.engines.king_charles.rules.sequence import Housekeeping

from .table import PACK, P, R, give, march, place, run, turn, war


def redeals(game, seat, number=30):
    return [game.redeal(seat, Chance.from_seed(str(seed))) for seed in range(number)]


def test_types_and_hands_are_hidden_from_the_enemy():
    game = start("king-charles")
    for viewer in (P, None):
        royalist = game.board(viewer).sides[0]
        assert all(stack.types == {} for stack in royalist.stacks)
        assert (royalist.pool_types, royalist.known_cards, royalist.hand_size) == (None, ["core1", "core2"], 6)
    assert game.board(None).hand == []
    assert len({tuple(other.stacks(R)["york"].brigades) for other in redeals(game, P)}) > 5
    assert len({frozenset(other.state.alternatives) for other in redeals(game, P)}) > 5


def test_the_enemys_log_omits_types_until_a_battle():
    game = turn(war(), R, "play core1 recruit", "raise york north-militia")
    assert story(game, P)[-1] == "ann raises a brigade at York"
    march(game, R, "rupert", "drop north-militia", "go wakefield")
    assert not any("militia" in line for line in story(game, P))
    play(game, "fight")
    assert "ann attacks with Prince Rupert, 2 midlands-veteran and 1 north-militia" in story(game, P)


def after_a_battle():
    return march(war(), R, "rupert", "go wakefield", "fight", dice=(6, 1))


def test_redeal_keeps_what_a_battle_has_shown_as_the_army_marches():
    game = march(after_a_battle(), R, "rupert", "go sheffield", "done")
    shown = ["midlands-veteran", "midlands-veteran", "north-militia"]
    assert all(other.stacks(R)["sheffield"].brigades == shown for other in redeals(game, P))


def test_what_was_seen_does_not_betray_which_brigade_was_dropped():
    games = [
        march(after_a_battle(), R, "rupert", f"drop {kind}", "go sheffield", "done")
        for kind in ("midlands-veteran", "north-militia")
    ]
    assert games[0].board(P) == games[1].board(P)
    assert games[0].stacks(R)["sheffield"].seen == ["midlands-veteran"]


def test_what_was_seen_does_not_betray_which_brigade_deserted():
    boards = []
    for newcomer in ("wales_militia", "north_veteran"):
        game = war()
        place(game, R, "york", "charles", "rupert", north_militia=1, **{newcomer: 1})
        game.stacks(R)["york"].seen = ["north-militia"]
        boards.append(turn(game, P, "play camp-fever event", "pick york").board(P).sides[0].stacks)
    assert boards[0] == boards[1]


def test_a_revealed_hand_stays_known_to_the_one_who_saw_it():
    game = war()
    give(game, R, "early-ops3-4", "queen-lands")
    turn(game, P, "play kings-cabinet event")
    assert "queen-lands" in " ".join(story(game, P))
    assert "queen-lands" not in " ".join(story(game)) + repr(game.board(None))
    assert all(other.side(R).hand == game.side(R).hand for other in redeals(game, P))


def test_redeal_keeps_the_mandatory_card_in_the_first_deal_and_an_ace_in_its_era():
    game = war()
    give(game, R, "early-ops1-1")
    run(game, Housekeeping(6))
    for other in redeals(game, P):
        assert "solemn-league" in other.state.pile[-8:]
        assert all(PACK.card[R][card].deck != "middle" for card in other.side(R).hand)
