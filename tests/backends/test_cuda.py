"""What only a GPU does. With one, `test_tree.py` and `test_local.py` also run on it, in float32."""

import math
import random

import pytest
import torch

from cbeval.backends.local import LocalBackend
from cbeval.chat import Generate, Message, Score
from cbeval.errors import Stopped
from support.families import IN_BATCHES, ON_STATES, ON_TREE, save_family
from support.plain_forward import PlainForward
from support.tiny_models import WORDS, save_tiny_model

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")
ANSWERS = ("A", " A", "xyz")


def requests_of(count, most_words):
    rng = random.Random(0)
    texts = (rng.choices(WORDS.split(), k=rng.randint(1, most_words)) for _ in range(count))
    return [Score((Message("user", " ".join(words)),), ANSWERS) for words in texts]


def plain_logprobs(plain, requests):
    prompts = [plain.prompt(request.messages) for request in requests]
    return torch.tensor([[math.log(plain.probability(p, a)) for a in ANSWERS] for p in prompts])


def errors(folder, requests, dtype):
    """The mean distances from float32: ours, and that of transformers on the CPU in this dtype."""
    plain = PlainForward(folder)
    exact = plain_logprobs(plain, requests)
    results = dict(LocalBackend(folder, dtype=dtype, device="cuda").run(requests))
    ours = torch.tensor([[dict(results[r].logprobs)[a] for a in ANSWERS] for r in requests])
    plain.model.to(getattr(torch, dtype))
    return [(found - exact).abs().mean() for found in (ours, plain_logprobs(plain, requests))]


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
@pytest.mark.parametrize("family", [*ON_TREE, *ON_STATES, *IN_BATCHES])
def test_half_precision_is_about_as_near_as_a_plain_forward_pass(family, dtype, tmp_path):
    ours, plain = errors(save_family(tmp_path, family), requests_of(24, 12), dtype)
    assert 0 < ours < 3 * plain


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_long_prompts_with_heads_of_a_real_width(dtype, tmp_path):
    """These span several blocks and chunks, and get the attention kernels that real models do."""
    folder = save_tiny_model(tmp_path, head_dim=128, hidden_size=256, initializer_range=0.08)
    ours, plain = errors(folder, requests_of(12, 1500), dtype)
    assert ours < max(1e-4, 2 * plain)


def test_a_gpu_is_found_and_keeps_the_checkpoints_precision(tmp_path):
    folder = save_tiny_model(tmp_path, dtype="bfloat16")
    backend, before = LocalBackend(folder), torch.cuda.memory_allocated()

    ((_, reply),) = backend.run([Generate((Message("user", "Which?"),), 5)])

    assert reply.output_tokens and torch.cuda.memory_allocated() > before
    assert backend.identity()["dtype"] == "bfloat16"


def test_a_full_gpu_has_a_remedy(tmp_path, monkeypatch):
    def too_much(*_):
        return torch.empty(1 << 42, device="cuda")

    monkeypatch.setattr("cbeval.backends.engines.tree.Tree.attend", too_much)
    with pytest.raises(Stopped, match=r"out of memory on cuda.*chunk_tokens"):
        list(LocalBackend(save_tiny_model(tmp_path)).run(requests_of(1, 5)))
