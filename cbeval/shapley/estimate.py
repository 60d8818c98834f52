"""Shapley values from some of the coalitions. docs/estimator.md gives method and sources."""

import numpy as np
from scipy.special import expit, logit

from cbeval.shapley.design import draw_coalitions
from cbeval.shapley.moments import centre
from cbeval.shapley.stratified import stratified_values
from cbeval.shapley.surrogate import Surrogate, fit_surrogate, predict

MAX_FITTED = 2048
PROBES = 8192
LOGIT_MARGIN = 0.01
CHECKS_TO_TRUST_ADDITIVE = 8

Centred = tuple[np.ndarray, np.ndarray]
"""Values less their mean, and their variances."""


def estimate_values(
    coalitions: np.ndarray, worth: np.ndarray, noise: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The values and their variances, for coalitions in the order of `choose_coalitions`."""
    count, n_players = coalitions.shape
    additive = None if noise.any() else _additive_values(coalitions, worth)
    # With few coalitions to spare, a game of few distinct values can look additive by chance.
    trusted = count > n_players + CHECKS_TO_TRUST_ADDITIVE or np.ptp(worth) == 0
    if additive is not None and trusted:
        values, variances = additive, np.zeros(n_players)
    else:
        values, variances = _surrogate_values(coalitions, worth, noise, rng)
        values = values if additive is None else additive
    share = (worth[1] - worth[0]) / n_players
    return centre(values) + share, variances + (noise[0] + noise[1]) / n_players**2


def _additive_values(coalitions: np.ndarray, worth: np.ndarray) -> np.ndarray | None:
    """The players' own effects, if they alone account for every coalition seen."""
    gain = worth - worth[0]
    values, _, rank, _ = np.linalg.lstsq(coalitions.astype(float), gain, rcond=None)
    fits = np.abs(coalitions @ values - gain).max() <= 1e-12 * np.abs(worth).max()
    return values if fits and (rank == len(values) or not gain.any()) else None


def _surrogate_values(
    coalitions: np.ndarray, worth: np.ndarray, noise: np.ndarray, rng: np.random.Generator
) -> Centred:
    """Of the estimates that apply, the one with the least variance."""
    fitted = slice(MAX_FITTED)
    surrogate = fit_surrogate(coalitions[fitted], worth[fitted], noise[fitted])
    estimates = [(surrogate.values, surrogate.variances)]
    if len(coalitions) > MAX_FITTED:
        estimates.append(_corrected(surrogate, coalitions, worth, noise))
    if not noise.any() and _saturates(worth[fitted]):
        estimates.append(_through_logit(surrogate, coalitions[fitted], worth[fitted], rng))
    return min(estimates, key=lambda estimate: estimate[1].sum())


def _saturates(worth: np.ndarray) -> bool:
    """Is it a probability that comes near 0 or 1? Elsewhere the log-odds are close to a line."""
    low, high = worth.min(), worth.max()
    return 0 <= low < high <= 1 and (low < 0.1 or high > 0.9)


def _corrected(
    surrogate: Surrogate, coalitions: np.ndarray, worth: np.ndarray, noise: np.ndarray
) -> Centred:
    """The surrogate's values, plus those of its error on the coalitions that it has not seen."""
    n_seen = len(surrogate.coefficients)
    residuals = worth - predict(surrogate, coalitions)
    residuals[:n_seen] -= surrogate.kernel.rough[surrogate.seen.sizes] * surrogate.coefficients
    correction, variances = stratified_values(coalitions, residuals, noise, n_seen)
    return surrogate.values + correction, variances


def _through_logit(
    plain: Surrogate, coalitions: np.ndarray, worth: np.ndarray, rng: np.random.Generator
) -> Centred:
    """Model a probability's log-odds, which stay smooth where the probability saturates.

    That model's values have no closed form, so it plays the game on coalitions that cost nothing.
    """
    stretch = 1 + 2 * LOGIT_MARGIN

    def probability(log_odds: np.ndarray) -> np.ndarray:
        return expit(log_odds) * stretch - LOGIT_MARGIN

    log_odds = logit((worth + LOGIT_MARGIN) / stretch)
    linked = fit_surrogate(coalitions, log_odds, np.zeros(len(worth)))
    misses = worth - probability(log_odds - linked.misses)
    ratio = np.sum(misses**2) / np.sum(plain.misses**2)

    probes = draw_coalitions(coalitions, PROBES, rng)
    played = np.concatenate([worth, probability(predict(linked, probes))])
    values, variances = _corrected(
        plain, np.vstack([coalitions, probes]), played, np.zeros(len(played))
    )
    return values, variances + ratio * plain.variances
