"""Long text at a terminal."""

import os
import sys

from ..ssh import guest
from . import output


def page(text: str) -> bool:
    """Show the text in the user's pager, if the window cannot hold it. Returns whether it was shown."""
    height = output.terminal_height(sys.stdout)
    if guest.serving:  # a pager can start a shell
        return False
    if height is None or text.count("\n") + 1 < height or not output.is_terminal(sys.stdin):
        return False
    from pydoc import pager

    # Windows' `more` reads the console's code page, though the console itself takes any character.
    encoding = (os.device_encoding(0) if sys.platform == "win32" else None) or sys.stdout.encoding
    pager(output.encode_as(text + "\n", encoding).decode(encoding))
    return True
