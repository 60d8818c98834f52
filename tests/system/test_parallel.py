import os
import signal
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress

import pytest

from cbeval.cli import main
from cbeval.folder.reading import find_runs
from support.fake_server import serve
from support.files import findings, run_cbeval, start_cbeval
from support.servers import free_port
from support.simulated import hashed, overrides

pytestmark = pytest.mark.system
SMALL = {"suite": "standard", "limit": 3, "explain": "none"}
GRID = {"model__name": "one,two", "variant": "default,warned", **SMALL}


def cells(folder):
    return {run.folder.name: findings(run.folder) for run in find_runs(folder)}


def finished_runs(uri):
    from mlflow import MlflowClient

    client = MlflowClient(uri)
    runs = client.search_runs([client.get_experiment_by_name("cbeval").experiment_id])
    return [run for run in runs if run.info.status == "FINISHED"]


@contextmanager
def mlflow_server(folder):
    port = free_port()
    command = [sys.executable, "-m", "mlflow", "server", "--host=127.0.0.1", f"--port={port}"]
    command += ["--workers=1", f"--backend-store-uri=sqlite:///{folder}/server.db"]
    quiet = {"MLFLOW_DISABLE_TELEMETRY": "true", "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    process = subprocess.Popen(command, cwd=folder, env=os.environ | quiet, start_new_session=True)
    try:
        for _ in range(600):
            with suppress(OSError):
                urllib.request.urlopen(f"http://127.0.0.1:{port}/health", timeout=5).close()
                break
            time.sleep(0.3)
        yield f"http://127.0.0.1:{port}"
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def ray_cluster():
    """A head that runs no task, and two worker nodes, all on loopback."""
    from ray.cluster_utils import Cluster

    small = {"object_store_memory": 100 << 20, "node_ip_address": "127.0.0.1"}
    cluster = Cluster(True, head_node_args={"num_cpus": 0, "include_dashboard": False, **small})
    try:
        for _ in range(2):
            cluster.add_node(num_cpus=1, **small)
        yield cluster.address
    finally:
        cluster.shutdown()


def test_a_grid_on_ray_logs_to_one_server_and_equals_the_serial_grid(tmp_path, monkeypatch):
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    with serve(hashed) as server:
        main(["-m", *overrides(server, tmp_path / "serial", **GRID)])
        with mlflow_server(tmp_path) as uri, ray_cluster() as address:
            grid = overrides(server, tmp_path / "ray", mlflow__enabled=True, **GRID)
            run_cbeval("-m", "launcher=ray", *grid, RAY_ADDRESS=address, MLFLOW_TRACKING_URI=uri)
            runs = finished_runs(uri)
            (parent,) = (run.info.run_id for run in runs if run.data.tags.get("kind") == "grid")
            assert sum(run.data.tags.get("mlflow.parentRunId") == parent for run in runs) == 4
    assert len(cells(tmp_path / "ray")) == 4
    assert cells(tmp_path / "ray") == cells(tmp_path / "serial")


DYING = """
import os, pathlib, signal, time

def wait_for(name):
    while not pathlib.Path(name).exists():
        time.sleep(0.05)

def dies(messages):
    wait_for("asking")
    pathlib.Path("dead").touch()
    os.kill(os.getpid(), signal.SIGKILL)

def lives(messages):
    pathlib.Path("asking").touch()
    wait_for("dead")
    time.sleep(0.02)
    return "A"
"""


@pytest.mark.parametrize(
    "launcher",
    [
        ["launcher=joblib", "hydra.launcher.n_jobs=2"],
        ["launcher=slurm", "hydra/launcher=submitit_local", "hydra.launcher.gpus_per_node=0"],
    ],
    ids=["joblib", "slurm preset on the local executor"],
)
def test_other_launchers_run_a_grid_and_a_dead_worker_costs_only_its_own_cell(tmp_path, launcher):
    (tmp_path / "app.py").write_text(DYING)
    grid = ["model=app:dies,app:lives", "bias=decoy", *(f"{k}={v}" for k, v in SMALL.items())]
    grid += ["cache=cache", "out=grid", "mlflow.enabled=false"]
    printed = run_cbeval("-m", *launcher, *grid, status=3)
    assert "app-dies_decoy_default: Its worker died" in printed
    assert "Traceback (most recent call last):\n" not in printed
    (healthy,) = find_runs(tmp_path / "grid")
    assert (healthy.folder.name, healthy.effects[0].scenarios) == ("app-lives_decoy_default", 3)
    assert "Its worker died" in (tmp_path / "grid/grid.html").read_text("utf-8")


def test_four_processes_start_at_once_on_a_new_cache_and_store(tmp_path):
    with serve(hashed) as server:
        commands = [
            overrides(server, tmp_path, out=f"runs/{n}", mlflow__enabled=True, **SMALL)
            for n in range(4)
        ]
        processes = [start_cbeval(*command) for command in commands]
        printed = [process.communicate(timeout=600)[0] for process in processes]
    assert [process.returncode for process in processes] == [0] * 4, printed
    assert len(finished_runs(f"sqlite:///{tmp_path}/mlflow.db")) == 4
    first, *others = cells(tmp_path / "runs").values()
    assert others == [first] * 3
