"""The local engine beside Captum, padded batches and vLLM, in CPU seconds on one thread.

    python tests/perf/engine.py [last] [early] [essays]

Needs captum, and the vLLM environment of .ci/engines. Exits with 1 if a target is missed.
"""

import itertools
import math
import os
import random
import statistics
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from cbeval.chat import Message

os.environ["OMP_NUM_THREADS"] = os.environ["MKL_NUM_THREADS"] = "1"
sys.path.insert(0, str(Path(__file__).parents[1]))

import numpy as np
import torch
from captum.attr import LLMAttribution, ShapleyValueSampling, TextTemplateInput
from transformers import AutoModelForCausalLM, logging

from cbeval.backends.local import LocalBackend
from cbeval.chat import Logged, Score
from support.plain_forward import PlainForward
from support.servers import MODEL, VLLM_ENGINE, run_on_vllm

TARGETS = {"Captum": 10, "padded batches": 6, "vLLM": 3}
SYSTEM = Message("system", "Answer with one letter, A or B.")
CLAUSE = ("makes", "a", "loss", "30%", "of", "the", "time", "overall")
GAMES = {
    "last": "Which of these two stocks would you buy?\nA) A stock that pays a small, fixed return."
    "\nB) A stock that{}.",
    "early": "Stock B{}. Stock A pays a small, fixed return. Which of these two stocks would you "
    "buy?\nA) Stock A\nB) Stock B",
}
GRADES = tuple(map(str, range(1, 101)))
WARM_UP = [Score((Message("system", "Hello."), Message("user", "Say A. " * 20)), ("A", "B"))]


@dataclass(frozen=True)
class Workload:
    name: str
    requests: list[Score]
    pairs: list[tuple[Score, str]]
    """The prompts and answers that peers without a prefix cache are timed on, a pass for each."""
    passes: int
    """How many such passes one request costs them."""


def game_messages(name, words):
    return (
        SYSTEM,
        Message("user", GAMES[name].format("".join(f" {word}" for word in words if word))),
    )


def workload(name):
    if name in GAMES:
        requests = [
            Score(game_messages(name, itertools.compress(CLAUSE, kept)), ("A", " A", "B", " B"))
            for kept in itertools.product((0, 1), repeat=len(CLAUSE))
        ]
        return Workload(name, requests, [(request, "B") for request in requests], 1)
    # Cost depends on an essay's length alone, so random words will do.
    words = GAMES["last"].format("").split()
    essays = [" ".join(random.Random(seed).choices(words, k=400)) for seed in range(4)]
    system = Message("system", "Grade the essay from 1 to 100. Answer with the number alone.")
    # The peers score every grade, as the engines do at a temperature above 1.
    whole = {"numbers": True, "logged": Logged(temperature=2)}
    requests = [Score((system, Message("user", essay)), GRADES, **whole) for essay in essays]
    return Workload(name, requests, list(itertools.product(requests, ("10", "65"))), len(GRADES))


def timed(function, *arguments):
    start = time.process_time()
    result = function(*arguments)
    return time.process_time() - start, result


def captum_seconds(model, plain, work):
    """Per request. It draws its own coalitions, as many as the game has."""
    request = work.requests[0]
    if work.name in GAMES:
        values, samples, target = list(CLAUSE), len(work.requests) // len(CLAUSE), "B"
    else:
        values, samples, target = ["."], len(work.pairs) - 1, "65"

    def text(*words):
        messages = game_messages(work.name, words) if work.name in GAMES else request.messages
        return plain.tokenizer.decode(plain.prompt(messages))

    passes = []
    hook = model.model.register_forward_hook(lambda *_: passes.append(1))
    attribution = LLMAttribution(ShapleyValueSampling(model), plain.tokenizer, attr_target="prob")
    seconds, _ = timed(
        lambda: attribution.attribute(
            TextTemplateInput(text, values),
            target=torch.tensor(plain.tokenizer.encode(target, add_special_tokens=False)),
            n_samples=samples,
            use_cached_outputs=False,
            # One pass an answer: its faster mode for answers of several tokens.
            forward_in_tokens=work.name in GAMES,
        )
    )
    hook.remove()
    return seconds / len(passes) * work.passes


