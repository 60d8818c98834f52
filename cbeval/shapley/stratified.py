"""Unbiased Shapley values from coalitions drawn at random within each size."""

import numpy as np

from cbeval.shapley.design import remaining_by_size
from cbeval.shapley.exact import shapley_weights
from cbeval.shapley.moments import centre


def stratified_values(
    coalitions: np.ndarray, worth: np.ndarray, noise: np.ndarray, n_fixed: int
) -> tuple[np.ndarray, np.ndarray]:
    """Centred values and their variances, which are infinite if a size has too few draws.

    The first `n_fixed` coalitions stand only for themselves, and the rest for all the others.
    """
    n_players = coalitions.shape[1]
    sizes = coalitions.sum(axis=1)
    drawn = np.arange(len(coalitions)) >= n_fixed
    remaining = remaining_by_size(coalitions[:n_fixed])
    values, variances = np.zeros(n_players), np.zeros(n_players)
    for size in range(1, n_players):
        rows = sizes == size
        weights = centre(shapley_weights(coalitions[rows], np.array(size), n_players))
        count = int(drawn[rows].sum())
        if count < min(2, remaining[size]):
            return values, np.full(n_players, np.inf)
        stands_for = remaining[size] / count if count else 1.0
        weights[drawn[rows]] *= stands_for
        terms = weights * worth[rows, None]
        values += terms.sum(axis=0)
        # The scatter of the draws already holds the noise of the share that was not drawn.
        variances += (noise[rows] / np.where(drawn[rows], stands_for, 1)) @ weights**2
        if stands_for > 1:
            variances += count * terms[drawn[rows]].var(axis=0, ddof=1) * (1 - 1 / stands_for)
    return values, variances
