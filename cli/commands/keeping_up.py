"""The verbs for a game that others move in while you are away: `wait`, `status` and `merge`."""

import os
import sys
import time
from contextlib import suppress
from typing import Annotated

import typer
from msgspec import Struct

from ...engines.errors import FileError, RefusalError, UsageError
from ...engines.seats import labels
from ...engines.words import counted, listed, plain
from ...saves.disk.files import about, read_head
from ...saves.disk.stores import FileStore
from ...saves.formats.recognition import recognise
from ...saves.formats.text import ascii_in
from ...saves.merge import ConflictError, merge_files
from ...saves.replay.search import Found, find_files
from ...saves.session import Session
from ..shell import output
from ..shell.flags import File, Json, Seat
from ..shell.source import Source, usual_file
from ..ssh import guest

_POLL_SECONDS = 0.2


def wait(
    ctx: typer.Context,
    seat: Seat = None,
    timeout: Annotated[
        float | None, typer.Option("--timeout", metavar="S", min=0, help="Give up after S seconds, with exit 1.")
    ] = None,
    file: File = None,
    as_json: Json = False,
) -> None:
    """Wait until a seat must act or the game ends, and print the board.

    Examples:
      turnpipe GAME wait --as ann && printf '\\a'
      turnpipe GAME wait -f friday.json --as ann --timeout 600
    """
    if file == "-":
        raise UsageError("usage", "A save in a pipe never changes. Name its file: -f FILE")
    source = Source(ctx.obj, usual_file(ctx.obj) if file is None else file)
    store, began, parent = source.store, time.monotonic(), guest.current and os.getppid()
    seen, session = store.stamp(), source.session(seat)
    while (to_act := session.match.game.to_act) and session.own_seat() not in to_act:
        while store.stamp() == seen:
            if timeout is not None and not time.monotonic() - began < timeout:
                names = listed(session.match.game.names[each - 1] for each in to_act)
                raise RefusalError("timeout", f"The time is up, and the game still waits for {names}.")
            if guest.current and (os.getppid() != parent or output.is_hung_up()):  # no signal will say so
                return
            time.sleep(_POLL_SECONDS)
        seen = _reread(session, store)
    source.show(session, as_json=as_json)


def _reread(session: Session, store: FileStore) -> object:
    """Git removes a file before it writes the new one, so a fault counts only if it lasts."""
    with suppress(FileError):
        seen = store.stamp()
        session.refresh()
        return seen
    time.sleep(5 * _POLL_SECONDS)
    seen = store.stamp()
    session.refresh()
    return seen


class Status(Struct):
    path: str
    game: str
    players: list[str]
    to_act: list[int]
    over: bool
    scores: list[int]


def status(
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="[PATH]...", help="Saves, or folders of them. Default: this one.")
    ] = None,
    as_json: Json = False,
) -> None:
    """List saves, with their scores and who must act.

    Examples:
      turnpipe status
      turnpipe status games/ --json
    """
    games, none = [], "There is no save here."
    for found in find_files(paths or [os.curdir]):
        try:
            games += [_status(found)] if found.named or _is_save(found) else []
        except FileError as error:
            if found.named:
                raise
            output.remark(error.message)
            none = "There is no save here that can be read."
    if as_json:
        output.say_json(games)
    else:
        output.say(output.fitted(_listing(games) if games else none, sys.stdout))


def _is_save(found: Found) -> bool:
    if found.fault:  # a folder or a link that may have led to games
        with about(found.path):
            raise found.fault
    if found.skipped or not found.path.lower().endswith(".json"):
        return False
    with about(found.path):
        return recognise(ascii_in(read_head(found.path, 1 << 20)), called_json=True) == "save"


def _status(found: Found) -> Status:
    view = FileStore(found.path).read().view()
    return Status(plain(os.path.normpath(found.path)), view.game, view.players, view.to_act, view.over, view.scores)


def _listing(games: list[Status]) -> str:
    """In columns, so that the eye can run down who must act. A long path shifts only its own row."""
    from rich.text import Text

    from ..boards import name_width, padded

    paths, names = name_width([game.path for game in games], 24), name_width([game.game for game in games])
    return "\n".join(f"{padded(Text(game.path), paths)}  {game.game:<{names}}  {_standing(game)}" for game in games)


def _standing(game: Status) -> str:
    names = labels(game.players)
    state = "over" if game.over else f"{listed(names[seat - 1] for seat in game.to_act)} to move"
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, game.scores, strict=True))
    return f"{state}  ({scores})"


def merge(
    base: Annotated[str, typer.Argument(metavar="BASE", help="The save that both grew from.")],
    ours: Annotated[str, typer.Argument(metavar="OURS", help="Our save, which gets the result.")],
    theirs: Annotated[str, typer.Argument(metavar="THEIRS", help="Their save.")],
    as_json: Json = False,
) -> None:
    """Join moves made at the same time, as a git merge driver.

    Anything else is exit 1. Two saves are then left between conflict markers, and any other file as it was.

    Examples:
      echo '*.json merge=turnpipe' >> .gitattributes
      git config merge.turnpipe.driver 'turnpipe merge %O %A %B'
    """
    try:
        before, moves = merge_files(base, ours, theirs, output.saving)
    except ConflictError as error:
        error.message += "\nThe file now holds both, between conflict markers. To see how to keep one: turnpipe status"
        raise
    output.answer(as_json, {"moves_made": moves}, f"Joined {counted(moves - before, 'move')} of theirs.")
