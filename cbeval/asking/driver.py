"""The one loop. It merges what all studies want next into a round, and hands that to a source."""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Any

from cbeval.asking.answering import answering
from cbeval.asking.exchanges import Exchanges
from cbeval.asking.steps import CUT_SHORT, Ahead, Answers, Found, Guess, Later, Steps
from cbeval.chat import Reply, Request
from cbeval.errors import InputError, Stopped
from cbeval.formats.answer import Answer
from cbeval.formats.prompt import Prompt
from cbeval.settings.model import Model

# A wave takes whole cases, enough of them to keep a model busy, and a share of those so far.
_CASE, _LEAST_WAVE, _GROWTH = 6, 96, 0.25


class Source:
    """Where replies come from: a model through its cache and cap, or a dry run's price list."""

    is_slow_to_reach = False
    may_stop = False
    """At any time, so it should have got equally far with every stage."""
    has_stopped = False
    """What it has no reply to is `CUT_SHORT`."""

    def answer_to(self, prompt: Prompt) -> Answer | None:
        """If it has the whole answer, and needs no request."""
        return None

    def expect(self, later: int) -> None:
        """About so many requests are queued behind the next round."""

    def replies(self, stages: Mapping[Request, str]) -> Mapping[Request, Reply]:
        """For each request of a round, unless it is left pending."""
        raise NotImplementedError

    def hand_over(self) -> Stopped:
        """Called when no study can go on without the pending replies."""
        raise NotImplementedError

    def check(self, prompts: Iterable[Prompt], after_fault: bool = False) -> None:
        """Raise if the replies so far must not carry a verdict. `prompts` say how to read them."""

    def takes(self, guess: Guess, run: Callable[[Steps[Any]], object]) -> bool:
        return False


@dataclass(slots=True)
class _Running:
    steps: Steps[Any]
    waits_for: Sequence[Prompt] | None = None
    is_done: bool = False
    is_deferred: bool = False
    found: Any = None


class Driver:
    def __init__(self, source: Source, model: Model, answers: Answers | None = None) -> None:
        self._source, self._model = source, model
        self.answers = dict(answers or {})
        self._asking: dict[Prompt, tuple[str, Exchanges[Answer], Sequence[Request]]] = {}
        """The prompts with requests for the next round, and their stages."""
        self._queued: dict[str, deque[Prompt]] = defaultdict(deque)
        self._wanted: set[Prompt] = set()
        """Those that are queued, being asked or pending."""
        self._taken: Counter[str] = Counter()
        self._running: list[_Running] = []

    def run(self, studies: Iterable[Steps[Found]], evenly: bool = False) -> list[Found]:
        """What each study finds, once the cached answers among theirs have been checked."""
        source = self._source
        try:
            found = self._until_done(
                studies, evenly and source.may_stop and not source.is_slow_to_reach
            )
        except InputError:
            # What is wrong with the cached replies may have been mended since.
            self._source.check(self.answers, after_fault=True)
            raise
        self._source.check(self.answers)
        return found

    def _until_done(self, studies: Iterable[Steps[Found]], in_waves: bool = False) -> list[Found]:
        own = [_Running(steps) for steps in studies]
        self._running, self._asking = list(own), {}
        self._queued, self._wanted = defaultdict(deque), set()
        while True:
            # This list grows as studies look ahead.
            for study in self._running:
                self._go_on(study)
            if all(study.is_done for study in own):
                return [study.found for study in own]
            if self._asking or self._queued:
                # Studies need not be looked at between waves that finish no stage.
                stages = len(self._queued)
                self._round(in_waves)
                while stages and len(self._queued) == stages:
                    self._round(in_waves)
            elif deferred := [study for study in self._running if study.is_deferred]:
                deferred[0].is_deferred = False
            else:
                raise self._source.hand_over()

    def _go_on(self, study: _Running) -> None:
        """As far as it can with the answers so far."""
        has = self.answers.__contains__
        while not (study.is_done or study.is_deferred) and all(map(has, study.waits_for or ())):
            try:
                step = study.steps.send(None if study.waits_for is None else self.answers)
                while isinstance(step, Ahead | Guess):
                    step = study.steps.send(self._consider(step))
            except StopIteration as end:
                study.is_done, study.found = True, end.value
            else:
                study.is_deferred = isinstance(step, Later) and not self._source.is_slow_to_reach
                stages = () if isinstance(step, Later) else step.items()
                study.waits_for = [self._ask(p, stage) for stage, own in stages for p in own]

    def _consider(self, step: Ahead | Guess) -> bool:
        if isinstance(step, Guess):
            return self._source.takes(step, self._run_apart)
        if self._source.is_slow_to_reach:
            self._running.append(_Running(step.steps))
        return False

    def _run_apart(self, steps: Steps[Any]) -> None:
        Driver(self._source, self._model, self.answers)._until_done([steps])

    def _ask(self, prompt: Prompt, stage: str) -> Prompt:
        if prompt in self.answers or prompt in self._wanted:
            return prompt
        if answer := self._source.answer_to(prompt):
            self.answers[prompt] = answer
        else:
            self._wanted.add(prompt)
            self._queued[stage].append(prompt)
        return prompt

    def _take_queued(self, in_waves: bool) -> None:
        """A wave takes as many of each stage, in turns."""
        least = max(
            _LEAST_WAVE / len(self._queued),
            _GROWTH * min(map(self._taken.__getitem__, self._queued)),
        )
        size = _CASE * math.ceil(least / _CASE) if in_waves else math.inf
        lines = [
            [(stage, own.popleft()) for _ in range(int(min(size, len(own))))]
            for stage, own in self._queued.items()
        ]
        self._queued = defaultdict(
            deque, {stage: own for stage, own in self._queued.items() if own}
        )
        # A cap cuts a batch in its order.
        in_turns = in_waves or self._source.is_slow_to_reach
        for stage, prompt in filter(None, chain(*(zip_longest(*lines) if in_turns else lines))):
            requests = answering(self._model, prompt)
            self._asking[prompt] = stage, requests, next(requests)
            self._taken[stage] += 1

    def _round(self, in_waves: bool) -> None:
        # What was begun is finished first, since half an answer is none.
        if self._queued and not (in_waves and self._asking):
            self._take_queued(in_waves)
        asking, self._asking = self._asking, {}
        stages: dict[Request, str] = {}
        for stage, _, wanted in asking.values():
            for request in wanted:
                stages.setdefault(request, stage)
        queued = sum(map(len, self._queued.values()))
        self._source.expect(queued * len(stages) // len(asking))
        replies = self._source.replies(stages)
        for prompt, (stage, requests, wanted) in asking.items():
            own = [reply for reply in map(replies.get, wanted) if reply]
            try:
                if len(own) == len(wanted):
                    self._asking[prompt] = stage, requests, requests.send(own)
                elif self._source.has_stopped:
                    self.answers[prompt] = CUT_SHORT
            except StopIteration as end:
                self.answers[prompt] = end.value
                self._wanted.remove(prompt)
