"""Replay reports for people and for CI."""

import os
from collections.abc import Sequence
from pathlib import Path

from ...engines.words import counted, listed, plain, spaced
from ...saves.advice import command, rereadable, save_command
from ...saves.disk.outputs import xml_kind
from ...saves.formats.log_ending import CutError
from ...saves.replay.playback import DifferenceError, Unchecked, assumption_note
from ...saves.replay.reports import BlankError, Report

JUNIT = xml_kind("a JUnit report", "testsuites?")


def add_advice(report: Report, cause: Exception | None, path: str) -> None:
    """Gives a failure the command that shows it or mends it, if the file can be read again."""
    if not (again := rereadable(path)):
        return
    if isinstance(cause, DifferenceError):
        flags = ["--salvage"] if cause.is_at_end else []  # or the same fault would stop it
        flags += ["--as", str(cause.seat)] if cause.seat else []
        report.show = command("replay", again, "--to", cause.sound, "--show", *flags)
    elif isinstance(cause, CutError):
        report.message = f"{report.message} To open what there is: {save_command(again, '--salvage')}"
    elif isinstance(cause, BlankError):
        report.message = f"{report.message} To have it filled in: {command('replay', again, '--update')}"


def _problem(report: Report) -> str:
    place = f"move {report.move}: " if report.move is not None else ""
    return plain(f"{place}{report.message}")


def _unchecked(rest: Unchecked) -> str:
    left = [counted(number, what) for number, what in ((rest.moves, "move"), (rest.assertions, "assertion")) if number]
    return f"stopped early, with {listed(left)} unchecked"


def lines(report: Report) -> str:
    if report.ok:
        text = f"{report.path}  {counted(report.moves or 0, 'move')}, scores {spaced(report.scores or [])}"
        text = f"part  {text}; {_unchecked(report.unchecked)}" if report.unchecked else f"ok    {text}"
        if report.assumed:
            text += f" ({assumption_note(report.assumed)})"
        return f"{text} (updated)" if report.updated else text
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
            if Path(place).is_relative_to(root := os.path.realpath(workspace)) and os.path.lexists(place):
                return Path(place).relative_to(root).as_posix()
    return Path(path).as_posix()


def junit(reports: Sequence[Report]) -> bytes:
    """A test case a file: a difference is a failure, an unusable file an error, and an early stop is skipped."""
    from xml.etree import ElementTree

    errors = sum(report.unusable for report in reports)
    failures = sum(not report.ok for report in reports) - errors
    counts = {"tests": str(len(reports)), "failures": str(failures), "errors": str(errors)}
    skipped = str(sum(bool(report.unchecked) for report in reports))
    suites = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(suites, "testsuite", counts, skipped=skipped, name="turnpipe replay")
    for report in reports:
        case = ElementTree.SubElement(suite, "testcase", classname="replay", name=report.path, file=report.path)
        if not report.ok:
            tag = "error" if report.unusable else "failure"
            problem = ElementTree.SubElement(case, tag, message=_problem(report), type=report.code or "")
            problem.text = lines(report)
        elif report.unchecked:
            ElementTree.SubElement(case, "skipped", message=_unchecked(report.unchecked))
    ElementTree.indent(suites)
    document: bytes = ElementTree.tostring(suites, encoding="utf-8", xml_declaration=True)
    return document + b"\n"