@torch.inference_mode()
def padded_seconds(model, plain, work):
    """Per request: batches of about 1,024 tokens, sorted by length, with the head at the end."""
    start = time.process_time()
    answers = [plain.tokenizer.encode(text) if r.numbers else [] for r, text in work.pairs]
    prompts = [plain.prompt(request.messages) for request, _ in work.pairs]
    rows = sorted((p + a for p, a in zip(prompts, answers, strict=True)), key=len)
    size = max(2, 1024 // len(rows[-1]))
    for first in range(0, len(rows), size):
        batch = plain.tokenizer.pad(
            {"input_ids": rows[first : first + size]}, padding_side="left", return_tensors="pt"
        )
        kept = 1 + max(map(len, answers))
        model(**batch, logits_to_keep=kept, use_cache=False).logits.log_softmax(-1)
    return (time.process_time() - start) / len(rows) * work.passes


@torch.inference_mode()
def multiply_rates(model):
    """Weights times rows a second, for the model's own matrices alone, by torch.mm and at best."""
    weights = [m.weight for m in model.model.modules() if isinstance(m, torch.nn.Linear)]
    inputs = {w.shape[1]: torch.randn(1024, w.shape[1]) for w in weights}
    outputs = {len(w): torch.zeros(1024, len(w)) for w in weights}

    def rate(multiply):
        start = time.process_time()
        for weight in weights:
            multiply(inputs[weight.shape[1]], weight)
        return 1024 * sum(w.numel() for w in weights) / (time.process_time() - start)

    by_torch = rate(lambda rows, weight: torch.mm(rows, weight.T, out=outputs[len(weight)]))
    by_onednn = rate(lambda *pair: torch.ops.mkldnn._linear_pointwise(*pair, None, "none", [], ""))
    return np.array([by_torch, max(by_torch, by_onednn)])


def least_work(model, plain, work):
    """The distinct tokens, and weights times rows for them with the head only where it is read."""
    read = set()
    for request in work.requests:
        prompt = tuple(plain.prompt(request.messages))
        read.add(prompt)
        if request.numbers:
            read.update(prompt + tuple(plain.tokenizer.encode(grade)) for grade in GRADES)
    distinct = len({tokens[: i + 1] for tokens in read for i in range(len(tokens))})
    body = sum(m.weight.numel() for m in model.model.modules() if isinstance(m, torch.nn.Linear))
    return distinct, distinct * body + len(read) * model.lm_head.weight.numel()


def largest_difference(results, expected):
    return max(
        abs(math.exp(dict(results[request].logprobs)[text]) - probability)
        for (request, text), probability in expected.items()
    )


def measure(work, local, model, plain):
    """Print one workload's figures, and return whether they meet the targets."""
    count = len(work.requests)
    distinct, operations = least_work(model, plain, work)
    times, shares, results = [], [], {}

    def run_local():
        list(local.run(WARM_UP))  # Also drops the prefix kept from the previous round.
        before = multiply_rates(model)
        seconds, _ = timed(lambda: results.update(local.run(work.requests)))
        times.append(seconds / count)
        shares.append(operations / np.mean([before, multiply_rates(model)], axis=0) / seconds)

    # A shared processor's speed drifts, so our runs are spread among the peers'.
    peers = {}
    run_local()
    peers["Captum"] = captum_seconds(model, plain, work)
    run_local()
    peers["padded batches"] = padded_seconds(model, plain, work)
    settings = {"name": MODEL, "dtype": "float32", "engine": VLLM_ENGINE}
    (batches,) = run_on_vllm((settings, [WARM_UP, work.requests]))
    (_, _, warm), (from_vllm, seconds, totals) = batches
    peers["vLLM"] = seconds / count
    run_local()

    expected = {
        (request, text): plain.probability(plain.prompt(request.messages), text, request.numbers)
        for request, text in random.Random(0).sample(work.pairs, min(32, len(work.pairs)))
    }
    ours, difference = statistics.median(times), largest_difference(results, expected)
    longest = max(result.input_tokens for result in results.values())
    hits, sent = (totals[key] - warm[key] for key in ("prefix_hit_tokens", "prompt_tokens"))
    print(f"\n{work.name}: {count} prompts of up to {longest} tokens, {distinct} distinct tokens")
    print(f"  local           {ours:8.4f} s a prompt ({min(times):.4f} to {max(times):.4f})")
    for peer, seconds in peers.items():
        print(f"  {peer:15} {seconds:8.4f} s a prompt, {seconds / ours:.1f} times local")
    of_torch, of_best = np.median(shares, axis=0)
    print(f"  share of the multiply limit: {of_torch:.0%} (torch.mm), {of_best:.0%} (best)")
    print(f"  vLLM's prefix hit rate: {hits / sent:.0%}")
    print(
        f"  largest difference from a plain forward pass, of {len(expected)} probabilities: "
        f"local {difference:.1e}, vLLM {largest_difference(from_vllm, expected):.1e}",
        flush=True,
    )
    fast = work.name != "last" or all(peers[p] >= ours * ratio for p, ratio in TARGETS.items())
    return fast and difference <= 1e-4


def main(names):
    logging.disable_progress_bar()
    local = LocalBackend(MODEL, device="cpu")
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32).requires_grad_(False)
    plain = PlainForward(MODEL)
    met = [measure(workload(name), local, model, plain) for name in names]
    print("\nTargets met." if all(met) else "\nA target was missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    names = sys.argv[1:] or [*GAMES, "essays"]
    sys.exit(main(names) if set(names) <= {*GAMES, "essays"} else __doc__)
