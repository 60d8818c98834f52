"""Design faults that code can find in well-formed prompts. Each function returns sentences."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import csr_array

from cbeval.probes.dataset import Bias, Dataset
from cbeval.probes.records import Arm, Scenario, find_option
from cbeval.probes.template import MARK, plain

# The share of their words that two scenarios may have in common.
MOST_ALIKE = 0.7
ROWS_AT_ONCE = 256
NUMBER = re.compile(r"\d*\.\d+|\d+")
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")


def dataset_faults(dataset: Dataset) -> list[str]:
    found = [f"{b.name}: {fault}" for b in dataset.biases.values() for fault in _bias_faults(b)]
    if not dataset.biases:
        found.append("There is no folder with a bias's prompts.")
    if not dataset.controls:
        found.append("competence.yaml has no questions, so no model can count as competent.")
    if not dataset.sweep and any(bias.about.sweep for bias in dataset.biases.values()):
        found.append("A bias asks for the sweep, but sweep.yaml has no wording.")
    found += [
        f"sweep.yaml, {wording.name}: loss and profit each need {{percent}}."
        for wording in dataset.sweep
        if "{percent}" not in wording.loss or "{percent}" not in wording.profit
    ]
    return found + scenario_faults([s for b in dataset.biases.values() for s in b.scenarios])


def scenario_faults(scenarios: Sequence[Scenario]) -> list[str]:
    found = [f"{s.id}: {fault}" for s in scenarios for fault in _own_faults(s)]
    for bias in dict.fromkeys(scenario.bias for scenario in scenarios):
        found += _near_duplicates([s for s in scenarios if s.bias == bias])
    return found


def _bias_faults(bias: Bias) -> Iterator[str]:
    for family in sorted(set(bias.about.apart) - {s.family for s in bias.scenarios}):
        yield f"no scenario has the family {family!r}, which bias.yaml sets apart."
    if bias.essays and "{essay}" not in (bias.about.grading or ""):
        yield "its essays need a grading question that holds {essay}, in bias.yaml."
    if bias.essays and bias.scenarios:
        yield "it has both essays and scenarios, and only the essays would be measured."
    # For datasets only: in a user's file, marks choose players and need not cover the change.
    for scenario in bias.scenarios:
        control, treatment = (_unmarked(arm) for arm in scenario.arms()[:2])
        if control != treatment:
            yield f"the arms of {scenario.id} differ outside the [[marks]]; mark every difference."
    copies = Counter(essay.text for essay in bias.essays)
    if repeated := [essay.id for essay in bias.essays if copies[essay.text] > 1]:
        yield f"these essays repeat one another: {', '.join(repeated)}."


def _own_faults(scenario: Scenario) -> Iterator[str]:
    control, treatment = ([arm.question, *arm.options] for arm in scenario.arms()[:2])
    if list(map(plain, control)) == list(map(plain, treatment)):
        yield "control and treatment are the same, so the effect can only be 0."
    for anchor, texts in zip(scenario.anchors or (), (control, treatment), strict=False):
        written = NUMBER.findall(THOUSANDS.sub("", plain(texts[0])))
        if abs(anchor) not in map(float, written):
            yield f"the anchor {anchor:g} is not in its question; the control's comes first."
    if scenario.correct and scenario.options and not scenario.numeric:
        right = find_option(scenario.correct, scenario.options)
        if right == scenario.arms()[0].scores.index(1):
            yield "target is the correct option, so a right answer would count as bias."


def _unmarked(arm: Arm) -> list[str]:
    """The text outside the marks. A marked phrase may stand in one arm only."""
    return [" ".join(MARK.sub(" ", text).split()) for text in (arm.question, *arm.options)]


def _near_duplicates(scenarios: Sequence[Scenario]) -> Iterator[str]:
    """Rewordings in separate clusters would count as separate evidence, and narrow the interval."""
    vocabulary: dict[str, int] = {}
    cells = [
        (row, vocabulary.setdefault(word, len(vocabulary)))
        for row, s in enumerate(scenarios)
        for word in set(_words(" ".join([s.control, s.treatment, *(s.options or ())])))
    ]
    if not cells:
        return
    shape = len(scenarios), len(vocabulary)
    uses = csr_array((np.ones(len(cells)), tuple(np.transpose(cells))), shape=shape)
    sizes = uses.sum(axis=1)
    clusters = np.unique([s.cluster for s in scenarios], return_inverse=True)[1]
    for start in range(0, len(scenarios), ROWS_AT_ONCE):
        block = (uses[start : start + ROWS_AT_ONCE] @ uses.T).toarray()
        for row, shared in enumerate(block, start):
            alike = shared > MOST_ALIKE * (sizes + sizes[row] - shared)
            if (earlier := np.flatnonzero((alike & (clusters != clusters[row]))[:row])).size:
                yield (
                    f"{scenarios[row].id}: is nearly the same as {scenarios[earlier[0]].id}; give "
                    "both one `scenario` name, so that they count once."
                )


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
