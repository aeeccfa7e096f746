import os
import subprocess

import pytest

from tests.windows.install import WINE
from tests.windows.wine import Windows


@pytest.fixture(scope="session", autouse=True)
def _wine_server():
    """Started apart from any test, whose pipes it and Wine's services would hold open."""
    quiet = {
        "env": os.environ | WINE,
        "stdin": subprocess.DEVNULL,
        "stdout": subprocess.DEVNULL,
        "stderr": subprocess.DEVNULL,
    }
    subprocess.run(["wineserver", "--persistent"], **quiet)
    subprocess.run(["wine", "cmd", "/c", "exit"], check=True, **quiet)
    yield
    subprocess.run(["wineserver", "--kill"], **quiet)  # that of our own prefix alone


@pytest.fixture
def win(sh):
    """Runs turnpipe.exe in the folder where `sh` runs it on Linux."""
    return Windows()
