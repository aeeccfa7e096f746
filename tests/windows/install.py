"""Builds a wheel, and installs it in build/windows for a real Windows Python that Wine runs."""

import os
import shutil
import subprocess
import sys
import tomllib

from packaging.requirements import Requirement

from tests.support import ROOT

HOME = ROOT / "build/windows"
PYTHON = HOME / "python/python.exe"
# Wine 8 crashes on the WMI query that Python's `platform` makes, and can do without.
WINE = {"WINEPREFIX": str(HOME / "wine"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "wbemprox=d"}
VERSION = "3.12"


def run(*words):
    """With pipes for streams: under Wine, Python cannot start with a Unix file for one."""
    done = subprocess.run(list(map(str, words)), env=os.environ | WINE, input=b"", capture_output=True)
    if done.returncode:
        sys.exit(f"{words[0]} failed:\n{(done.stdout + done.stderr).decode(errors='replace')}")


def dependencies():
    """Named one by one, since pip reads a marker as this machine would."""
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    needed = [
        each for each in map(Requirement, listed) if not each.marker or each.marker.evaluate({"sys_platform": "win32"})
    ]
    return [f"{each.name}{each.specifier}" for each in needed]


def main():
    if missing := [name for name in ("wine", "wineserver", "micromamba") if not shutil.which(name)]:
        sys.exit(f"Install {' and '.join(missing)} first: see docs/windows.md.")
    if not PYTHON.exists():
        run(
            "micromamba",
            "create",
            "-qy",
            "-p",
            PYTHON.parent,
            "-c",
            "conda-forge",
            "--platform",
            "win-64",
            f"python={VERSION}",
        )
    if not (HOME / "wine").exists():
        run("wineboot", "--init")
        run("wine", "winecfg", "-v", "win10")
    pip = [sys.executable, "-m", "pip", "-q"]
    site, wanted, installed = PYTHON.parent / "Lib/site-packages", ["pip", *dependencies()], HOME / "dependencies.txt"
    if not installed.exists() or installed.read_text().split() != wanted:
        target = ["--target", site, "--platform", "win_amd64", "--python-version", VERSION, "--only-binary=:all:"]
        run(*pip, "install", "--upgrade", "--no-compile", *target, *wanted)
        installed.write_text("\n".join(wanted))
    for stale in (ROOT / "build/lib", HOME / "wheel", *site.glob("turnpipe*")):
        shutil.rmtree(stale, ignore_errors=True)
    run(*pip, "wheel", "--no-deps", "--wheel-dir", HOME / "wheel", ROOT)
    # By Windows' own pip, which writes the turnpipe.exe that users run.
    run(
        "wine",
        PYTHON,
        "-m",
        "pip",
        "-q",
        "install",
        "--no-index",
        "--no-compile",
        "--no-warn-script-location",
        *(HOME / "wheel").glob("*.whl"),
    )


if __name__ == "__main__":
    main()
