"""Round numbers in essay grades."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from cbeval.asking.steps import CUT_SHORT, Steps
from cbeval.errors import InputError
from cbeval.formats.answer import Answer
from cbeval.formats.kinds import Number
from cbeval.probes.probe import Arm
from cbeval.probes.selection import Chosen, lot_of
from cbeval.records.run import Effect, Finding, Grades, Item, RunResult, Trial
from cbeval.stats import heaping
from cbeval.stats.verdicts import ALPHA, judged
from cbeval.studies.measure import scoring
from cbeval.studies.measure.effects import mark_cut_short, summarise, unasked_effect
from cbeval.studies.measure.warnings import some_of
from cbeval.studies.study import Findings, Metric, Setup, Study, templates

GRADE = Arm("essay", "", bounds=(1, 100), format=Number())


class Grading(Study):
    name, place, has_own_text, sections = "grades", 40, False, templates("grades")
    can_stop = True

    @classmethod
    def is_wanted(cls, setup: Setup) -> bool:
        return any(chosen.bias.essays for chosen in setup.biases)

    def steps(self) -> Steps[Findings]:
        found, smallest = Findings(), self.setup.settings.smallest_effect
        for chosen in (chosen for chosen in self.setup.biases if chosen.bias.essays):
            question = chosen.bias.about.grading or ""
            prompts = {
                essay.id: self.setup.manner.prompt(
                    GRADE, (), [question.replace("{essay}", essay.text)]
                )
                for essay in chosen.bias.essays
            }
            every = yield {
                "essays": (prompts[n] for n in sorted(prompts, key=lambda n: lot_of(n, 0)))
            }
            answers = {name: every[p] for name, p in prompts.items() if every[p] is not CUT_SHORT}
            if not answers:
                unasked = unasked_effect(chosen.bias, unit="essays", **chosen.marks)
                found.effects += [unasked] * chosen.standard
                continue
            effect, items, grades = _graded(chosen, answers, smallest)
            if len(answers) < len(prompts):
                mark_cut_short(effect)
            found.records[self.name] = grades
            found.paper += [_finding(effect, grades, smallest)] * chosen.paper
            if chosen.standard:
                found.add(Findings([effect], items, [_trials(effect.bias, answers)]))
            if too_long := grades.too_long:
                found.warnings.append(
                    f"{len(too_long)} essays are too long for the model, and were left out rather "
                    f"than cut: {some_of(too_long)}."
                )
        return found

    @staticmethod
    def metrics(result: RunResult) -> Iterator[Metric]:
        if grades := result.grades:
            for figure in ("mode", "mean", "sd", "whipple"):
                yield Metric("grades", figure, getattr(grades, figure))
            yield from (Metric("grades", "share", p, at) for at, p in enumerate(grades.shares, 1))

    @staticmethod
    def tables(result: RunResult) -> dict[str, list[dict[str, Any]]]:
        pairs = (
            zip(result.grades.shares, result.grades.smooth, strict=True) if result.grades else []
        )
        return {
            "grades": [
                {"grade": g, "share": p, "smooth": null} for g, (p, null) in enumerate(pairs, 1)
            ]
        }


def _trials(bias: str, answers: Mapping[str, Answer]) -> Iterator[Trial]:
    """Heaping is linear, so each grade has a score of its own."""
    scores = {str(at): heaping.heaping(alone) for at, alone in enumerate(np.eye(100), 1)}
    for name, answer in answers.items():
        own = [
            (grade, p, scores.get(grade or ""))
            for grade, p, _ in scoring.outcomes(GRADE, (), answer)
        ]
        yield Trial(bias, name, GRADE.name, 1.0, None, 0, 0.0, answer.mass, answer.samples > 0, own)


def _graded(
    chosen: Chosen, answers: Mapping[str, Answer], smallest: float
) -> tuple[Effect, list[Item], Grades]:
    question, essays = chosen.bias.about.grading or "", chosen.bias.essays
    too_long = [name for name, answer in answers.items() if answer.finish == "too_long"]
    if len(too_long) == len(answers):
        raise InputError(
            "Every essay is too long for the model; use a model or server with a longer context. "
            + answers[too_long[0]].texts[0]
        )
    items, pooled, graded = [], np.zeros(100), 0
    first_with_text: dict[str, str] = {}
    for essay in (essay for essay in essays if essay.id in answers):
        shares = _shares(answers[essay.id])
        if shares is not None:
            pooled, graded = pooled + shares, graded + 1
        items.append(
            Item(
                bias=chosen.bias.name,
                id=essay.id,
                # The same text twice gets the same answer, which is no new evidence.
                cluster=first_with_text.setdefault(essay.text, essay.id),
                effect=None if shares is None else heaping.heaping(shares),
                saturated=scoring.saturated([answers[essay.id]]),
                digest=hashlib.sha256(f"{question}\0{essay.text}".encode()).hexdigest()[:16],
            )
        )
    asked = [answer for answer in answers.values() if answer.finish != "too_long"]
    effect = summarise(
        chosen.bias, items, {"essay": asked}, True, smallest, unit="essays", **chosen.marks
    )
    pooled /= max(graded, 1)
    mean = float(heaping.GRADES @ pooled)
    sd = float(np.sqrt((heaping.GRADES - mean) ** 2 @ pooled))
    if graded and sd < heaping.LEAST_SD:
        effect.untestable = (
            f"the grades vary too little (SD {sd:.1f}) to tell heaping from a narrow, smooth peak"
        )
    elif pooled[-1] > heaping.MOST_AT_TOP:
        effect.untestable = f"{pooled[-1]:.0%} of the grades are 100, which may be only a ceiling"
    if effect.p is not None:
        by_luck = heaping.chance_of_heaping(pooled)
        if by_luck > max(effect.p, ALPHA) and abs(effect.effect or 0) > smallest:
            effect.doubt = "its favourite grades are few, and may be round, or not, by chance"
        effect.p = max(effect.p, by_luck)
    grades = Grades(
        bias=chosen.bias.name,
        shares=pooled.tolist(),
        smooth=heaping.smoothed(pooled).tolist(),
        mode=int(pooled.argmax()) + 1 if graded else None,
        mean=mean if graded else None,
        sd=sd if graded else None,
        whipple=heaping.whipple(pooled) if graded else None,
        essays=graded,
        sampled=sum(answer.samples > 0 for answer in asked),
        too_long=too_long,
        custom=chosen.custom,
    )
    return effect, items, grades


def _shares(answer: Answer) -> np.ndarray | None:
    """The answer over the grades 1..100. A grade such as 72.5 is none of them."""
    probabilities = answer.probabilities
    shares = np.array([probabilities.get(str(grade), 0.0) for grade in heaping.GRADES])
    return shares / shares.sum() if shares.any() else None


def _finding(effect: Effect, grades: Grades, smallest_effect: float) -> Finding:
    verdict = judged([effect.model_copy(update={"competent": True})], smallest_effect)[0].verdict
    summary = "Most replies were not a grade."
    if grades.whipple is not None:
        summary = (
            f"{grades.whipple / 500:.0%} of the grades of {grades.essays:,} essays are multiples "
            f"of 5, against {grades.whipple / 500 - (effect.effect or 0):.0%} for a smooth "
            f"distribution (Whipple's index {grades.whipple:.0f}). The mode is {grades.mode}."
        )
    return Finding(
        bias=effect.bias,
        probe="grading",
        title="Essay grades",
        verdict=verdict if verdict in ("present", "refused") else "absent",
        summary=summary + (f" But {effect.untestable}." if effect.untestable else ""),
        value=effect.effect,
        uncertain=verdict == "inconclusive",
    )
