"""Pinning a model, with the real Hub client against a small Hub on loopback."""

import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants
from transformers import GPT2Config, GPT2LMHeadModel

from cbeval.backends.engines.checkpoint import find_checkpoint, fingerprint, note_downloaded
from cbeval.backends.engines.loading import pretrained
from cbeval.errors import InputError, Stopped

CONFIG = b'{"torch_dtype": "bfloat16"}'
FAILURES = {
    "gated": (403, "GatedRepo"),
    "unknown": (401, "RepoNotFound"),
    "weights-only": (404, "EntryNotFound"),
    "chat_template.jinja": (404, "EntryNotFound"),
    "adapter_config.json": (404, "EntryNotFound"),
    "v9": (404, "RevisionNotFound"),
}


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        parts = self.path.split("/")
        status, code = next((FAILURES[p] for p in parts if p in FAILURES), (200, ""))
        self.send_response(status)
        self.send_header("X-Error-Code", code)
        self.send_header(
            "X-Repo-Commit", pinned if len(pinned := parts[-2]) == 40 else self.server.commit
        )
        self.send_header("ETag", f'"{parts[-1].encode().hex()}"')
        self.send_header("Content-Length", str(len(CONFIG)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(b"" if self.path.endswith(self.server.dropped) else CONFIG)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.commit, server.dropped = "a" * 40, ()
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


def test_offline_a_branch_means_the_commit_last_loaded_and_not_the_one_last_seen(hub, monkeypatch):
    def offline():
        with monkeypatch.context() as patch:
            patch.setattr(constants, "HF_HUB_OFFLINE", True)
            return find_checkpoint("org/model", None)

    first = find_checkpoint("org/model", None)
    hub.commit = "b" * 40
    second = find_checkpoint("org/model", None)
    assert offline() == first != second
    note_downloaded(second, None)
    assert offline() == second


def test_offline_a_file_never_asked_for_is_missing_only_beside_the_weights(hub, monkeypatch):
    online = find_checkpoint("org/model", None)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    (online.folder / "chat_template.json").unlink()
    with pytest.raises(Stopped, match="not downloaded"):
        find_checkpoint("org/model", None)
    (online.folder / "model.safetensors").touch()
    assert find_checkpoint("org/model", None) == online


def test_a_mirror_may_say_that_a_file_is_missing_by_its_status_alone(hub, monkeypatch):
    monkeypatch.setitem(FAILURES, "chat_template.jinja", (404, ""))
    assert find_checkpoint("org/model", None).commit == hub.commit


@pytest.mark.parametrize("status", [403, 500])
def test_a_chat_template_that_fails_to_come_is_not_taken_for_missing(hub, monkeypatch, status):
    monkeypatch.setitem(FAILURES, "chat_template.jinja", (status, ""))
    with pytest.raises((InputError, Stopped)):
        find_checkpoint("org/model", None)


@pytest.mark.parametrize("file", ["config.json", "model.safetensors"])
def test_a_download_that_breaks_off_can_be_resumed(hub, file):
    hub.dropped = file
    with pytest.raises(Stopped, match="broke off"):
        pretrained(GPT2LMHeadModel, find_checkpoint("org/model", None), False, config=GPT2Config())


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
    monkeypatch.setattr("cbeval.backends.engines.checkpoint.HASH_WHOLE_BYTES", 10)
    weights = tmp_path / "model.safetensors"

    def after(content, time):
        weights.write_bytes(content)
        os.utime(weights, (time, time))
        return fingerprint(tmp_path)

    first = after(b"x" * 100, 1)
    (tmp_path / "README.md").write_text("Notes change no answer.")
    assert after(b"x" * 100, 1) == first
    assert first not in (after(b"y" * 100, 1), after(b"x" * 100, 2))
