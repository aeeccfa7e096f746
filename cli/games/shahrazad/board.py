"""Shahrazad: the staggered columns, with every open cell named where it is."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec import Struct, structs
from rich.text import Text

from ....engines.seats import labels
from ....engines.shahrazad.options import COLOURS
from ....engines.shahrazad.rules.tableau import Spot, Tableau, arithmetic
from ....engines.shahrazad.view import Board
from ....engines.words import counted, listed
from ....saves.view import View
from ...boards import DIM, MARK, MARKED, STRONG, flow, hanging, heading, marked
from ...boards.part import ASKED, MUST, NEEDED, SPARE, USEFUL, Canvas, Part

_STYLES = {"black": "bold", "yellow": "bold yellow", "blue": "bold bright_blue", "red": "bold red"}
_LETTERS = {name: letter for letter, name in COLOURS.items()}
_MARGIN, _CELL = 4, 6
_FEWEST_LINES = 7
KEY = "k black, y yellow, b blue, r red"
_SCORED_KEY = "[face up] (face down)"


def parts(view: View, move: str | None) -> Iterator[Part]:
    board: Board = view.board
    table = board.table or board.finished[-1]
    spots = [*table.tiles, *board.open_cells]
    look = _Look(final=board.table is None, targets=_targets(spots, move))
    just_scored = any(event.type == "scored" for event in view.events)
    yield Part("scores", (MUST, partial(_scores, view)))
    yield Part(
        "table",
        (MUST, Canvas(_FEWEST_LINES, partial(_window, spots, look, _focus(view, spots, look)))),
        (MUST + 1, partial(_table, spots, structs.replace(look, folded=True))),
        (MUST + 1, partial(_table, spots, look)),
    )
    yield Part("key", (NEEDED, partial(_brief_key, board)), (USEFUL, partial(_key, board)))
    yield Part("flips", (USEFUL, partial(_warnings if board.table else _flips, table)))
    yield Part("round-1", (SPARE if just_scored else ASKED, partial(_first_round, board)))
    yield Part("deck", (NEEDED, partial(_deck, board)))
    yield Part("hand", (MUST, partial(_hands, view, move)))


class _Look(Struct):
    final: bool  # scored, so that flipped tiles are face down
    named: bool = True
    folded: bool = False  # two rows to a line
    targets: Sequence[str] = ()


def _targets(spots: Sequence[Spot], move: str | None) -> list[str]:
    """A cell, or every cell of the column to keep."""
    word = (move or "").rpartition(" ")[2]
    return [spot.cell for spot in spots if word in (spot.cell, spot.cell[0])]


def _scores(view: View, width: int) -> Iterator[Text]:
    board: Board = view.board
    scores = [each.score.score for each in board.finished]
    so_far = f" · round 1 scored {scores[0]}" if board.table and scores else ""
    yield heading("Shahrazad", f"{board.rules} rules · round {board.round} of 2{so_far}", width)
    if board.table:
        yield from hanging("If scored now: ", arithmetic(board.table.score), width)
        return
    yield from hanging(f"Round {len(scores)}: ", arithmetic(board.finished[-1].score), width, STRONG)
    if len(scores) == 2:
        yield Text(f"Total: {scores[0]} + {scores[1]} = {view.scores[0]}", STRONG)


def _brief_key(board: Board, width: int) -> Iterator[Text]:
    signs = "[tile]; +open cell; * would flip" if board.table else _SCORED_KEY
    yield from hanging("", f"{KEY}; {signs}", width, DIM)


def _key(board: Board, width: int) -> Iterator[Text]:
    yield from _brief_key(board, width)
    if board.table:
        yield Text(f"Numbers must rise to the right. At most {board.column_limit} tiles a column.", DIM)


def _first_round(board: Board, width: int) -> Iterator[Text | str]:
    """Draw the first round, once the table has been cleared of it."""
    if board.finished and (board.table or len(board.finished) == 2):
        yield heading("Round 1", "", width)
        yield from draw_scored(board.finished[0], "Round 1", width)


def _deck(board: Board, width: int) -> Iterator[Text]:
    if board.table:
        held = len(board.unseen) - board.deck_size
        lead = f"To come (deck {board.deck_size}{f', in hand {held}' if held else ''}): "
        yield from flow(lead, _tiles(board.unseen, board.colours), width, " ")
        if board.finished:
            yield from hanging("Out of the game: ", listed(board.removed) or "none", width)


def _warnings(table: Tableau, width: int) -> Iterator[Text]:
    """Why tiles have a star: one out of order needs a swap, while one off the path may only need more tiles."""
    for spot in table.tiles:
        if spot.tile in table.score.out_of_order:
            yield from hanging("  ", f"The {spot.tile} at {spot.cell} {spot.flipped}.", width)
    if all(spot.flipped for spot in table.tiles):
        yield from hanging("  ", "No path crosses the table yet, so every tile would flip.", width)
    elif table.score.off_path:
        yield from hanging("  ", f"On no path across the table yet: {listed(table.score.off_path)}.", width)


def _tiles(tiles: Iterable[int], colours: str, target: str = "") -> list[Text]:
    faces = {tile: Text(f"{tile}{colours[tile]}", _STYLES[COLOURS[colours[tile]]]) for tile in tiles}
    return [marked(face, str(tile) == target) for tile, face in faces.items()] or [Text("none")]


def _hands(view: View, move: str | None, width: int) -> Iterator[Text]:
    board: Board = view.board
    for seat, name in enumerate(labels(view.players) if board.table else [], 1):
        owes = "; owes a double turn" if board.owes_double[seat - 1] and seat not in view.to_act else ""
        size = counted(board.hand_sizes[seat - 1], "tile")
        if seat == view.seat:
            drawn = "" if board.drawn is None else f" (just drew the {board.drawn})"
            tiles = _tiles(board.hand or [], board.colours, "".join((move or "").split()[1:2]))
            yield Text.assemble("Your hand: ", Text(" ").join(tiles), drawn + owes)
        elif known := board.known[seat - 1]:
            yield Text.assemble(f"{name} holds {size}, including ", Text(" ").join(_tiles(known, board.colours)), owes)
        else:
            yield Text(f"{name} holds {size}{owes}")


def draw_scored(scored: Tableau, title: str, width: int, *, named: bool = True) -> Iterator[Text | str]:
    yield from _table(scored.tiles, _Look(final=True, named=named), width)
    yield Text(f"{KEY}; {_SCORED_KEY}", DIM)
    yield from _flips(scored, width)
    yield from hanging(f"{title}: ", arithmetic(scored.score), width, STRONG)


def _flips(scored: Tableau, width: int) -> Iterator[Text]:
    reasons: dict[str, list[int]] = {}
    for spot in sorted(scored.tiles, key=lambda each: each.tile or 0):
        if spot.flipped and spot.tile is not None:
            reasons.setdefault(spot.flipped, []).append(spot.tile)
    for reason, tiles in reasons.items():
        yield from hanging("  ", f"{listed(tiles)}: {reason.removeprefix('is ').removeprefix('has ')}", width)


def _table(spots: Sequence[Spot], look: _Look, width: int) -> Iterator[Text]:
    """Draw the table, in bands if it is too wide. Each repeats the column before it, so that no contact is lost."""
    first, last = min(spot.column for spot in spots), max(spot.column for spot in spots)
    across = (width - _MARGIN) // _CELL
    for start in range(first, max(last, first + 1), across - 1):
        band = [spot for spot in spots if start <= spot.column < start + across]
        if start > first:
            yield Text("… continued, from the same column:", DIM)
        yield from _band(band, first, look)


def _band(spots: list[Spot], first: int, look: _Look) -> Iterator[Text]:
    top, step = min(spot.row for spot in spots), 2 if look.folded else 1
    titles = {
        spot.column: spot.cell[0] + ("+1" if (spot.row - top) % step else "")
        if look.named
        else str(spot.column - first + 1)
        for spot in spots
    }
    places = {(spot.column, spot.row - (spot.row - top) % step): spot for spot in spots}
    columns = range(min(titles), max(titles) + 1)
    yield Text(" " * _MARGIN + "".join(f"  {titles[column]:<4}" for column in columns), STRONG)
    for row in range(top, max(spot.row for spot in spots) + 1, step):
        line = Text.assemble((f"{row if look.named else '':<{_MARGIN}}", DIM))
        for column in columns:
            text, style = _cell(places[column, row], look) if (column, row) in places else ("", "")
            line.append(text, style).append(" " * (_CELL - len(text)))
        line.rstrip()
        yield line
    if look.folded:
        yield Text("A column marked +1 lies half a tile lower: add 1 to the row.", DIM)


def _focus(view: View, spots: Sequence[Spot], look: _Look) -> Spot:
    """The cell of the chosen move, or else the last that an event names."""
    by_cell = {spot.cell: spot for spot in spots}
    named = [*look.targets, *(each for event in reversed(view.events or view.news) for each in event.ids)]
    return next((by_cell[cell] for cell in named if cell in by_cell), spots[len(spots) // 2])


def _window(spots: Sequence[Spot], look: _Look, focus: Spot, width: int, height: int) -> Iterator[Text]:
    """Draw as much of a sprawling table as fits round one cell, and say where the rest lies."""
    columns = _round(focus.column, [spot.column for spot in spots], (width - _MARGIN) // _CELL)
    rows = _round(focus.row, [spot.row for spot in spots if spot.column in columns], height - 2)
    yield from _band([spot for spot in spots if spot.column in columns and spot.row in rows], 0, look)
    beyond = {
        "◄": sum(spot.column < columns.start for spot in spots),
        "►": sum(spot.column >= columns.stop for spot in spots),
        "▲": sum(spot.column in columns and spot.row < rows.start for spot in spots),
        "▼": sum(spot.column in columns and spot.row >= rows.stop for spot in spots),
    }
    more = ", ".join(f"{arrow} {count}" for arrow, count in beyond.items() if count)
    note = f"More cells: {more}. The part `table` has all."
    yield Text("" if not more else note if len(note) <= width else f"More cells: {more}.", DIM)


def _round(centre: int, taken: Sequence[int], size: int) -> range:
    """So many columns or rows about the centre, moved inwards at the table's edge."""
    start = max(min(taken), min(centre - size // 2, max(taken) + 1 - size))
    return range(start, start + size)


def _cell(spot: Spot, look: _Look) -> tuple[str, str]:
    if spot.colour is None:
        text, style = f"+{spot.cell}", DIM
    elif spot.flipped and look.final:
        text, style = f"({spot.tile:>2}{_LETTERS[spot.colour]})", DIM
    else:
        text, style = f"[{spot.tile:>2}{_LETTERS[spot.colour]}]{'*' if spot.flipped else ''}", _STYLES[spot.colour]
    return (MARK + text[1:], MARKED) if spot.cell in look.targets else (text, style)
