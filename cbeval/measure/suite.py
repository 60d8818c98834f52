"""Everything that a run measures, before anything is explained."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cbeval.asking.asker import Asker
from cbeval.measure.grading import grading_finding, measure_grades
from cbeval.measure.paper import measure_probe
from cbeval.measure.scenarios import COMPETENT, measure_competence, measure_scenarios
from cbeval.measure.selection import Chosen
from cbeval.measure.sweep import measure_sweep, sweep_finding
from cbeval.probes.dataset import Dataset
from cbeval.results import Effect, Finding, Grades, Item, Sweep
from cbeval.stats.verdicts import judged


@dataclass
class Measured:
    competence: float | None
    effects: list[Effect] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    paper: list[Finding] = field(default_factory=list)
    sweep: Sweep | None = None
    grades: Grades | None = None

    @property
    def competent(self) -> bool:
        return (self.competence or 0) >= COMPETENT


def measure(
    asker: Asker, dataset: Dataset, biases: Sequence[Chosen], smallest_effect: float
) -> Measured:
    found = Measured(measure_competence(asker, dataset.controls))
    for chosen in biases:
        bias = chosen.bias
        found.paper += [measure_probe(asker, bias.name, probe) for probe in bias.paper]
        if chosen.paper and bias.about.sweep:
            found.sweep = found.sweep or measure_sweep(asker, dataset.sweep)
            found.paper.append(sweep_finding(bias.name, bias.about.sweep, found.sweep))
        if bias.essays:
            effect, items, found.grades = measure_grades(asker, chosen, found.competent)
            if chosen.paper:
                found.paper.append(grading_finding(effect, found.grades, smallest_effect))
        elif bias.scenarios:
            effect, items = measure_scenarios(asker, chosen, found.competent)
        if chosen.standard:
            found.effects.append(effect)
            found.items += items
    found.effects = judged(found.effects, smallest_effect)
    return found
