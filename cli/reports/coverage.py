"""Rule coverage in words: for a terminal, and as Markdown for GitHub's step summary."""

import re
import textwrap
from collections.abc import Iterator

from ...engines.rulebook import Rule
from ...engines.words import plain, spaced
from ...saves.replay.coverage import Coverage, numbers

_FIRST_WORDS = 60  # characters


def coverage_text(coverage: Coverage) -> str:
    lines = [_headline(coverage)]
    for topic, count, missed in _topics(coverage):
        lines.append(f"  {count:>7}  {plain(topic)}")
        lines += [
            f"{'':11}missed {rule.number} {_first_words(rule, _FIRST_WORDS - len(rule.number))}" for rule in missed
        ]
    return "\n".join(lines)


def coverage_markdown(coverage: Coverage) -> str:
    lines = [f"### {_headline(coverage)}", "", "| Topic | Covered | Missed |", "|---|--:|---|"]
    for topic, count, missed in _topics(coverage):
        rules = "<br>".join(f"{rule.number} {_as_text(_first_words(rule, _FIRST_WORDS))}" for rule in missed)
        lines.append(f"| {_as_text(topic)} | {count} | {rules} |")
    if coverage.untestable:
        lines += ["", f"Untestable: {spaced(numbers(coverage.untestable))}"]
    return "\n".join([*lines, "", ""])


def _headline(coverage: Coverage) -> str:
    share = f"{len(coverage.covered)} of {len(coverage.testable)} rules covered ({coverage.percent:g}%)"
    return f"{coverage.game}: {share}; {len(coverage.untestable)} more untestable"


def _topics(coverage: Coverage) -> Iterator[tuple[str, str, list[Rule]]]:
    """Each topic that has a testable rule, how many are covered, and those that are not."""
    for topic in dict.fromkeys(rule.topic for rule in coverage.testable):
        rules = [rule for rule in coverage.testable if rule.topic == topic]
        missed = [rule for rule in rules if rule.number not in coverage.exercised]
        yield topic, f"{len(rules) - len(missed)}/{len(rules)}", missed


def _first_words(rule: Rule, width: int) -> str:
    words = re.sub(r"^\([^)]*\) |[*`]", "", rule.text)  # a rule may open with its sources
    return plain(textwrap.shorten(words, width, placeholder="..."))


def _as_text(words: str) -> str:
    return re.sub(r"[\\|<>\[\]&_]", r"\\\g<0>", words)
