"""Sending many requests at once, with bounded retries, and slowing down when told to."""

import math
import queue
import random
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from cbeval.backends.api_replies import Transient
from cbeval.backends.base import Request, Result, Retry
from cbeval.errors import Stopped

LONGEST_SPACING = 0.005
LONGEST_BACKOFF = 30.0
LONGEST_RETRY_AFTER = 300.0
# After Ctrl-C, answers that are already paid for get this long to arrive.
GRACE_SECONDS = 3.0

Outcome = Result | Transient | Exception | None


class Pool:
    """Runs `send` on threads. A retry is handed back to the caller, so that it is costed too."""

    def __init__(
        self, send: Callable[[Request], Result | Transient], size: int, retries: int, backoff: float
    ) -> None:
        self._send, self._size, self._retries, self._backoff = send, size, retries, backoff
        self._window = float(size)
        self._paused_until = self._last_turn = 0.0
        self._quickest = math.inf
        self._failures: Counter[Request] = Counter()
        self._not_before: dict[Request, float] = {}
        self._kinds_answered: set[type] = set()
        self.retried = 0

    def run(self, requests: Iterable[Request]) -> Iterator[tuple[Request, Result | Retry]]:
        finished: queue.SimpleQueue[tuple[Request, Outcome]] = queue.SimpleQueue()
        jobs: queue.SimpleQueue[tuple[Request, float] | None] = queue.SimpleQueue()
        stop = threading.Event()
        source, in_flight, workers, proven = iter(requests), 0, 0, False
        error: BaseException | None = None

        def work() -> None:
            for request, start in iter(jobs.get, None):
                finished.put((request, self._attempt(request, start, stop)))

        try:
            while True:
                # The first request of its kind goes alone: a bad key or parameter then costs one.
                while not error and in_flight < (int(self._window) if proven else 1):
                    if (request := next(source, None)) is None:
                        break
                    proven = type(request) in self._kinds_answered
                    jobs.put((request, max(self._next_turn(), self._not_before.pop(request, 0.0))))
                    in_flight += 1
                    if workers < in_flight:
                        # Daemons, since an executor's threads would hold up the exit after Ctrl-C.
                        threading.Thread(target=work, daemon=True).start()
                        workers += 1
                if not in_flight:
                    break
                interrupted = isinstance(error, KeyboardInterrupt)
                try:
                    request, outcome = finished.get(timeout=GRACE_SECONDS if interrupted else None)
                except queue.Empty:
                    break
                except KeyboardInterrupt as interrupt:
                    if interrupted:
                        raise
                    error = interrupt
                    stop.set()
                    continue
                in_flight -= 1
                # After an error nothing new is sent, but what is in flight is still collected.
                if failure := self._note(request, outcome):
                    error = error or failure
                    stop.set()
                if isinstance(outcome, Result):
                    yield request, outcome
                else:
                    yield request, Retry(isinstance(outcome, Transient) and outcome.maybe_billed)
        finally:
            stop.set()
            for _ in range(workers):
                jobs.put(None)
        if error:
            self._failures.clear()
            raise error

    def _next_turn(self) -> float:
        """Requests sent in a bunch come back in one, and then wait for each other's CPU time."""
        spacing = min(LONGEST_SPACING, self._quickest / self._size)
        self._last_turn = max(time.monotonic(), self._last_turn + spacing)
        return self._last_turn

    def _attempt(self, request: Request, start: float, stop: threading.Event) -> Outcome:
        while (delay := max(start, self._paused_until) - time.monotonic()) > 0:
            if stop.wait(delay):
                break
        sent = time.monotonic()
        try:
            outcome = None if stop.is_set() else self._send(request)
        except Exception as error:
            return error
        self._quickest = min(self._quickest, time.monotonic() - sent)
        return outcome

    def _note(self, request: Request, outcome: Outcome) -> Exception | None:
        """Adjust the pace to an outcome, and return the error if it ends the run."""
        if isinstance(outcome, Result):
            self._kinds_answered.add(type(request))
            self._failures.pop(request, None)
            self._window = min(self._size, self._window + 2 / self._window)
        if not isinstance(outcome, Transient):
            return outcome if isinstance(outcome, Exception) else None
        self._failures[request] += 1
        failures, now = self._failures[request], time.monotonic()
        if failures > self._retries:
            advice = "lower model.concurrency" if outcome.rate_limited else "check the server"
            return Stopped(f"Gave up after {failures} attempts; {advice}. Last: {outcome.reason}")
        if (outcome.wait or 0) > LONGEST_RETRY_AFTER:
            return Stopped(f"The server asks for a pause of {outcome.wait:.0f} s. {outcome.reason}")
        self.retried += 1
        # Limits are often per minute, which the retries must outlast if no pause is named.
        doublings = failures if outcome.rate_limited and outcome.wait is None else failures - 1
        backoff = min(LONGEST_BACKOFF, self._backoff * 2**doublings) * random.uniform(0.7, 1)
        self._not_before[request] = now + max(outcome.wait or 0, backoff)
        if outcome.rate_limited:
            # Requests that were refused together are one signal, not many.
            if now > self._paused_until:
                self._window = max(1.0, self._window / 2)
            pause = backoff if outcome.wait is None else outcome.wait
            self._paused_until = max(self._paused_until, now + pause)
        return None
