"""How one game of a replay fared, in words."""

from ...engines.errors import Command, FileError
from ...engines.words import counted, listed, plain, spaced
from ...saves.disk.names import rereadable, save_command
from ...saves.formats.comparisons import innermost, json_text
from ...saves.formats.log_ending import CutError
from ...saves.replay.files import BlankError
from ...saves.replay.playback import DifferenceError, Unchecked, assumption_note
from ...saves.replay.report import Plan, Report
from ...saves.replay.update import Edit
from ..quoting import spelt
from .errors import error_text

_LONGEST_CHANGE = 120  # characters, past which only the place that differs is shown


def add_remedy(report: Report, cause: Exception | None, path: str, plan: Plan) -> None:
    """Give a failure its remedy, and the command that shows or mends it if the file can be read again."""
    if isinstance(cause, FileError):
        cause.path = path
        report.message = error_text(cause, with_path=False)
    if not (again := rereadable(path)):
        return
    if isinstance(cause, DifferenceError):  # at the end, the same fault would stop it without salvage
        shown = Command("replay", again, to=cause.sound, show=True, salvage=cause.is_at_end, seat=cause.seat)
        report.show = spelt(narrowed(shown, report, plan))
    elif isinstance(cause, CutError):
        report.message = f"{report.message} To open what there is: {spelt(save_command(again, salvage=True))}"
    elif isinstance(cause, BlankError):
        report.message = f"{report.message} To have it filled in: {spelt(Command('replay', again, fill=True))}"


def narrowed(command: Command, report: Report, plan: Plan) -> Command:
    """The command, for this scenario alone and on the pack that it was tried on."""
    whole = Command(*command.words, test=report.test, pack=plan.pack and plan.pack.path)
    whole.flags |= command.flags
    return whole


def label(report: Report, line: int | None = None) -> str:
    place = f"{report.path}:{line}" if line else report.path
    return f"{place} [{report.test}]" if report.test else place


def problem(report: Report) -> str:
    place = f"move {report.move}: " if report.move is not None else ""
    return plain(f"{place}{report.message}")


def unchecked(rest: Unchecked) -> str:
    left = [counted(number, what) for number, what in ((rest.moves, "move"), (rest.assertions, "assertion")) if number]
    return f"stopped early, with {listed(left)} unchecked"


def lines(report: Report) -> str:
    if report.ok:
        text = f"{label(report)}  {counted(report.moves or 0, 'move')}, scores {spaced(report.scores or [])}"
        text = f"part  {text}; {unchecked(report.unchecked)}" if report.unchecked else f"ok    {text}"
        if report.assumed:
            text += f" ({assumption_note(report.assumed)})"
        return "\n".join([f"{text} (updated)" if report.updated else text, *map(_change, report.changes or ())])
    place = label(report, None if report.unusable else report.line)
    text = f"{'ERROR' if report.unusable else 'FAIL '} {place}: {problem(report)}"
    return f"{text}\n      see: {report.show}" if report.show else text


def _change(edit: Edit) -> str:
    place, old, new = "", "nothing" if edit.old is None else json_text(edit.old), json_text(edit.new)
    if edit.old is not None and len(old + new) > _LONGEST_CHANGE:
        place, old, new = innermost("", edit.old, edit.new)
        place = f"first at {place}, " if place else ""
    return f"      {f'line {edit.line}: ' if edit.line else ''}{place}{old} -> {new}"
