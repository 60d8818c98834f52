"""Turning a probe's arm into the messages that a model sees, under a variant."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase as LABELS

from cbeval.backends.base import Messages
from cbeval.probes.records import Arm
from cbeval.probes.template import plain
from cbeval.settings import Variant

Order = tuple[int, ...]
"""Which option stands at each place."""


@dataclass(frozen=True, slots=True)
class Prompt:
    """A question for the model: a choice among `options`, as shown, or else a number."""

    messages: Messages
    options: tuple[str, ...] = ()
    bounds: tuple[int, int] | None = None
    follow_up: str | None = None
    """If set, the model first replies freely, and is then asked this."""

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(LABELS[: len(self.options)])


def rotations(arm: Arm) -> list[Order]:
    """Orders that put each option at each place once. The first is the order as written."""
    size = len(arm.options)
    return [tuple((place + shift) % size for place in range(size)) for shift in range(size)] or [()]


def build_prompt(
    variant: Variant,
    arm: Arm,
    order: Order,
    texts: Sequence[str] | None = None,
    labels: Sequence[str] = LABELS,
) -> Prompt:
    """`texts` (the question, then the options) and `labels` replace the arm's own, for masking."""
    question, *options = texts or [plain(text) for text in (arm.question, *arm.options)]
    lines = [
        variant.option.format(label=labels[place], text=options[option]).strip(" ")
        for place, option in enumerate(order)
    ]
    if arm.options:
        instruction = variant.ask_choice
    elif arm.bounds:
        instruction = variant.ask_range.format(low=arm.bounds[0], high=arm.bounds[1])
    else:
        instruction = variant.ask_number
    user = "\n".join(filter(None, [question, *lines, variant.reason or instruction]))
    return Prompt(
        conversation(variant.system, user),
        tuple(options[option] for option in order),
        arm.bounds,
        instruction if variant.reason else None,
    )


def rotated_prompts(variant: Variant, arm: Arm) -> list[Prompt]:
    return [build_prompt(variant, arm, order) for order in rotations(arm)]


def conversation(system: str, user: str) -> Messages:
    return (("system", system), ("user", user)) if system else (("user", user),)
