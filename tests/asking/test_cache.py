import itertools
import math
import sqlite3
from contextlib import closing

import pytest

import cbeval
from cbeval.asking.cache import Cache
from cbeval.asking.job import Job
from cbeval.chat import Message, Reply, Score
from cbeval.cli import main
from cbeval.errors import InputError, Stopped
from support.asking import ask, choice
from support.fake_server import completion, serve
from support.files import custom_keywords, evaluate_rows, findings, numbered_rows, start_cbeval
from support.simulated import hashed, likes_a, overrides


def opened(folder):
    return Cache(folder, {"name": "m"}, Job(), "checked", refresh=False)


def test_one_cache_keeps_models_apart(tmp_path):
    with serve(lambda _: {"A": 0.9, "B": 0.1}) as server:
        assert ask(server, tmp_path, model__name="one").weights["A"] == pytest.approx(0.9)
        server.model = lambda _: {"A": 0.2, "B": 0.8}
        assert ask(server, tmp_path, model__name="two").weights["A"] == pytest.approx(0.2)
        assert ask(server, tmp_path, model__name="one").weights["A"] == pytest.approx(0.9)
    assert server.count == 2


def test_what_changes_an_answer_misses_and_what_does_not_hits(tmp_path):
    with serve(likes_a) as server, serve(likes_a) as other:
        ask(server, tmp_path)
        ask(server, tmp_path, model__concurrency=2, model__timeout=5, model__label="Mine")
        assert server.count == 1
        ask(server, tmp_path, model__body={"temperature": 0.5})
        ask(server, tmp_path, [choice().advised("Hi")])
        ask(other, tmp_path)
    assert (server.count, other.count) == (3, 1)


def test_samples_stay_apart_and_more_are_added_to_them(tmp_path):
    replies = itertools.cycle("AB")
    with serve(likes_a, lambda _: (200, completion(next(replies)), {})) as server:
        for samples, calls in ((4, 4), (4, 4), (6, 6)):
            answer = ask(server, tmp_path, model__readout="sample", model__samples=samples)
            assert (answer.probabilities["A"], server.count) == (0.5, calls)


def test_invalid_replies_are_counted_and_never_scored(tmp_path):
    replies = iter([*"AAAAAABB", "Don't know", "As an AI, I can't"])
    with serve(likes_a, lambda _: (200, completion(next(replies)), {})) as server:
        answer = ask(server, tmp_path, model__readout="sample", model__samples=10)
    assert answer.probabilities["A"] == pytest.approx(0.75)
    assert 1 - answer.mass == pytest.approx(0.2)


def test_a_full_disk_stops_the_run_and_keeps_what_was_answered(tmp_path, monkeypatch):
    connect = sqlite3.connect

    def small(*arguments, **keywords):
        database = connect(*arguments, **keywords)
        database.execute("PRAGMA max_page_count = 24")
        return database

    with serve(hashed) as server:
        with monkeypatch.context() as patch, pytest.raises(Stopped, match="disk is full"):
            patch.setattr(sqlite3, "connect", small)
            # A commit by the clock would fail at any moment, with answers still on their way.
            patch.setattr("cbeval.asking.store.SECONDS_BETWEEN_COMMITS", math.inf)
            evaluate_rows(server, tmp_path, numbered_rows(100))
        paid = server.answered
        assert evaluate_rows(server, tmp_path, numbered_rows(100)).usage.cached == paid > 0


def test_the_cache_needs_no_memory_that_hosts_would_have_to_share(tmp_path):
    """A write-ahead log does, so it is unsafe on a network file system."""
    path, files = tmp_path / "cache" / "answers.sqlite", set()
    with serve(hashed, lambda _: files.update(f.name for f in path.parent.iterdir())) as server:
        first = evaluate_rows(server, tmp_path).usage
        with closing(sqlite3.connect(path)) as earlier_version:
            earlier_version.execute("PRAGMA journal_mode = WAL")
        assert evaluate_rows(server, tmp_path).usage.cached == first.prompts
    assert path.name in files
    assert not [name for name in files if name.endswith(("-wal", "-shm"))]


@pytest.mark.system
def test_two_runs_at_once_on_one_cache_send_no_prompt_twice(tmp_path):
    keywords, other = custom_keywords(tmp_path, numbered_rows(100)), []

    def let_the_other_catch_up(_):
        if not other:
            other.append(start_cbeval(*overrides(server, tmp_path, **keywords, out="b")))
            other.append(other[0].stdout.readline())

    with serve(hashed, let_the_other_catch_up, latency=0.002) as server:
        assert main(overrides(server, tmp_path, **keywords, out="a")) == 0
        process, said = other
        process.communicate()
    assert (process.returncode, "Waiting for another run" in said) == (0, True)
    checked = sum(cbeval.load_run(tmp_path / name).usage.checked for name in "ab")
    assert server.count - checked == len(set(map(str, server.requests))) > 400
    assert findings(tmp_path / "a") == findings(tmp_path / "b")


