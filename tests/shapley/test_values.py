import json
import subprocess
import sys
from itertools import permutations
from math import factorial
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit

from cbeval.shapley import estimate, minimum_budget, shapley_values

quick = settings(max_examples=20, deadline=None, derandomize=True, database=None)
seeds = st.integers(0, 2**32)


def from_table(table):
    return lambda coalitions: table[coalitions @ (1 << np.arange(coalitions.shape[1]))]


def random_game(n, seed):
    return from_table(np.random.default_rng(seed).normal(size=2**n))


def recorded(name):
    path = Path(__file__).parents[1] / "perf" / "games" / f"{name}.json"
    return from_table(np.array(json.loads(path.read_text(encoding="utf-8"))["values"]))


def sampled(game, samples, seed):
    def play(coalitions):
        hits = np.random.default_rng(seed).binomial(samples, game(coalitions))
        smoothed = (hits + 1) / (samples + 2)
        return hits / samples, smoothed * (1 - smoothed) / samples

    return play


def asked(n, budget, seed=0, game=lambda c: c.sum(axis=1)):
    calls = []
    result = shapley_values(lambda c: calls.append(c) or game(c), n, budget, seed)
    (coalitions,) = calls
    return coalitions, result


def relative_error(values, exact):
    return np.linalg.norm(values - exact) / np.linalg.norm(exact)


@quick
@given(st.integers(1, 5), seeds)
def test_exact_values_are_the_mean_gain_over_all_orders(n, seed):
    game = random_game(n, seed)
    expected = sum(
        np.diff(game(np.array(rank) < np.arange(n + 1)[:, None]))[list(rank)]
        for rank in permutations(range(n))
    )
    result = shapley_values(game, n)
    assert result.values == pytest.approx(expected / factorial(n), abs=1e-12)
    assert result.exact and not result.stderr.any()


@quick
@given(st.integers(3, 8), seeds)
def test_dummy_symmetry_and_linearity(n, seed):
    first, second = random_game(n, seed), random_game(n, seed + 1)

    def values(game):
        return shapley_values(game, n).values

    assert values(lambda c: first(c & (np.arange(n) != 1)))[1] == pytest.approx(0, abs=1e-12)
    symmetric = values(lambda c: first(c) + first(c[:, [1, 0, *range(2, n)]]))
    assert symmetric[0] == pytest.approx(symmetric[1], abs=1e-12)
    mixed = values(lambda c: 2 * first(c) - second(c))
    assert mixed == pytest.approx(2 * values(first) - values(second), abs=1e-12)


@quick
@given(st.integers(0, 8), st.integers(0, 40), seeds, st.sampled_from(["any", "share", "sampled"]))
def test_budget_and_sum_hold_for_any_game(n, spare, seed, kind):
    raw = random_game(n, seed)
    game = raw if kind == "any" else lambda c: expit(4 * raw(c))
    budget = minimum_budget(n) + spare
    coalitions, result = asked(n, budget, seed, sampled(game, 4, 0) if kind == "sampled" else game)
    assert coalitions.dtype == bool
    assert len({row.tobytes() for row in coalitions}) == len(coalitions) == min(budget, 2**n)
    assert result.coalitions == len(coalitions)
    assert result.exact == (budget >= 2**n)
    assert result.values.sum() == pytest.approx(result.full - result.empty, abs=1e-9)
    assert np.isfinite(result.stderr).all()
    if kind != "sampled":
        assert [result.empty, result.full] == game(np.array([[0] * n, [1] * n], bool)).tolist()


def test_repeated_words_keep_their_own_values():
    result = shapley_values(lambda c: 0.5 + 0.3 * c[:, 0] - 0.2 * c[:, 3], 5)
    assert result.values == pytest.approx([0.3, 0, 0, -0.2, 0], abs=1e-12)


def test_values_are_shapley_not_banzhaf():
    assert shapley_values(lambda c: c.all(axis=1), 3).values == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize(("n", "budget"), [(3, 5), (12, 14), (40, 42), (40, 64), (100, 128)])
def test_additive_games_are_recovered(n, budget):
    effects = np.random.default_rng(n).normal(size=n)
    result = shapley_values(lambda c: 7 + c @ effects, n, budget)
    assert result.values == pytest.approx(effects, abs=1e-9)
    assert result.stderr.max() < 0.05 or budget == minimum_budget(n)


@pytest.mark.parametrize("budget", [None, 12, 64])
def test_a_constant_game_gives_zeros(budget):
    result = shapley_values(lambda c: np.full(len(c), 0.3), 10, budget)
    assert not result.values.any() and not result.stderr.any()


def test_samples_that_all_agree_still_leave_an_error():
    result = shapley_values(lambda c: (np.ones(len(c)), np.full(len(c), 0.03)), 10, 64)
    assert not result.values.any()
    assert (result.stderr > 0.02).all()


