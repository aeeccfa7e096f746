import os
from typing import Annotated

import typer

from ..app.verbs import status as verb
from ..reports.printer import Printer


def status(
    out: Printer,
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="[PATH]...", help="Saves, or folders of them. Default: this one.")
    ] = None,
) -> None:
    """List saves, with their scores and who must act.

    Examples:
      turnpipe status
      turnpipe status games/ --json
    """
    saves, faults = verb.status(paths or [os.curdir])
    games = [verb.Status.of(path, match) for path, match in saves]
    for error in faults:
        out.complain(error)
    if out.as_json or not games:
        out.answer(games, "There is no save here that can be read." if faults else "There is no save here.")
    else:
        from ..reports.status import listing

        voices = [out.voice(match, match.header.only_person) for _, match in saves]
        out.say(out.fitted(listing(games, voices)))
