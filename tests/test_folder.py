import errno
import json
from pathlib import Path

import pytest

from cbeval.cli import main
from cbeval.errors import InputError, Stopped
from cbeval.folder.reading import load_run
from support.fake_server import serve
from support.files import evaluate_rows
from support.simulated import hashed


@pytest.fixture
def server():
    with serve(hashed) as running:
        yield running


@pytest.mark.parametrize("name", ["result.json", "report.html", "figures/forest.png"])
def test_a_file_that_is_not_ours_is_refused_before_anything_is_paid(server, tmp_path, name):
    theirs = tmp_path / "run" / name
    theirs.parent.mkdir(parents=True)
    theirs.write_text("mine")
    with pytest.raises(InputError, match="did not write"):
        evaluate_rows(server, tmp_path)
    assert (theirs.read_text(), server.count) == ("mine", 0)


def test_a_rerun_replaces_our_files_and_keeps_the_users(server, tmp_path):
    folder = evaluate_rows(server, tmp_path, explain="top").folder
    (folder / "notes.txt").write_text("mine")
    (folder / "figures/sketch.svg").write_text("mine")
    evaluate_rows(server, tmp_path)
    assert not (folder / "shapley.csv").exists()
    assert {p.name for p in (folder / "figures").iterdir()} == {
        "forest.png",
        "forest.pdf",
        "sketch.svg",
    }
    assert (folder / "notes.txt").read_text() == "mine"


def test_a_folder_that_was_half_replaced_does_not_look_complete(server, tmp_path, monkeypatch):
    folder = evaluate_rows(server, tmp_path).folder
    move = Path.replace

    def full(source, target):
        if source.name == "report.html":
            raise OSError(errno.ENOSPC, "No space left on device")
        return move(source, target)

    with monkeypatch.context() as patch, pytest.raises(Stopped, match="No space left"):
        patch.setattr(Path, "replace", full)
        evaluate_rows(server, tmp_path)
    with pytest.raises(InputError, match="did not finish"):
        load_run(folder)
    assert evaluate_rows(server, tmp_path).usage.prompts == 0
    assert load_run(folder).result.complete


def test_a_damaged_or_newer_run_is_named(server, tmp_path):
    folder = evaluate_rows(server, tmp_path).folder
    (folder / "scenarios.jsonl").write_text("")
    with pytest.raises(InputError, match=r"scenarios\.jsonl is damaged"):
        _ = load_run(folder).items
    for content, message in (
        ("{", "damaged"),
        ("[]", "damaged"),
        (json.dumps({"format": 9}), "upgrade"),
    ):
        (folder / "result.json").write_text(content)
        with pytest.raises(InputError, match=message):
            load_run(folder)


def test_the_report_can_be_made_again_without_a_model(server, tmp_path):
    run = evaluate_rows(server, tmp_path, explain="top")
    page, sent = run.report.read_bytes(), server.count
    run.report.unlink()
    assert main(["report", str(run.folder)]) == 0
    assert (run.report.read_bytes(), server.count) == (page, sent)


def test_an_earlier_run_does_not_pass_for_one_that_stopped_but_survives_a_typo(server, tmp_path):
    folder = evaluate_rows(server, tmp_path).folder
    server.fault = lambda _: (404, {}, {})
    with pytest.raises(InputError, match="unknown"):
        evaluate_rows(server, tmp_path, model__name="mistyped")
    assert load_run(folder).result.model.name == "sim"
    server.fault = lambda _: (402, {}, {})
    with pytest.raises(Stopped):
        evaluate_rows(server, tmp_path, model__name="newer")
    with pytest.raises(InputError, match="did not finish"):
        load_run(folder)
