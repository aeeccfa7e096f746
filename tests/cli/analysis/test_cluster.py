"""`simulate --cluster`, against a real Dask scheduler and workers on loopback."""

import json
import re
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import environment, wait_for
from turnpipe import engines

from .test_simulate import RUN, figures

LOCAL = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
MODULE = "turnpipe.cli.analysis.simulation.cluster"
# A busy machine may take long to get a run going, so it grows impatient only when it is told to.
IMPATIENT_ON_A_SIGNAL = f"""
import signal, {MODULE} as cluster
from turnpipe.cli.main import main
cluster._CONNECT_SECONDS = 60
signal.signal(signal.SIGUSR1, lambda *_: vars(cluster).update(_CONNECT_SECONDS=1, PATIENCE_SECONDS=1))
main()
"""


class Cluster:
    def __init__(self):
        self.address = None
        self.processes = []

    def start(self, line, ready, first=""):
        log = Path(f"dask-{len(self.processes)}.txt")
        command = [sys.executable, "-c", f"{first}\nfrom dask.__main__ import main; main()", *line.split()]
        with log.open("w") as out:
            self.processes.append(subprocess.Popen(command, env=environment(), stdout=out, stderr=out))
        wait_for(lambda: re.search(ready, log.read_text()))
        return self.processes[-1], re.search(ready, log.read_text())

    def scheduler(self, first=""):
        process, ready = self.start(f"scheduler --port 0 {LOCAL}", r"Scheduler at: +(\S+)\n", first)
        self.address = ready[1]
        return process

    def worker(self, first=""):
        return self.start(f"worker {self.address} {LOCAL} --no-nanny --nthreads 1", "Registered to", first)[0]

    def simulate(self):
        """A long run that is under way."""
        words = f"{RUN} --games 1000000 --cluster {self.address} --logs logs".split()
        command = [sys.executable, "-c", IMPATIENT_ON_A_SIGNAL, *words]
        self.processes.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        wait_for(lambda: list(Path().glob("logs/*.log")))
        return self.processes[-1]


@pytest.fixture
def cluster(sh, monkeypatch):
    monkeypatch.setattr(f"{MODULE}._CONNECT_SECONDS", 60)
    started = Cluster()
    yield started
    for process in started.processes:
        process.kill()
        process.communicate()


def test_a_missing_extra_and_a_missing_scheduler(sh, monkeypatch):
    with socket.socket() as deaf:  # held, so that nobody else comes to listen there
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert "No Dask scheduler" in sh(f"{RUN} --cluster {address}", code=3).error["message"]
    monkeypatch.setitem(sys.modules, "distributed", None)
    advice = sh(f"{RUN} --cluster {address}", code=2).error["message"]
    assert all(way in advice for way in ('pip install ".[cluster]"', "pipx inject", "uv tool install"))


def test_a_cluster_gives_the_same_figures_though_a_worker_is_killed(sh, cluster):
    cluster.scheduler()
    doomed = cluster.worker(f"import os, {MODULE} as c; c.play_batch = lambda order: os.kill(os.getpid(), 9)")
    cluster.worker()
    shared = sh(f"{RUN} --games 400 --cluster {cluster.address} --logs logs").json
    assert (doomed.wait(60), len(list(Path("logs").iterdir()))) == (-signal.SIGKILL, 400)
    assert figures(shared) == figures(sh(f"{RUN} --games 400").json)


@pytest.mark.parametrize(("blow", "cause"), [("SIGKILL", "was lost"), ("SIGSTOP", "stopped answering")])
def test_a_scheduler_that_dies_or_freezes_ends_the_run_with_one_error(cluster, blow, cause):
    scheduler, _ = cluster.scheduler(), cluster.worker()
    run = cluster.simulate()
    scheduler.send_signal(getattr(signal, blow))
    if blow == "SIGSTOP":
        run.send_signal(signal.SIGUSR1)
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
