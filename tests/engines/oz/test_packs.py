"""Users' packs: faults are named, and no valid pack can hang or crash a game."""

import random
from collections import Counter
from pathlib import Path

import orjson
import pytest

from turnpipe.cli.analysis.conformance.decisions import check_moves
from turnpipe.cli.analysis.conformance.secrets import check_secrets
from turnpipe.cli.analysis.conformance.trial import check_events
from turnpipe.cli.reports.board_check import check_board
from turnpipe.engines import packs
from turnpipe.engines.chance import Chance
from turnpipe.engines.oz.game import Oz
from turnpipe.engines.oz.rules import language
from turnpipe.engines.pack_errors import PackError
from turnpipe.engines.rulebook import Rulebook
from turnpipe.saves import Match
from turnpipe.saves.header import make_header

from .tables import default_data, pack_with

RULES = Rulebook(Oz).rules


def test_the_default_pack_is_that_of_section_11():
    pack = packs.built_in(Oz).content
    kinds = Counter(pack.faces.printed[card].kind for card in pack.library)
    assert kinds == {"prime": 10, "minor": 18, "object": 8, "effect": 11, "event": 13}
    page = Path(Oz.resource("rules.md")).read_text(encoding="utf-8").splitlines()
    for card in [*pack.cards, *pack.locations]:
        (line,) = [line for line in page if line.startswith((f"- **{card.id}**", f"- **{card.id} x"))]
        assert all(f"`{ability}`" in line for ability in card.abilities), line
        assert card in pack.locations or f"{card.standing}, cost {card.cost}" in line
    assert len(pack.locations) == 14


@pytest.mark.parametrize(
    ("card", "fields", "message"),
    [
        ("boq", {"vitalty": 2}, "cards[boq]: unknown field 'vitalty'. Did you mean vitality?"),
        ("boq", {"colour": "bleu"}, "cards[boq].colour: unknown colour 'bleu'. Did you mean blue?"),
        ("boq", {"id": "toto"}, "'toto' is used twice"),
        ("boq", {"id": "winkie-1"}, "'winkie-1' is used twice"),
        ("boq", {"id": "Boq"}, "an id is lower-case"),
        ("boq", {"copies": 6}, "30 to 64 cards, not 65"),
        ("boq", {"vitality": None}, "needs a vitality"),
        ("boq", {"abilities": ["paly: draw 1 you"]}, "abilities[0]: unknown trigger 'paly'. Did you mean play?"),
        ("boq", {"abilities": ["play: hrut 1 self"]}, "Did you mean hurt?"),
        ("boq", {"abilities": ["play: hurt 1 one(enmy char)"]}, "Did you mean enemy?"),
        ("boq", {"abilities": ["play: hurt 1 one(enemy chr)"]}, "Did you mean char?"),
        ("boq", {"abilities": ["play: hurt 1 one(char is-wich)"]}, "Did you mean witch?"),
        ("boq", {"abilities": ["play: hurt self"]}, "hurt needs a number"),
        ("boq", {"abilities": ["play: hurt 1 one(char"]}, "filter in brackets"),
        ("boq", {"abilities": ["draw 1 you"]}, "needs a trigger"),
        ("boq", {"abilities": ["play: draw 1 you sp 1 you"]}, "joined by commas"),
        ("boq", {"abilities": ["play: hurt 1 one(loc)"]}, "hurt works on char, but its target is loc"),
        ("boq", {"abilities": ["play: hold self"]}, "only under static"),
        ("boq", {"abilities": ["static: hurt 1 self"]}, "a static uses"),
        ("boq", {"abilities": ["static: hold one(char)"]}, "cannot use may, one or it"),
        ("boq", {"abilities": ["static: hold host"]}, "a card that has a host"),
        ("boq", {"abilities": ["use 1: sp 1 you", "use 2: sp 1 you"]}, "at most one use"),
        ("sleep", {"host": None}, "an Effect needs a host"),
        ("bees", {"abilities": []}, "exactly one ability"),
        ("bees", {"abilities": ["play: hurt 1 all(char here)"]}, "cannot use here"),
        ("road", {"abilities": ["start: sp 1 you"]}, "locations[road].abilities[0]: a Location's trigger"),
        ("road", {"abilities": ["static: hold all(own char)"]}, "has no side"),
    ],
)
def test_a_fault_is_named(card, fields, message):
    with pytest.raises(PackError) as error:
        pack_with(**{card: fields})
    assert message in error.value.message


