"""The git commands that keep one side of a save which is in conflict."""

import os
import subprocess

from ...saves.disk.names import operand, rereadable
from ..quoting import command


def how_to_resolve(path: str | None) -> str:
    path = rereadable(path)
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
    try:
        asked = ["git", "-C", folder or os.curdir, "rev-parse", "--absolute-git-dir"]
        found = subprocess.run(asked, stdin=subprocess.DEVNULL, capture_output=True, check=True)
        return os.listdir(os.fsdecode(found.stdout.rstrip(b"\r\n")))
    except (OSError, subprocess.CalledProcessError):
        return []
