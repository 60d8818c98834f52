"""One model's answers: from the cache where they still hold, and otherwise from the backend."""

import random
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress

from cbeval.asking.batching import Batches
from cbeval.asking.cache import Cache, is_blank
from cbeval.asking.cost import Budget
from cbeval.asking.difference import Difference
from cbeval.asking.driver import Source
from cbeval.asking.reuse import SPOT_CHECKS, Reused
from cbeval.asking.sending import SECONDS_BETWEEN_LOOKS, Sender
from cbeval.asking.spot_check import Checked, SpotCheck
from cbeval.asking.thinking import ThinkingWatch
from cbeval.backends.base import Backend
from cbeval.chat import Reply, Request
from cbeval.errors import CbevalError, InputError, Stopped
from cbeval.formats.prompt import Prompt
from cbeval.records.run import Served, Usage
from cbeval.terminal import dollars, messages, progress

AT_ONCE = 256
Replies = Iterator[tuple[Request, Reply]]
Stages = Mapping[Request, str]


class Changed(Stopped):
    """The results so far are not all the live model's. Asking from the start gets only its own."""


class SeveralModels(InputError):
    """The served name keeps changing."""


class Client(Source):
    def __init__(self, backend: Backend, cache: Cache, budget: Budget) -> None:
        self._cache, self._budget, self.sender = cache, budget, Sender(backend, budget)
        self._backend, self.is_slow_to_reach = backend, backend.is_slow_to_reach
        api = backend.batches
        self._batches = api and Batches(api, backend, self.sender, cache, budget)
        self._paid: set[Request] = set()
        self._names: list[str] = []
        """What the model was served as, if that changed."""
        self._checked = self._set_aside = 0
        self._start_over()

    def _start_over(self) -> None:
        self._reused = Reused(self._cache)
        self._taken: set[Request] = set()
        self._served: dict[str, Served] = {}
        self._cached, self._is_renamed = 0, False
        self._so_far = self._later = 0

    def expect(self, later: int) -> None:
        self._later = later

    def replies(self, stages: Stages) -> dict[Request, Reply]:
        self._budget.stages = stages
        watch, replies = ThinkingWatch(), dict[Request, Reply]()
        self._so_far += len(stages)
        if missing := self._recalled(list(stages), stages, watch, replies):
            with progress(self._so_far + self._later, self._so_far - len(missing)) as advance:
                for request in self._missing(missing, stages, watch, replies):
                    spent = dollars(self._budget.spent) if self._budget.price.known else ""
                    advance(stages[request], spent)
        return replies

    def hand_over(self) -> Stopped:
        return Stopped(self._backend.hand_over())

    def check(self, prompts: Iterable[Prompt], after_fault: bool = False) -> None:
        """Spot-check the cached replies given since the last call. It may raise `Changed`."""
        if after_fault and (self.sender.has_failed or len(self._names) > 2):
            return
        if self._batches:
            self._batches.tidy()
        try:
            self._spot_check(prompts, *self._reused.due(thorough=after_fault))
        except CbevalError as error:
            if isinstance(error, Changed) or not after_fault:
                raise

    def _spot_check(self, prompts: Iterable[Prompt], stages: Stages, size: int) -> None:
        if not stages:
            return
        check = SpotCheck(self._ask_again, self._stored, Difference(prompts))
        outcome = Checked.CHANGED
        if not self._cache.is_outdated:
            outcome = check.run(stages, size, random.Random())
        if outcome is Checked.SAME:
            self._cache.note_checked(stages)
            return
        if outcome is Checked.CHANGED:
            self._cache.begin_generation(self._stored(list(self._paid)) | check.new)
        else:
            for request, result in check.new.items():
                self._cache.put(request, result)
        self._paid |= check.new.keys()
        raise self._changed("The model no longer gives the answers that were cached.")

    def _recalled(
        self,
        requests: Sequence[Request],
        stages: Stages,
        watch: ThinkingWatch,
        into: dict[Request, Reply],
    ) -> list[Request]:
        """Takes the cached replies, and returns the other requests."""
        missing = []
        for some in _in_parts(requests):
            for request, hit in zip(some, self._cache.recall(some), strict=True):
                if hit:
                    watch.note(request, hit[0])
                    into[request] = self._take(request, stages[request], *hit)
                else:
                    missing.append(request)
        watch.check()
        return missing

    def _missing(
        self,
        missing: list[Request],
        stages: Stages,
        watch: ThinkingWatch,
        into: dict[Request, Reply],
    ) -> Iterator[Request]:
        """What another run is asking is waited for, until it arrives or that run is gone."""
        has_waited = False
        while missing:
            others: list[Request] = []
            for request, reply in self._send(self._claimed(missing, others), watch, others):
                into[request] = self._take(request, stages[request], reply, time.time())
                yield request
            # Only now is the watch heeded, so that the answers in flight are kept.
            missing = self._recalled(others, stages, watch, into)
            if missing and len(missing) == len(others):
                if not has_waited:
                    messages.print(
                        f"Waiting for another run's answers to {len(missing):,} prompts."
                    )
                has_waited = True
                time.sleep(2 * SECONDS_BETWEEN_LOOKS)

    def _claimed(self, requests: Sequence[Request], others: list[Request]) -> Iterator[Request]:
        """Those that no other run is asking, or has just answered. The rest go into `others`."""
        for some in _in_parts(requests):
            claims = self._cache.claim(some)
            for request, is_own, hit in zip(some, claims, self._cache.recall(some), strict=True):
                if is_own and not hit:
                    yield request
                else:
                    others.append(request)

    def _send(
        self,
        requests: Iterable[Request],
        watch: ThinkingWatch | None = None,
        others: list[Request] | None = None,
    ) -> Replies:
        """Keeps each result. Without a `watch` they are spot checks, which replace nothing."""

        def halted() -> bool:
            return self._is_renamed or bool(watch and watch.alarmed)

        # A spot check has several rounds, and in batches each could take a day.
        if self._batches and others is not None:
            answers = self._batches.send(requests, halted, others)
        else:
            answers = self.sender.send(requests, halted)
        try:
            with closing(answers):
                for request, result in answers:
                    self._note_name(request, result)
                    is_live = result.served in ("", self._cache.served) or not self._is_renamed
                    spare = not (is_live and (watch or self._is_renamed))
                    # A longer context may be a server setting away, and asking again is free.
                    if result.finish not in ("too_long", "failed"):
                        self._cache.put(request, result, spare)
                    if not spare:
                        self._paid.add(request)
                    self._checked += not watch
                    if watch:
                        watch.note(request, result)
                    if not self._is_renamed:
                        yield request, result
        finally:
            # Claims that cannot be given up end with the process.
            with suppress(Stopped):
                self._cache.release()
        if self._is_renamed:
            raise self._renamed()

    def _note_name(self, request: Request, result: Reply) -> None:
        if self._is_renamed or self._cache.is_pinned or is_blank(request, result):
            return
        if not self._cache.served:
            self._cache.served = result.served
        elif result.served not in ("", self._cache.served):
            self._names = [*(self._names or [self._cache.served]), result.served]
            self._cache.note_served(result.served)
            self._is_renamed = True

    def _renamed(self) -> Changed | SeveralModels:
        names = ", then as ".join(map(repr, self._names))
        changed = self._changed(f"The model was served as {names}.")
        if len(self._names) == 2:
            return changed
        return SeveralModels(
            f"The model was served as {names}, and no verdict can rest on several models. Set "
            "model.name to one exact version, or have the gateway keep to one. If the model was "
            "being replaced just now, run the command again. The answers so far are kept."
        )

    def _changed(self, cause: str) -> Changed:
        self._set_aside += self._cached
        self._start_over()
        return Changed(f"{cause} Its earlier answers are set aside.")

    def _ask_again(self, requests: Sequence[Request]) -> dict[Request, Reply]:
        answers = {}
        with progress(len(requests)) as advance:
            for request, result in self._send(requests):
                advance(SPOT_CHECKS, "")
                if result.finish != "failed" and not is_blank(request, result):
                    answers[request] = result
        if len(answers) < len(requests) / 2:
            raise Stopped(
                f"The model gave no reply to {len(requests) - len(answers)} of {len(requests)} "
                "prompts that it had answered, so its cached answers cannot be checked."
            )
        return answers

    def _stored(self, requests: Sequence[Request]) -> dict[Request, Reply]:
        hits = zip(requests, self._cache.recall(requests), strict=True)
        return {request: hit[0] for request, hit in hits if hit}

    def _take(self, request: Request, stage: str, result: Reply, created: float) -> Reply:
        # One reply can serve two stages of a run, and counts once.
        if request in self._taken:
            return result
        self._taken.add(request)
        if cached := request not in self._paid:
            self._cached += 1
            self._reused.note(request, stage, created)
        if result.served and (self._cache.is_pinned or result.served == self._cache.served):
            if result.served not in self._served:
                self._served[result.served] = Served(name=result.served, oldest=created)
            served = self._served[result.served]
            served.cached += cached
            served.fresh += not cached
            served.oldest = min(served.oldest, created)
        return result

    def served(self) -> list[Served]:
        """The model that gave this run's answers."""
        return list(self._served.values())

    def usage(self) -> Usage:
        own = {"cached": self._cached, "checked": self._checked, "set_aside": self._set_aside}
        return self.sender.usage().model_copy(update=own)


def _in_parts(requests: Sequence[Request]) -> Iterator[Sequence[Request]]:
    return (requests[start : start + AT_ONCE] for start in range(0, len(requests), AT_ONCE))