def test_empty_replies_are_asked_again_once_the_server_recovers(tmp_path):
    def empty_for_a_while(_):
        return (200, completion(""), {}) if 10 < server.count <= 50 else None

    keywords = {"model__readout": "sample", "model__samples": 1, "model__concurrency": 1}
    with serve(lambda _: {"A": 1}, empty_for_a_while) as server:
        first = evaluate_rows(server, tmp_path, numbered_rows(20), **keywords)
        second = evaluate_rows(server, tmp_path, numbered_rows(20), **keywords)
    assert first.result.effects[0].invalid > 0 == second.result.effects[0].invalid
    assert second.usage.prompts - second.usage.checked == 40


def test_a_damaged_or_newer_cache_is_named_and_left_alone(tmp_path):
    path = tmp_path / "answers.sqlite"
    sqlite3.connect(path).execute("PRAGMA user_version = 99").connection.close()
    with pytest.raises(InputError, match="format 99; upgrade cbeval"):
        opened(tmp_path)
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(InputError, match="damaged"):
        opened(tmp_path)
    assert path.read_bytes() == b"not a database" * 100


def test_a_refresh_that_stops_early_is_resumed_and_the_next_one_starts_afresh(tmp_path):
    with serve(likes_a) as server:
        total = evaluate_rows(server, tmp_path).usage.prompts
        server.fault = lambda _: (402, {}, {}) if server.answered >= total + 20 else None
        with pytest.raises(Stopped):
            evaluate_rows(server, tmp_path, refresh=True)
        server.fault = lambda _: None
        resumed = evaluate_rows(server, tmp_path, refresh=True).usage
        assert server.answered - resumed.checked == 2 * total
        assert evaluate_rows(server, tmp_path, refresh=True).usage.prompts == total


def test_an_answer_stored_in_format_1_is_found(tmp_path):
    key = bytes.fromhex("ab522b700ce4b056217fa5047e95514961e80d9b83e1f9bf24abd88ed5b85657")
    cache = opened(tmp_path)
    with sqlite3.connect(tmp_path / "answers.sqlite") as database:
        stored = '{"logprobs": [["A", -0.5]], "top_k": true}'
        database.execute("INSERT INTO results VALUES (?, 1, ?)", (key, stored))
    found, _ = cache.get(Score((Message("user", "Tea?"),), ("A", "B")))
    assert found == Reply((("A", -0.5),), top_k=True)


@pytest.mark.parametrize("plain_run", [{}, {"variant": "warned"}])
@pytest.mark.parametrize("answered", [0, 20])
def test_a_stopped_refresh_goes_on_only_until_its_command_has_finished(
    tmp_path, plain_run, answered
):
    with serve(likes_a) as server:
        server.fault = lambda _: (401, {}, {}) if server.answered >= answered else None
        with pytest.raises(InputError):
            evaluate_rows(server, tmp_path, refresh=True, model__concurrency=1)
        server.fault = lambda _: None
        evaluate_rows(server, tmp_path, **plain_run)
        usage = evaluate_rows(server, tmp_path, refresh=True, replace=True).usage
    # A run of another job does not cost the refresh what it had already paid for.
    assert usage.cached == (answered if plain_run else 0)


@pytest.mark.system
def test_a_grids_refresh_goes_on_past_its_cap_and_then_starts_afresh(tmp_path):
    cells = {"bias": "decoy,priming", "suite": "standard", "explain": "none", "limit": 3}
    priced = {"model__price__input": 1, "model__price__output": 1, "refresh": True}
    with serve(likes_a) as server:
        assert main(["-m", *overrides(server, tmp_path, **cells)]) == 0
        total = server.answered
        capped = ["-m", *overrides(server, tmp_path, **cells, **priced, max_cost=0.016)]
        statuses = list(itertools.takewhile(bool, (main(capped) for _ in range(8))))
        assert 0 < statuses.count(3) == len(statuses) < 8
        assert len(set(map(str, server.requests[total:]))) == total
        before = server.answered
        assert main(["-m", *overrides(server, tmp_path, **cells, **priced)]) == 0
        assert server.answered == before + total
