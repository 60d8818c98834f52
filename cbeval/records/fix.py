"""What `cbeval fix` found, and what it hands over."""

from typing import Any

from pydantic import BaseModel

from cbeval.records.migrations import FIX_FORMAT
from cbeval.records.run import Estimate, Flip

FIX_FILE, GUARD_FILE, ADVICE_FILE = FIX_FILES = ("fix.json", "guard.py", "advice.txt")


class Handover(BaseModel):
    """`fix.json`. It holds no request."""

    format: int = FIX_FORMAT
    headline: str
    cure: dict[str, Any] | None = None
    """What `guard.cured` takes. None unless it was confirmed."""
    helper: dict[str, Any] | None = None
    """The settings of the model that `--helper` named."""


class Turned(BaseModel):
    """The share of the unseen requests whose answer an edit turns."""

    name: str
    before: Estimate
    after: Estimate


class Check(BaseModel):
    name: str
    holds: bool | None
    """None if the requests are too few to tell."""
    sentence: str
    needed: int | None = None


class Attempt(BaseModel):
    """One cure on the requests that it was chosen or dropped on. All figures are shares of them."""

    title: str
    requests: int
    before: float
    left: float
    harm: float
    """Unedited answers that changed for no good reason, and corrections that it ignored."""


class Overhead(BaseModel):
    """The mean for one request."""

    calls: float
    rounds: float
    tokens: float
    dollars: float | None
    seconds: float | None
    """If the calls of a round go at once."""


class Proof(BaseModel):
    """The winner, on requests and wordings that the choice never saw."""

    requests: int
    edits: list[Turned]
    placebo: Turned
    fall: Estimate
    removed: float | None
    """The share of the flips beyond the placebo's that are gone."""
    checks: list[Check]
    before: Overhead
    after: Overhead
    left: list[Flip]
    changed: int = 0
    """How many unedited answers the cure changes."""
    changes: list[Flip] = []
    """The first of those, with the worst in front."""


class Fixing(BaseModel):
    headline: str
    is_confirmed: bool = False
    attempts: list[Attempt] = []
    """The winner first."""
    proof: Proof | None = None
    advice: str | None = None
    """The text to paste, where that is the whole cure."""
    needed: int | None = None
