"""`simulate`'s instruments for designers: `--health`, `--without` and `--against`."""

import json
import re
import shlex
import statistics
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from tests.benchmarks import health as benchmark
from turnpipe.cli.analysis.simulation.health import examine
from turnpipe.cli.analysis.simulation.intervals import Ratio, wilson
from turnpipe.cli.analysis.simulation.pack_changes import pack_changes
from turnpipe.cli.analysis.simulation.restriction import Restriction
from turnpipe.engines.registry import GAMES
from turnpipe.saves import Match

GENERAL = ("halfway_leader_wins", "first_mover_wins", "lead_changes", "margin", "decisions", "forced")


def moves_in(folder):
    """Each log's moves, as (seat, move)."""
    texts = [path.read_text() for path in sorted(Path(folder).iterdir())]
    return [[(int(seat), move) for seat, move in re.findall(r"(?m)^(\d): (.*) !", text)] for text in texts]


def test_the_general_measures_are_those_of_the_logs(sh):
    health = sh("toy simulate --players @greedy,@random --games 12 --seed 1 --health --logs logs --json").json["health"]
    found = {key: [] for key in GENERAL}
    for number, moves in enumerate(moves_in("logs"), 1):
        match, leaders = Match.new("toy", "a,b", seed=f"1/{number}"), []
        for seat, move in moves:
            found["forced"].append(len(match.moves(seat)) == 1)
            match.move(move, seat)
            one, two = match.scores
            leaders.append(None if one == two else 1 if one > two else 2)
        if leader := leaders[(len(moves) - 1) // 2]:
            found["halfway_leader_wins"].append(leader in match.winners)
        found["first_mover_wins"].append((1 in match.winners) / len(match.winners))
        found["lead_changes"].append(sum(old != new for old, new in pairwise(filter(None, leaders))))
        found["margin"].append(abs(one - two))
        found["decisions"].append(len(moves) / 2)
    for key, values in found.items():
        assert health[key]["value"] == round(statistics.mean(values), 4), key
    reach = 1.96 * statistics.stdev(found["margin"]) / 12**0.5
    assert health["margin"]["ci"] == pytest.approx([health["margin"]["value"] + s * reach for s in (-1, 1)], abs=0.001)


def test_a_share_is_no_surer_for_cases_that_go_together():
    single, doubled = Ratio(), Ratio()
    for won in [1] * 7 + [0] * 13:
        single.add(won)
        doubled.add(2 * won, 2)
    assert single.figures(is_share=True) == doubled.figures(is_share=True) == {"value": 0.35, "ci": wilson(0.35, 20)}
    assert Ratio().figures() == {"value": None, "ci": None}


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_measured_and_plays_no_differently(sh, name):
    line = f"{name} simulate --players @random,@random --games 1 --seed 1"
    report = sh(f"{line} --health --json").json
    assert all(report["health"][key].keys() == {"value", "ci"} for key in GENERAL)
    assert report["players"] == sh(f"{line} --json").json["players"]
    assert (report["health"]["first_mover_wins"]["value"] is None) == (name in ("suzie-q", "shahrazad"))
    text = sh(f"{line} --health").out.partition("Endings")[0]
    assert "Decisions a seat" in text
    assert max(map(len, text.splitlines())) <= 80


def measured(name, players="@random,@random", seed="1"):
    """A whole game's counts, its events as a spectator reads them, and its last view."""
    match = Match.new(name, players, seed=seed)
    counts, _ = examine(match.header, [(entry.seat, entry.move) for entry in match.log])
    return counts, [event for _, event in match.story(None)], match.view().to_dict()


def of(events, *types):
    return [event for event in events if event.type in types]


@pytest.mark.parametrize("seed", "1234")
def test_a_rally_counts_the_pushes_that_it_tells_and_its_real_first_mover(seed):
    counts, events, view = measured("elephant-rally", "@greedy,@greedy,@greedy", seed)
    assert counts["pushes"] == (sum("pushing" in event.text for event in of(events, "moved")), 3)
    assert bool(counts["first_mover_wins"].total) == (view["board"]["first_seat"] in view["winners"])


def test_the_war_counts_what_it_tells():
    counts, events, view = measured("king-charles", "@greedy,@random")
    sizes = [sum(map(int, re.findall(r"(\d+) [a-z]+-", event.text))) for event in of(events, "arrayed")]
    areas = {area["id"] for area in view["board"]["areas"]}
    captures = Counter(each for event in of(events, "control", "raided") for each in event.ids if each in areas)
    plays = of(events, "played")
    assert counts["battle_size"] == (sum(sizes), len(sizes)) != (0, 0)
    assert counts["most_captures"].total == max(captures.values())
    assert counts["raids"] == (sum(event.text.endswith("for a raid") for event in plays), len(plays))


def test_zhanguo_counts_its_first_round_apart():
    counts, events, view = measured("zhanguo")
    plays = [
        re.search(r"Court for (\w+)|unifies", e.text)[1] or "unify" for e in of(events, "went-to-court", "unified")
    ]
    assert counts["commonest_opening"] == Counter(plays[:12])
    assert Counter(counts["rarest_action"]) == Counter(play for play in plays if play != "unify")
    ends = [family["ship"] == len(view["board"]["track"]) - 1 for family in view["board"]["families"]]
    assert counts["elixir_finished"] == (sum(ends), 2)


def test_oz_counts_no_play_of_franks():
    counts, events, _ = measured("oz", "@greedy")
    assert counts["events_and_effects"].out_of == sum(event.seat == 1 for event in of(events, "played")) > 0
    assert counts["no_prime"].out_of == 1


def test_options_that_are_never_or_always_taken_are_named_as_patterns(sh):
    pack = sh("toy pack").json
    best = pack["cards"][0]
    best["value"] = 9
    Path("new.json").write_text(json.dumps(pack))
    health = sh("toy simulate --pack new.json --goal 60 --games 30 --seed 1 --health --json").json["health"]
    unused, always = ({row["move"]: row for row in health[key]} for key in ("unused", "always_taken"))
    assert (unused["rest"]["offered"], unused["rest"]["taken"] <= 3, "roll" in unused) == (30, True, False)
    assert f"play {best['id']}" not in unused
    assert all(row["taken"] >= 0.95 * row["offered"] for row in always.values())
    forced = sh("toy simulate --without rest --without draw --without 'play *' --games 5 --health --json").json
    assert [row["move"] for row in forced["health"]["always_taken"]] == ["roll"]


@pytest.mark.parametrize("bot", ["@random", "@greedy", "@search:8"])
def test_only_the_first_bot_goes_without_in_whichever_seat(sh, bot):
    line = f"toy simulate --players {bot},{bot} --without ROLL --without 'play  *' --games 4 --seed 1"
    report = sh(f"{line} --logs logs --json").json
    for number, moves in enumerate(moves_in("logs")):
        assert {seat for seat, move in moves if move.startswith(("roll", "play"))} == {2 - number % 2}
    assert report["players"][0]["win_rate"] == 0
    assert [each["pattern"] for each in report["without"] if each["decisions"]] == ["roll", "play *"]
    assert sh(shlex.split(report["again"])[1:]).out == Path("logs/toy-000001.log").read_text() + "\n"
    assert "played without: roll (" in sh(line).out


def test_a_search_that_mixes_its_moves_goes_without_too(sh):
    sh("suzie-q simulate --players @search:20,@greedy --without '[3-9]*' --games 1 --seed 1 --logs logs")
    assert next(move for seat, move in moves_in("logs")[0] if seat == 1)[0] in "012"


def test_a_program_is_offered_only_what_is_allowed_and_held_to_it(sh):
    bot = "import json, sys\nfor view in map(json.loads, sys.stdin): view['over'] or print(MOVE, flush=True)"
    line = f"toy simulate --program 'mine={sys.executable} bot.py' --without roll --games 1 --json"
    Path("bot.py").write_text(bot.replace("MOVE", "view['moves'][0]"))
    assert sh(line).json["players"][0]["mean_score"] == 0
    Path("bot.py").write_text(bot.replace("MOVE", "'roll'"))
    assert "--without forbids" in sh(line, code=1).error["message"]


def test_a_forbidden_move_is_made_if_nothing_else_is_legal_and_an_id_covers_its_copies():
    restriction = Restriction(["play cap"], {"cap-2": "cap"})
    assert restriction.allowed(["play cap", "play cap-2"]) == ["play cap", "play cap-2"]
    assert restriction.allowed(["play cap", "play cap-2", "play cape"]) == ["play cape"]
    assert restriction.applied == {"play cap": 1}


def test_a_pattern_that_forbids_nothing_is_not_passed_over(sh):
    assert "Did you mean roll" in sh("toy simulate --without rol", code=2).err
    sh("toy simulate --without ' '", code=2)
    assert "No move was ever ruled out by 'play'" in sh("toy simulate --without play --games 2").err


def test_against_names_what_differs_and_shows_a_changed_card_twice(sh):
    pack = sh("oz pack").json
    card = next(card for card in pack["cards"] if card["id"] == "boq")
    change = {"path": "cards.boq.cost", "before": card["cost"], "after": card["cost"] + 5}
    card["cost"] += 5
    Path("new.json").write_text(json.dumps(pack))
    line = "oz simulate --players 2 --games 6 --seed 1 --by-card --health"
    old, report = sh(f"{line} --json").json, sh(f"{line} --pack new.json --against default --json").json
    before, after = ({card["id"]: card for card in each["cards"]}["boq"] for each in (old, report))
    assert report["changes"] == [change]
    assert report["changed_cards"] == [{"id": "boq", "changes": [change], "before": before, "after": after}]
    assert report["against"]["health"] == old["health"]
    text = sh(f"{line} --pack new.json --against default").out
    assert re.search(rf"cards.boq.cost: {change['before']} → {change['after']}\n  before .*\n  after ", text)


@pytest.mark.parametrize(
    ("before", "after", "found"),
    [
        ([{"n": 1}, {"n": 2}], [{"n": 2}, {"n": 3}], [("x.3", None, {"n": 3}), ("x.1", {"n": 1}, None)]),
        ([{"id": "a"}, {"id": "b"}], [{"id": "b"}, {"id": "a"}], [("x.(order)", ["a", "b"], ["b", "a"])]),
        ([{"a": 1}, {"a": 1}], [{"a": 1}, {"a": 2}], [("x[1].a", 1, 2)]),
        ([{"a": 1}, {"a": 2}], [{"a": 2}], [("x[0]", {"a": 1}, None)]),
        ([0, 1], [0, 2], [("x", [0, 1], [0, 2])]),
    ],
)
def test_every_kind_of_change_is_named(before, after, found):
    assert [tuple(each.document().values()) for each in pack_changes({"x": before}, {"x": after})] == found


def test_the_table_of_targets_marks_a_miss_and_a_trial_leaves_the_page_alone(monkeypatch, capsys):
    page = benchmark.page.PAGE.read_text()
    monkeypatch.setattr(sys, "argv", ["health", "oz", "--games", "2", "--bot", "@random"])
    benchmark.main()
    rows = capsys.readouterr().out.splitlines()[2:]
    assert (len(rows), "(missed)" in rows[-1], benchmark.page.PAGE.read_text()) == (5, True, page)


def test_a_games_rows_replace_its_own_on_the_page(monkeypatch, tmp_path):
    monkeypatch.setattr(benchmark.page, "PAGE", page := tmp_path / "page.md")
    page.write_text(f"<!-- health -->\n{benchmark.HEADING}\n| zhanguo | kept |\n| oz | stale |\n<!-- end -->\n")
    benchmark.record("oz", ["| oz | new |"])
    assert benchmark.page.read("health")[2:] == ["| zhanguo | kept |", "| oz | new |"]