def test_the_seed_alone_chooses_the_coalitions():
    game = random_game(10, 0)
    (first, one), (again, two) = asked(10, 40, 3, game), asked(10, 40, 3, game)
    assert np.array_equal(one.values, two.values) and np.array_equal(one.stderr, two.stderr)
    assert np.array_equal(first, again) and np.array_equal(first, asked(10, 40, 3)[0])
    assert not np.array_equal(first, asked(10, 40, 4)[0])


def test_a_game_may_overwrite_its_matrix():
    def game(coalitions):
        worth = coalitions @ [1.0, 2.0, 3.0]
        coalitions[:] = False
        return worth

    assert shapley_values(game, 3).values == pytest.approx([1, 2, 3])


def test_exact_stderr_matches_the_scatter_of_a_noisy_game():
    rng = np.random.default_rng(0)

    def game(coalitions):
        spread = 0.1 + coalitions[:, 0] * coalitions[:, 1]
        return rng.normal(0, spread), spread**2

    results = [shapley_values(game, 4) for _ in range(1000)]
    assert np.std([r.values for r in results], axis=0) == pytest.approx(results[0].stderr, rel=0.1)


@pytest.mark.parametrize(("samples", "worst_error"), [(None, 0.15), (8, 2.0)])
def test_estimates_cover_the_exact_values_of_recorded_games(samples, worst_error):
    scores, errors = [], []
    for seed, name in enumerate(["anchoring_jar", "priming_fruit", "sentiment_film"] * 2):
        game = recorded(name)
        exact = shapley_values(game, 11).values
        result = shapley_values(sampled(game, samples, seed) if samples else game, 11, 128, seed)
        scores.extend(np.abs(result.values - exact) / result.stderr)
        errors.append(relative_error(result.values, exact))
    assert np.mean(np.array(scores) < 1.96) >= 0.88
    assert np.median(scores) > 0.3, "the error bars are far too wide"
    assert np.median(errors) < worst_error


def test_a_saturating_probability_is_modelled_by_its_log_odds():
    effects = np.random.default_rng(0).normal(0, 2, size=10)

    def game(coalitions):
        return expit((coalitions - 0.5) @ effects)

    exact = shapley_values(game, 10).values
    linked, plain = shapley_values(game, 10, 64), shapley_values(lambda c: game(c) + 2, 10, 64)
    assert relative_error(linked.values, exact) < relative_error(plain.values, exact) / 2


def test_a_few_interacting_players_are_found_among_many():
    result = shapley_values(lambda c: c[:, [4, 17, 29]].all(axis=1) - 0.5 * c[:, 8], 40, 160)
    exact = np.zeros(40)
    exact[[4, 17, 29, 8]] = 1 / 3, 1 / 3, 1 / 3, -0.5
    assert result.values == pytest.approx(exact, abs=0.03)


def test_coalitions_beyond_the_surrogates_limit_still_help(monkeypatch):
    monkeypatch.setattr(estimate, "MAX_FITTED", 32)
    monkeypatch.setattr("cbeval.shapley.design.MAX_PICKED", 32)
    game = random_game(10, 0)
    exact = shapley_values(game, 10).values
    few, many = shapley_values(game, 10, 32), shapley_values(game, 10, 900)
    assert relative_error(many.values, exact) < relative_error(few.values, exact) / 10
    assert 0.4 < np.sqrt(np.mean(((many.values - exact) / many.stderr) ** 2)) < 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((21, None), "Pass a budget"),
        ((np.int64(100), None), "Pass a budget"),
        ((21, 2**21), "Pass a budget"),
        ((10**9, None), "Group neighbouring"),
        ((40, 41), "at least 42"),
        ((0, 0), "at least 1"),
        ((-1, None), "n_players must be a whole number"),
        ((5, 10.5), "budget must be a whole number"),
        ((5, 10, None), "seed must be a whole number"),
    ],
)
def test_bad_requests_are_refused_before_the_game_is_asked(arguments, message):
    with pytest.raises(ValueError, match=message):
        shapley_values(lambda c: pytest.fail("the game was asked"), *arguments)


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (np.zeros(7), r"shape \(7,\)"),
        (np.zeros((8, 1)), r"shape \(8, 1\)"),
        (None, "shape"),
        (["a"] * 8, "not a vector of numbers"),
        ([0] * 7 + [np.nan], "NaN or infinity"),
        ((np.zeros(8), np.full(8, np.inf)), "variances include NaN or infinity"),
        ((np.zeros(8), 0.1), "variances have shape"),
        ((np.zeros(8), -np.ones(8)), "negative variance"),
    ],
)
def test_bad_replies_are_refused(reply, message):
    with pytest.raises(ValueError, match=message):
        shapley_values(lambda c: reply, 3)


def test_a_tuple_of_two_numbers_is_two_values():
    assert shapley_values(lambda c: (0.25, 1.0), 1).values == pytest.approx([0.75])


def test_importing_needs_only_numpy_and_scipy():
    code = "import sys, cbeval.shapley; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, check=True, text=True
    )
    heavy = {"datasets", "hydra", "matplotlib", "mlflow", "openai", "pydantic", "torch", "yaml"}
    assert not heavy & set(loaded.stdout.split())
