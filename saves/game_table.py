"""`simulate --csv`: a row a game."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .files import check_no_game, unwritable
from .header import Header
from .simulation import Played, seating
from .spreadsheet import as_text


class GameTable:
    def __init__(self, writer: Any, header: Header) -> None:
        self._writer, self._header = writer, header
        self._automata = list(header.kind.automata(len(header.players)))
        seats = range(1, len(header.players) + len(self._automata) + 1)
        columns = [f"{column}_{seat}" for seat in seats for column in ("player", "score", "won")]
        writer.writerow(["game", "seed", "moves", "ending", *columns])

    def add(self, played: Played) -> None:
        row = [played.number, as_text(f"{self._header.seed}/{played.number}"), played.moves, played.ending]
        names = seating(self._header.players, played.number) + self._automata
        for seat, (name, score) in enumerate(zip(names, played.scores, strict=True), 1):
            won = int(seat in played.winners) if self._header.kind.competitive else ""
            row += [name.removeprefix("@"), score, won]  # @ would begin a formula
        self._writer.writerow(row)


@contextmanager
def game_table(path: str, header: Header) -> Iterator[GameTable]:
    """Rows are written as games finish, so that memory stays flat and an interrupted run keeps them."""
    check_no_game(path)
    try:
        with open(path, "w", encoding="utf-8", newline="") as file:
            yield GameTable(csv.writer(file), header)
    except OSError as error:
        raise unwritable(path, error.strerror) from None
