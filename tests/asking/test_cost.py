import random

import pytest

import cbeval
from cbeval.cli import main
from cbeval.errors import InputError, Stopped
from support.asking import asking, choices
from support.fake_server import completion, serve
from support.files import custom_keywords, evaluate_rows, numbered_rows
from support.simulated import api_settings, hashed, overrides

PRICES = {"model__price__input": 10, "model__price__output": 40}


def billed(server):
    return (server.input_tokens * 10 + server.answered * 40) / 1e6


@pytest.mark.parametrize("seed", range(6))
def test_spend_never_passes_the_cap_even_when_billed_answers_are_lost(tmp_path, seed):
    draw = random.Random(seed)
    cap, concurrency = draw.uniform(0, 0.03), draw.choice([1, 8, 64])

    def bill_and_lose(body):
        if draw.random() < 0.2:
            server.answer(body)
            return "drop"
        return None

    keywords = {"max_cost": cap, "model__concurrency": concurrency, **PRICES}
    with (
        serve(hashed, bill_and_lose, 0.002) as server,
        asking(server, tmp_path, **keywords) as parts,
    ):
        asker, client = parts
        with pytest.raises(Stopped, match="max_cost"):
            asker.ask(choices(500), "test")
        usage = client.usage()
    assert usage.cost <= billed(server) + 1e-12 <= usage.cost + usage.unconfirmed_cost + 2e-12
    assert cap - 0.002 < usage.cost + usage.unconfirmed_cost <= cap


def test_the_cap_allows_for_a_server_that_adds_a_long_prompt_of_its_own(tmp_path):
    reply = 200, completion("A", [("A", 1.0)], prompt_tokens=1000), {}
    keywords = {"max_cost": 0.105, "model__concurrency": 64, **PRICES}
    with serve(hashed, lambda _: reply, 0.01) as server:
        # The second run gets a backend that has already heard from the server.
        for runs in (1, 2):
            with pytest.raises(Stopped):
                evaluate_rows(server, tmp_path, **keywords)
            assert 9 * runs <= server.count <= 10 * runs


def test_a_run_that_reaches_its_cap_while_explaining_keeps_its_verdicts(tmp_path, capsys):
    keywords = custom_keywords(tmp_path, numbered_rows(3)) | PRICES | {"explain": "top"}
    with serve(hashed) as server:
        assert main(overrides(server, tmp_path, max_cost=0.06, **keywords)) == 3
        stopped = cbeval.load_run(tmp_path / "run").result
        assert billed(server) <= 0.06
        assert main(overrides(server, tmp_path, **keywords)) == 0
    finished = cbeval.load_run(tmp_path / "run").result
    assert (stopped.complete, finished.complete) == (False, True)
    assert stopped.effects == finished.effects
    assert stopped.usage.cost + finished.usage.cost == pytest.approx(billed(server))
    assert "max_cost" in capsys.readouterr().err


@pytest.mark.parametrize(
    "keywords",
    [
        {"limit": 10},
        {"limit": 2, "suite": "standard", "variant": "reason_first"},
        {"limit": 2, "suite": "standard", "model__readout": "sample", "model__samples": 2},
    ],
)
def test_a_dry_run_sends_nothing_and_its_range_holds_the_bill(tmp_path, keywords):
    with serve(hashed) as server:
        settings = api_settings(server, tmp_path, **PRICES, **keywords)
        plan = cbeval.evaluate(**settings, dry_run=True)
        assert (server.count, (tmp_path / "run").exists()) == (0, False)
        cbeval.evaluate(**settings)
        assert plan.cost("low") <= billed(server) <= plan.cost("high")
        assert plan.prompts == pytest.approx(server.count, rel=0.05)
        assert cbeval.evaluate(**settings, dry_run=True).prompts == 0


def test_priming_on_gpt_4o_is_priced_without_a_key_at_under_a_dollar(tmp_path):
    plan = cbeval.evaluate(bias="priming", model="gpt-4o", dry_run=True, cache=tmp_path)
    assert 0.01 < plan.cost("low") < plan.cost("high") < 1


def test_a_cap_without_prices_is_an_error(tmp_path):
    with serve(hashed) as server, pytest.raises(InputError, match=r"model\.price\.input"):
        evaluate_rows(server, tmp_path, max_cost=1)
    assert server.count == 0
