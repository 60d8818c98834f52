"""How often value +/- 1.96 standard errors holds the exact value. See docs/estimator.md."""

import argparse

import numpy as np
from shapley_games import BUDGETS, SPLITS, load

from cbeval.shapley import shapley_values
from cbeval.stats.intervals import sampling_variance


def sampled(game, samples, rng):
    """The game as a model that only gives text would show it."""

    def play(coalitions):
        shares = rng.binomial(samples, game(coalitions)) / samples
        return shares, [sampling_variance(share, share, samples) for share in shares]

    return play


def coverage(cases, budget, samples=None):
    """`cases` are (game, exact values), and each gets its own seed."""
    covered = []
    for seed, (game, exact) in enumerate(cases, 100):
        played = sampled(game, samples, np.random.default_rng([seed, 1])) if samples else game
        result = shapley_values(played, len(exact), budget, seed)
        covered.extend(np.abs(result.values - exact) <= 1.96 * result.stderr + 1e-12)
    return f"{np.mean(covered):.1%}"


def joined(rng):
    """Four recorded games side by side, so that the exact values of a long game are known."""
    games = load("held-out")
    parts = [games[index] for index in rng.permutation(len(games))[:4]]
    cuts = np.cumsum([part.n_players for part in parts])[:-1]
    return (
        lambda c: sum(part(own) for part, own in zip(parts, np.hsplit(c, cuts), strict=True)),
        np.concatenate([part.exact() for part in parts]),
    )


def unanimities(rng):
    """30 players; 20 teams of up to 5 each earn a prize when complete."""
    teams = [rng.permutation(30)[: rng.integers(1, 6)] for _ in range(20)]
    prizes = rng.normal(size=20)
    exact = prizes @ [np.isin(np.arange(30), team) / len(team) for team in teams]
    return lambda c: prizes @ [c[:, team].all(axis=1) for team in teams], exact


def airport(rng):
    """25 players; a coalition costs as much as its dearest member."""
    costs = np.sort(rng.random(25))
    exact = np.cumsum(np.diff(costs, prepend=0) / np.arange(25, 0, -1))
    order = rng.permutation(25)
    return lambda c: (c * costs[order]).max(axis=1), exact[order]


def voting(rng):
    """14 players; a coalition wins with over half of the votes."""
    votes = rng.lognormal(size=14)

    def game(coalitions):
        return coalitions @ votes > votes.sum() / 2

    return game, shapley_values(game, 14).values


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--sharpen", action="store_true", help="push the values toward 0 and 1")
    parser.add_argument("--other", action="store_true", help="longer games, and not of prompts")
    options = parser.parse_args()
    if options.other:
        print("| games | 64 coalitions | 256 |")
        for make in (joined, unanimities, airport, voting):
            cases = [make(np.random.default_rng(100 + seed)) for seed in range(options.seeds)]
            print(f"| {make.__name__} | {coverage(cases, 64)} | {coverage(cases, 256)} |")
        return

    print("| games | budget | no noise | 4 samples | 10 samples |")
    for split in SPLITS:
        games = [game.sharpened() if options.sharpen else game for game in load(split)]
        cases = [(game, game.exact()) for game in games] * options.seeds
        for budget in (*BUDGETS, None):
            cells = [coverage(cases, budget, samples) for samples in (None, 4, 10)]
            print(f"| {split} | {budget or 'all'} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
