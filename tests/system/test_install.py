import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from cbeval.folder.reading import load_run
from support.fake_server import serve
from support.files import run_cbeval
from support.simulated import overrides, planted

pytestmark = pytest.mark.system
CHECKOUT = Path(__file__).parents[2]


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *map(str, arguments)], check=True)


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """One for both tests, which would each compile the same libraries."""
    uv("venv", "--python", sys.executable, folder := tmp_path_factory.mktemp("env"))
    return folder


def install(environment, *requirements):
    """Leaves these and what they need, and nothing else."""
    python = str(environment / "bin/python")
    links = [f"--find-links={link}" for link in os.environ.get("PIP_FIND_LINKS", "").split()]
    afresh = ["--exact", "--reinstall-package=cbeval"]
    uv("pip", "install", "--python", python, *afresh, *links, *requirements)
    return python


def test_the_wheel_runs_api_models_without_torch(tmp_path, environment):
    uv("build", "--wheel", "--out-dir", tmp_path, CHECKOUT)
    python = install(environment, *tmp_path.glob("*.whl"))
    (packages,) = environment.glob("lib/*/site-packages")
    assert not any(
        (packages / name).exists() for name in ("torch", "conf", "tracking", "benchmarks")
    )
    with serve(planted({"priming": 0.2})) as server:
        run_cbeval(*overrides(server, tmp_path, limit=5, mlflow__enabled=True), python=python)
    assert load_run(tmp_path / "run").effects[0].verdict == "present"
    assert (tmp_path / "mlflow.db").exists()
    assert "[local]" in run_cbeval("cache=cache", python=python, status=2)
    assert b"compare" in subprocess.check_output([environment / "bin/cbeval", "--help"])


def test_an_install_from_git_runs_a_real_model(tmp_path, environment):
    source = f"cbeval[local] @ git+{CHECKOUT.as_uri()}"
    python = install(environment, source, f"torch=={version('torch')}")
    small = ["model=smollm2-135m", "suite=standard", "limit=1", "looks=1", "explain=none"]
    run_cbeval(*small, "mlflow.enabled=false", "cache=cache", "out=run", python=python)
    run = load_run(tmp_path / "run")
    assert run.result.model.served.startswith("HuggingFaceTB/SmolLM2-135M-Instruct@")
    assert run.effects[0].tried == 1
    assert run.report.stat().st_size > 10_000
