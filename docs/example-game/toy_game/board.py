"""The board at a terminal, drawn from the view alone."""

from collections.abc import Iterator

from rich.text import Text

from turnpipe.cli.boards import flow, heading, marked
from turnpipe.cli.boards.part import MUST, USEFUL, Part
from turnpipe.saves import View


def parts(view: View, move: str | None) -> Iterator[Part]:
    def scores(width: int) -> Iterator[str | Text]:
        yield heading("Toy", f"first to {view.board.goal}", width)
        yield f"Scores {view.scores}"

    def hand(width: int) -> Iterator[Text]:
        cards = [marked(card, card in (move or "").split()) for card in view.board.hand or []]
        yield from flow("Your hand: ", cards, width, " ")

    yield Part("scores", (MUST, scores))
    yield Part("rivals", (USEFUL, lambda width: [f"Hands of {view.board.hand_sizes}"]))
    yield Part("hand", (MUST, hand))
