"""Shapley values from the value of every coalition."""

import numpy as np
from scipy.special import comb


def all_coalitions(n_players: int) -> np.ndarray:
    """Every coalition, from none to all. Row r holds player i if bit i of r is set."""
    rows = np.arange(2**n_players)
    coalitions = np.empty((len(rows), n_players), dtype=bool)
    for player in range(n_players):
        coalitions[:, player] = rows >> player & 1
    return coalitions


def shapley_weights(member: np.ndarray, sizes: np.ndarray, n_players: int) -> np.ndarray:
    """The factor of v(S) in a player's value, from the size of S and whether it is a member."""
    by_others = 1 / (n_players * comb(n_players - 1, np.arange(n_players)))
    return np.where(member, 1.0, -1.0) * by_others[sizes - member]


def exact_values(
    coalitions: np.ndarray, worth: np.ndarray, noise: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The values, and their variances from the game's own noise."""
    n_players = coalitions.shape[1]
    sizes = coalitions.sum(axis=1)
    gain = worth - worth[0]
    values, variances = np.zeros(n_players), np.zeros(n_players)
    for player in range(n_players):
        weights = shapley_weights(coalitions[:, player], sizes, n_players)
        values[player] = np.sum(weights * gain)
        variances[player] = np.sum(weights**2 * noise)
    return values, variances
