"""Whether our own games are worth playing: `make health`, or `make health ARGS="oz --jobs 2"`.

Each game's rows of docs/performance.md are rewritten as it is finished. Nothing is tuned on the seed used here.
"""

import argparse
from typing import NamedTuple

from turnpipe.cli.analysis.simulation.batches import Simulation
from turnpipe.cli.analysis.simulation.figures import Figures
from turnpipe.cli.analysis.simulation.health import measures_of
from turnpipe.cli.analysis.simulation.request import Request
from turnpipe.engines.registry import find_game

from . import page

GAMES = {"zhanguo": 200, "king-charles": 400, "oz": 1000, "elephant-rally": 1000}
HEADING = page.heading("Game", "Measure", "Games", "Value", "95% interval", "Target")


class Row(NamedTuple):
    """`key` is a measure of `--health`; or `players` or `seats`, for the wins of the first of those."""

    game: str
    key: str
    low: float | None
    high: float | None
    title: str = ""
    players: int = 2
    without: str = ""  # one of RESTRICTIONS


RESTRICTIONS = {
    "": lambda pack: [],
    "elixir": lambda pack: ["court * elixir"],
    "non-characters": lambda pack: [f"play {card.id}" for card in pack.cards if card.kind not in ("prime", "minor")],
}


def rally(players, halfway_low, halfway_high):
    fair = 100 / players
    targets = {
        "pushes": (1.5, 4),
        "no_push": (None, 10),
        "halfway_leader_wins": (halfway_low, halfway_high),
        "margin": (2, 6),
        "first_mover_wins": (fair - 5, fair + 5),
    }
    return [Row("elephant-rally", key, *ends, players=players) for key, ends in targets.items()]


ROWS = [
    Row("zhanguo", "elixir_finished", 15, 60),
    Row("zhanguo", "sailed_in_round_1", 5, 30),
    Row("zhanguo", "commonest_opening", None, 50),
    Row("zhanguo", "rarest_action", 8, None),
    Row("zhanguo", "players", 25, 50, "Wins without the elixir action", without="elixir"),
    Row("king-charles", "most_captures", None, 10),
    Row("king-charles", "raids", 5, 20),
    Row("king-charles", "battle_size", 3.5, 6),
    Row("king-charles", "capital_besieged", 15, 40),
    Row("king-charles", "decisions", 150, 300),
    Row("king-charles", "seats", 45, 55, "Royalist wins"),
    Row("oz", "players", 15, 35, "Wins with Characters only", without="non-characters"),
    Row("oz", "events_and_effects", 25, 40),
    Row("oz", "no_prime", None, 5),
    Row("oz", "halfway_leader_wins", 55, 70),
    Row("oz", "players", 50, 70, "`@greedy` beats Frank at the default level", players=1),
    *rally(2, 55, 70),
    *rally(4, 35, 50),
]


def simulated(request, without):
    """The header and the report of one run."""
    header = request.order().base
    request = request._replace(without=RESTRICTIONS[without](header.pack.content), health=not without)
    figures = Figures(order := request.order())
    with request.workers() as workers:
        for batch in Simulation(order, workers):
            assert not batch.crash, batch.crash
            for played in batch.games:
                figures.add(played)
    summary = figures.summary(0)
    assert not without or any(each["decisions"] for each in summary["without"]), f"nothing was forbidden: {without}"
    return header, summary


def line(row, header, summary):
    if row.key in ("players", "seats"):
        first = summary[row.key][0]
        title, is_share, value, ends = row.title, True, first["win_rate"], first["win_rate_ci"]
    else:
        (title, is_share, _), found = measures_of(header)[row.key], summary["health"][row.key]
        title, value, ends = f"{title} (`{found['name']}`)" if "name" in found else title, found["value"], found["ci"]
    scale, unit = (100, "%") if is_share else (1, "")
    if row.low is None or row.high is None:
        target = f"at most {row.high:g}" if row.low is None else f"at least {row.low:g}"
    else:
        target = f"{row.low:g} to {row.high:g}"
    is_met = value is not None and (row.low or 0) <= value * scale <= (row.high or float("inf"))
    figure = page.held("none" if value is None else f"{value * scale:.1f}{unit}", is_met)
    interval = " to ".join(f"{end * scale:.1f}{unit}" for end in ends or ())
    game = f"{row.game}, {row.players} players" if row.players > 2 else row.game
    return page.row(game, title, f"{summary['games']:,}", figure, interval, target + unit)


def record(name, new):
    old = page.read("health")[2:]
    rows = (new if game == name else [line for line in old if line.startswith(f"| {game}")] for game in GAMES)
    page.write("health", [HEADING, *(line for lines in rows for line in lines)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--jobs", type=int, default=1)
    trial = parser.add_argument_group("for trials, which use the seed `trial` and leave the page alone")
    trial.add_argument("--games", type=int)
    trial.add_argument("--seed")
    trial.add_argument("--pack")
    trial.add_argument("--rules-version", type=int)
    trial.add_argument("--bot", help="instead of @greedy")
    given = parser.parse_args()
    if unknown := [name for name in given.names if name not in GAMES]:
        parser.error(f"{unknown[0]} is none of {', '.join(GAMES)}")
    is_trial = any([given.games, given.seed, given.pack, given.rules_version, given.bot])
    print(HEADING)
    for name in given.names or GAMES:
        request = Request(
            find_game(name),
            games=given.games or GAMES[name],
            seed=given.seed or ("trial" if is_trial else "health"),
            pack=given.pack,
            rules_version=given.rules_version,
            jobs=given.jobs,
        )
        rows, lines = [row for row in ROWS if row.game == name], []
        runs = {}
        for row in rows:
            if (key := (row.players, row.without)) not in runs:
                line_up = ",".join([given.bot or "@greedy"] * row.players)
                runs[key] = simulated(request._replace(players=line_up), row.without)
            lines.append(line(row, *runs[key]))
            print(lines[-1], flush=True)
        if not is_trial:
            record(name, lines)


if __name__ == "__main__":
    main()
