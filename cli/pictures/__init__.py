"""`show --svg`: one module a game, each with `draw(view)`, which returns a `Page` drawn from the view alone.

Where it returns None, the picture is of the terminal's board.
"""
