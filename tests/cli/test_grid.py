import shutil

import pytest

from cbeval.backends.engines import weights
from cbeval.cli import main
from cbeval.folder.grid import load_grid
from cbeval.folder.reading import find_runs
from cbeval.terminal import PlainConsole, print_table
from support.fake_server import serve
from support.files import ROW, custom_file
from support.simulated import hashed, overrides
from support.tiny_models import save_tiny_model

SMALL = {"suite": "standard", "limit": 2, "explain": "none"}
DRY = ["dry_run=true", "cache=cache", "limit=2", "explain=none"]
TINY = ["bias=decoy", "limit=1", "explain=none", "cache=cache", "out=grid", "mlflow.enabled=false"]


def test_a_failing_cell_stops_no_other_and_sets_the_status(tmp_path, capsys):
    def retired(body):
        return (404, {"error": {"code": "model_not_found"}}, {}) if body["model"] == "old" else None

    with serve(hashed, retired) as server:
        grid = overrides(server, tmp_path, bias="decoy,priming", model__name="old,1.10", **SMALL)
        assert main(["-m", *grid]) == 2
    names = [run.folder.name for run in find_runs(tmp_path / "run")]
    assert names == ["1.10_decoy_default", "1.10_priming_default"]
    printed = capsys.readouterr()
    (error,) = [line for line in printed.err.splitlines() if "unknown or retired" in line]
    assert error.startswith("error: old_decoy_default and 1 more: ")
    assert all(word in printed.out for word in ("decoy", "priming", "1.10", "inconclusive"))


def test_a_model_is_loaded_once_for_all_its_cells(tmp_path, monkeypatch):
    for name in ("one", "two"):
        save_tiny_model(tmp_path / name)
    loads, load = [], weights.load_model
    monkeypatch.setattr(weights, "load_model", lambda *a: loads.append(1) or load(*a))
    arguments = ["variant=default,warned", "model=local", "model.name=one,two", "explain=none"]
    arguments += ["bias=custom", f"bias.file={custom_file(tmp_path, [ROW])}"]
    assert main(["-m", *arguments, "cache=cache", "out=grid", "mlflow.enabled=false"]) == 0
    assert (len(find_runs(tmp_path / "grid")), len(loads)) == (4, 2)


def test_cells_that_differ_only_in_another_setting_get_their_own_folders(tmp_path):
    with serve(hashed) as server:
        assert main(["-m", *overrides(server, tmp_path, seed="0,1", **SMALL)]) == 0
    assert [run.result.config["seed"] for run in find_runs(tmp_path / "run")] == [0, 1]


def test_a_dry_grid_adds_up_its_cells_and_writes_no_run(tmp_path, capsys):
    assert main(["-m", "model=gpt-6-luna,gpt-6-sol", *DRY]) == 0
    assert "Total: about $" in capsys.readouterr().out
    assert [path.name for path in tmp_path.iterdir()] == ["cache"]


def test_a_dry_grid_without_prices_gives_no_total(capsys):
    assert main(["-m", "model=gpt-6-luna,ollama", "model.name=m", *DRY]) == 0
    printed = capsys.readouterr().out
    assert "No total" in printed and "unknown" in printed
    assert "Total: about" not in printed


@pytest.mark.parametrize("terminal", [False, True])
def test_a_wide_table_keeps_its_words_whole(capsys, monkeypatch, terminal):
    monkeypatch.setattr("cbeval.terminal.output", PlainConsole(force_terminal=terminal, width=60))
    print_table([f"model-{n}" for n in range(30)], [["+0.010 inconclusive"] * 30])
    assert capsys.readouterr().out.count("inconclusive") == 30


def test_a_bad_log_is_reported_once_for_all_its_cells(tmp_path, capsys):
    (tmp_path / "log.jsonl").write_text('{"messages": "x"}\n' * 8)
    audit = ["bias=audit", "bias.file=log.jsonl", "bias.options=[a,b]", "model=json:dumps"]
    assert main(["-m", *audit, "seed=1,2,3", "cache=cache", "mlflow.enabled=false"]) == 2
    (error,) = [line for line in capsys.readouterr().err.splitlines() if "log.jsonl" in line]
    assert "seed=1 and 2 more: log.jsonl, lines 1, 2" in error


def runs_in(folder):
    return {run.folder.name: run.result for run in find_runs(folder)}


def test_a_second_grid_keeps_the_first_and_each_goes_on_in_its_own_cells(tmp_path):
    rows = custom_file(tmp_path, [ROW])
    other = shutil.copy(rows, tmp_path / "other.jsonl")
    with serve(hashed) as server:
        for name, file in (("v1/app", rows), ("v2/app", rows), ("v1/app", other), ("v2/app", rows)):
            cell = {"model__name": name, "bias": "custom", "bias__file": file, "explain": "none"}
            assert main(["-m", *overrides(server, tmp_path, **cell, replace=False)]) == 0
    assert {
        name: (result.model.name, result.config["bias"]["file"])
        for name, result in runs_in(tmp_path / "run").items()
    } == {
        "app_custom_default": ("v1/app", str(rows)),
        "app_custom_default_2": ("v2/app", str(rows)),
        "app_custom_default_3": ("v1/app", str(other)),
    }
    assert len(load_grid(tmp_path / "run").setups) == 3


def test_presets_are_swept_with_an_address_that_the_default_model_lacks(tmp_path):
    with serve(hashed) as server:
        grid = ["model=gpt-6-luna,gpt-6-sol", f"model.base_url={server.url}", *TINY]
        assert main(["-m", *grid]) == 0
    assert {body["model"] for body in server.requests} == {"gpt-6-luna", "gpt-6-sol"}


def test_a_file_may_describe_a_grid_as_hydra_does(tmp_path):
    (tmp_path / "experiment").mkdir()
    (tmp_path / "experiment/mine.yaml").write_text(
        "# @package _global_\nhydra:\n  mode: MULTIRUN\n  sweeper:\n    params:\n"
        "      model: api\n      model.name: 1.10, é\n      seed: range(5)\n",
        "utf-8",
    )
    with serve(hashed) as server:
        typed = ["experiment=mine", f"model.base_url={server.url}", "seed=7", *TINY]
        assert main(["-cd", str(tmp_path), *typed]) == 0
    found = [(result.model.name, result.config["seed"]) for result in runs_in("grid").values()]
    assert found == [("1.10", 7), ("é", 7)]


def test_a_long_name_is_cut_to_what_a_file_system_holds(tmp_path):
    long = "模" * 96
    with serve(hashed) as server:
        model = ["model=api", f"model.base_url={server.url}"]
        assert main(["-m", *model, f"model.name={long}a,{long}b", *TINY]) == 0
        assert main([*model, f"model.name={long}", *TINY, "out=null"]) == 0
    assert list(runs_in("grid")) == ["模" * 84 + "_2", "模" * 85]
    assert len(runs_in("runs")) == 1
