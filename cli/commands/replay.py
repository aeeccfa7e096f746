"""`turnpipe replay`."""

import gc
import os
import sys
from contextlib import nullcontext
from typing import Annotated

import typer
from msgspec import to_builtins

from ...engines.errors import FileError, UsageError
from ...engines.words import counted
from ...saves.files import write_file, write_report
from ...saves.match import Match
from ...saves.replay import Report, find_files, replay_file
from ...saves.save_file import dump_save
from .. import output, reports
from ..flags import Json, text_option
from ..source import viewer


def replay(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Saves, move logs, or folders of them.")],
    to: Annotated[int | None, typer.Option("--to", metavar="N", min=0, help="Stop after N moves.")] = None,
    show: Annotated[bool, typer.Option("--show", help="Print the board where the replay stops.")] = False,
    seat: Annotated[str | None, text_option("--as", metavar="SEAT", help="Whom --show draws for.")] = None,
    save: Annotated[str | None, text_option("--save", metavar="FILE", help="Turn one input into a save.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --save replace a file.")] = False,
    update: Annotated[bool, typer.Option("--update", help="Rewrite checks and expectations that differ.")] = False,
    junit: Annotated[str | None, text_option("--junit", metavar="FILE", help="Also write JUnit XML.")] = None,
    as_json: Json = False,
) -> int:
    """Replay saves and move logs, and check them.

    Exits 1 if a game plays out differently, and 3 if a file cannot be used or no game is found.

    Examples:
      turnpipe replay saves/examples
      turnpipe replay games/ --junit report.xml
      turnpipe replay friday.log --to 6 --show
      turnpipe replay friday.log --save friday.json
    """
    if update and to is not None:
        raise UsageError("usage", "--update needs the whole game. Drop --to.")
    if force and save is None:
        raise UsageError("usage", "--force goes with --save.")
    if save is not None and len(list(find_files(paths))) > 1:
        raise UsageError("usage", "--save takes one input. Name a single file.")
    gc.enable()
    found: list[Report] = []
    views, skipped = {}, 0
    for path, named in find_files(["/dev/stdin" if path == "-" else path for path in paths]):
        report, match = replay_file(path, named=named, to=to, update=update, log_only=save is not None)
        if report is None:
            skipped += 1
            continue
        if match and show:
            views[len(found)] = match.view(viewer(match, seat))
        if match and save is not None:
            with output.saving() if junit is None else nullcontext():  # a missing JUnit file must still fail
                _save(match, save, force)
        found.append(report)
        if not report.ok and os.environ.get("GITHUB_ACTIONS"):
            output.remark(reports.annotation(report), verbatim=True)
        if not as_json:
            output.say(output.fitted(reports.lines(report), sys.stdout))
            if view := views.pop(len(found) - 1, None):
                from ..screen import print_board

                print_board(view, save)
    failed = sum(not report.ok for report in found)
    totals = {"passed": len(found) - failed, "failed": failed, "skipped": skipped}
    if as_json:
        files = to_builtins(found)
        for index, view in views.items():
            files[index]["view"] = view
        output.say_json({**totals, "files": files})
    else:
        output.say(", ".join(f"{number} {what}" for what, number in totals.items()))
    if junit is not None:
        write_report(junit, reports.junit(found))
    if not found:
        passed_over = f" ({counted(skipped, 'other file')} skipped)" if skipped else ""
        raise FileError(
            "no-games",
            f"No save or move log was found{passed_over}. Folders are searched for *.json and *.log.",
        )
    return 3 if any(report.unusable for report in found) else 1 if failed else 0


def _save(match: Match, path: str, force: bool) -> None:
    if path in ("", "-"):
        raise UsageError("usage", "--save needs the name of a file, since the report goes to stdout.")
    write_file(path, dump_save(match), force=force)
