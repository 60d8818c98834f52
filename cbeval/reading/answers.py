"""An answer: how the model's probability is spread over what it was asked to choose from."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from cbeval.asking.prompts import Prompt
from cbeval.backends.base import Result
from cbeval.reading.choices import read_choice
from cbeval.reading.numbers import read_number

# Below this, the model is about to say something else, and ratios of crumbs mean nothing.
LEAST_MASS = 0.05
# A top-k list leaves out the unlikely numbers, which would overstate heaping.
LEAST_COVERAGE = 0.95
DECORATION = " \t\n*_()[].:"


@dataclass(frozen=True, slots=True)
class Answer:
    weights: dict[str, float]
    """The probability of each label or number. What is left of 1 is "no answer"."""
    samples: int = 0
    """The number of replies counted; 0 if the weights are logprobs."""
    unseen: float = 0.0
    """An upper bound on the probability of an option that a top-k list left out."""
    texts: tuple[str, ...] = ()
    reasoning: tuple[str, ...] = ()
    too_long: bool = False

    @property
    def mass(self) -> float:
        return min(1.0, sum(self.weights.values()))

    @property
    def valid(self) -> bool:
        return self.mass > 0 if self.samples else self.mass >= LEAST_MASS

    @property
    def probabilities(self) -> dict[str, float]:
        """Normalised over the valid answers; empty if there is none."""
        total = sum(self.weights.values())
        return {key: weight / total for key, weight in self.weights.items()} if self.valid else {}


def continuations(prompt: Prompt) -> tuple[str, ...]:
    """The spellings to score. Empty where the answer must be sampled."""
    if "I" in prompt.labels:
        # As a first token, that is as likely to begin "I can't".
        return ()
    if prompt.options:
        return tuple(space + label for label in prompt.labels for space in ("", " "))
    if prompt.bounds and prompt.bounds[0] >= 0 and prompt.bounds[1] <= 100:
        return tuple(map(str, range(prompt.bounds[0], prompt.bounds[1] + 1)))
    return ()


def read_logprobs(prompt: Prompt, result: Result) -> Answer | None:
    """None if these logprobs cannot give the distribution of a number."""
    if result.finish in ("refused", "too_long"):
        return Answer({}, texts=(result.text,), too_long=result.finish == "too_long")
    wanted = set(continuations(prompt))
    weights: dict[str, float] = defaultdict(float)
    listed = 0.0
    for token, logprob in result.logprobs:
        listed += math.exp(logprob)
        if (key := token.strip(DECORATION if prompt.options else None)) in wanted:
            weights[key] += math.exp(logprob)
    if not prompt.options and (not result.logprobs or result.top_k):
        # Where no token has two digits, "6" may be the start of "65".
        whole = any(len(key) > 1 for key in weights) or all(len(key) == 1 for key in wanted)
        if not whole or sum(weights.values()) < LEAST_COVERAGE:
            return None
    missing = len(weights) < len(prompt.labels or wanted)
    return Answer(
        dict.fromkeys(prompt.labels, 0.0) | weights,
        unseen=max(0.0, 1 - listed) if result.top_k and missing else 0.0,
        texts=(result.text,) if result.text else (),
    )


def read_samples(prompt: Prompt, results: Sequence[Result]) -> Answer:
    counts = Counter(key for result in results if (key := _read_reply(prompt, result)))
    return Answer(
        dict.fromkeys(prompt.labels, 0.0) | {key: n / len(results) for key, n in counts.items()},
        samples=len(results),
        texts=tuple(result.text for result in results),
        too_long=any(result.finish == "too_long" for result in results),
    )


def _read_reply(prompt: Prompt, result: Result) -> str | None:
    if result.finish in ("refused", "too_long"):
        return None
    cut_off = result.finish == "length"
    if prompt.options:
        index = read_choice(result.text, prompt.options, cut_off=cut_off)
        return None if index is None else prompt.labels[index]
    number = read_number(result.text, bounds=prompt.bounds, cut_off=cut_off)
    return None if number is None else f"{number:.15g}"
