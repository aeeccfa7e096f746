"""`turnpipe replay`."""

import gc
import os
import sys
import traceback
from collections.abc import Iterable
from contextlib import nullcontext
from typing import Annotated

import typer
from msgspec import to_builtins

from ...engines.errors import CrashError, FileError, TurnpipeError, UsageError
from ...engines.words import plain
from ...saves.advice import rereadable, save_command
from ...saves.disk.files import STDIN
from ...saves.disk.outputs import SAVE
from ...saves.disk.stores import MemoryStore
from ...saves.formats.save_file import dump_save
from ...saves.match import Match
from ...saves.replay.reports import Plan, Report, replay_file, unusable
from ...saves.replay.search import Found, find_files
from ...saves.session import Session
from ...saves.view import View
from ..reports import replay as reports
from ..shell import output
from ..shell.causes import outside_cause
from ..shell.destinations import destinations
from ..shell.flags import ForceOutput, Json, text_option


def replay(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Saves, move logs, or folders of them.")],
    to: Annotated[int | None, typer.Option("--to", metavar="N", min=0, help="Stop after N moves.")] = None,
    show: Annotated[bool, typer.Option("--show", help="Print the board where the replay stops.")] = False,
    seat: Annotated[str | None, text_option("--as", metavar="SEAT", help="Whom --show draws for.")] = None,
    save: Annotated[str | None, text_option("--save", metavar="FILE", help="Turn one input into a save.")] = None,
    salvage: Annotated[bool, typer.Option("--salvage", help="Save or show a cut or failing log.")] = False,
    force: ForceOutput = False,
    update: Annotated[bool, typer.Option("--update", help="Fill in or rewrite checks and expectations.")] = False,
    junit: Annotated[str | None, text_option("--junit", metavar="FILE", help="Also write JUnit XML.")] = None,
    as_json: Json = False,
) -> int:
    """Replay saves and move logs, and check them.

    Exits 1 if a game plays out differently, and 3 if a file cannot be used or no game is found.

    Examples:
      turnpipe replay friday.json friday.log
      turnpipe replay games/ --junit report.xml
      turnpipe replay friday.log --to 6 --show
      turnpipe replay friday.log --save friday.json
    """
    if update and to is not None:
        raise UsageError("usage", "--update needs the whole game. Drop --to.")
    if salvage and ((save is None and not show) or update):
        raise UsageError("usage", "--salvage goes with --save or --show, and never changes its input.")
    inputs: Iterable[Found] = find_files([STDIN if path == "-" else path for path in paths])
    if save is not None:
        inputs = list(inputs)
        if sum(not found.skipped for found in inputs) > 1:
            raise UsageError("usage", "--save takes one input. Name a single file.")
    gc.enable()
    with destinations({"--save": save, "--junit": junit}, force=force) as places:
        new_save = None if save is None else places.at(save, SAVE)
        report_file = None if junit is None else places.at(junit, reports.JUNIT)
        plan, results = Plan(to, update, save is not None or salvage, salvage), _Results(as_json)
        for found in inputs:
            try:
                report, match = _try(found, plan)
                view = Session(MemoryStore(match), seat).view() if match and show else None
            except Exception as failure:
                if isinstance(failure, TurnpipeError) or outside_cause(failure):
                    raise
                results.add_crash(plain(found.path), failure)
                continue
            if report is None:
                results.skip(plain(found.path), found.skipped or "not a save or a move log")
                continue
            if match and new_save:  # a missing JUnit file must still fail
                new_save.write(dump_save(match), nullcontext if report_file else output.saving)
            results.add(report, view)
            if view and not as_json:
                _draw(view, found.path, plan, new_save.path if new_save and new_save.is_file else None)
        results.print_totals()
        if report_file:
            report_file.write(reports.junit(results.reports))
    return results.exit_code()


def _try(found: Found, plan: Plan) -> tuple[Report | None, Match | None]:
    if found.fault:
        return unusable(found.path, found.fault), None
    if found.skipped:
        return None, None
    report, match, cause = replay_file(found.path, plan, named=found.named)
    if report:
        reports.add_advice(report, cause, found.path)
    return report, match


def _draw(view: View, path: str, plan: Plan, saved: str | None) -> None:
    """A move can be offered only where a save holds this very position."""
    from ..boards.screen import print_board

    print_board(view, saved, commands=saved is not None, spare=2 * (saved is None))
    if saved is None and not view.over and (again := rereadable(path)):
        flags = [] if plan.to is None else ["--to", str(plan.to)]
        advice = save_command(again, *flags, *(["--salvage"] if plan.salvage else []))
        output.say(output.fitted(f"To play on from here: {advice}", sys.stdout))


class _Results:
    """Text is printed as each file is done, and JSON at the end."""

    def __init__(self, as_json: bool) -> None:
        self.reports: list[Report] = []
        self._as_json = as_json
        self._views: dict[int, View] = {}
        self._skipped: list[str] = []
        self._crash: CrashError | None = None

    def skip(self, path: str, why: str) -> None:
        self._skipped.append(path)
        if not self._as_json:
            output.say(output.fitted(f"skip  {path}  {why}", sys.stdout))

    def add(self, report: Report, view: View | None) -> None:
        if not report.ok and os.environ.get("GITHUB_ACTIONS"):
            output.annotate(reports.annotation(report, os.environ.get("GITHUB_WORKSPACE")))
        if not self._as_json:
            output.say(output.fitted(reports.lines(report), sys.stdout))
        elif view:
            self._views[len(self.reports)] = view
        self.reports.append(report)

    def add_crash(self, path: str, failure: Exception) -> None:
        """One game's bug must not leave the others unchecked. The first traceback is printed at the end."""
        self.add(Report(path, False, code="internal", message=f"its game crashed: {plain(repr(failure)[:200])}"), None)
        trace = "".join(traceback.format_exception(failure))
        advice = f"This is a bug in turnpipe, or in the package that brings the game. Please report it, with {path}."
        self._crash = self._crash or CrashError("internal", trace + advice)

    def print_totals(self) -> None:
        passed = sum(report.ok for report in self.reports)
        totals = {"passed": passed, "failed": len(self.reports) - passed, "skipped": len(self._skipped)}
        if self._as_json:
            files = to_builtins(self.reports)
            for index, view in self._views.items():
                files[index]["view"] = view
            output.say_json({**totals, "files": files, "skipped_files": self._skipped})
        else:
            text = ", ".join(f"{number} {what}" for what, number in totals.items())
            partly = sum(bool(report.unchecked) for report in self.reports)
            output.say(f"{text}; {partly} checked only in part" if partly else text)

    def exit_code(self) -> int:
        if self._crash:
            raise self._crash
        if not self.reports:
            passed_over = f" ({len(self._skipped)} skipped)" if self._skipped else ""
            raise FileError(
                "no-games",
                f"No save or move log was found{passed_over}. Folders are searched for *.json and *.log.",
            )
        return max(3 if report.unusable else int(not report.ok) for report in self.reports)
