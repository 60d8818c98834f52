"""Is the new model more biased than the old one, and where? docs/model-swap.md has the rules."""

from cbeval.compare.comparing import compare
from cbeval.compare.records import Comparison

__all__ = ["Comparison", "compare"]
