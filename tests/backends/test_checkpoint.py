"""Pinning a model, with the real Hub client against a small Hub on loopback."""

import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

from cbeval.backends.checkpoint import find_checkpoint, fingerprint
from cbeval.errors import InputError, Stopped

CONFIG = b'{"torch_dtype": "bfloat16"}'
FAILURES = {
    "gated": (403, "GatedRepo"),
    "unknown": (401, "RepoNotFound"),
    "weights-only": (404, "EntryNotFound"),
    "v9": (404, "RevisionNotFound"),
}


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        parts = self.path.split("/")
        status, code = next((FAILURES[p] for p in parts if p in FAILURES), (200, ""))
        self.send_response(status)
        self.send_header("X-Error-Code", code)
        self.send_header("X-Repo-Commit", self.server.commit)
        self.send_header("ETag", '"config"')
        self.send_header("Content-Length", str(len(CONFIG)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(CONFIG)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.commit = "a" * 40
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}"
    for name, value in {
        "ENDPOINT": url,
        "HUGGINGFACE_CO_URL_TEMPLATE": url + "/{repo_id}/resolve/{revision}/{filename}",
        "HF_HUB_CACHE": str(tmp_path),
        "HF_HUB_OFFLINE": False,
        "HF_HUB_DISABLE_IMPLICIT_TOKEN": True,
        "HF_HUB_DISABLE_TELEMETRY": True,
    }.items():
        monkeypatch.setattr(constants, name, value)
    monkeypatch.setattr("huggingface_hub.utils._http.time.sleep", lambda _: None)
    yield server
    server.shutdown()
    server.server_close()


def test_a_branch_that_moved_is_a_new_version(hub):
    first = find_checkpoint("org/model", None)
    hub.commit = "b" * 40
    assert (first.served, first.stored_dtype) == ("org/model@" + "a" * 40, "bfloat16")
    assert find_checkpoint("org/model", None).commit == "b" * 40


def test_with_the_hub_down_only_a_downloaded_model_is_found(hub, capfd):
    online = find_checkpoint("org/model", None)
    hub.shutdown()
    hub.server_close()
    capfd.readouterr()

    assert find_checkpoint("org/model", None) == online
    with pytest.raises(Stopped, match="cannot be reached"):
        find_checkpoint("org/other", None)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("name", "revision", "remedy"),
    [
        ("org/gated", None, "Accept its terms"),
        ("org/unknown", None, "Check model.name"),
        ("org/weights-only", None, "Check model.name"),
        ("./no/such/folder", None, "Check model.name"),
        ("org/model", "v9", "Check model.revision"),
    ],
)
def test_a_model_that_cannot_be_had_has_a_remedy(hub, name, revision, remedy):
    with pytest.raises(InputError, match=remedy):
        find_checkpoint(name, revision)


def test_a_folder_that_is_no_model_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"config\.json"):
        find_checkpoint(str(tmp_path), None)


def test_large_weights_are_told_apart_by_content_and_by_time(tmp_path, monkeypatch):
    monkeypatch.setattr("cbeval.backends.checkpoint.HASH_WHOLE_BYTES", 10)
    weights = tmp_path / "model.safetensors"

    def after(content, time):
        weights.write_bytes(content)
        os.utime(weights, (time, time))
        return fingerprint(tmp_path)

    first = after(b"x" * 100, 1)
    (tmp_path / "README.md").write_text("Notes change no answer.")
    assert after(b"x" * 100, 1) == first
    assert first not in (after(b"y" * 100, 1), after(b"x" * 100, 2))
