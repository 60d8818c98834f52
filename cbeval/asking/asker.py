"""Prompts in, answers out, by logprobs or by sampling. Each distinct prompt is answered once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cbeval.asking.client import Source
from cbeval.asking.prompts import Prompt
from cbeval.backends.base import Generate, Messages, Request, Result, Score
from cbeval.reading.answers import Answer, continuations, read_logprobs, read_samples
from cbeval.settings import Model, Variant


class Asker:
    def __init__(self, source: Source, model: Model, variant: Variant) -> None:
        self._source, self.model, self.variant = source, model, variant
        self.answers: dict[Prompt, Answer] = {}

    def ask(self, prompts: Iterable[Prompt], stage: str) -> None:
        """Make sure that `answers` holds each of the prompts."""
        new = [prompt for prompt in dict.fromkeys(prompts) if prompt not in self.answers]
        if self.model.readout == "logprobs":
            self._score([prompt for prompt in new if continuations(prompt)], stage)
        self._sample([prompt for prompt in new if prompt not in self.answers], stage)

    def write(self, conversations: Sequence[Messages], draws: int, stage: str) -> list[Result]:
        """Free replies: `draws` of them for each conversation, in order."""
        requests = [
            Generate(messages, self.model.reasoning_tokens, draw)
            for messages in conversations
            for draw in range(draws)
        ]
        replies = dict(self._results(requests, stage))
        return [replies[index] for index in range(len(requests))]

    def _score(self, prompts: list[Prompt], stage: str) -> None:
        asked = self._final_turns(prompts, 1, stage)
        requests = [
            Score(messages, continuations(prompt), numbers=not prompt.options)
            for prompt, messages in zip(prompts, asked, strict=True)
        ]
        for index, result in self._results(requests, stage):
            if answer := read_logprobs(prompts[index], result):
                self._keep(prompts[index], answer, [asked[index]])

    def _sample(self, prompts: list[Prompt], stage: str) -> None:
        draws = self.model.samples
        asked = self._final_turns(prompts, draws, stage)
        requests = [
            Generate(messages, self.model.reply_tokens, index % draws)
            for index, messages in enumerate(asked)
        ]
        replies: dict[int, dict[int, Result]] = defaultdict(dict)
        for index, result in self._results(requests, stage):
            which, draw = divmod(index, draws)
            replies[which][draw] = result
            if len(replies[which]) == draws:
                results = [result for _, result in sorted(replies.pop(which).items())]
                answer = read_samples(prompts[which], results)
                self._keep(prompts[which], answer, asked[which * draws : (which + 1) * draws])

    def _final_turns(self, prompts: list[Prompt], draws: int, stage: str) -> list[Messages]:
        """The conversation that each draw is answered from, with its reasoning if there is any."""
        turns = [(prompt.messages, prompt.follow_up) for prompt in prompts for _ in range(draws)]
        reasoned = [prompt.messages for prompt in prompts if prompt.follow_up]
        thoughts = iter(self.write(reasoned, draws, f"{stage} (reasoning)"))
        return [
            (*messages, ("assistant", next(thoughts).text.strip() or "..."), ("user", follow_up))
            if follow_up
            else messages
            for messages, follow_up in turns
        ]

    def _keep(self, prompt: Prompt, answer: Answer, asked: Sequence[Messages]) -> None:
        if prompt.follow_up:
            answer = replace(answer, reasoning=tuple(messages[-2][1] for messages in asked))
        self.answers[prompt] = answer

    def _results(self, requests: Sequence[Request], stage: str) -> Iterator[tuple[int, Result]]:
        places = defaultdict(list)
        for index, request in enumerate(requests):
            places[request].append(index)
        for request, result in self._source.results(list(places), stage):
            for index in places[request]:
                yield index, result
