import random
import signal

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

from tests.support import Shell  # noqa: E402
from turnpipe.engines import chance  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would every process that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--luck", default="0", help="another seed for the games that tests start without one")


@pytest.fixture(autouse=True)
def _same_luck(monkeypatch, request):
    """A game without a seed is the same at every run. In a real process it is not, so give that one a seed."""
    monkeypatch.setattr(chance, "urandom", random.Random(request.config.getoption("luck")).randbytes)


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / ".state"))
    for name in (
        "COLUMNS",
        "LINES",
        "FORCE_COLOR",
        "TURNPIPE_FILE",
        "TURNPIPE_AS",
        "NO_COLOR",
        "GITHUB_ACTIONS",
        "GITHUB_STEP_SUMMARY",
        "GITHUB_WORKSPACE",
    ):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def sh(tmp_path, monkeypatch):
    """Runs commands in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return Shell()
