"""Replay reports for people and for CI."""

import os
from collections.abc import Sequence

from ..engines.words import counted, plain, spaced
from ..saves.disk.outputs import xml_kind
from ..saves.replay.reports import Report

JUNIT = xml_kind("a JUnit report", "testsuites?")


def _problem(report: Report) -> str:
    place = f"move {report.move}: " if report.move is not None else ""
    return plain(f"{place}{report.message}")


def lines(report: Report) -> str:
    if report.ok:
        moves = counted(report.moves or 0, "move")
        return f"ok    {report.path}  {moves}, scores {spaced(report.scores or [])}{' (updated)' * report.updated}"
    place = f"{report.path}:{report.line}" if report.line and not report.unusable else report.path
    text = f"{'ERROR' if report.unusable else 'FAIL '} {place}: {_problem(report)}"
    return f"{text}\n      see: {report.show}" if report.show else text


def annotation(report: Report, workspace: str | None) -> str:
    """The workflow command that makes GitHub show a failure beside its line."""

    def escape(text: str, marks: str) -> str:
        return "".join(f"%{ord(each):02X}" if each in marks else each for each in text)

    place = f"file={escape(_from_workspace(report.path, workspace), '%:,')}" + (
        f",line={report.line}" if report.line else ""
    )
    return f"::error {place},title=turnpipe replay::{escape(_problem(report), '%')}"


def _from_workspace(path: str, workspace: str | None) -> str:
    """GitHub knows a file by its path in the repository, whichever folder the step runs in."""
    if workspace:
        folder, name = os.path.split(path)
        for place in (os.path.realpath(path), os.path.join(os.path.realpath(folder), name), os.path.abspath(path)):
            inside = os.path.relpath(place, os.path.realpath(workspace))
            if inside.split(os.sep)[0] != os.pardir and os.path.lexists(place):
                return inside
    return path.removeprefix("./")


def junit(reports: Sequence[Report]) -> bytes:
    """A test case a file: a difference is a failure, and a file that cannot be used is an error."""
    from xml.etree import ElementTree

    errors = sum(report.unusable for report in reports)
    failures = sum(not report.ok for report in reports) - errors
    counts = {"tests": str(len(reports)), "failures": str(failures), "errors": str(errors)}
    suites = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(suites, "testsuite", counts, name="turnpipe replay")
    for report in reports:
        case = ElementTree.SubElement(suite, "testcase", classname="replay", name=report.path, file=report.path)
        if not report.ok:
            tag = "error" if report.unusable else "failure"
            problem = ElementTree.SubElement(case, tag, message=_problem(report), type=report.code or "")
            problem.text = lines(report)
    ElementTree.indent(suites)
    document: bytes = ElementTree.tostring(suites, encoding="utf-8", xml_declaration=True)
    return document + b"\n"
