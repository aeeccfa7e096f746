"""`simulate --csv`: a row a game."""

import csv
import io
import re

from ....saves.disk.outputs import OutputKind, Write
from ....saves.formats.spreadsheet import as_text
from ....saves.header import Header
from .played import Played, seating

TABLE = OutputKind("simulate's table", re.compile(rb"game,seed,moves,ending(,(player|score|won)_\d+)+\r?\n").match)


class GameTable:
    """Rows are written as games finish, so that memory stays flat."""

    def __init__(self, write: Write, header: Header, line_up: list[str]) -> None:
        self._write, self._header, self._line_up = write, header, line_up
        self._rows = io.StringIO()
        self._writer = csv.writer(self._rows)
        self._automata = list(header.game_type.automata(len(header.players)))
        seats = range(1, len(header.players) + len(self._automata) + 1)
        columns = [f"{column}_{seat}" for seat in seats for column in ("player", "score", "won")]
        self._writer.writerow(["game", "seed", "moves", "ending", *columns])

    def add(self, played: Played) -> None:
        row = [played.number, as_text(f"{self._header.seed}/{played.number}"), played.moves, played.ending]
        names = seating(self._line_up, played.number) + self._automata
        for seat, (name, score) in enumerate(zip(names, played.scores, strict=True), 1):
            won = int(seat in played.winners) if self._header.game_type.competitive else ""
            row += [name.removeprefix("@"), score, won]  # @ would begin a formula
        self._writer.writerow(row)

    def flush(self) -> None:
        self._write(self._rows.getvalue().encode())
        self._rows.seek(0)
        self._rows.truncate()
