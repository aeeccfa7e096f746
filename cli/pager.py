"""Long text at a terminal."""

import sys

from . import guest, output


def page(text: str) -> bool:
    """Show the text in the user's pager, if the window cannot hold it. Returns whether it was shown."""
    height = output.terminal_height(sys.stdout)
    if guest.serving:  # a pager can start a shell
        return False
    if height is None or text.count("\n") + 1 < height or not output.is_terminal(sys.stdin):
        return False
    from pydoc import pager

    pager(output.encode(text + "\n", sys.stdout).decode(sys.stdout.encoding))
    return True
