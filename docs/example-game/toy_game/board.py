"""The board at a terminal, drawn from the view alone."""

from collections.abc import Iterator

from rich.text import Text

from turnpipe.cli.boards import heading
from turnpipe.saves import View


def draw(view: View, width: int) -> Iterator[str | Text]:
    yield heading("Toy", f"first to {view.board.goal}", width)
    yield f"Scores {view.scores}, hands of {view.board.hand_sizes}"
    if view.seat:
        yield f"Your hand: {' '.join(view.board.hand)}"
