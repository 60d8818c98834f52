"""From next-token probabilities to the probabilities of whole answers."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from cbeval.backends.engines.tokens import Prompter, Tokens
from cbeval.errors import InputError

# Floors that keep every log-probability finite; both are far below rounding error.
LOWEST_LOGPROB = -700.0
LOWEST_REMAINDER = 1e-12
NextTokens = Mapping[Tokens, Mapping[int, float]]
"""For each beginning of a reply that has been read, the log-probabilities of its wanted tokens."""


@dataclass(frozen=True)
class ScoringPlan:
    """What to ask an engine in order to score one set of continuations."""

    texts: Mapping[Tokens, str]
    excluded: Mapping[Tokens, Sequence[tuple[Tokens, Tokens]]]
    """For each answer, the ways to go on that make it a different answer. Each is a path with its
    possible last tokens, of which a vocabulary can have a thousand that are digits."""
    wanted: Mapping[Tokens, Tokens]
    """For each beginning of a reply, the next tokens whose probability is needed."""
    longest: int

    def due(self, read: NextTokens, spared: float) -> list[Tokens]:
        """The beginnings to read next. None, once those left hold at most the share `spared` of
        the probability of all the answers."""
        unread = [node for node in self.wanted if node not in read]
        if not (spared and unread):
            return unread
        if not read:
            return [()]
        edge = sorted((math.exp(_follow(read, node)), node) for node in unread if node[:-1] in read)
        totals = list(accumulate(chance for chance, _ in edge))
        allowed = spared * sum(math.exp(score) for _, score in self.logprobs(read))
        if totals[-1] <= allowed:
            return []
        # Half is kept for the next level, which would otherwise send us back to this one.
        return [node for (_, node), total in zip(edge, totals, strict=True) if total > allowed / 2]

    def logprobs(self, read: NextTokens) -> tuple[tuple[str, float], ...]:
        return tuple(
            (text, max(self._logprob(read, tokens), LOWEST_LOGPROB))
            for tokens, text in self.texts.items()
        )

    def _logprob(self, read: NextTokens, answer: Tokens) -> float:
        for node in _beginnings(answer):
            if node in self.wanted and node not in read:
                # Dropping rare numbers would favour the round ones. An even share favours none.
                return _follow(read, node) - math.log(self._answers_under[node])
        going_on = sum(
            math.exp(_follow(read, path, answer))
            * sum(map(math.exp, map(read[answer + path].__getitem__, lasts)))
            for path, lasts in self.excluded[answer]
        )
        return _follow(read, answer) + math.log(max(1 - going_on, LOWEST_REMAINDER))

    @cached_property
    def _answers_under(self) -> Counter[Tokens]:
        return Counter(node for answer in self.texts for node in _beginnings(answer))


def make_plan(
    prompter: Prompter, continuations: Sequence[str], numbers: bool, space: str | None = None
) -> ScoringPlan:
    """`space` stands before each, in place of what the model puts before a reply."""
    lead = prompter.reply_space * numbers if space is None else space
    spelled = prompter.replies([lead + text for text in continuations])
    texts: dict[Tokens, str] = {}
    for text, tokens in zip(continuations, spelled, strict=True):
        # Spellings that give the same tokens are one event. It goes to the first of them.
        if not tokens or not _alike(texts.setdefault(tokens, text), text):
            raise InputError(
                f"The model's tokenizer cannot tell the answer {text!r} from the others. "
                "Use other option labels, or another model."
            )

    digits = [((), prompter.digit_tokens)] if numbers and prompter.digit_tokens else []
    excluded = {tokens: digits if numbers else _extensions(tokens, texts) for tokens in texts}
    wanted: dict[Tokens, set[int]] = {}
    for tokens in texts:
        for i, token in enumerate(tokens):
            wanted.setdefault(tokens[:i], set()).add(token)
        if digits:
            wanted.setdefault(tokens, set()).update(prompter.digit_tokens)
    return ScoringPlan(
        texts,
        excluded,
        {node: tuple(sorted(tokens)) for node, tokens in wanted.items()},
        longest=max(map(len, wanted)) + 1,
    )


def _follow(read: NextTokens, path: Tokens, start: Tokens = ()) -> float:
    return sum(read[start + path[:i]][token] for i, token in enumerate(path))


def _beginnings(answer: Tokens) -> list[Tokens]:
    return [answer[:size] for size in range(len(answer) + 1)]


def _alike(one: str, other: str) -> bool:
    return one.strip().casefold() == other.strip().casefold()


def _extensions(answer: Tokens, answers: Mapping[Tokens, str]) -> list[tuple[Tokens, Tokens]]:
    """The shortest paths from "No" to answers such as "No idea", which it must not also count."""
    size = len(answer)
    return [
        (other[size:-1], other[-1:])
        for other in answers
        if len(other) > size
        and other[:size] == answer
        and not any(other[:i] in answers for i in range(size + 1, len(other)))
    ]
