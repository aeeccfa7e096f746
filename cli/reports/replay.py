"""The report of `replay`. Text is printed as each file is done, and JSON at the end."""

import os
import traceback
from collections.abc import Callable

from msgspec import to_builtins

from ...engines.errors import CrashError, FileError
from ...engines.words import plain
from ...saves.disk.names import rereadable, save_command
from ...saves.replay.reports import Plan, Report
from ...saves.view import View
from ..app.verbs.replay import Outcome
from ..quoting import spelt
from .ci import annotation
from .printer import Printer
from .replay_lines import add_remedy, lines


class Results:
    """The files replayed so far. `annotate` gives GitHub's runner a line that it obeys, as no other output may."""

    def __init__(self, out: Printer, plan: Plan, annotate: Callable[[bytes], None]) -> None:
        self.reports: list[Report] = []
        self._out, self._plan, self._annotate = out, plan, annotate
        self._views: dict[int, View] = {}
        self._skipped: list[str] = []
        self._crash: CrashError | None = None  # the first, whose traceback is printed at the end

    def add(self, outcome: Outcome, saved: str | None) -> None:
        """Report one file. `saved` is the file that now holds its position, if any does."""
        out, report, path = self._out, outcome.report, outcome.found.path
        if report is None:
            self._skipped.append(plain(path))
            self._say(f"skip  {plain(path)}  {outcome.found.skipped or 'not a save or a move log'}")
            return
        add_remedy(report, outcome.cause, path)
        if outcome.cause and report.code == "internal" and not self._crash:
            whose = "This is a bug in turnpipe, or in the package that brings the game."
            trace = "".join(traceback.format_exception(outcome.cause)).rstrip()
            self._crash = CrashError("internal", trace, remedy=f"{whose} Please report it, with {report.path}.")
        if not report.ok and os.environ.get("GITHUB_ACTIONS"):
            self._annotate(f"{annotation(report, os.environ.get('GITHUB_WORKSPACE'))}\n".encode())
        self._say(lines(report))
        if outcome.view and out.as_json:
            self._views[len(self.reports)] = outcome.view
        elif outcome.view:
            self._draw(outcome.view, path, saved, len(out.fitted(lines(report)).splitlines()))
        self.reports.append(report)

    def _say(self, text: str) -> None:
        if not self._out.as_json:
            self._out.say(self._out.fitted(text))

    def _draw(self, view: View, path: str, saved: str | None, lines_above: int) -> None:
        """A move can be offered only where a save holds this very position."""
        self._out.board(view, saved, commands=saved is not None, spare=lines_above + (1 if saved else 2))
        if saved is None and not view.over and (again := rereadable(path)):
            saving = save_command(again, to=self._plan.to, salvage=self._plan.salvage)
            self._say(f"To play on from here: {spelt(saving)}")

    def print_totals(self) -> None:
        passed = sum(report.ok for report in self.reports)
        totals = {"passed": passed, "failed": len(self.reports) - passed, "skipped": len(self._skipped)}
        if self._out.as_json:
            files = to_builtins(self.reports)
            for index, view in self._views.items():
                files[index]["view"] = view
            self._out.json({**totals, "files": files, "skipped_files": self._skipped})
        else:
            text = ", ".join(f"{number} {what}" for what, number in totals.items())
            partly = sum(bool(report.unchecked) for report in self.reports)
            self._out.say(f"{text}; {partly} checked only in part" if partly else text)

    def exit_code(self) -> int:
        if self._crash:
            raise self._crash
        if not self.reports:
            passed_over = f" ({len(self._skipped)} skipped)" if self._skipped else ""
            cause = f"No save or move log was found{passed_over}."
            raise FileError("no-games", cause, remedy="Folders are searched for *.json and *.log.")
        return max(3 if report.unusable else int(not report.ok) for report in self.reports)
