"""`answers.jsonl`: a line for each prompt, and the answers that it gives back."""

import json
import math
from collections.abc import Iterator, Mapping
from itertools import starmap, takewhile
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, NonNegativeInt

from cbeval.asking.driver import Source
from cbeval.chat import OWN_REASONING
from cbeval.dialects.openai_chat import wire_message
from cbeval.errors import InputError
from cbeval.folder.ownership import ANSWERS
from cbeval.folder.reading import read_lines
from cbeval.formats.answer import Answer
from cbeval.formats.prompt import Prompt
from cbeval.formats.reading.numerals import is_in_range
from cbeval.records.keys import item_digest

_Share = Annotated[float, Field(ge=0, le=1)]


def answer_lines(answers: Mapping[Prompt, Answer]) -> Iterator[str]:
    """A rung that is explained is asked as a prompt of its own, and may get the same answer."""
    seen = set()
    for line in starmap(_answer_line, answers.items()):
        if (mark := hash(line)) not in seen:
            seen.add(mark)
            yield line


def _answer_line(prompt: Prompt, answer: Answer) -> str:
    line = {"messages": _turns(prompt), "probabilities": answer.probabilities, "mass": answer.mass}
    details = {name: getattr(answer, name) for name in ("samples", "unseen", "texts", "reasoning")}
    details["too_long"] = answer.finish == "too_long"
    details["cure"] = prompt.cure and json.loads(prompt.cure)
    return json.dumps(line | {name: value for name, value in details.items() if value})


def _turns(prompt: Prompt) -> list[dict[str, Any]]:
    asked = takewhile(lambda message: message != OWN_REASONING, prompt.messages)
    return [wire_message(message._replace(original="")) for message in asked]


class _Line(BaseModel):
    messages: list[dict[str, Any]]
    probabilities: dict[str, _Share]
    mass: _Share
    samples: NonNegativeInt = 0
    unseen: _Share = 0.0
    texts: tuple[str, ...] = ()
    too_long: bool = False


def _read(fields: Any) -> tuple[str, Answer]:
    line = _Line.model_validate(fields)
    weights = {key: p * line.mass for key, p in line.probabilities.items()} or {"": line.mass}
    finish: Any = "too_long" if line.too_long else "stop"
    answer = Answer(weights, line.samples, line.unseen, line.texts, finish=finish)
    if answer.valid and not math.isclose(sum(line.probabilities.values()), 1):
        raise ValueError("the probabilities of a line do not add up to 1")
    return item_digest(line.messages), answer


class StoredAnswers(Source):
    """Those of a finished run, from which its studies can be gone through again."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / ANSWERS
        # What is measured stands before any explanation that asks the same.
        self._answers = dict(reversed(read_lines(self._path, _read)))

    def answer_to(self, prompt: Prompt) -> Answer:
        answer = self._answers.get(item_digest(_turns(prompt)))
        if answer is None or not all(_is_possible(key, prompt) for key in answer.probabilities):
            what = "no answer" if answer is None else "an impossible answer"
            raise InputError(f"{self._path} has {what} to the prompt {prompt.question[:120]!r}.")
        return answer


def _is_possible(key: str, prompt: Prompt) -> bool:
    if prompt.options:
        return key in prompt.labels
    try:
        return math.isfinite(float(key)) and is_in_range(float(key), prompt.bounds)
    except ValueError:
        return False
