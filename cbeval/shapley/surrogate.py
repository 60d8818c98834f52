"""A Gaussian process fitted to the coalitions that were asked for."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from scipy.optimize import minimize

from cbeval.shapley.features import Features, describe
from cbeval.shapley.kernel import PRIOR, Kernel, covariance, gradient, make_kernel
from cbeval.shapley.moments import value_covariance, value_variance

MAX_TUNED = 512
ITERATIONS = 30
TAIL_DEGREES = 4
JITTER = 1e-8


@dataclass(frozen=True, slots=True)
class Surrogate:
    kernel: Kernel
    seen: Features
    level: float
    coefficients: np.ndarray
    values: np.ndarray
    """Centred Shapley values of the posterior mean."""
    variances: np.ndarray
    misses: np.ndarray
    """Each coalition's worth, less its prediction from all the others."""


def fit_surrogate(coalitions: np.ndarray, worth: np.ndarray, noise: np.ndarray) -> Surrogate:
    level, scale = worth.mean(), np.sqrt(max(worth.var(), noise.mean())) or 1.0
    target = (worth - level) / scale
    # A variance estimated from a few samples moves with their mean, so weighting by it alone would
    # favour the answers that were extreme by chance.
    noise = (noise + noise.mean()) / 2 / scale**2
    seen = describe(coalitions)
    kernel = _likeliest_kernel(seen[:MAX_TUNED], target[:MAX_TUNED], noise[:MAX_TUNED])

    factor = _factorise(kernel, seen, noise)
    with_values = value_covariance(kernel, seen)
    coefficients = cho_solve(factor, target)
    explained = np.sum(with_values * cho_solve(factor, with_values), axis=0)
    precision = cho_solve(factor, np.eye(len(target))).diagonal()
    # Widen the errors where the left-out coalitions surprise the model more than it expects.
    surprise = max(1.0, np.mean(coefficients**2 / precision))
    return Surrogate(
        kernel,
        seen,
        level,
        coefficients * scale,
        values=coefficients @ with_values * scale,
        variances=np.maximum(value_variance(kernel) - explained, 0) * surprise * scale**2,
        misses=coefficients / precision * scale,
    )


def predict(surrogate: Surrogate, coalitions: np.ndarray) -> np.ndarray:
    """The worth of coalitions that the surrogate has not seen."""
    blocks = np.array_split(coalitions, len(coalitions) // 256 + 1)
    return surrogate.level + np.concatenate(
        [
            surrogate.coefficients @ covariance(surrogate.kernel, surrogate.seen, describe(block))
            for block in blocks
        ]
    )


def _factorise(kernel: Kernel, seen: Features, noise: np.ndarray) -> tuple[np.ndarray, bool]:
    matrix = covariance(kernel, seen, seen)
    matrix[np.diag_indices_from(matrix)] += kernel.rough + noise + JITTER * matrix.diagonal()
    return cho_factor(matrix, lower=True, overwrite_a=True)


def _likeliest_kernel(seen: Features, target: np.ndarray, noise: np.ndarray) -> Kernel:
    start = np.zeros(len(PRIOR) + seen.players.shape[1])
    best = minimize(
        negative_log_posterior,
        start,
        args=(seen, target, noise),
        jac=True,
        method="L-BFGS-B",
        bounds=[(-8, 8)] * len(start),
        options={"maxiter": ITERATIONS, "maxfun": 2 * ITERATIONS},
    )
    return make_kernel(best.x)


def negative_log_posterior(
    deviations: np.ndarray, seen: Features, target: np.ndarray, noise: np.ndarray
) -> tuple[float, np.ndarray]:
    """With its gradient. The prior has heavy tails, so that games unlike prompts can escape it."""
    kernel = make_kernel(deviations)
    factor = _factorise(kernel, seen, noise)
    inverse = cho_solve(factor, np.eye(len(target)))
    coefficients = inverse @ target
    misfit = target @ coefficients / 2 + np.log(factor[0].diagonal()).sum()
    slope = (inverse - np.outer(coefficients, coefficients)) / 2
    penalty = (TAIL_DEGREES + 1) / 2 * np.log1p(deviations**2 / TAIL_DEGREES).sum()
    pull = (TAIL_DEGREES + 1) * deviations / (TAIL_DEGREES + deviations**2)
    return misfit + penalty, gradient(kernel, seen, slope) + pull
