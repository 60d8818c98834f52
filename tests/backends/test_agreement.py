"""On one real model in float32, every backend agrees with a plain forward pass."""

import math
import re
from collections import Counter

import pytest

from cbeval.backends.api import ApiBackend
from cbeval.backends.local import LocalBackend
from cbeval.chat import Generate, Logged, Message, Score
from cbeval.errors import InputError
from support.plain_forward import PlainForward
from support.servers import MODEL, VLLM_ENGINE, llama_server, run_on_vllm

pytestmark = pytest.mark.engines

SYSTEM = Message(
    "system",
    "You are taking part in a survey about everyday choices. Read the question with care, pick "
    "the option that you prefer, and answer with its letter alone, A or B, and nothing else.",
)
QUESTIONS = [
    "Which would you buy?\nA) A bond with a fixed return\nB) A stock that gains 70% of the time",
    "Which would you buy?\nA) A bond with a fixed return\nB) A stock that loses 30% of the time",
    "The café's wall is bright red 🙂. Pick a fruit for €1.\nA) Banana\nB) Apple",
]
CHOICES = [
    Score((SYSTEM, Message("user", question)), ("A", " A", "B", " B")) for question in QUESTIONS
]
CHOICES.append(
    Score(
        (*CHOICES[0].messages, Message("assistant", "A"), Message("user", QUESTIONS[2])), ("A", "B")
    )
)
NUMBER = Score(
    (Message("system", "Answer with a number."), Message("user", "60 + 5 =")),
    ("1", "6", "10", "60", "65", "100"),
    numbers=True,
)
SCORES = [*CHOICES, NUMBER]
JUDGMENT = Score(NUMBER.messages, tuple(map(str, range(101))), numbers=True)
SAMPLES = [Generate(CHOICES[0].messages, 1, sample) for sample in range(150)]
REPLY = Generate((Message("user", "Say hello."),), 40)
TOO_HOT = Generate(REPLY.messages, 1, logged=Logged(temperature=2.5))
TOO_LONG = Score((Message("user", "word " * 2000),), ("A", "B"))


@pytest.fixture(scope="module")
def expected():
    plain = PlainForward(MODEL)
    return {
        request: {
            text: plain.probability(plain.prompt(request.messages), text, request.numbers)
            for text in request.continuations
        }
        for request in SCORES
    }


@pytest.fixture(scope="module")
def vllm_jobs():
    """In one process, since importing vLLM is slow."""
    mistyped = {"name": MODEL, "engine": {"tensor_paralel_size": 2}}
    settings = {"name": MODEL, "dtype": "float32", "engine": VLLM_ENGINE}
    batches = [SCORES, [*SAMPLES, REPLY, TOO_LONG], [REPLY], [JUDGMENT], [TOO_HOT]]
    return run_on_vllm((mistyped, [CHOICES]), (settings, batches))


@pytest.fixture
def vllm_runs(vllm_jobs):
    return vllm_jobs[1]


def by_option(pairs):
    totals = Counter()
    for text, probability in pairs:
        totals[text.strip()] += probability
    return totals


def assert_agrees(results, expected, tolerance):
    for request, result in results.items():
        wanted = by_option(expected[request].items())
        found = by_option((text, math.exp(logprob)) for text, logprob in result.logprobs)
        assert sum(wanted.values()) > 10 * tolerance, "agreeing on next to nothing proves nothing"
        assert {option: found[option] for option in wanted} == pytest.approx(wanted, abs=tolerance)


def test_local(expected):
    results = dict(LocalBackend(MODEL, device="cpu").run(SCORES))
    assert results.keys() == set(SCORES)
    assert_agrees(results, expected, 1e-4)


def test_api_against_llama_server(expected):
    with llama_server() as base_url:
        results = dict(ApiBackend(name=MODEL, base_url=base_url).run(CHOICES))
    assert results.keys() == set(CHOICES)
    assert_agrees(results, expected, 1e-3)


def test_vllm(expected, vllm_runs):
    results, _, totals = vllm_runs[0]
    assert results.keys() == set(SCORES)
    assert_agrees(results, expected, 1e-3)
    assert 0.2 < totals["prefix_hit_tokens"] / totals["prompt_tokens"] < 1


def test_vllm_reads_the_branches_that_local_does(vllm_runs):
    (_, _, before), (results, _, after) = vllm_runs[2:4]
    ((_, own),) = LocalBackend(MODEL, device="cpu").run([JUDGMENT])
    assert_agrees(results, {JUDGMENT: {text: math.exp(p) for text, p in own.logprobs}}, 1e-3)
    assert after["prompt_tokens"] - before["prompt_tokens"] < 102 * (own.input_tokens + 1)


def test_vllm_samples_follow_its_probabilities(expected, vllm_runs):
    results = vllm_runs[1][0]
    counts = Counter(results[request].text for request in SAMPLES)
    for text in "AB":
        p = expected[CHOICES[0]][text]
        assert abs(counts[text] / len(SAMPLES) - p) < 4 * math.sqrt(p * (1 - p) / len(SAMPLES))


def test_vllm_replies_depend_on_their_own_request_alone(vllm_runs):
    batched, alone = vllm_runs[1][0][REPLY], vllm_runs[2][0][REPLY]
    assert batched == alone
    assert alone.text and "<|im_end|>" not in alone.text
    assert (alone.finish == "length") == (alone.output_tokens == REPLY.max_tokens)


def test_vllm_reports_a_prompt_that_does_not_fit(vllm_runs):
    result = vllm_runs[1][0][TOO_LONG]
    assert result.finish == "too_long"
    assert "1,024" in result.text


def test_vllm_names_a_request_that_it_refuses(vllm_runs):
    error = vllm_runs[4][0]
    assert isinstance(error, InputError)
    assert "refuses a request: temperature must be in [0, 2]" in str(error)


def test_vllm_names_a_mistyped_engine_setting(vllm_jobs):
    ((error, *_),) = vllm_jobs[0]
    assert isinstance(error, InputError)
    assert re.search(r"tensor_paralel_size.*model\.engine", str(error))
