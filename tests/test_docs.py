"""The docs' examples run, and their links and error codes are real."""

import re
import shutil
from pathlib import Path

import pytest

from tests.cli.terminal import at_terminal
from tests.support import ROOT, bash

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def pages_with(language):
    return pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, language)], ids=lambda p: p.name)


@pages_with("sh")
def test_shell_examples_work_at_a_terminal(page, sh):
    """Blocks marked `console` are those that cannot run here."""
    shutil.copytree(ROOT / "saves/examples/suzie-q", "saves/examples")
    run = at_terminal("set -e -o pipefail\n" + "".join(blocks(page, "sh")))
    assert run.code == 0, run.text


def test_the_examples_that_open_help_work_in_an_empty_folder(sh):
    examples = sh("--help").out.split("\n\n")[0].removeprefix("Examples:\n")
    run = at_terminal(f"set -e\nexport PAGER=cat\n{examples}\n")
    assert run.code == 0, run.text
    assert "1 passed" in run.text


@pages_with("python")
def test_python_examples_work(page, sh):
    for block in blocks(page, "python"):
        Path("example.py").write_text(block)
        result = bash("python example.py")
        assert (result.code, result.err) == (0, "")


@pytest.mark.parametrize("page", ["formats.md", "ci.md"])
def test_the_example_move_log_replays(sh, page):
    Path("a.log").write_text(blocks(ROOT / "docs" / page, "text")[0])
    assert sh("replay a.log --json").json["passed"] == 1


def test_the_example_scenarios_pass_and_the_example_coverage_is_true(sh):
    first, _, scenarios, report = blocks(ROOT / "docs/ci.md", "text")[:4]
    Path("a.log").write_text(first)
    Path("b.log").write_text(scenarios)
    assert sh("replay b.log --json").json["passed"] == 2
    assert set(report.splitlines()) - set(sh("replay a.log --coverage").out.splitlines()) == {"      ..."}


def test_links_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            path = page.parent / target if target else page
            assert path.exists(), (page, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
                assert anchor in ["-".join(re.findall(r"[\w-]+", each.lower())) for each in headings], (page, anchor)


def test_every_error_code_is_documented():
    source = "".join(
        p.read_text(encoding="utf-8") for f in ("cli", "engines", "saves") for p in (ROOT / f).rglob("*.py")
    )
    codes = set(re.findall(r'(?:Refusal|Usage|File|Crash)Error\(\s*"([a-z-]+)"', source))
    assert codes - set(re.findall(r"`([a-z-]+)`", (ROOT / "docs/errors.md").read_text())) == set()
