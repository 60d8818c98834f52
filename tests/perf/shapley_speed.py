"""The estimator's own time and memory, beside a matrix product timed in the same run."""

import resource
import time

import numpy as np
from scipy.special import expit

from cbeval.shapley import shapley_values

CASES = [(12, 256), (40, 64), (40, 512), (100, 2048), (200, 20_000), (20, None)]


def saturating(n_players):
    """The slowest kind of game, since it is fitted twice."""
    rng = np.random.default_rng(0)
    single, paired = rng.normal(0, 3 / n_players**0.5, size=(2, n_players))
    return lambda c: expit(c @ single + (c[:, 1:] & c[:, :-1]) @ paired[1:])


def main():
    square = np.ones((2048, 2048))
    start = time.process_time()
    np.matmul(square, square)
    product = time.process_time() - start
    print(f"A 2048 x 2048 matrix product takes {product:.2f} CPU s")
    print("| players | budget | CPU s | wall s | matrix products | peak MB so far |")
    for n_players, budget in CASES:
        start, wall = time.process_time(), time.perf_counter()
        shapley_values(saturating(n_players), n_players, budget)
        seconds, wall = time.process_time() - start, time.perf_counter() - wall
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        print(
            f"| {n_players} | {budget or 'all'} | {seconds:.1f} | {wall:.1f} "
            f"| {seconds / product:.0f} | {peak} |"
        )


if __name__ == "__main__":
    main()
