"""The whole product against llama-server, with a real model behind it."""

from types import SimpleNamespace

import pytest
from scipy.stats import binomtest

import cbeval
from support.asking import ask, choice
from support.servers import llama_server
from support.simulated import api_settings

pytestmark = pytest.mark.engines


@pytest.fixture(scope="module")
def server():
    with llama_server() as url:
        yield SimpleNamespace(url=url)


def test_a_dry_run_is_within_15_percent_of_the_reported_usage(server, tmp_path):
    prices = {"model__price__input": 2.5, "model__price__output": 10, "model__concurrency": 1}
    settings = api_settings(server, tmp_path, limit=1, explain="none", **prices)
    plan = cbeval.evaluate(**settings, dry_run=True)
    usage = cbeval.evaluate(**settings).usage
    print(f"estimated / billed: {plan.cost() / usage.cost:.3f}")
    assert plan.prompts == usage.prompts
    assert plan.cost() == pytest.approx(usage.cost, rel=0.15)


def test_sampled_first_tokens_agree_with_the_logprobs(server, tmp_path):
    prompts = [choice("Reply with one letter, A or B. Which drink is darker?")]
    (exact,) = ask(server, tmp_path, prompts)
    sampling = {"model__readout": "sample", "model__samples": 200, "model__reply_tokens": 1}
    (sampled,) = ask(server, tmp_path, prompts, **sampling)
    for label, weight in exact.weights.items():
        count = sum(text.strip() == label for text in sampled.texts)
        assert binomtest(count, 200, weight).pvalue > 1e-5
    assert exact.mass > 0.1
