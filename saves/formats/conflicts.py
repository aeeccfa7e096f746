"""Git's conflict markers: writing them round two saves, and refusing a file that holds them."""

import os
import re

from ...engines.errors import FileError
from ..advice import command, operand, rereadable

_OPENING = re.compile(r"^<{7}(?: |\r?$)", re.MULTILINE)


def marked(ours: str, theirs: str) -> bytes:
    """Both texts whole, between conflict markers."""
    return f"<<<<<<< ours\n{ours.rstrip()}\n=======\n{theirs.rstrip()}\n>>>>>>> theirs\n".encode()


def check_conflicts(text: str, path: str | None) -> None:
    if "<<<<<<<" in text and _OPENING.search(text):
        fault = "it holds git conflict markers. Keep one side; what only the other has must then be played again."
        raise FileError("merge-conflict", fault + _remedy(rereadable(path)))


def _remedy(path: str | None) -> str:
    folder, name = os.path.split((path or "").removeprefix(os.curdir + os.sep))
    under_way = _git_files(folder) if path else []
    if "rebase-merge" in under_way or "rebase-apply" in under_way:  # git then calls the upstream's side ours
        yours, other, finish = "--theirs", "--ours", ["-c", "core.editor=true", "rebase", "--continue"]
    elif "MERGE_HEAD" in under_way:
        yours, other, finish = "--ours", "--theirs", ["commit", "--no-edit"]
    else:
        return " In an editor, delete the other side and the lines that begin with <<<<<<<, ======= and >>>>>>>."

    def git(*words: str) -> str:
        return command(*(["-C", folder] if folder else []), *words, program="git")

    def keep(side: str) -> str:
        return f"{git('checkout', side, operand(name))} && {git('add', operand(name))}"

    return f"\nTo keep theirs: {keep(other)}\nTo keep yours: {keep(yours)}\nThen: {git(*finish)}"


def _git_files(folder: str) -> list[str]:
    """The names in the git directory of the folder's repository, which show what git is in the middle of."""
    import subprocess

    try:
        asked = ["git", "-C", folder or os.curdir, "rev-parse", "--absolute-git-dir"]
        found = subprocess.run(asked, stdin=subprocess.DEVNULL, capture_output=True, check=True)
        return os.listdir(os.fsdecode(found.stdout.rstrip(b"\r\n")))
    except (OSError, subprocess.CalledProcessError):
        return []
