from turnpipe.cli.boards import heading


def draw(view, width):
    yield heading("Toy", f"first to {view.board.goal}", width)
    yield f"Scores {view.scores}, hands of {view.board.hand_sizes}"
    if view.seat:
        yield f"Your hand: {' '.join(view.board.hand)}"
