"""The recorded games, for the benchmarks beside this file. See record_games.py."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit, logit

from cbeval.shapley import shapley_values

SPLITS = ("tuning", "held-out")
BUDGETS = (128, 256)


@dataclass(frozen=True)
class Recorded:
    name: str
    table: np.ndarray

    @property
    def n_players(self):
        return len(self.table).bit_length() - 1

    def __call__(self, coalitions):
        return self.table[np.atleast_2d(coalitions) @ (1 << np.arange(self.n_players))]

    def exact(self):
        return shapley_values(self, self.n_players).values

    def sharpened(self):
        """The same game as a confident model might play it, with most values near 0 or 1."""
        log_odds = logit(self.table)
        return Recorded(self.name, expit(1 + 4 * (log_odds - np.median(log_odds)) / log_odds.std()))


def load(split):
    paths = sorted((Path(__file__).parent / "games").glob("*.json"))
    games = {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in paths}
    return [Recorded(k, np.array(g["values"])) for k, g in games.items() if g["split"] == split]
