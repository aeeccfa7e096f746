"""Long text at a terminal."""

import sys

from . import output

allowed = True  # a process that serves a guest sets it to False, since a pager can start a shell


def page(text: str) -> bool:
    """Show the text in the user's pager, if the window cannot hold it. Returns whether it was shown."""
    height = output.terminal_height(sys.stdout)
    if not allowed or height is None or text.count("\n") + 1 < height or not output.is_terminal(sys.stdin):
        return False
    from pydoc import pager

    pager(output.encode(text + "\n", sys.stdout).decode(sys.stdout.encoding))
    return True
