"""A run's several models as one source."""

from collections.abc import Iterable, Mapping

from cbeval.asking.client import Client
from cbeval.asking.driver import Source
from cbeval.asking.reached import Reached
from cbeval.chat import Reply, Request
from cbeval.errors import Stopped, Waiting
from cbeval.formats.prompt import Prompt
from cbeval.records.run import Usage


class Clients(Source):
    may_stop = True

    def __init__(self, models: Mapping[str, Reached]) -> None:
        self.each = {to: Client(own.backend, own.cache, own.budget) for to, own in models.items()}
        self.is_slow_to_reach = any(client.is_slow_to_reach for client in self.each.values())

    def expect(self, later: int) -> None:
        self.each[""].expect(later)

    def replies(self, stages: Mapping[Request, str]) -> dict[Request, Reply]:
        replies: dict[Request, Reply] = {}
        for to, client in self.each.items():
            replies |= client.replies({r: stage for r, stage in stages.items() if r.to == to})
        return replies

    def hand_over(self) -> Stopped:
        waiting = (client for client in self.each.values() if client.is_slow_to_reach)
        return Waiting(" ".join(filter(None, (str(client.hand_over()) for client in waiting))))

    def check(self, prompts: Iterable[Prompt], after_fault: bool = False) -> None:
        for client in self.each.values():
            client.check(prompts, after_fault)

    def usage(self) -> Usage:
        total, *others = (client.usage() for client in self.each.values())
        for other in others:
            for name, value in other:
                if isinstance(value, bool):
                    setattr(total, name, value or getattr(total, name))
                elif isinstance(value, int | float):
                    setattr(total, name, value + (getattr(total, name) or 0))
        return total


class Recalled(Source):
    """What a stopped run has to show: the answers that it has, and needs no spot check of."""

    has_stopped = True

    def __init__(self, models: Mapping[str, Reached]) -> None:
        self._caches, self.is_empty = {to: own.cache for to, own in models.items()}, True

    def replies(self, stages: Mapping[Request, str]) -> dict[Request, Reply]:
        replies = {}
        for to, cache in self._caches.items():
            requests = [request for request in stages if request.to == to]
            for request, hit in zip(requests, cache.recall(requests), strict=True):
                if hit and cache.is_trusted(hit[1]):
                    replies[request], self.is_empty = hit[0], False
        return replies
