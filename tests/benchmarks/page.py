"""The tables of docs/performance.md, each between `<!-- NAME -->` and `<!-- end -->`."""

import os
import platform
import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs/performance.md"


def row(*cells):
    return f"| {' | '.join(map(str, cells))} |"


def heading(*titles):
    return f"{row(*titles)}\n|{'---|' * len(titles)}"


def held(figure, met):
    return figure if met else f"**{figure} (missed)**"


def _place(name):
    return re.compile(rf"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", re.DOTALL)


def read(name):
    return _place(name).search(PAGE.read_text(encoding="utf-8"))[0].splitlines()


def write(name, lines):
    text, found = _place(name).subn(lambda _: "\n".join(lines) + "\n", PAGE.read_text(encoding="utf-8"), 1)
    assert found == 1, f"{PAGE} has no place for {name}"
    PAGE.write_text(text, encoding="utf-8")


def record(name, table):
    """Print a table, titles first, as it is measured. Each row takes the place of the one that begins alike."""
    print(f"\n{name}\n{(titles := heading(*next(table)))}")
    rows = {line.split("|")[1]: line for line in read(name)[2:]}
    for cells in table:
        print(line := row(*cells), flush=True)
        rows[line.split("|")[1]] = line
        write(name, [titles, *rows.values()])


def machine():
    cpus = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpus.read_text()) if cpus.exists() else None
    processor = model[1] if model else platform.machine()
    return f"Python {platform.python_version()} on {platform.system()}, with {os.cpu_count()} cores of {processor}."
