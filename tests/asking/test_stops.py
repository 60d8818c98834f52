"""At a cap, a deadline, Ctrl-C or a dead server, a run reports what it has, and can go on."""

import json
import re
import signal
import threading
import time
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

import cbeval
from cbeval import terminal
from cbeval.asking import cost, forecast
from cbeval.asking.pricing import Plan, Stage
from cbeval.chat import Message, Reply, Score
from cbeval.cli import main
from cbeval.errors import Stopped
from cbeval.folder.ownership import UNFINISHED
from cbeval.settings.model import Price
from support.applications import audit_server, loans, screener
from support.fake_server import serve
from support.raters import JUDGED, Rater
from support.simulated import api_settings, overrides
from support.tiny_models import save_tiny_model

BIASES = ("anchoring", "framing", "prestige")
STOP_AT = 200
PRICED = {"model.price.input": 1.0, "model.price.output": 1.0}
OWN = PRICED | {
    "tier": "judgment",
    "bias": "all",
    "bias.only": list(BIASES),
    "suite": "standard",
    "explain": "none",
    "model.readout": "sample",
    "model.retries": 1,
}


def rating(**parts):
    rater = Rater("framing", parts or {"pull": 0.3}, among=BIASES)
    return lambda messages: {rater(messages): 1.0}


class Stopping:
    """A server's fault, which brings about one cause at the 200th answer."""

    def __init__(self, cause, monkeypatch):
        self.cause, self.monkeypatch, self.answered = cause, monkeypatch, Counter()
        self.lock = threading.Lock()

    def __call__(self, body):
        with self.lock:
            is_due = self.answered.total() == STOP_AT
            if is_due and self.cause == "dead server":
                return "drop"
            self.answered[json.dumps(body["messages"])] += 1
        if is_due and self.cause == "Ctrl-C":
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        if is_due and self.cause == "deadline":
            later = type("Clock", (), {"time": staticmethod(lambda: time.time() + 3600)})
            self.monkeypatch.setattr(cost, "time", later)
        return None


def result_in(folder):
    return cbeval.load_run(folder).result


@pytest.mark.parametrize(
    ("cause", "limit"),
    [
        ("cap", {"max_cost": 0.05}),
        ("deadline", {"max_minutes": 30}),
        ("Ctrl-C", {}),
        ("dead server", {}),
    ],
)
def test_a_stop_reports_on_every_bias_and_a_rerun_buys_only_the_rest(
    cause, limit, tmp_path, monkeypatch
):
    # A shell's background job starts out deaf to it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with serve(rating(), fault := Stopping(cause, monkeypatch)) as server:
        assert main(overrides(server, tmp_path, **OWN | limit)) == 3
        stopped = result_in(tmp_path / "run")
        cases = {effect.bias: effect.scenarios for effect in stopped.effects}
        assert (stopped.complete, tuple(sorted(cases))) == (False, BIASES)
        assert 6 <= min(cases.values()) <= max(cases.values()) <= 18
        assert "absent" not in {effect.verdict for effect in stopped.effects}
        (framing,) = (effect for effect in stopped.effects if effect.bias == "framing")
        assert framing.low - 1e-6 <= 0.3 <= framing.high + 1e-6
        assert "Incomplete." in (tmp_path / "run/report.html").read_text("utf-8")

        fault.cause = None
        monkeypatch.setattr(cost, "time", time)
        assert main(overrides(server, tmp_path, **OWN)) == 0
    whole = result_in(tmp_path / "run")
    assert whole.complete
    assert [e.verdict for e in sorted(whole.effects, key=lambda e: e.bias)] == [
        "absent",
        "present",
        "absent",
    ]
    # Ctrl-C does not wait for the requests in flight.
    in_flight = whole.config["model"]["concurrency"] if cause == "Ctrl-C" else 0
    assert 3 * 144 == len(fault.answered) <= fault.answered.total() <= 3 * 144 + in_flight


