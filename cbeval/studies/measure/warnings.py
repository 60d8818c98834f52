"""What a reader must know before quoting a run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from cbeval.asking.steps import CUT_SHORT, Answers
from cbeval.formats.kinds import Words
from cbeval.probes.checks import Shown, slips
from cbeval.probes.probe import Probe
from cbeval.records.run import Item
from cbeval.settings.model import Model

NOTABLE_SHARE = 0.2


def unanswered_warning(model: Model, answers: Answers) -> list[str]:
    asked = [answer for prompt, answer in answers.items() if type(prompt.format) is not Words]
    asked = [answer for answer in asked if answer is not CUT_SHORT]
    replied = [answer for answer in asked if answer.finish != "too_long"]
    # A model may give every prompt an answer, and still begin half of its replies with prose.
    lost = sum(1 - answer.mass for answer in replied)
    if lost <= NOTABLE_SHARE * len(asked):
        return []
    texts = Counter(answer.texts[0][:60] for answer in replied if answer.texts and not answer.valid)
    example = f", such as {texts.most_common(1)[0][0]!r}" if texts else ""
    remedy = "" if model.readout == "sample" else "use model.readout=sample, and "
    return [
        f"{lost / len(asked):.0%} of the replies held no readable answer{example}. If the model "
        f"thinks or talks before it answers, {remedy}raise model.reply_tokens."
    ]


def slip_warnings(items: Sequence[Item]) -> list[str]:
    """Slips in a user's file that would give a verdict out of nothing."""
    items = [item for item in items if item.arms]
    faults = defaultdict(list)
    for item, causes in zip(items, slips([_shown(item) for item in items]), strict=True):
        for cause in causes:
            faults[cause].append(item.id)
    return [f"{cause[0].upper()}{cause[1:]}. See {some_of(ids)}." for cause, ids in faults.items()]


def uneven_warning(probes: Iterable[Probe]) -> list[str]:
    """Not a slip, as a user may mean it."""
    ids = [probe.id for probe in probes if probe.is_uneven]
    cause = "The arms have different numbers of options, which alone moves a guess"
    return [f"{cause}. See {some_of(ids)}."] if ids else []


def _shown(item: Item) -> Shown:
    return Shown(
        item.bias,
        item.cluster,
        tuple((arm.question + (arm.digest or ""), *arm.options) for arm in item.arms),
    )


def some_of(names: Sequence[str]) -> str:
    return "; ".join(names[:5]) + (f"; and {len(names) - 5} more" if len(names) > 5 else "")
