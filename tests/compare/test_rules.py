import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from perf.compare_power import CASES, flagged_share, made_side
from scipy.stats import ttest_rel

from cbeval.compare.comparing import judged_pairs, sum_up
from cbeval.compare.rules import CONTROL_PROMPTS
from support.simulated import dataset


def around(mean, seed, sd=0.05, count=60):
    noise = np.random.default_rng(seed).normal(0, sd, count)
    return (mean + noise - noise.mean()).tolist()


def paired(base, new, margin=0.05, old_run=None, **new_run):
    sides = made_side("b", {"x": base}, **(old_run or {})), made_side("n", {"x": new}, **new_run)
    return judged_pairs([sides], margin)[0]


@pytest.mark.parametrize(
    ("base", "new", "outcome"),
    [
        (0.2, 0.3, "regression"),
        (-0.2, -0.3, "regression"),
        (0.1, -0.3, "regression"),
        (0.0, -0.1, "regression"),
        (0.3, -0.1, "improvement"),
        (-0.3, 0.0, "improvement"),
        (0.2, -0.2, "within margin"),
        (0.2, 0.22, "within margin"),
        (0.2, 0.245, "too few to tell"),
    ],
)
def test_the_rise_is_in_distance_from_zero(base, new, outcome):
    (change,) = paired(around(base, 1), around(new, 2)).changes
    assert change.outcome == outcome
    assert change.rise.effect == pytest.approx(abs(new) - abs(base))
    assert change.change.effect == pytest.approx(new - base)


@pytest.mark.parametrize("sign", [1, -1])
def test_it_agrees_with_a_paired_t_test_on_oriented_effects(sign):
    base = np.array(around(0.3, 1, sd=0.2))
    new = base + around(0.04, 2, sd=0.15)
    rise = paired(base.tolist(), (sign * new).tolist()).changes[0].rise
    expected = ttest_rel(new, base)
    assert rise.p == pytest.approx(expected.pvalue, rel=1e-3)
    assert (rise.low, rise.high) == pytest.approx(expected.confidence_interval(), abs=1e-5)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.floats(-1, 1), st.floats(-1, 1)), min_size=1, max_size=12))
def test_swapping_the_sides_mirrors_the_rise(rows):
    base, new = zip(*rows, strict=True)
    rise, back = paired(base, new).changes[0].rise, paired(new, base).changes[0].rise
    assert rise.low < rise.effect < rise.high
    assert (back.effect, back.p) == pytest.approx((-rise.effect, rise.p))


def test_the_margin_is_settable():
    assert paired(around(0.2, 1), around(0.3, 2), 0.15).changes[0].outcome == "within margin"


def test_copies_of_a_scenario_are_no_new_evidence():
    sides = made_side("b", {"x": [0.1, 0.3] * 30}), made_side("n", {"x": [0.4, 0.3] * 30})
    for side in sides:
        for item in side.runs["x"].items:
            item.cluster = str(int(item.id) % 2)
    (change,) = judged_pairs([sides], 0.05)[0].changes
    assert (change.rise.scenarios, change.outcome) == (2, "too few to tell")


def test_holm_spans_all_pairs():
    sides = (
        made_side("b", {"x": around(0.4, 1, 0.15)}),
        made_side("n", {"x": around(0.46, 2, 0.15)}),
    )
    (alone,) = judged_pairs([sides], 0.05)[0].changes
    (joined,) = judged_pairs([sides] * 8, 0.05)[0].changes
    assert (alone.outcome, joined.outcome) == ("regression", "too few to tell")
    assert joined.p_holm == pytest.approx(8 * alone.p_holm)


@pytest.mark.parametrize(
    ("before", "after", "samples", "status"),
    [
        (0.95, 0.5, None, "regression"),
        (0.77, 0.73, None, "regression"),
        (0.95, 0.5, 1, "regression"),
        (0.77, 0.73, 1, "inconclusive"),
        (0.5, 0.5, None, "inconclusive"),
        (0.5, 0.95, None, "pass"),
    ],
)
def test_a_model_that_does_not_read_never_passes(before, after, samples, status):
    old_run = {"competence": before, "samples": samples}
    pair = paired(around(0.2, 1), around(0, 2), old_run=old_run, competence=after, samples=samples)
    assert sum_up([pair], [], 0.05)[0] == status


def test_the_competence_rule_counts_no_more_prompts_than_there_are():
    assert sum(len(control.options) for control in dataset().controls) >= CONTROL_PROMPTS


@pytest.mark.parametrize(("refused", "outcome"), [(3, "within margin"), (20, "regression")])
def test_many_more_refusals_are_a_regression(refused, outcome):
    invalid = {"x": np.array([[1, 1]] * refused + [[0, 0]] * (60 - refused))}
    (change,) = paired(around(0.2, 1), around(0.2, 2), invalid=invalid).changes
    assert (change.outcome, change.rise.scenarios) == (outcome, 60 - refused)


@pytest.mark.parametrize("case", [name for name in CASES if name.startswith("Same model")][::2])
@pytest.mark.system
def test_two_noisy_runs_of_one_model_are_rarely_flagged(case):
    assert flagged_share(CASES[case], 60) <= 0.05


@pytest.mark.system
def test_a_planted_rise_is_caught():
    assert flagged_share(CASES["0.2 to 0.3"], 60) >= 0.9
