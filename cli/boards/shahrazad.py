"""Shahrazad: the staggered columns, with every open cell named where it is."""

from collections.abc import Iterable, Iterator, Sequence

from rich.text import Text

from ...engines.seats import labels
from ...engines.shahrazad.options import COLOURS
from ...engines.shahrazad.rules.tableau import Spot, Tableau, arithmetic
from ...engines.shahrazad.view import Board
from ...engines.words import counted, listed
from ...saves.view import View
from . import DIM, STRONG, hanging, heading

_STYLES = {"black": "bold", "yellow": "bold yellow", "blue": "bold bright_blue", "red": "bold red"}
_LETTERS = {name: letter for letter, name in COLOURS.items()}
_MARGIN, _CELL = 4, 6
KEY = "k black, y yellow, b blue, r red"


def draw(view: View, width: int) -> Iterator[Text | str]:
    board: Board = view.board
    yield heading("Shahrazad", f"{board.rules} rules · round {board.round} of 2", width)
    if board.table is None or any(event.type == "scored" for event in view.events):
        yield from draw_scored(board.finished[-1], f"Round {len(board.finished)}", width)
    if board.table:
        if board.finished:
            score = board.finished[0].score.score
            yield from hanging(
                "", f"Round 1 scored {score}. Out of the game: {listed(board.removed) or 'none'}.", width
            )
        yield from draw_table([*board.table.tiles, *board.open_cells], width, final=False)
        yield Text(f"Numbers must rise to the right. At most {board.column_limit} tiles a column.", DIM)
        yield Text(f"{KEY}; * would flip if scored now", DIM)
        yield from _warnings(board.table, width)
        yield from hanging("If scored now: ", arithmetic(board.table.score), width)
        held = len(board.unseen) - board.deck_size
        yield from _tiles(
            f"To come (deck {board.deck_size}{f', in hand {held}' * bool(held)}):", board.unseen, board.colours
        )
        yield from _hands(view)
    elif len(board.finished) == 2:
        yield Text(f"Total: {' + '.join(str(each.score.score) for each in board.finished)} = {view.scores[0]}", STRONG)


def _warnings(table: Tableau, width: int) -> Iterator[Text]:
    """Why tiles have a star: one out of order needs a swap, while one off the path may only need more tiles."""
    for spot in table.tiles:
        if spot.tile in table.score.out_of_order:
            yield from hanging("  ", f"The {spot.tile} at {spot.cell} {spot.flipped}.", width)
    if all(spot.flipped for spot in table.tiles):
        yield from hanging("  ", "No path crosses the table yet, so every tile would flip.", width)
    elif table.score.off_path:
        yield from hanging("  ", f"On no path across the table yet: {listed(table.score.off_path)}.", width)


def _tiles(lead: str, tiles: Iterable[int], colours: str, note: str = "") -> Iterator[Text]:
    shown = [Text(f"{tile}{colours[tile]}", _STYLES[COLOURS[colours[tile]]]) for tile in tiles]
    yield Text.assemble(lead, " ", Text(" ").join(shown or [Text("none")]), note)


def _hands(view: View) -> Iterator[Text]:
    board: Board = view.board
    for seat, name in enumerate(labels(view.players), 1):
        owes = "; owes a double turn" if board.owes_double[seat - 1] and seat not in view.to_act else ""
        size = counted(board.hand_sizes[seat - 1], "tile")
        if seat == view.seat:
            drawn = "" if board.drawn is None else f" (just drew the {board.drawn})"
            yield from _tiles("Your hand:", board.hand or [], board.colours, drawn + owes)
        elif known := board.known[seat - 1]:
            yield from _tiles(f"{name} holds {size}, including", known, board.colours, owes)
        else:
            yield Text(f"{name} holds {size}{owes}")


def draw_scored(scored: Tableau, title: str, width: int, *, named: bool = True) -> Iterator[Text | str]:
    yield from draw_table(scored.tiles, width, final=True, named=named)
    yield Text(f"{KEY}; (brackets) are face down", DIM)
    reasons: dict[str, list[int]] = {}
    for spot in sorted(scored.tiles, key=lambda each: each.tile or 0):
        if spot.flipped and spot.tile is not None:
            reasons.setdefault(spot.flipped, []).append(spot.tile)
    for reason, tiles in reasons.items():
        yield from hanging("  ", f"{listed(tiles)}: {reason.removeprefix('is ').removeprefix('has ')}", width)
    yield from hanging(f"{title}: ", arithmetic(scored.score), width, STRONG)


def draw_table(spots: Sequence[Spot], width: int, *, final: bool, named: bool = True) -> Iterator[Text | str]:
    """In bands if it is too wide; each repeats the last column of the one before, so that no contact is lost."""
    first, last = min(spot.column for spot in spots), max(spot.column for spot in spots)
    across = (width - _MARGIN) // _CELL
    for start in range(first, max(last, first + 1), across - 1):
        band = [spot for spot in spots if start <= spot.column < start + across]
        if start > first:
            yield Text("… continued, from the same column:", DIM)
        yield from _band(band, first, final=final, named=named)


def _band(spots: list[Spot], first: int, *, final: bool, named: bool) -> Iterator[Text]:
    titles = {spot.column: spot.cell[0] if named else str(spot.column - first + 1) for spot in spots}
    places = {(spot.column, spot.row): spot for spot in spots}
    columns = range(min(titles), max(titles) + 1)
    yield Text(" " * _MARGIN + "".join(f"  {titles[column]:<4}" for column in columns), STRONG)
    for row in range(min(spot.row for spot in spots), max(spot.row for spot in spots) + 1):
        line = Text.assemble((f"{row if named else '':<{_MARGIN}}", DIM))
        for column in columns:
            line.append(*_cell(places.get((column, row)), final))
        line.rstrip()
        yield line


def _cell(spot: Spot | None, final: bool) -> tuple[str, str]:
    if spot is None or spot.colour is None:
        return f" {spot.cell if spot else '':<{_CELL - 1}}", DIM
    face = f"{spot.tile:>2}{_LETTERS[spot.colour]}"
    if spot.flipped and final:
        return f"({face}) ", DIM
    return f"[{face}]{'*' if spot.flipped else ' '}", _STYLES[spot.colour]
