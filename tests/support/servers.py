"""The real engines that .ci/engines installs."""

import os
import pickle
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
VLLM_ENVIRONMENT = {
    "VLLM_HOST_IP": "127.0.0.1",
    "GLOO_SOCKET_IFNAME": "lo" if sys.platform == "linux" else "lo0",
    "VLLM_ENABLE_V1_MULTIPROCESSING": "0",
    "VLLM_CPU_OMP_THREADS_BIND": "nobind",
    "TORCH_COMPILE_DISABLE": "1",
}
VLLM_ENGINE = {"max_model_len": 1024, "enforce_eager": True, "kv_cache_memory_bytes": 1 << 30}


def tool(name):
    path = ROOT / ".tools" / name
    assert path.exists(), f"{path} is missing. Run .ci/engines."
    return path


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def llama_server(context=2048):
    """Serve MODEL in float32 on loopback, and yield the base URL."""
    command = [tool("llama/bin/llama-server"), "--model", tool("smollm2-135m.gguf")]
    command += f"--ctx-size {context} --parallel 1".split()
    # Half-precision keys and flash attention would each move probabilities by more than 1e-3.
    command += ["--jinja", "-ctk", "f32", "-ctv", "f32", "-fa", "off", "--threads", "1"]
    with serving(command) as (address, _):
        yield f"{address}/v1"


@contextmanager
def serving(command):
    """Run this llama-server on loopback, and yield its address and its process id."""
    port = free_port()
    command = [*command, "--host", "127.0.0.1", "--port", str(port)]
    with tempfile.TemporaryFile("w+") as log:
        server = subprocess.Popen(command, stdout=log, stderr=log)
        try:
            if not _becomes_healthy(server, f"http://127.0.0.1:{port}/health"):
                log.seek(0)
                raise RuntimeError(f"llama-server did not start:\n{log.read()[-2000:]}")
            yield f"http://127.0.0.1:{port}", server.pid
        finally:
            server.kill()
            server.wait()


def _becomes_healthy(server, url):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + 120
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), opener.open(url, timeout=5):
            return True
        time.sleep(0.1)
    return False


def run_on_vllm(*jobs):
    """In vLLM's own environment, run each job: the settings of a VllmBackend, and its batches.

    Each batch gives its results or else its error, its CPU seconds, and the statistics so far.
    """
    with tempfile.TemporaryDirectory() as folder:
        job = Path(folder, "job.pickle")
        job.write_bytes(pickle.dumps(jobs))
        worker = subprocess.run(
            [tool("vllm/bin/python"), "-P", Path(__file__).with_name("vllm_worker.py"), job],
            env=os.environ | VLLM_ENVIRONMENT | {"PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
            timeout=1800,
        )
        assert worker.returncode == 0, worker.stdout[-3000:] + worker.stderr[-3000:]
        return pickle.loads(job.read_bytes())
