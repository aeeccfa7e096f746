"""Git's conflict markers: writing them round two saves, and refusing a file that holds them."""

import re

from ...engines.errors import FileError

_OPENING = re.compile(r"^<{7}(?: |\r?$)", re.MULTILINE)


def marked(ours: str, theirs: str) -> bytes:
    """Both texts whole, between conflict markers."""
    return f"<<<<<<< ours\n{ours.rstrip()}\n=======\n{theirs.rstrip()}\n>>>>>>> theirs\n".encode()


def check_conflicts(text: str) -> None:
    if "<<<<<<<" in text and _OPENING.search(text):
        remedy = "Keep one side; what only the other has must then be played again."
        raise FileError("merge-conflict", "it holds git conflict markers.", remedy=remedy)
