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
    from turnpipe.cli.games.shahrazad.score.game import score_rounds
    from turnpipe.cli.games.shahrazad.score.transcript import Transcript
    from turnpipe.cli.games.suzie_q.score.files import read_game
    from turnpipe.cli.games.suzie_q.score.keeping import Keeper
    from turnpipe.cli.games.suzie_q.score.sheet import Request
    from turnpipe.engines import TurnpipeError, game_names, packs
    from turnpipe.engines.registry import find_game
    from turnpipe.saves import Match, load_save
    from turnpipe.saves.formats.pack_file import parse_pack
    from turnpipe.saves.formats.text import decode
    from turnpipe.saves.header import make_header
    from turnpipe.saves.replay.files import replay_file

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
    for game in replay_file(str(path)):
        if game.match:
            game.match.view(1)


def pack(data):
    kind = PACKED[data[0] % len(PACKED)] if data else PACKED[0]
    match = Match(make_header(kind, seed="1", pack=parse_pack(kind, data[1:])))
    if match.game.to_act:
        match.auto(bot="random", moves=60)
    match.game.check_invariants()
    match.view(1)


def sheet(data):
    before = read_game(data, Request()).game
    given = [(None, "123")] * (len(before.names) - len(before.away)) + [("latecomer", "456")] * (len(data) % 2)
    keeper = Keeper(data, "s.csv", Request(), given)
    keeper.enter(given, force=True)
    grown, after = keeper.finish(), keeper.game
    try:
        assert read_game(grown, Request()).game.card == after.card
    except TurnpipeError as error:
        raise AssertionError("a sheet that we wrote is refused") from error
    assert [numbers[: len(before.names)] for numbers in after.card.rounds[:-1]] == before.card.rounds
    keeper = Keeper(grown, "s.csv", Request())
    keeper.undo()
    keeper.finish()
    assert len(keeper.game.rounds) == len(before.rounds)


def table(data):
    transcript = Transcript()
    transcript.read(decode(data, "bad-layout").text)
    score_rounds(transcript.layouts, transcript.remembered.with_flags({}), 1)


def seeds():
    if READER == "save":
        for path in EXAMPLES.glob("*/*.json"):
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
        yield b"# mode: same\n| name | 1 | total |\n|---|---|---|\n| ann | 882 | 8 |\n| bob | 650 | 6 |\n"
    else:
        yield b"# rules: osprey\nRound 1\n2: 1 / 1: 12 3 / 2: 6\nRound 2\n1: 1 / 2: 3 6\n"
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
