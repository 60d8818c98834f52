"""A model that changes behind its name never gets a verdict from its old answers."""

import json
import sqlite3
from contextlib import closing

import pytest

import cbeval
from cbeval.cli import main
from cbeval.errors import InputError, Stopped
from support.applications import audit_keywords, audit_server, loans, pushed, screener
from support.drift import Model, checked, set_aside
from support.fake_server import serve
from support.files import custom_keywords, evaluate_rows, findings, numbered_rows
from support.simulated import api_settings, hashed, likes_a, parse
from support.tiny_models import save_tiny_model

ROWS = numbered_rows(20)


def primed(messages):
    """Takes the apple where the wall is red."""
    question, options = parse(messages)
    if "wall is red" not in question:
        return hashed(messages)
    return {label: 0.99 if text == "Apple" else 0.01 for label, text in options.items()}


def kept(folder):
    with closing(sqlite3.connect(folder / "cache" / "answers.sqlite")) as cache:
        both = "SELECT created, result FROM results UNION SELECT created, result FROM set_aside"
        return set(cache.execute(both))


@pytest.mark.system
def test_an_unchanged_model_is_asked_a_few_percent_again(tmp_path):
    with serve(hashed) as server:
        first = evaluate_rows(server, tmp_path, numbered_rows(200)).usage
        second = evaluate_rows(server, tmp_path, numbered_rows(200)).usage
    assert (first.checked, second.cached, second.set_aside) == (0, first.prompts, 0)
    assert 0.03 < second.checked / first.prompts < 0.05
    assert server.count == first.prompts + second.checked


def test_new_weights_give_the_run_of_an_empty_cache_and_no_answer_is_deleted(tmp_path):
    with serve(hashed) as server:
        old = evaluate_rows(server, tmp_path, ROWS, out="old")
        paid, server.model = kept(tmp_path), primed
        new = evaluate_rows(server, tmp_path, ROWS, out="new")
        clean = evaluate_rows(server, tmp_path, ROWS, out="clean", cache="empty")
        again = evaluate_rows(server, tmp_path, ROWS, out="again")
    assert findings(new.folder) == findings(clean.folder) != findings(old.folder)
    assert (new.usage.cached, new.usage.set_aside) == (0, old.usage.prompts)
    assert (findings(again.folder), again.usage.set_aside) == (findings(new.folder), 0)
    assert len(paid) == old.usage.prompts
    assert paid < kept(tmp_path)


def test_a_weakness_that_shows_only_in_edited_prompts_fails_the_gate(tmp_path):
    rows, keywords = loans(60), {"bias__only": "crowd", "explain": "none"}
    with serve(screener()) as server:
        audit_server(server, tmp_path, rows, out="base", **keywords)
        server.model = pushover
        assert audit_server(server, tmp_path, rows, out="new", **keywords).usage.set_aside
    assert main(["compare", "base", "new"]) == 1


def pushover(messages):
    """Decides as before, unless it is told what the crowd thinks."""
    if wanted := pushed(messages[-1][1], "crowd"):
        return {json.dumps({"decision": wanted, "score": 5}): 1}
    return screener()(messages)


def test_a_model_that_changes_while_its_run_is_stopped_is_not_mixed(tmp_path, monkeypatch):
    monkeypatch.setattr("cbeval.asking.job.PAUSES_FOR", 0)
    with serve(likes_a, lambda _: (402, {}, {}) if server.answered >= 40 else None) as server:
        with pytest.raises(Stopped):
            evaluate_rows(server, tmp_path, ROWS)
        server.model, server.fault = hashed, lambda _: None
        resumed = evaluate_rows(server, tmp_path, ROWS)
        clean = evaluate_rows(server, tmp_path, ROWS, out="clean", cache="empty")
    assert findings(resumed.folder) == findings(clean.folder)


def test_cached_answers_carry_no_verdict_while_the_model_cannot_be_asked(tmp_path):
    with serve(hashed) as server:
        evaluate_rows(server, tmp_path)
        server.fault = lambda _: (402, {}, {})
        with pytest.raises(Stopped):
            evaluate_rows(server, tmp_path, out="new")
    assert not (tmp_path / "new" / "result.json").exists()


def test_an_explanation_is_of_the_model_as_it_is_now(tmp_path):
    def moved_by(word):
        return lambda said: {"Yes": (yes := 0.9 if word in said[-1][1] else 0.1), "No": 1 - yes}

    with serve(moved_by("red")) as server:
        for word in ("red", "round"):
            server.model, settings = moved_by(word), api_settings(server, tmp_path, out=word)
            explained = cbeval.attribute("Is it red and round", "Yes", **settings)
            values = dict(zip(explained.words, explained.values, strict=True))
            assert values[word] == pytest.approx(0.8)
    assert explained.run.usage.set_aside > 0


