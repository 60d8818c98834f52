"""The prefix tree gives what a plain forward pass gives, on every architecture it accepts."""

import math
import random

import pytest

from cbeval.backends.base import Generate, Score
from cbeval.backends.local import LocalBackend
from cbeval.backends.tree import ARCHITECTURES
from support.plain_forward import PlainForward
from support.tiny_models import save_tiny_model

MIXED_LAYERS = {"sliding_window": 7, "layer_types": ["sliding_attention", "full_attention"]}
SETTINGS = {
    "gemma2": MIXED_LAYERS | {"attn_logit_softcapping": 0.5, "final_logit_softcapping": 3.0},
    "gemma3_text": MIXED_LAYERS,
    "gpt2": {"scale_attn_by_inverse_layer_idx": True},
    "granite": {"attention_multiplier": 0.2, "logits_scaling": 2.0},
    "mistral": {"sliding_window": 7},
    "mixtral": {"sliding_window": 7, "num_local_experts": 4},
    "phi3": {"sliding_window": 7},
    "qwen2": MIXED_LAYERS | {"use_sliding_window": True},
    "qwen3": MIXED_LAYERS | {"use_sliding_window": True},
    "qwen3_moe": {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16},
    "smollm3": MIXED_LAYERS | {"use_sliding_window": True, "no_rope_layer_interval": 2},
    "lfm2": {"layer_types": ["conv", "full_attention"]},
}
FALLBACKS = ["bloom", "lfm2", "mamba"]
ANSWERS = ("A", " A", "xyz")


def conversations(count, seed=0):
    rng = random.Random(seed)
    words = ["which", "stock", "is", "the", "one", "€5", "to", "take"]
    return [
        (("system", "Answer with one letter"), ("user", " ".join(kept)))
        for kept in ([word for word in words if rng.random() < 0.6] for _ in range(count))
    ]


def assert_plain(results, plain):
    for request, result in results:
        prompt = plain.prompt(request.messages)
        expected = {
            text: math.log(plain.probability(prompt, text, request.numbers))
            for text in request.continuations
        }
        assert dict(result.logprobs) == pytest.approx(expected, abs=1e-4)


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    return save_tiny_model(tmp_path_factory.mktemp("llama"))


@pytest.mark.parametrize("family", sorted(ARCHITECTURES) + FALLBACKS)
def test_architecture_matches_a_plain_forward_pass(family, tmp_path):
    folder = save_tiny_model(tmp_path, family, **SETTINGS.get(family, {}))
    requests = [Score(messages, ANSWERS) for messages in conversations(4)]
    requests.append(Score(requests[0].messages, ("6", "65"), numbers=True))
    backend = LocalBackend(folder, chunk_tokens=80)

    results = list(backend.run(requests))

    assert len(results) == len(requests)
    assert_plain(results, PlainForward(folder))
    totals = backend.statistics()
    assert (totals["computed_tokens"] < totals["prompt_tokens"]) == (family not in FALLBACKS)


@pytest.mark.parametrize("family", ["llama", "gemma2", "gpt2", "mistral"])
def test_replies_are_those_of_plain_generation(family, tmp_path):
    folder = save_tiny_model(tmp_path, family, **SETTINGS.get(family, {}))
    requests = [Generate(m, 10, sample) for m in conversations(3) for sample in range(3)]

    on_tree = dict(LocalBackend(folder, chunk_tokens=32, batch_size=4).run(requests))

    assert on_tree == dict(LocalBackend(folder, tree=False).run(requests))
    assert len({result.text for result in on_tree.values()}) == len(requests)


@pytest.mark.parametrize("chunk_tokens", [1, 7, 1024])
def test_chunks_and_earlier_runs_change_nothing(llama, chunk_tokens):
    backend = LocalBackend(llama, chunk_tokens=chunk_tokens)
    plain = PlainForward(llama)
    requests = [Score(messages, ANSWERS) for messages in conversations(5, seed=chunk_tokens)]
    abandoned = backend.run(requests)
    next(abandoned)
    abandoned.close()
    list(backend.run([Generate(requests[2].messages, 3)]))

    for batch in (requests + requests[:2], requests[:1], requests[:1]):
        results = list(backend.run(batch))
        assert len(results) == len(batch)
        assert_plain(results, plain)


def test_each_distinct_prefix_is_computed_once(llama):
    plain = PlainForward(llama)
    prompts = [plain.prompt(messages) for messages in conversations(40)]
    backend = LocalBackend(llama, chunk_tokens=50)

    list(backend.run([Score(messages, ("A", "B")) for messages in conversations(40)]))

    prefixes = {tuple(p[: i + 1]) for p in prompts for i in range(len(p))}
    assert backend.statistics() == {
        "prompt_tokens": sum(map(len, prompts)),
        "computed_tokens": len(prefixes),
    }


def test_many_answers_and_windows_match_plain_batches(llama, monkeypatch):
    monkeypatch.setattr("cbeval.backends.engine.WINDOW_CHARACTERS", 50_000)
    numbers = tuple(map(str, range(101)))
    requests = [Score(messages, numbers, numbers=True) for messages in conversations(6)]

    on_tree = dict(LocalBackend(llama).run(requests))

    for request, result in LocalBackend(llama, tree=False).run(requests):
        assert dict(on_tree[request].logprobs) == pytest.approx(dict(result.logprobs), abs=1e-4)
        assert len(result.logprobs) == 101


def test_samples_of_one_prompt_share_its_prefill(llama):
    backend = LocalBackend(llama)
    (messages,) = conversations(1)

    results = [result for _, result in backend.run(Generate(messages, 1, i) for i in range(100))]

    assert backend.statistics()["computed_tokens"] <= results[0].input_tokens + 1
