"""Replay reports for CI: GitHub's annotations, and JUnit."""

import os
from collections.abc import Sequence
from pathlib import Path

from ...saves.disk.outputs import xml_kind
from ...saves.replay.report import Report
from .replay_lines import label, lines, problem, unchecked

JUNIT = xml_kind("a JUnit report", "testsuites?")


def annotation(report: Report, workspace: str | None) -> str:
    """The workflow command that makes GitHub show a failure beside its line."""

    def escape(text: str, marks: str) -> str:
        return "".join(f"%{ord(each):02X}" if each in marks else each for each in text)

    place = f"file={escape(_from_workspace(report.path, workspace), '%:,')}" + (
        f",line={report.line}" if report.line else ""
    )
    message = f"{report.test}: {problem(report)}" if report.test else problem(report)
    return f"::error {place},title=turnpipe replay::{escape(message, '%')}"


def add_to_step_summary(markdown: str) -> None:
    """Under GitHub Actions, the file that the variable names is shown on the run's page."""
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(path, "a", encoding="utf-8") as summary:
            summary.write(markdown)


def _from_workspace(path: str, workspace: str | None) -> str:
    """The file's path in the repository, by which GitHub knows it whichever folder the step runs in."""
    if workspace:
        folder, name = os.path.split(path)
        for place in (os.path.realpath(path), os.path.join(os.path.realpath(folder), name), os.path.abspath(path)):
            if Path(place).is_relative_to(root := os.path.realpath(workspace)) and os.path.lexists(place):
                return Path(place).relative_to(root).as_posix()
    return Path(path).as_posix()


def junit_report(reports: Sequence[Report]) -> bytes:
    """A test case a game: a difference is a failure, an unusable file an error, and an early stop is skipped."""
    from xml.etree import ElementTree

    errors = sum(report.unusable for report in reports)
    failures = sum(not report.ok for report in reports) - errors
    counts = {"tests": str(len(reports)), "failures": str(failures), "errors": str(errors)}
    skipped = str(sum(bool(report.unchecked) for report in reports))
    suites = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(suites, "testsuite", counts, skipped=skipped, name="turnpipe replay")
    for report in reports:
        case = ElementTree.SubElement(suite, "testcase", classname="replay", name=label(report), file=report.path)
        if not report.ok:
            tag = "error" if report.unusable else "failure"
            element = ElementTree.SubElement(case, tag, message=problem(report), type=report.code or "")
            element.text = lines(report)
        elif report.unchecked:
            ElementTree.SubElement(case, "skipped", message=unchecked(report.unchecked))
    ElementTree.indent(suites)
    document: bytes = ElementTree.tostring(suites, encoding="utf-8", xml_declaration=True)
    return document + b"\n"
