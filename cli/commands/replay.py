from collections.abc import Iterable
from contextlib import nullcontext
from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...saves.disk.files import STDIN
from ...saves.disk.outputs import SAVE
from ...saves.formats.pack_file import OtherPack
from ...saves.formats.save_file import dump_save
from ...saves.replay.report import Plan
from ...saves.replay.search import Found, find_files
from ..app.verbs import replay as verb
from ..reports.ci import JUNIT, junit_report
from ..reports.printer import Printer
from ..reports.replay import Results
from ..shell.destinations import destinations
from ..shell.flags import ForceOutput, text_option
from ..shell.streams import write_stderr


def replay(
    out: Printer,
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Saves, move logs, or folders of them.")],
    test: Annotated[str | None, text_option("--test", metavar="NAME", help="Play only this scenario.")] = None,
    to: Annotated[int | None, typer.Option("--to", metavar="N", min=0, help="Stop after N moves.")] = None,
    show: Annotated[bool, typer.Option("--show", help="Print the board where the replay stops.")] = False,
    seat: Annotated[str | None, text_option("--as", metavar="SEAT", help="Whom --show draws for.")] = None,
    save: Annotated[str | None, text_option("--save", metavar="FILE", help="Turn one input into a save.")] = None,
    salvage: Annotated[bool, typer.Option("--salvage", help="Save or show a cut or failing log.")] = False,
    force: ForceOutput = False,
    fill: Annotated[bool, typer.Option("--fill", help="Fill in each expect that has no value.")] = False,
    update: Annotated[bool, typer.Option("--update", help="Also rewrite the checks and values that differ.")] = False,
    pack: Annotated[str | None, text_option("--pack", metavar="FILE", help="Try the tests on another pack.")] = None,
    coverage: Annotated[bool, typer.Option("--coverage", help="Say which rules the logs exercise.")] = False,
    fail_under: Annotated[
        float | None, typer.Option("--fail-under", metavar="N", help="Exit 1 if a game has under N% covered.")
    ] = None,
    junit: Annotated[str | None, text_option("--junit", metavar="FILE", help="Also write JUnit XML.")] = None,
) -> int:
    """Replay saves and move logs, and check them.

    Exits 1 if a game plays out differently or coverage is too low, and 3 if a file cannot be used or no game is found.

    Examples:
      turnpipe replay friday.json friday.log
      turnpipe replay games/ --junit report.xml
      turnpipe replay games/ --coverage --fail-under 90
      turnpipe replay friday.log --to 6 --show
      turnpipe replay friday.log --save friday.json
    """
    writer = "--update" if update else "--fill" if fill else None
    if update and fill:
        raise UsageError("usage", "--fill fills blanks alone, and --update also rewrites what differs. Choose one.")
    if writer and to is not None:
        raise UsageError("usage", f"{writer} needs the whole game. Drop --to.")
    if writer and (save is not None or seat is not None):  # either can fail after the logs have been rewritten
        raise UsageError("usage", f"Run {writer} first, and --save or --as in a second command.")
    if writer and pack is not None:
        raise UsageError("usage", f"{writer} would write another pack's values into the logs. Drop it or --pack.")
    if salvage and ((save is None and not show) or writer):
        raise UsageError("usage", "--salvage goes with --save or --show, and never changes its input.")
    if not 0 <= (fail_under or 0) <= 100:
        raise UsageError("usage", "--fail-under takes a percentage, from 0 to 100.")
    plan = Plan(
        to=to,
        test=test,
        fill=fill,
        update=update,
        salvage=salvage,
        log_only=save is not None or salvage,
        pack=None if pack is None else OtherPack(pack),
        coverage=coverage or fail_under is not None,
    )
    inputs: Iterable[Found] = find_files([STDIN if path == "-" else path for path in paths])
    if save is not None:
        inputs = list(inputs)
        if sum(not found.skipped for found in inputs) > 1:
            raise UsageError("usage", "--save takes one input. Name a single file.")
    with destinations({"--save": save, "--junit": junit}, out, force=force) as places:
        new_save = None if save is None else places.at(save, SAVE)
        report_file = None if junit is None else places.at(junit, JUNIT)
        results = Results(out, plan, write_stderr, fail_under or 0)
        outcomes: Iterable[verb.Outcome] = verb.replay(inputs, plan, show=show, who=seat)
        if new_save:
            outcomes = list(outcomes)
            if sum(bool(outcome.game.report) for outcome in outcomes) > 1:
                raise UsageError("usage", "--save takes one game, and this log has several. Name one with --test.")
        for outcome in outcomes:
            if (match := outcome.game.match) and new_save:  # a missing JUnit file must still fail
                new_save.write(dump_save(match), nullcontext if report_file else out.saving)
            results.add(outcome, new_save.path if new_save and new_save.is_file else None)
        results.print_totals()
        if report_file:
            report_file.write(junit_report(results.reports))
    results.summarise()
    return results.exit_code()
