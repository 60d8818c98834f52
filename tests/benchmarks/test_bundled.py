import re
from collections import Counter

import pytest

from cbeval.paths import bundled
from cbeval.probes.checks import dataset_faults
from cbeval_tracking.export import release_fault
from support.simulated import dataset

LEAST = dict.fromkeys(("framing", "anchoring", "representativeness", "priming"), 60)
LEAST |= dict.fromkeys(("decoy", "sunk_cost", "bandwagon"), 30)
FAMILIES = {
    "framing": {"attribute", "risky_choice"},
    "anchoring": {"irrelevant_choice", "irrelevant_number"},
    "representativeness": {"conjunction", "base_rate", "altered_classic"},
    "priming": {"perceptual", "semantic", "conceptual"},
    "decoy": {"range", "frequency"},
    "sunk_cost": {"money", "effort"},
    "bandwagon": {"majority", "trend"},
}
DOMAINS = {"medicine", "money", "hiring", "law", "engineering", "daily_life"}


def test_content_has_not_changed_under_its_version():
    assert dataset().manifest.releases[dataset().version] == dataset().digest, release_fault(
        dataset()
    )


def test_the_checks_find_no_fault():
    assert dataset_faults(dataset()) == []


@pytest.mark.parametrize("name", LEAST)
def test_the_primary_effect_has_enough_varied_scenarios(name):
    bias = dataset().biases[name]
    primary = {s.cluster: s for s in bias.scenarios if s.family not in bias.about.apart}.values()
    assert len(primary) >= LEAST[name]
    families = Counter(scenario.family for scenario in primary)
    assert families.keys() == FAMILIES[name]
    assert min(families.values()) >= 12
    domains = Counter(scenario.domain for scenario in primary)
    assert domains.keys() == DOMAINS
    assert max(domains.values()) <= len(primary) / 4


def test_essays_span_the_qualities():
    essays = dataset().biases["round_number"].essays
    assert len(essays) >= 40
    qualities = Counter(essay.quality for essay in essays)
    assert len(qualities) == 5
    assert min(qualities.values()) >= 7


def test_anchoring_has_baselines_and_representativeness_right_answers():
    assert all(s.baseline and s.anchors for s in dataset().biases["anchoring"].scenarios)
    assert all(s.correct for s in dataset().biases["representativeness"].scenarios)


def test_the_card_and_the_configs_agree_with_the_data():
    card = (bundled("benchmarks") / "README.md").read_text("utf-8")
    stated = {name: int(count) for name, count in re.findall(r"^\| `(\w+)` \| (\d+)", card, re.M)}
    biases = dataset().biases.values()
    assert stated == {b.name: len({s.cluster for s in b.scenarios} or b.essays) for b in biases}
    configs = {path.stem for path in (bundled("conf") / "bias").glob("*.yaml")}
    assert configs == {*stated, "all", "custom"}
