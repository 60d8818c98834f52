"""A dry run: the same steps as a real one, with requests counted instead of sent."""

from collections.abc import Sequence

from cbeval.asking.asker import Asker
from cbeval.asking.cache import Cache
from cbeval.asking.cost import Budget
from cbeval.asking.dry_run import BOUNDS, Counting, Plan
from cbeval.explain.explainer import Explainer, most_biased
from cbeval.explain.players import own_players
from cbeval.measure.selection import Chosen
from cbeval.measure.suite import measure
from cbeval.probes.dataset import Dataset
from cbeval.probes.records import Scenario
from cbeval.settings import Settings


def plan(
    settings: Settings, dataset: Dataset, biases: Sequence[Chosen], cache: Cache, budget: Budget
) -> Plan:
    source = Counting(cache, budget, settings.model.reasoning_tokens)
    asker = Asker(source, settings.model, settings.variant)
    measured = measure(asker, dataset, biases, settings.smallest_effect)
    answers = asker.answers
    # Which scenarios will be the most biased is unknown until they are measured, so the three
    # estimates explain the cheapest, the middling and the dearest ones.
    for rank, bound in enumerate(BOUNDS if settings.explain_mode != "none" else ()):
        source.bounds, asker.answers = (bound,), dict(answers)
        for chosen in biases:
            scenarios = most_biased(chosen, measured, settings)
            if (stage := source.stages.get(chosen.bias.name)) and stage.high.prompts:
                scenarios = sorted(chosen.bias.scenarios, key=lambda s: _size(s, settings))
                if settings.explain_mode == "top":
                    count = settings.explain.scenarios
                    start = max(0, len(scenarios) - count) * rank // 2
                    scenarios = scenarios[start : start + count]
            Explainer(asker, settings).explain(chosen, scenarios)
    return Plan(settings.model.title, settings.model.price, settings.cap, source.stages)


def _size(scenario: Scenario, settings: Settings) -> int:
    arm = scenario.arms()[1]
    calls = 2 ** len(own_players(arm).words()) * 2 * max(1, len(arm.options)) * settings.model.draws
    return min(calls, settings.explain_budget) * len(arm.question + "".join(arm.options))
