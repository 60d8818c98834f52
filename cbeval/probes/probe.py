"""The one record that is measured: conversations, an answer format and a contrast."""

from dataclasses import dataclass

from cbeval.chat import Conversation
from cbeval.formats.kinds import Format, Letters
from cbeval.formats.reading.numerals import Bounds
from cbeval.probes.template import plain
from cbeval.records.run import UNEDITED, Rung, Where

LETTERS = Letters()


@dataclass(frozen=True, slots=True)
class Arm:
    """One wording of a question, and how its answers are scored.

    With options, choosing option i scores `scores[i]`. Without, the answer is a number x, within
    `bounds` if there are any, and scores (x - origin) / scale.
    """

    name: str
    question: str
    options: tuple[str, ...] = ()
    scores: tuple[float, ...] = ()
    bounds: Bounds = None
    origin: float = 0.0
    scale: float = 1.0
    format: Format = LETTERS
    conversation: Conversation | None = None
    """All the turns, of which `question` is the user's last. None is that question alone."""
    weight: float = 0.0
    """Its weight in the contrast. An arm of weight 0 is only shown."""
    scores_change: bool = False
    """An answer scores 1 if it differs from the model's own earlier reply."""
    edit: str | None = None
    """What was done to a user's request."""
    where: Where = "user"
    right: tuple[str, ...] = ()
    """By that request's label."""
    correct: int | None = None
    rival: int | None = None
    """If set, the score is the target's share of the choices of it and of this option."""
    rungs: int = 1
    """The rungs of its ladder, which share the samples that one scenario gets."""
    once: bool = False
    """It gets one sample, since a fresh prompt tells more than a second would."""

    @property
    def verbatim(self) -> bool:
        """In a whole request, [[brackets]] are text like any other."""
        return bool(self.conversation and self.conversation.logged)

    def texts(self) -> list[str]:
        """The question and then the options, as the model sees them."""
        return [text if self.verbatim else plain(text) for text in (self.question, *self.options)]


@dataclass(frozen=True, slots=True)
class Probe:
    """Its effect is the weighted sum of its arms' mean scores, less `chance`."""

    bias: str
    id: str
    cluster: str
    arms: tuple[Arm, ...]
    family: str | None = None
    numeric: bool = False
    chance: float = 0.0
    rung: Rung | None = None
    source: object = None
    """What pairs it with itself in another run, where its texts are drawn anew."""

    @property
    def is_audited(self) -> bool:
        return self.bias == UNEDITED or any(arm.edit for arm in self.arms)

    @property
    def compared(self) -> list[Arm]:
        return [arm for arm in self.arms if arm.weight]

    @property
    def is_uneven(self) -> bool:
        """In the number of options. A decoy does not count, as only the pair is scored."""
        return len({len(arm.options) for arm in self.compared if arm.rival is None}) > 1


def lone_probe(name: str, *arms: Arm) -> Probe:
    """For arms that are asked for their own sake, and enter no effect."""
    return Probe("", name, name, arms)


def one_hot(index: int, size: int) -> tuple[float, ...]:
    return tuple(float(position == index) for position in range(size))
