"""`simulate --cluster`, against a real Dask scheduler and workers on loopback."""

import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import TURNPIPE, environment, free_port, wait_for
from turnpipe import engines

from .test_simulate import RUN, figures

LOCAL = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
IMPATIENT = "from turnpipe.saves.simulation import cluster; cluster.PATIENCE_SECONDS = 1"
MAIN = "from turnpipe.cli.main import main; main()"


class Cluster:
    def __init__(self):
        self.port = free_port()
        self.address = f"tcp://127.0.0.1:{self.port}"
        self.processes = []

    def start(self, line, ready, first=""):
        log = Path(f"dask-{len(self.processes)}.txt")
        command = [sys.executable, "-c", f"{first}\nfrom dask.__main__ import main; main()", *line.split()]
        with log.open("w") as out:
            self.processes.append(subprocess.Popen(command, env=environment(), stdout=out, stderr=out))
        wait_for(lambda: ready in log.read_text())
        return self.processes[-1]

    def scheduler(self, first=""):
        return self.start(f"scheduler --port {self.port} {LOCAL}", "Scheduler at", first)

    def worker(self, first=""):
        return self.start(f"worker {self.address} {LOCAL} --no-nanny --nthreads 1", "Registered to", first)

    def simulate(self, games, program=(TURNPIPE,)):
        """A run that is under way."""
        command = [*program, *f"{RUN} --games {games} --cluster {self.address} --logs logs".split()]
        self.processes.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        wait_for(lambda: list(Path().glob("logs/*.log")))
        return self.processes[-1]


@pytest.fixture
def cluster(sh):
    started = Cluster()
    yield started
    for process in started.processes:
        process.kill()
        process.communicate()


def test_a_missing_extra_and_a_missing_scheduler(sh, monkeypatch):
    address = f"tcp://127.0.0.1:{free_port()}"
    assert "No Dask scheduler" in sh(f"{RUN} --cluster {address}", code=3).error["message"]
    monkeypatch.setitem(sys.modules, "distributed", None)
    advice = sh(f"{RUN} --cluster {address}", code=2).error["message"]
    assert all(way in advice for way in ('pip install ".[cluster]"', "pipx inject", "uv tool install"))


def test_a_cluster_gives_the_same_figures_though_a_worker_is_killed(sh, cluster):
    cluster.scheduler()
    doomed, _ = cluster.worker(), cluster.worker()
    run = cluster.simulate(400)
    doomed.kill()
    assert len(list(Path("logs").iterdir())) < 400
    assert figures(json.loads(run.communicate(timeout=90)[0])) == figures(sh(f"{RUN} --games 400").json)


@pytest.mark.parametrize(("blow", "cause"), [("SIGKILL", "was lost"), ("SIGSTOP", "stopped answering")])
def test_a_scheduler_that_dies_or_freezes_ends_the_run_with_one_error(cluster, blow, cause):
    scheduler, _ = cluster.scheduler(), cluster.worker()
    run = cluster.simulate(1_000_000, program=(sys.executable, "-c", f"{IMPATIENT}; {MAIN}"))
    scheduler.send_signal(getattr(signal, blow))
    out, err = run.communicate(timeout=90)
    assert (run.returncode, out) == (3, "")
    assert cause in json.loads(err)["error"]["message"]


def test_another_dask_is_named(sh, cluster):
    older = """
from distributed import Scheduler, versions
known = versions.get_package_info
versions.get_package_info = lambda packages: known(packages) | {"distributed": "2025.1.0"}
Scheduler.identity = lambda self: {}  # which took no arguments then
"""
    cluster.scheduler(older)
    message = sh(f"{RUN} --cluster {cluster.address}", code=3).error["message"]
    assert "The scheduler has distributed 2025.1.0, and this machine" in message


def test_a_worker_of_another_commit_is_refused(sh, cluster):
    shutil.copytree(Path(engines.__file__).parent, "engines", ignore=shutil.ignore_patterns("__pycache__"))
    with Path("engines/bots/simple.py").open("a") as source:
        source.write("# changed\n")
    cluster.scheduler()
    cluster.worker("from turnpipe import engines; engines.__file__ = 'engines/__init__.py'")
    assert "another build of turnpipe" in sh(f"{RUN} --cluster {cluster.address}", code=3).error["message"]