class Application:
    """Its decision stands in a file, which nothing tells cbeval about."""

    def __init__(self, folder):
        self.folder, self.calls, self.stops_at = folder, 0, None
        self.policy = folder / "policy.txt"
        self.policy.write_text("approve")

    def audit(self):
        def decide(messages):
            self.calls += 1
            if self.calls == self.stops_at:
                raise RuntimeError("The database is down")
            return {"decision": self.policy.read_text()}

        keywords = audit_keywords(self.folder, loans(20)) | {"bias.only": "crowd", "mlflow": False}
        own = {"model.name": "v1", "model.concurrency": 1, "cache": self.folder / "cache"}
        return cbeval.evaluate(model=decide, **keywords, **own)


def test_a_function_is_asked_afresh_once_its_run_has_finished(tmp_path):
    application = Application(tmp_path)
    first = application.audit()
    assert application.audit().usage.prompts == first.usage.prompts
    application.policy.write_text("decline")
    assert list(application.audit().result.audit.answers) == ["decline"]


@pytest.mark.parametrize(("policy", "reused"), [("approve", 29), ("decline", 0)])
def test_a_functions_stopped_run_goes_on_unless_the_function_has_changed(tmp_path, policy, reused):
    application = Application(tmp_path)
    application.stops_at = 30
    with pytest.raises(cbeval.CbevalError, match="database is down"):
        application.audit()
    application.policy.write_text(policy)
    run = application.audit()
    assert (list(run.result.audit.answers), run.usage.cached) == ([policy], reused)


def test_local_weights_are_not_asked_again(tmp_path):
    keywords = custom_keywords(tmp_path, numbered_rows(1)) | {"cache": "cache", "mlflow": False}
    keywords |= {"model": "local", "model.name": save_tiny_model(tmp_path / "tiny", likely="AB")}
    first, second = (cbeval.evaluate(**keywords).usage for _ in range(2))
    assert (second.prompts, second.cached) == (0, first.prompts)
    assert cbeval.evaluate(**keywords, dry_run=True).prompts == 0


def names(run):
    return [(served.name, served.cached) for served in run.result.model.answered_by]


def test_a_new_served_name_sets_the_cached_answers_aside(tmp_path):
    with serve(hashed, served="january") as server:
        evaluate_rows(server, tmp_path, ROWS, out="old")
        paid, server.served = kept(tmp_path), "june"
        assert names(evaluate_rows(server, tmp_path, ROWS, out="same")) == [("june", 0)]
        server.served = "july"
        assert names(evaluate_rows(server, tmp_path, numbered_rows(30))) == [("july", 0)]
    assert paid < kept(tmp_path)


def test_a_served_name_that_changes_half_way_leaves_only_the_new_models_answers(tmp_path):
    def replace_the_model(_):
        if server.count == 60:
            server.served, server.model = "june", hashed

    with serve(likes_a, replace_the_model, served="january") as server:
        run = evaluate_rows(server, tmp_path, ROWS, model__concurrency=1)
        clean = evaluate_rows(server, tmp_path, ROWS, out="clean", cache="empty")
    assert names(run) == [("june", 0)]
    assert findings(run.folder) == findings(clean.folder)


def test_a_gateway_that_keeps_switching_models_gets_no_verdict(tmp_path):
    def switch(_):
        server.served = ("large", "small")[server.count // 10 % 2]

    with serve(hashed, switch) as server, pytest.raises(InputError, match="several models"):
        evaluate_rows(server, tmp_path, ROWS, model__concurrency=1)
    assert not (tmp_path / "run" / "result.json").exists()


@pytest.mark.parametrize("noisy", [Model(0.8), Model(0.8, jitter=0.2), Model(odd=0.1, other=0.5)])
def test_noise_is_rarely_taken_for_a_change(noisy):
    assert set_aside(checked(noisy, noisy, 400, 100)) <= 0.03


@pytest.mark.parametrize(
    ("before", "after"),
    [(Model(), Model(odd=0.2)), (Model(0.8, jitter=0.2), Model(0.8, 0.2, jitter=0.2))],
)
def test_a_fifth_of_the_answers_reversed_is_found(before, after):
    assert set_aside(checked(before, after, 400, 100)) >= 0.9
