"""Coverage-guided fuzzing of one reader: `python -m tests.fuzz READER SECONDS`. Crashes land in build/fuzz.

A reader may accept or refuse anything. Whatever it accepts must then be usable.
"""

import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["turnpipe"]):
    import orjson

    from tests.support import ROOT
    from turnpipe.engines import TurnpipeError, game_names, packs
    from turnpipe.engines.registry import find_game
    from turnpipe.engines.shahrazad import layout, options, tableau
    from turnpipe.engines.suzie_q.options import SuzieOptions
    from turnpipe.saves import Match, load_save
    from turnpipe.saves.header import make_header
    from turnpipe.saves.pack_file import parse_pack
    from turnpipe.saves.replay import replay_file
    from turnpipe.saves.suzie_q import add_round, read_scores
    from turnpipe.saves.text import decode

    KINDS = [find_game(name) for name in game_names()]

PACKED = [kind for kind in KINDS if kind.pack_type]
READER, SECONDS = sys.argv[1:3]
FOLDER = Path("build/fuzz", READER)
EXAMPLES = ROOT / "saves/examples"


def save(data):
    load_save(data).view(1)


def log(data):
    path = FOLDER.with_suffix(".log")
    path.write_bytes(data)
    _, match = replay_file(str(path))
    if match:
        match.view(1)


def pack(data):
    kind = PACKED[data[0] % len(PACKED)] if data else PACKED[0]
    match = Match(make_header(kind, seed="1", pack=parse_pack(kind, data[1:])))
    if match.game.to_act:
        match.auto(bot="random", moves=60)
    match.game.check_invariants()
    match.view(1)


def sheet(data):
    names, card = read_scores(data, SuzieOptions())
    grown, _, after = add_round(data, [(None, "123")] * len(names), None, SuzieOptions())
    try:
        assert read_scores(grown, SuzieOptions()) == (names, after)
    except TurnpipeError as error:
        raise AssertionError("a sheet that we wrote is refused") from error
    assert after.rounds[:-1] == card.rounds


def table(data):
    tableau.tableau(*layout.read_layout(decode(data, "bad-layout").text, options.DEFAULT_COLOURS, 4), "osprey")


def seeds():
    if READER == "save":
        for path in EXAMPLES.rglob("*.json"):
            whole = orjson.loads(path.read_bytes())
            yield orjson.dumps(whole)
            yield orjson.dumps({**whole, "state": None, "log": [{**each, "check": None} for each in whole["log"][:20]]})
    elif READER == "log":
        for path in EXAMPLES.rglob("*.log"):
            yield "\n".join(line.partition(" !")[0] for line in path.read_text().splitlines()[:40]).encode()
    elif READER == "pack":
        for index, kind in enumerate(PACKED):
            yield bytes([index]) + orjson.dumps(orjson.loads(packs.built_in_text(kind, kind.pack_version)))
    elif READER == "sheet":
        yield from (b"round,ann,bob\n1,882,650\n2,7,-\n3,,\n", b'Friday\r\n"a b";c\r\n882;650\r\nTotal;10;6\r\n')
    else:
        yield b"Our table\n2: 0 2 1 / 1: 4 7r 3 13 # ok\n2: 8 . 9\n"


def attempt(data):
    with suppress(TurnpipeError):
        {"save": save, "log": log, "pack": pack, "sheet": sheet, "layout": table}[READER](data)


FOLDER.mkdir(parents=True, exist_ok=True)
for number, seed in enumerate(seeds()):
    (FOLDER / f"seed-{number}").write_bytes(seed)
flags = [
    f"-max_total_time={SECONDS}",
    "-timeout=20",
    "-verbosity=0",
    "-print_final_stats=1",
    f"-artifact_prefix={FOLDER}-",
]
atheris.Setup([sys.argv[0], str(FOLDER), *flags], attempt)
atheris.Fuzz()