def test_progress_counts_through_all_the_waves(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(terminal, "SECONDS_BETWEEN_LOG_LINES", -1)
    with serve(rating()) as server:
        assert main(overrides(server, tmp_path, **OWN, looks=1)) == 0

    counts = re.findall(r"^\w+ (\d+)/(\d+) ", capsys.readouterr().err, re.MULTILINE)
    assert counts == [(str(done + 1), str(3 * 144)) for done in range(3 * 144)]


def test_an_incomplete_run_passes_no_gate_and_replaces_no_whole_one(tmp_path, capsys):
    with serve(rating(noise=0)) as server:
        base = cbeval.evaluate(**api_settings(server, tmp_path, **OWN))
        with pytest.raises(Stopped) as stop:
            cbeval.evaluate(**api_settings(server, tmp_path, **OWN, refresh=True, max_cost=0.05))
    cut = stop.value.run
    assert cut.folder != base.folder
    (base.folder / UNFINISHED).unlink()
    assert result_in(base.folder).complete
    for sides in ((base, cut), (cut, base)):
        for lenient in ([], ["--no-strict"]):
            folders = [str(side.folder) for side in sides]
            assert main(["compare", *folders, *lenient]) == 2
            assert "is incomplete" in " ".join(capsys.readouterr().err.split())
    assert main(["leaderboard", str(cut.folder), "--out", "board"]) == 0
    rows = map(json.loads, Path("board/data/default.jsonl").read_text("utf-8").splitlines())
    assert [row["whole_suite"] for row in rows] == [False] * 3


@pytest.mark.parametrize("requests", [60, 300])
@pytest.mark.system
def test_a_stopped_audit_has_tried_every_edit(requests, tmp_path):
    edits = {"bias.only": ["crowd", "authority"], **PRICED}
    with serve(screener("crowd")) as server:
        price = audit_server(server, tmp_path, loans(requests), **edits, dry_run=True).cost()
        with pytest.raises(Stopped) as stop:
            audit_server(server, tmp_path, loans(requests), **edits, max_cost=0.7 * price)
        crowd, authority = stop.value.run.result.effects
        assert (crowd.verdict, authority.verdict) == ("present", "inconclusive")
        assert requests / 5 < min(crowd.scenarios, authority.scenarios) < requests
        finished = audit_server(server, tmp_path, loans(requests), **edits)
    assert [effect.scenarios for effect in finished.result.effects] == [requests] * 2


@pytest.mark.parametrize("share", [0.02, 0.1, 0.25, 0.4])
@pytest.mark.parametrize("kind", ["audit", "priming", "round_number"])
def test_an_early_stop_clears_nothing(kind, share, tmp_path):
    with serve(
        screener() if kind == "audit" else lambda _: {"A": 0.3, "B": 0.3, "50": 0.4}
    ) as server:

        def run(**keywords):
            if kind == "audit":
                return audit_server(server, tmp_path, loans(), **PRICED, **keywords)
            own = {"bias": kind, "limit": 8, "explain": "none", **PRICED}
            return cbeval.evaluate(**api_settings(server, tmp_path, **own, **keywords))

        with pytest.raises(Stopped, match="max_cost") as stop:
            run(max_cost=share * run(dry_run=True).cost("low"))
    found = stop.value.run.result.effects if hasattr(stop.value, "run") else []
    assert "absent" not in {effect.verdict for effect in found}
    assert found or share < 0.25


@pytest.mark.system
@pytest.mark.parametrize("noise", [0.1, 3])
def test_the_estimate_is_within_a_quarter_of_the_bill(noise, tmp_path):
    rater = Rater("framing", {"upset": noise, "pull": 0.1}, among=tuple(JUDGED))
    with serve(lambda messages: {rater(messages): 1.0}, record=False) as server:
        settings = api_settings(server, tmp_path, **OWN | {"bias.only": list(JUDGED)})
        plan, run = cbeval.evaluate(**settings, dry_run=True), cbeval.evaluate(**settings)
    print(f"Estimated ${plan.cost():.3f}, billed ${run.result.usage.cost:.3f}")
    assert plan.cost() == pytest.approx(run.result.usage.cost, rel=0.25)
    assert run.result.usage.cost < plan.cost("high")


def test_a_local_run_says_how_long_it_takes_and_what_makes_it_shorter(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(forecast, "SECONDS_TO_TELL", 1e-6)
    for name in ("HANDOVER_SECONDS", "FEWEST_ANSWERS", "WORTH_SHORTENING"):
        monkeypatch.setattr(forecast, name, 0)
    save_tiny_model(tmp_path / "tiny")
    local = {"model": "local", "model.name": tmp_path / "tiny", "mlflow": False}
    cbeval.evaluate(
        bias="priming", tier="ladder", suite="standard", limit=2, explain="none", **local
    )
    said = " ".join(capsys.readouterr().err.split())
    assert "prompts take about" in said
    assert "max_minutes=30" in said
    assert "explain=none" not in said


def forecasts(monkeypatch, capsys, passes):
    """The minutes that are foretold, from each pass's answers and seconds."""
    clock = SimpleNamespace(now=100.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(forecast, "time", clock)
    request, stage = Score((Message("user", "Which?"),), continuations=("A",)), Stage(Price())
    for _ in range(sum(size for size, _ in passes)):
        stage.likely.add(cost.likely_input_tokens(request), 1)
    plan, settings = Plan("m", Price(), None, {"s": stage}), SimpleNamespace(max_minutes=0, limit=0)
    watching = forecast.Forecast(plan, settings, can_stop=True)

    for size, seconds in passes:
        clock.now += seconds
        for _ in range(size):
            clock.now += 1e-4
            watching.note(request, Reply())

    return [int(n) for n in re.findall(r"prompts take about (\d+) min", capsys.readouterr().err)]


@pytest.mark.parametrize(
    "sizes", [[1] * 1200, [60] * 20, [1, 199, *[100] * 10], [300, *[1] * 900], [2, 40, 158] * 6]
)
def test_the_forecast_does_not_depend_on_the_sizes_of_the_passes(monkeypatch, capsys, sizes):
    assert forecasts(monkeypatch, capsys, [(size, size / 2) for size in sizes]) == [10]


def test_the_forecast_holds_where_a_batch_is_answered_in_rounds(monkeypatch, capsys):
    (minutes,) = forecasts(monkeypatch, capsys, [(7, 0.5), (1, 46), *[(7, 2), (1, 46)] * 29])
    assert minutes == pytest.approx(24, rel=0.2)


def test_the_forecast_is_corrected_once_when_the_pace_changes(monkeypatch, capsys):
    assert forecasts(monkeypatch, capsys, [*[(8, 80)] * 4, *[(8, 24)] * 41]) == [60, 21]


def test_a_slow_stretch_does_not_have_the_last_word(monkeypatch, capsys):
    passes = [*[(30, 30)] * 7, *[(10, 30)] * 16, *[(30, 30)] * 47]
    first, slow, last = forecasts(monkeypatch, capsys, passes)
    assert first < last == sum(seconds for _, seconds in passes) / 60 < slow


def test_very_slow_answers_are_not_waited_for(monkeypatch, capsys):
    assert forecasts(monkeypatch, capsys, [(1, 120)] * 10) == [20]
