from collections.abc import Iterable
from contextlib import nullcontext
from typing import Annotated

import typer

from ...engines.errors import UsageError
from ...saves.disk.files import STDIN
from ...saves.disk.outputs import SAVE
from ...saves.formats.save_file import dump_save
from ...saves.replay.reports import Plan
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
    to: Annotated[int | None, typer.Option("--to", metavar="N", min=0, help="Stop after N moves.")] = None,
    show: Annotated[bool, typer.Option("--show", help="Print the board where the replay stops.")] = False,
    seat: Annotated[str | None, text_option("--as", metavar="SEAT", help="Whom --show draws for.")] = None,
    save: Annotated[str | None, text_option("--save", metavar="FILE", help="Turn one input into a save.")] = None,
    salvage: Annotated[bool, typer.Option("--salvage", help="Save or show a cut or failing log.")] = False,
    force: ForceOutput = False,
    update: Annotated[bool, typer.Option("--update", help="Fill in or rewrite checks and expectations.")] = False,
    junit: Annotated[str | None, text_option("--junit", metavar="FILE", help="Also write JUnit XML.")] = None,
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
    with destinations({"--save": save, "--junit": junit}, out, force=force) as places:
        new_save = None if save is None else places.at(save, SAVE)
        report_file = None if junit is None else places.at(junit, JUNIT)
        plan = Plan(to, update, save is not None or salvage, salvage)
        results = Results(out, plan, write_stderr)
        for outcome in verb.replay(inputs, plan, show=show, who=seat):
            if outcome.match and new_save:  # a missing JUnit file must still fail
                new_save.write(dump_save(outcome.match), nullcontext if report_file else out.saving)
            results.add(outcome, new_save.path if new_save and new_save.is_file else None)
        results.print_totals()
        if report_file:
            report_file.write(junit_report(results.reports))
    return results.exit_code()
