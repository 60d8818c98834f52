"""Shapley values of any game, exact or within a budget. Needs only NumPy and SciPy."""

from cbeval.shapley.values import (
    MAX_EXACT_PLAYERS,
    Attribution,
    Game,
    minimum_budget,
    shapley_values,
)

__all__ = ["MAX_EXACT_PLAYERS", "Attribution", "Game", "minimum_budget", "shapley_values"]
