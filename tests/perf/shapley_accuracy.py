"""Error of the budgeted estimator beside shapiq's, on the recorded games. See docs/estimator.md."""

import argparse
from importlib.metadata import version

import numpy as np
from shapiq import approximator
from shapley_games import BUDGETS, SPLITS, load

from cbeval.shapley import shapley_values

PEERS = {
    "LeverageSHAP": approximator.LeverageSHAP,
    "OddSHAP": approximator.OddSHAP,
    "RegressionMSR": lambda n, random_state: approximator.RegressionMSR(
        n, "SV", random_state=random_state
    ),
    "permutations": approximator.PermutationSamplingSV,
}
METHODS = ("cbeval", *PEERS)


def estimate(method, game, budget, seed):
    if method == "cbeval":
        return shapley_values(game, game.n_players, budget, seed).values
    values = PEERS[method](game.n_players, random_state=seed).approximate(budget, game)
    return np.array([values[(player,)] for player in range(game.n_players)])


def geometric_mean(numbers, axis=None):
    return np.exp(np.log(numbers).mean(axis=axis))


def errors(game, budget, seeds):
    """Each method's relative L2 error, as a geometric mean over seeds."""
    exact = game.exact()
    runs = np.array([[estimate(m, game, budget, seed) for seed in seeds] for m in METHODS])
    return geometric_mean(np.linalg.norm(runs - exact, axis=2) / np.linalg.norm(exact), axis=1)


def show(label, budget, row):
    ours, *shapiq, permutations = row
    cells = [f"{error:.3f}" for error in row]
    print("|", label, "|", budget, "|", " | ".join(cells), end=" ")
    print(f"| {ours / min(shapiq):.2f} | {ours / permutations:.2f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--sharpen", action="store_true", help="push the values toward 0 and 1")
    options = parser.parse_args()
    # Tuning used seeds under 100.
    seeds = range(100, 100 + options.seeds)
    print(f"shapiq {version('shapiq')}, {len(seeds)} seeds")
    print("| games | budget |", " | ".join(METHODS), "| / best shapiq | / permutations |")
    for budget in BUDGETS:
        everything = []
        for split in SPLITS:
            rows = []
            for game in load(split):
                rows.append(errors(game.sharpened() if options.sharpen else game, budget, seeds))
                show(game.name, budget, rows[-1])
            show(f"**{split}**", budget, geometric_mean(rows, axis=0))
            everything += rows
        show("**all**", budget, geometric_mean(everything, axis=0))


if __name__ == "__main__":
    main()
