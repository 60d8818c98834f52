"""Shapley values as a weighted least-squares fit."""

import numpy as np


def regression_values(
    coalitions: np.ndarray, worth: np.ndarray, noise: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The values and their variances. The first coalition is empty and the last is full."""
    n_players = coalitions.shape[1]
    total = worth[-1] - worth[0]
    inner = coalitions[1:-1]
    sizes = inner.sum(axis=1)
    weights = 1 / (sizes * (n_players - sizes) * np.bincount(sizes)[sizes])
    centred = inner - sizes[:, None] / n_players
    target = worth[1:-1] - worth[0] - total * sizes / n_players
    solve = np.linalg.pinv(centred.T * weights @ centred, 1e-10) @ (centred.T * weights)
    values = solve @ target
    leverage = np.minimum(np.sum(centred * solve.T, axis=1), 0.95)
    scatter = (target - centred @ values) ** 2 / (1 - leverage)
    variances = solve**2 @ np.maximum(scatter, noise[1:-1])
    return values + total / n_players, variances + (noise[0] + noise[-1]) / n_players**2
