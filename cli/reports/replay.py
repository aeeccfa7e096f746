"""The report of `replay`. Text is printed as each game is done, and JSON at the end."""

import os
import traceback
from collections.abc import Callable

from msgspec import to_builtins

from ...engines.errors import CrashError, FileError
from ...engines.words import plain, quote
from ...saves.disk.names import rereadable, save_command
from ...saves.formats.pack_file import PacklessError
from ...saves.replay.coverage import Coverage
from ...saves.replay.report import Plan, Report
from ...saves.view import View
from ..app.verbs.replay import Outcome
from ..quoting import spelt
from .ci import add_to_step_summary, annotation
from .coverage import coverage_markdown, coverage_text
from .printer import Printer
from .replay_lines import add_remedy, lines, narrowed


class Results:
    """The games replayed so far. `annotate` gives GitHub's runner a line that it obeys, as no other output may."""

    def __init__(self, out: Printer, plan: Plan, annotate: Callable[[bytes], None], least: float = 0) -> None:
        self.reports: list[Report] = []
        self._out, self._plan, self._annotate = out, plan, annotate
        self._coverage: dict[str, Coverage] = {}
        self._least = least  # the percentage of its rules that each game must have covered
        self._views: dict[int, View] = {}
        self._skipped: list[str] = []
        self._crash: CrashError | None = None  # the first, whose traceback is printed at the end

    def add(self, outcome: Outcome, saved: str | None) -> None:
        """Report one game. `saved` is the file that now holds its position, if any does."""
        out, path = self._out, outcome.found.path
        report, _, cause, game_type, exercised = outcome.game
        if report is None:
            self._skipped.append(plain(path))
            why = cause.cause if isinstance(cause, PacklessError) else "not a save or a move log"
            self._say(f"skip  {plain(path)}  {outcome.found.skipped or why}")
            return
        if game_type and self._plan.coverage:
            if game_type.name not in self._coverage:
                self._coverage[game_type.name] = Coverage(game_type)
            self._coverage[game_type.name].exercised |= exercised
        add_remedy(report, cause, path, self._plan)
        if cause and report.code == "internal" and not self._crash:
            whose = "This is a bug in turnpipe, or in the package that brings the game."
            trace = "".join(traceback.format_exception(cause)).rstrip()
            self._crash = CrashError("internal", trace, remedy=f"{whose} Please report it, with {report.path}.")
        if not report.ok and os.environ.get("GITHUB_ACTIONS"):
            self._annotate(f"{annotation(report, os.environ.get('GITHUB_WORKSPACE'))}\n".encode())
        self._say(lines(report))
        if outcome.view and out.as_json:
            self._views[len(self.reports)] = outcome.view
        elif outcome.view:
            self._draw(outcome.view, report, path, saved)
        self.reports.append(report)

    def _say(self, text: str) -> None:
        if not self._out.as_json:
            self._out.say(self._out.fitted(text))

    def _draw(self, view: View, report: Report, path: str, saved: str | None) -> None:
        """A move can be offered only where a save holds this very position."""
        lines_above = len(self._out.fitted(lines(report)).splitlines())
        self._out.board(view, saved, commands=saved is not None, spare=lines_above + (1 if saved else 2))
        if saved is None and not view.over and (again := rereadable(path)):
            saving = save_command(again, to=self._plan.to, salvage=self._plan.salvage)
            self._say(f"To play on from here: {spelt(narrowed(saving, report, self._plan))}")

    def print_totals(self) -> None:
        passed = sum(report.ok for report in self.reports)
        totals = {"passed": passed, "failed": len(self.reports) - passed, "skipped": len(self._skipped)}
        if self._out.as_json:
            files = to_builtins(self.reports)
            for index, view in self._views.items():
                files[index]["view"] = view
            document = {**totals, "files": files, "skipped_files": self._skipped}
            if self._plan.coverage:
                document["coverage"] = {game: coverage.to_dict() for game, coverage in self._coverage.items()}
            self._out.json(document)
        else:
            for coverage in self._coverage.values():
                self._say(f"\n{coverage_text(coverage)}")
            text = ", ".join(f"{number} {what}" for what, number in totals.items())
            partly = sum(bool(report.unchecked) for report in self.reports)
            text = f"{text}; {partly} checked only in part" if partly else text
            shares = ", ".join(f"{game} {coverage.percent:g}%" for game, coverage in self._coverage.items())
            self._say(f"\n{text}\nCovered: {shares}" if shares else text)
        for coverage in self._short():
            self._out.remark(f"{coverage.game} has {coverage.percent:g}% of its rules covered, under {self._least:g}%.")

    def summarise(self) -> None:
        if self._coverage:
            add_to_step_summary("".join(map(coverage_markdown, self._coverage.values())))

    def _short(self) -> list[Coverage]:
        return [coverage for coverage in self._coverage.values() if coverage.percent < self._least]

    def exit_code(self) -> int:
        if self._crash:
            raise self._crash
        if not self.reports and self._plan.test is not None:
            cause = f"No test is called {quote(self._plan.test)}."
            raise FileError("no-games", cause, remedy="Give the whole name that follows `test:`.")
        if not self.reports:
            passed_over = f" ({len(self._skipped)} skipped)" if self._skipped else ""
            cause = f"No save or move log was found{passed_over}."
            raise FileError("no-games", cause, remedy="Folders are searched for *.json and *.log.")
        if any(report.unusable for report in self.reports):
            return 3
        return int(bool(self._short()) or not all(report.ok for report in self.reports))
