"""What refusals, explanations and descriptions say in the middle of a turn."""

import pytest

from tests.support import described, play, refusal
from turnpipe.engines.zhanguo.rules.approval import Activation, FollowUp
from turnpipe.engines.zhanguo.rules.effects import Resolve
from turnpipe.engines.zhanguo.rules.rewards import Offer
from turnpipe.engines.zhanguo.rules.rounds import PlayCard
from turnpipe.engines.zhanguo.rules.walls import Attach

from .tables import CHU, QI, WEI, YAN, ZHAO, SoldierStep, begin, furnish, table


def crowded(step):
    game, me = table(hand=[50], court=[60, 10], advanced=True)
    state = game.state
    furnish(me, CHU, "general", "architect", "alchemist", cards=[1, 2], workers=2, unrest=1, alchemy="a2")
    furnish(me, WEI, "general", "architect", "alchemist", cards=[4], workers=2, unrest=3)
    furnish(me, ZHAO, "architect", "architect", "architect")
    me.attached, me.walls, me.palaces, me.tokens = [(1, "e4")], [0], [0, 0, 3, 1, 1], [2, 0, 1]
    state.layout.mausoleum_tiles, state.layout.mausoleum_tokens = [f"m{n}" for n in range(1, 10)], ["t1"] * 9
    me.placed, me.entrance, state.sites.soldiers[:4] = [0, 1], 1, [[1], [1], [], [2, 3]]
    state.tokens[2], state.sites.governors[WEI], state.sites.palaces[WEI] = 0, [2, 2, 2], [2, 2]
    state.sites.walls[0] = [1]
    return begin(game, Resolve(1, [step], "a test") if isinstance(step, str) else step)


@pytest.mark.parametrize(
    ("step", "move", "rule", "words"),
    [
        (PlayCard(1), "court 50 recruit general chu", "Z14.5", "'court 50 recruit, recruit general chu'"),
        (PlayCard(1), "unify 50 chu wei", "Z14.5", "not in the form unify CARD REGION"),
        (PlayCard(1), "unlock", "Z4.2", "Use unify CARD REGION or court CARD ACTION"),
        (FollowUp(1, "hire", True), "general chu wei", "Z14.5", "zhanguo move move KIND FROM TO"),
        ("move 1", "general chu wei", "Z14.5", "zhanguo move move KIND FROM TO"),
        ("move 1", "move general qi yan", "Z15.5", "no general in qi"),
        (FollowUp(1, "wall", True), "activate", "Z8.4", "no card that wall triggers"),
        (Activation(1, [("a2", CHU), ("4", WEI)]), "use 4", "Z5.2", "wei is at unrest 3"),
        (Activation(1, [("a2", CHU)]), "use 1", "Z8.5", "not among the activated cards"),
        (Attach(1, "e1"), "attach 1", "Z7.12", "already has an Emperor tile"),
        (Attach(1, "e1"), "attach a2", "Z7.12", "not a unification card"),
        ("official general", "recruit alchemist chu", "Z15.5", "gives 1 general"),
        ("official any", "recruit architect chu", "Z2.6", "no architect left"),
        ("action governor", "governor wei", "Z7.7", "no free governor space"),
        ("action palace", "palace wei 1 chu", "Z7.9", "no free palace space"),
        ("action wall", "wall 1 chu", "Z7.11", "already have a wall"),
        ("action wall", "wall 2 qi", "Z7.11", "no worker in qi"),
        ("token any 1", "token laws", "Z2.6", "no laws token left"),
        ("worker 1", "worker qin", "Z2.1", "Use chu, wei, zhao, qi or yan"),
        ("calm 1", "calm qi", "Z15.5", "no unrest"),
        ("alchemy", "alchemy a2 wei", "Z9.4", "already on your board"),
        ("alchemy", "alchemy a1 qi", "Z9.4", "no alchemist in qi"),
        ("alchemy", "alchemy a1 chu", "Z9.4", "already has an alchemist card"),
        (SoldierStep(1), "unlock", "Z10.3", "you lack currency"),
        (SoldierStep(1), "place m1", "Z10.4", "already have a soldier"),
        (SoldierStep(1), "place m4", "Z10.4", "no free spot"),
        (SoldierStep(1), "place m7", "Z10.1", "needs 4 walls, and you have 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else type(value).__name__,
)
def test_a_refusal_names_its_cause(step, move, rule, words):
    error = refusal(crowded(step), move)
    assert (error.rule, words in error.message) == (rule, True), error.message


def test_the_two_moves_that_a_refusal_suggests_can_be_played():
    game = crowded(PlayCard(1))
    play(game, *refusal(game, "court 50 wall 3 chu wei").message.split("'")[1].split(", "))
    assert game.state.players[0].walls == [0, 2]


@pytest.mark.parametrize(
    ("step", "move", "words"),
    [
        (FollowUp(1, "recruit", True), "activate", "use any of 1 (2 VP, 2 VP)"),
        (Attach(1, "e7"), "attach 4", "after an approved hire action, score 2 VP, then score 3 VP"),
        (SoldierStep(1), "place m3", "score 12 VP; completes 1 line, for 10 VP at the end; then token t1: score 2 VP"),
        (Offer(1, 0, []), "claim", "return your 2 writing tokens; recruit any official anywhere"),
        (Offer(1, 0, []), "claim", "the last to claim plays first next round"),
        ("calm 1", "calm wei", "unrest falls to 2"),
        ("action hire", "hire wei", "unrest rises to 4 (revolt)"),
    ],
    ids=lambda value: value if isinstance(value, str) else type(value).__name__,
)
def test_an_explanation_gives_the_outcome(step, move, words):
    game = crowded(step)
    assert move in game.moves(1)
    assert words in game.decision.explain(game, 1, move)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("wei", "Governors: p2, p2 and p2, with room for 0 more. The majority"),
        ("wei", "Palace spaces: 1 is p2's; 2 is p2's."),
        ("yan", "The next takes tile g7 (5 VP)."),
        ("section 1", "counts officials. Walls: p1, with room for 1 more."),
        ("section 6", "The first builder takes Emperor tile e7 (3 VP)."),
        ("m7", "You have 1 wall."),
        ("4", "It is on p1's board, in wei."),
        ("60", "It has been played at Court."),
        ("50", "would win approval for hire, palace or wall"),
        ("seat 1", "wei: unrest 3 (dormant), 2 workers, general, architect, alchemist, card 4 (hire: 2 VP)."),
        ("dormant", "From 3 its cards are dormant"),
        ("general", "lets you hire"),
        ("unify", "0, 1 or 2 unrest"),
    ],
)
def test_describe_tells_how_things_stand(name, words):
    game = crowded(PlayCard(1))
    layout = game.state.layout
    layout.governor_tiles[YAN], layout.wall_metrics[0], layout.emperor_tiles[5] = "g7", "officials", "e7"
    assert words in described(game, name, 1)


def test_describe_places_a_hidden_card_for_nobody_but_its_holder():
    game, _ = table(1, hand=[50])
    furnish(game.state.players[1], QI, cards=[7])
    begin(game)
    for card, seat in (("50", 2), ("50", None), ("112", 1), ("112", 2), ("112", None)):
        assert described(game, card, seat) == game.glossary(game.pack).describe(card)
    assert described(game, "7", 1).endswith("on Li Si's board, in qi.")
