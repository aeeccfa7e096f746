"""The scenarios of a move log. Each begins at `test: NAME`, and shares all that stands above the first."""

from ...engines.words import quote
from .log_grammar import LUCK_KEYS, LuckLine
from .move_log import MoveLog, Scenario, find_keys, lines_of, misplaced_aside
from .text import Document

_KEY = "test"


def split_scenarios(document: Document) -> list[Scenario]:
    """A log with no `test:` line is one scenario, which has no name."""
    lines = lines_of(document)
    starts = [index for index, line in enumerate(lines) if line.key == _KEY and not line.aside]
    if not starts:
        return [Scenario(lines)]
    game_type, keys, names = find_keys(lines)
    first_header = next(index for index, line in enumerate(lines) if line.key in keys)
    if _KEY in {*keys, *names, *game_type.roles} or starts[-1] < first_header:  # a seat, an option, or a title
        return [Scenario(lines)]
    if starts[0] < first_header or not any(line.key == "game" for line in lines[: starts[0]]):
        raise lines[starts[0]].fault("this stands before `game:`. Put the headers above the first test.")
    if aside := next((line for line in lines if line.key == _KEY and line.aside), None):
        raise misplaced_aside(aside)
    staged = any(line.key in LUCK_KEYS and line.key not in names for line in lines)
    shared, ends = lines[: starts[0]], [*starts[1:], len(lines)]
    openings = {lines[start].bare: lines[start] for start in reversed(starts)}
    return [
        Scenario(shared + lines[start + 1 : end], lines[start], openings[lines[start].bare], staged)
        for start, end in zip(starts, ends, strict=True)
    ]


def check_scenario(log: MoveLog, scenario: Scenario) -> None:
    """Raises `LineError` for a `test:` that is malformed, or tests nothing."""
    opening = scenario.opening
    assert opening
    if not opening.bare:
        raise opening.fault("this test has no name. Write `test: NAME`.")
    if scenario.namesake and scenario.namesake is not opening:
        raise opening.fault(f"the test on line {scenario.namesake.number} has this name too. Give each its own.")
    statements = [line for line in log.lines if not isinstance(line, LuckLine)]
    if not any(scenario.owns(line.line) for line in statements):
        raise opening.fault(f"the test {quote(opening.bare)} has no move and no assertion. Add one, or remove it.")
    own = [line for line in log.header_lines.values() if scenario.owns(line.number)]
    if own and not scenario.owns(statements[0].line):  # the shared lines would not mean the same in every test
        raise own[0].fault(f"this header comes too late for line {statements[0].line}. Give the test its own file.")
