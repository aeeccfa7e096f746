"""`suzie-q score` on one round, on seasons of a thousand and ten thousand sheets, and on distant cells."""

import random
import tempfile
from pathlib import Path

from tests.saves.sheets.books import ods, xlsx
from turnpipe.engines.suzie_q.options import SuzieQOptions
from turnpipe.engines.suzie_q.rules.digits import numbers_without
from turnpipe.engines.suzie_q.rules.scoring import Scorecard

from .page import held
from .processes import TURNPIPE, measure

SCORE = (TURNPIPE, "suzie-q", "score")
CLUB = ["ann", "bob", "cy", "dee", "eve", "fay", "gus", "hal", "ida", "jo"]


def sheet(luck):
    card, options = Scorecard.blank(4), SuzieQOptions()
    lines = [["round", *luck.sample(CLUB, 4)]]
    for count in range(1, options.rounds + 1):
        card.score_round([luck.choice(numbers_without(crossed) or [""]) for crossed in card.crossed], options)
        lines.append([str(count), *(number or "-" for number in card.rounds[-1])])
    return "".join(",".join(line) + "\n" for line in lines)


def run(names):
    yield "Scored", "Time", "Peak memory"
    cost = sorted(measure(*SCORE, 882, 650, 431) for _ in range(30))[15]
    yield "Three numbers", f"{cost.seconds * 1000:.0f} ms", f"{cost.megabytes:.0f} MB"
    with tempfile.TemporaryDirectory() as folder:
        for count in (1000, 10_000):
            for number in range(count):
                Path(folder, f"{number}.csv").write_text(sheet(random.Random(number)))
            cost = min(measure(*SCORE, "--season", folder) for _ in range(3))
            time = held(f"{cost.seconds:.1f} s", cost.seconds < count * 3 / 1000)
            yield f"{count:,} sheets", time, f"{cost.megabytes:.0f} MB"
        tabs = {"Game": [["ann", "bob"], [882, 650]]} | {f"Far {n}": {1048576: {78: "a note"}} for n in range(40)}
        for workbook in (xlsx, ods):
            (path := Path(folder, "book")).write_bytes(workbook(tabs))
            cost = min(measure(*SCORE, "--sheet", path) for _ in range(3))
            memory = held(f"{cost.megabytes:.0f} MB", cost.megabytes < 200)
            yield f"Distant cells, .{workbook.__name__}", held(f"{cost.seconds:.1f} s", cost.seconds < 2), memory