def test_abilities_are_read_in_any_case_and_spacing():
    assert language.read_ability(" USE  2 :May Hurt 1 one ( Enemy char ) ") == language.read_ability(
        "use 2: may hurt 1 one(enemy char)"
    )


def strange_ability(rng, kind):
    triggers = {"event": ["play"], "loc": ["arrive", "reveal", "static"]}.get(kind, language.TRIGGERS)
    trigger = rng.choice(triggers)
    operations = [each for each in language.OPERATIONS if (each in language.STATIC_OPERATIONS) == (trigger == "static")]
    steps = []
    for operation in rng.choices(operations, k=rng.randint(1, 3)):
        words = rng.sample([*language.SWITCHES, "prime", "evil", "blue", "not-folk", "max3"], rng.choice([0, 0, 1, 2]))
        wanted = f"({rng.choice(language.CARD_OPERATIONS.get(operation, ['char']))} {' '.join(words)})"
        target = rng.choice([f"one{wanted}", f"all{wanted}", "self", "host", "it"])
        target = rng.choice(language.SEATS) if operation in language.SEAT_OPERATIONS else target
        target = {"recover": rng.choice(["char", "object"]), "chance": ""}.get(operation, target)
        number = rng.choice([-2, 0, 1, 1, 2, 7]) if operation in language.NUMBERED else ""
        steps.append(f"{rng.choice(['', '', '', 'may'])} {operation} {number} {target}")
    return f"{trigger}{f' {rng.randint(0, 1)}' * (trigger == 'use')}: {', '.join(steps)}"


def strange_pack(seed):
    """The smallest kind of pack, with abilities made up at random and kept if they load."""
    rng, data = random.Random(seed), default_data()
    data["cards"] = data["cards"][:3] + rng.sample(data["cards"][3:], 27)
    data["locations"] = data["locations"][: rng.choice([6, 7, 14])]
    for card in data["cards"] + data["locations"]:
        kind = card.get("kind", "loc")
        if kind != "loc":
            card.update(cost=rng.randint(0, 2), unique=rng.random() < 0.2, copies=rng.choice([1, 1, 2]))
            card["name"] = rng.choice([card["name"], card["name"], *(each["name"] for each in data["cards"][:3])])
        if kind == "effect":
            card.update(host=rng.choice(language.KINDS), abilities=[], lasts=rng.choice([None, 1, 2]))
    pack = packs.read_pack(Oz, orjson.dumps(data, option=orjson.OPT_SORT_KEYS))
    for card in (data["cards"] + data["locations"]) * 4:
        kind, before = card.get("kind", "loc"), card.get("abilities", [])
        card["abilities"] = [*before[: 2 * (kind != "event")], strange_ability(rng, kind)]
        try:
            pack = packs.read_pack(Oz, orjson.dumps(data, option=orjson.OPT_SORT_KEYS))
        except PackError:
            card["abilities"] = before
    return pack


@pytest.mark.parametrize("seed", range(5))
def test_a_strange_pack_plays_to_its_end(seed):
    pack, chance = strange_pack(seed), Chance.from_seed(str(seed))
    assert all(Oz.glossary(pack.content).describe(each) for each in Oz.glossary(pack.content).ids())
    for players in (1, 2):
        match = Match(make_header(Oz, players, str(seed), pack=pack))
        game, met = match.game, set()
        while game.to_act:
            seat = game.to_act[0]
            if type(game.decision) not in met or chance.below(200) == 0:
                met.add(type(game.decision))
                check_moves(game, seat, RULES, chance)
                check_secrets(match, chance, check_board)
                assert 0 <= game.strategy().estimate(game)[0] <= 1
            check_events(match, RULES)
            match.events.clear()
            game.apply(seat, chance.pick(game.moves(seat)))
            game.check_invariants()
