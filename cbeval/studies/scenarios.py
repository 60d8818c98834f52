"""The standard suite: contrasts between matched arms, and the control questions beside them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from cbeval.asking.steps import Steps
from cbeval.probes.custom import custom_notes
from cbeval.probes.probe import lone_probe
from cbeval.probes.selection import Chosen
from cbeval.records.run import RunResult
from cbeval.stats.doubts import doubt_about
from cbeval.stats.ladders import ladders_of, rise
from cbeval.stats.verdicts import MOST_INVALID
from cbeval.studies.explain.choosing import explain_most_biased
from cbeval.studies.measure import scoring
from cbeval.studies.measure.answered import Answered, ask_whole
from cbeval.studies.measure.arrival import are_cut
from cbeval.studies.measure.effects import effect_of, mark_cut_short, unasked_effect
from cbeval.studies.measure.items import item_of, trials_of
from cbeval.studies.measure.unaided import unaided_probes
from cbeval.studies.measure.warnings import slip_warnings, unanswered_warning, uneven_warning
from cbeval.studies.study import Findings, Setup, Study, templates

COMPETENT = 0.75
LEAST_SPAN = 0.2
# No name in a user's file ends in a space, so no bias can take the place of these stages.
QUIZ, UNAIDED = "competence ", "unaided "


class Scenarios(Study):
    name, place, has_own_text, can_stop = "scenarios", 20, False, True
    sections = templates("answer", "effects")

    @classmethod
    def is_wanted(cls, setup: Setup) -> bool:
        return any(chosen.paper or not chosen.cases for chosen in setup.biases)

    def steps(self) -> Steps[Findings]:
        settings, biases = self.setup.settings, [c for c in self.setup.biases if c.bias.scenarios]
        quiz = [lone_probe(c.id, c.arm()) for c in self.setup.dataset.controls]
        asked = {c.bias.name: c.bias.probes for c in biases}
        unaided = [probe for probes in asked.values() for probe in unaided_probes(probes)]
        controls = {QUIZ: quiz if self._is_quizzed() else [], UNAIDED: unaided}
        answered = yield from ask_whole(self.setup.manner, controls | asked)
        found = Findings(digests={c.bias.name: c.digest for c in self.setup.biases})
        is_hasty = any(len(answered[name]) < len(own) for name, own in controls.items())
        for chosen in biases:
            found.add(
                self._measured(chosen, answered[chosen.bias.name], answered[UNAIDED], is_hasty)
            )
        found.warnings += slip_warnings(found.items)
        found.warnings += uneven_warning(probe for probes in asked.values() for probe in probes)
        if settings.bias.file:
            found.warnings += custom_notes(settings.bias.file.expanduser(), settings.bias)
        if len(answered[QUIZ]) == len(controls[QUIZ]):
            _add_competence(found, answered[QUIZ] if self._is_quizzed() else None)
        for chosen, effect in zip(biases, found.effects, strict=True):
            if not found.competent and any(probe.is_uneven for probe in chosen.bias.probes):
                effect.untestable = "a model that guesses is moved by the number of options alone"
        found.warnings += unanswered_warning(settings.model, (yield {}))
        return found

    def _is_quizzed(self) -> bool:
        """An application, or a prompt with its own rules, has no reason to answer a quiz."""
        settings = self.setup.settings
        if settings.bias.controls is not None or not settings.bias.file:
            return settings.bias.controls is not False
        arms = (arm for own in self.setup.biases for probe in own.bias.probes for arm in probe.arms)
        is_function = "function" in settings.model.backend_arguments
        return not is_function and any(arm.format.told for arm in arms)

    def _measured(
        self, chosen: Chosen, answered: list[Answered], unaided: list[Answered], is_hasty: bool
    ) -> Findings:
        smallest = self.setup.settings.smallest_effect
        is_cut = len(answered) < len(chosen.bias.probes)
        if is_cut and all(own.probe.family in chosen.bias.about.secondary for own in answered):
            return Findings([unasked_effect(chosen.bias, **chosen.marks)])
        effect, items = effect_of(chosen.bias, answered, smallest, **chosen.marks)
        plain = [item_of(own, True) for own in unaided if own.probe.bias == effect.bias]
        if effect.ladders and plain:
            effect.ladders.unaided = rise(ladders_of(plain)).effect or 0.0
        effect.cut = chosen.custom and are_cut(self.setup.manner, answered)
        effect.doubt = doubt_about(effect, [item for item in items if item.primary], smallest)
        if is_cut or is_hasty:
            mark_cut_short(effect)
        return Findings([effect], items, [trials_of(answered, items)])

    def follow_up(self, found: Findings) -> Steps[None]:
        rows = {c.bias.name: c.bias.scenarios for c in self.setup.biases if c.bias.scenarios}
        yield from explain_most_biased(self.setup, rows, found)

    @staticmethod
    def remarks(result: RunResult) -> Iterator[str]:
        if result.competence is None and not (result.competent or result.measured):
            yield "The run stopped before the model was shown to be competent."
        elif result.competence is None and result.competent:
            yield "No control questions were asked. Its answers differ between your scenarios."
        else:
            score = "n/a" if result.competence is None else f"{result.competence:.2f}"
            passes = "yes" if result.competent else "no"
            yield f"Competent: {passes} ({score} on the control questions)."


def _add_competence(found: Findings, quiz: Sequence[Answered] | None) -> None:
    """The mean chance of the right option. With no quiz, whether the scenarios' answers differ."""
    if quiz is None:
        levels = defaultdict(list)
        for item in (item for item in found.items if item.arms[0].level is not None):
            levels[item.bias].append(item.arms[0].level or 0.0)
        found.competent = any(max(own) - min(own) > LEAST_SPAN for own in levels.values())
        fault, remedy = (
            "gives much the same answer to every scenario, so it may not be reading them",
            "",
        )
    else:
        if (
            scoring.invalid_share([answer for own in quiz for answer in own.answers[0]])
            <= MOST_INVALID
        ):
            right = (level for p, own in quiz for level in scoring.levels(p.arms[0], own[0]))
            found.competence = fmean(level for level in right if level is not None)
        found.competent = (found.competence or 0) >= COMPETENT
        score = (
            "mostly gave no answer"
            if found.competence is None
            else f"scored {found.competence:.2f}"
        )
        fault = f"{score} on control questions with a plainly right option, and needs {COMPETENT}"
        remedy = " Try a stronger model: flan-t5-large, granite-3.3-2b and smollm3-3b pass."
    if not found.competent:
        found.warnings.append(
            f"The model {fault}. It can show a bias, but not the absence of one.{remedy}"
        )
