"""Every game's board in a window: what is always in view, and what a highlighted move marks."""

import re

import pytest
from rich.cells import cell_len

from tests.support import drawn
from turnpipe.cli.boards.layout import arrange
from turnpipe.cli.boards.rendering import render_lines
from turnpipe.cli.boards.screen import parts_of
from turnpipe.engines.registry import find_game
from turnpipe.saves import Match

NAMES = ["Annabel-Louise", "Bartholomew", "Cy", "Desdemona", "Evangeline", "Fay"]
TABLES = [
    ("suzie-q", 5, "random"),
    ("shahrazad", 1, "random"),
    ("shahrazad", 2, "greedy"),
    ("oz", 1, "greedy"),
    ("oz", 2, "random"),
    ("elephant-rally", 2, "greedy"),
    ("elephant-rally", 6, "random"),
    ("zhanguo", 1, "greedy"),
    ("zhanguo", 4, "random"),
    ("king-charles", 2, "random"),
]


def views(game, players, bot, seed="fit"):
    """What the next seat to move is shown, all through a game."""
    match = Match.new(game, NAMES[:players], seed=seed)
    while match.game.to_act:
        yield match.view(match.game.to_act[0])
        match.events.clear()
        match.auto(bot=bot)
    yield match.view(1)


def must_see(view):
    """Words for the scores, the hand and the place of the action."""
    board = view.board
    hand = [] if view.over else getattr(board, "hand", None) or []
    match view.game:
        case "suzie-q":
            return [*map(str, view.scores), "Digits left"]
        case "shahrazad":
            tiles = [*hand, *(spot.tile for spot in (board.table or board.finished[-1]).tiles)]
            cells = [f"+{spot.cell}" for spot in board.open_cells]
            return [*(f"{tile}{board.colours[tile]}" for tile in tiles), *cells, " = "]
        case "oz":
            places = [each.id[:8] for each in board.locations if each.id]
            held = [card.name if card.id in board.unplayable else card.id for card in hand]
            return [*(f"Vitality {n}" for n in view.scores), *held, *(card.id for card in board.in_play), *places]
        case "elephant-rally":
            track = [re.compile(rf"^{e.space[0]}[ ◂].*#{e.seat}", re.MULTILINE) for e in board.elephants if e.space]
            return [*track, *(e.space for e in board.elephants if e.space), *(card.id for card in hand)]
        case "zhanguo":
            regions = [] if view.over else board.families[view.seat - 1]["regions"]
            cards = [card["id"] for each in regions for card in each["cards"]] + [card["id"] for card in hand]
            court = [f"Court {card}" for card in board.court[-1:] if board.phase == "play"]
            unrest = [re.compile(rf"{each['region']} +unrest {each['unrest']}") for each in regions]
            return [*cards, *court, *unrest, *(str(side["total"]) for side in board.families)]
        case "king-charles":
            near = [f"Near {board.force.area}", *board.force.exits] if board.force else []
            cards = [card.id if card.kind in ("ops", "core") else card.name for card in hand]
            return [*cards, *near, *(str(side.score) for side in board.sides)]


def chief(game, events):
    """The event that a board must show, if there is any: the greatest, or else the latest."""
    greatest = [event for kind in find_game(game).headlines for event in events[::-1] if event.type == kind]
    return (greatest or events[::-1])[:1]


def check_fit(view, width, height):
    text = drawn(view, width, height - 1)
    lines, squeezed = text.splitlines(), " ".join(text.split())
    assert len(lines) < height, text
    assert max(map(cell_len, lines)) <= width, text
    assert "too small" not in text, text
    news = chief(view.game, view.events)
    for words in [*must_see(view), view.result or view.prompt, *(event.text for event in news)]:
        assert words.search(text) if isinstance(words, re.Pattern) else words in squeezed, f"{words}\n{text}"


@pytest.mark.parametrize(("game", "players", "bot"), TABLES)
def test_what_must_be_seen_is_in_view_at_every_move(game, players, bot):
    for view in views(game, players, bot):
        check_fit(view, 80, 24)
        if view.moves_made % 24 == 0:  # there is room to spare, and `make screens` looks at every move
            check_fit(view, 160, 50)


def marks(view, move):
    """The lines of the board that a highlighted move changes."""
    plain, marked = (render_lines(arrange(parts_of(view, each), 80, 200).board).splitlines() for each in (None, move))
    return "\n".join(line for line in marked if line not in plain)


@pytest.mark.parametrize(
    ("game", "verb", "pattern"),
    [
        ("shahrazad", "place", r"►{2}\b[\s\S]*►{1}[kybr]"),
        ("shahrazad", "swap", r"► ?\d+[kybr]\]"),
        ("oz", "play", r"►[^(]+\({1}\)"),
        ("oz", "move", r"►{1}\b"),
        ("oz", "at", r"^{1}►"),
        ("elephant-rally", "start", r"^b ►S"),
        ("elephant-rally", "dodge", r"^[a-e][ ◂].*►"),
        ("elephant-rally", "target", r"►#{1}"),
        ("zhanguo", "unify", r"►{2}\b[\s\S]*►{1}\b"),
        ("zhanguo", "wall", r"►{1} cost"),
        ("zhanguo", "palace", r"►{2}: "),
        ("king-charles", "go", r"{capitals}\S*\(\d\)"),
        ("king-charles", "general", r"►{1}\b"),
    ],
)
def test_a_highlighted_move_marks_its_target_with_a_sign(game, verb, pattern):
    seen = (view for seed in range(20) for view in views(game, 2, "random", str(seed)))
    offers = ((view, move) for view in seen for move in view.moves if move.startswith(f"{verb} "))
    view, move = next(offers)
    sign = pattern.format(*move.split(), capitals=move.split()[-1].upper())
    assert re.search(sign, marks(view, move), re.MULTILINE), marks(view, move)


@pytest.mark.parametrize("game", dict.fromkeys(game for game, _, _ in TABLES))
def test_any_window_is_kept_to_and_any_move_can_be_highlighted(game):
    for number, view in enumerate(views(game, 2, "greedy")):
        if number % 37 == 0:
            width, height = 30 + number * 7 % 200, 3 + number * 5 % 60
            lines = drawn(view, width, height).splitlines()
            assert len(lines) <= height
            assert all(cell_len(line) <= width for line in lines if "turnpipe" not in line and "--as" not in line)
            for move in {move.split()[0]: move for move in view.moves}.values():
                assert arrange(parts_of(view, move), 80, 20).board


@pytest.mark.parametrize("width", [44, 80])
def test_the_note_below_a_sprawling_shahrazad_table_is_whole(width):
    match = Match.new("shahrazad", 1, seed="1")
    for turn in range(18):
        cells = sorted((move for move in match.moves() if move.startswith("place")), key=lambda move: move.split()[2])
        match.move(cells[0] if turn % 2 else cells[-1])
    canvas = next(part for part in parts_of(match.view(1)) if part.name == "table").forms[0][1]
    note = list(canvas.draw(width, canvas.lines))[-1].plain
    assert (note.startswith("More cells: "), note.endswith("."), len(note) <= width) == (True, True, True)
