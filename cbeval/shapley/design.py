"""Which coalitions to ask for."""

from itertools import combinations
from math import comb

import numpy as np


def choose_coalitions(n_players: int, budget: int, rng: np.random.Generator) -> np.ndarray:
    """`budget` distinct coalitions, the empty one first and the full one last."""
    room = [comb(n_players, size) for size in range(n_players + 1)]
    counts = [0] * (n_players + 1)
    order = sorted(range(n_players + 1), key=lambda size: min(size, n_players - size))
    while budget:
        for size in order:
            if budget and counts[size] < room[size]:
                counts[size] += 1
                budget -= 1
    return np.vstack([_of_size(n_players, s, count, rng) for s, count in enumerate(counts)])


def _of_size(n_players: int, size: int, count: int, rng: np.random.Generator) -> np.ndarray:
    if comb(n_players, size) <= 2 * count:
        every = list(combinations(range(n_players), size))
        chosen = [every[i] for i in rng.permutation(len(every))[:count]]
    else:
        distinct: set[tuple[int, ...]] = set()
        while len(distinct) < count:
            distinct.add(tuple(sorted(rng.permutation(n_players)[:size].tolist())))
        chosen = sorted(distinct)
    coalitions = np.zeros((count, n_players), dtype=bool)
    for row, members in zip(coalitions, chosen, strict=True):
        row[list(members)] = True
    return coalitions
