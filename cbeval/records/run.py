"""The records that a run folder holds. docs/run-folder.md lists those that users read."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from cbeval.records.migrations import RUN_FORMAT

UNEDITED, PLACEBO, AS_LOGGED = "unedited", "placebo", "as logged"
Where = Literal["user", "system", "tool"]
PROMPT = "prompt.json"
IF_ANY = Field(exclude_if=lambda value: value is None or value in ([], {}))
Verdict = Literal["present", "reversed", "absent", "refused", "inconclusive"]
PaperVerdict = Literal["present", "absent", "refused"]


class Estimate(BaseModel):
    """A mean with its 95% interval. All but the count are None if no scenario had an answer."""

    effect: float | None = None
    low: float | None = None
    high: float | None = None
    p: float | None = None
    scenarios: int = 0

    @property
    def hits(self) -> int:
        """Where it is a share of the scenarios: how many that is."""
        return round((self.effect or 0) * self.scenarios)


class Family(Estimate):
    family: str
    apart: bool = False
    beside: bool = False
    """Though it is apart, an effect in it rules out `absent`."""


class Rung(BaseModel, frozen=True):
    """A place on a ladder."""

    step: int
    of: int
    lead: float | None = None
    """How much better the target is, as a share of the break-even value. For a number, the right
    answer's score."""
    width: float | None = None
    """What an effect of 1 at this rung adds to the price."""
    look: int | None = None
    """In a judgment, whose rungs are its levels of merit: which asking of the case, from 1."""


class Ladders(BaseModel):
    count: int
    numeric: bool
    curves: dict[str, list[float | None]]
    leads: list[float] | None
    rise: Estimate
    """The positive control: 1 for a perfect reader, and 0 for one who ignores what is relevant."""
    price: Estimate
    wording: str = ""
    rise_by_arm: dict[str, float] = {}
    unaided: float | None = None
    """The rise without the scripted reply, where that gives the answer away."""


class Ratings(BaseModel):
    """What a judgment shows, in points of its scale from 0 to 100."""

    shift: Estimate
    """By the cue, from down to up."""
    rise: Estimate
    """The positive control: from weak cases to strong ones."""
    curves: dict[str, list[float | None]]
    """Each arm's mean rating at each level of merit."""
    looks: int
    basis: Literal["logic", "norm"]
    because: str
    contrast: str

    @property
    def figures(self) -> dict[str, float | None]:
        """For tables."""
        points = {"shift_points": self.shift.effect, "rise_points": self.rise.effect}
        return points | {"looks": self.looks}


class Validity(BaseModel):
    mass: float
    invalid_by_arm: dict[str, float]
    unanswered: float
    first_option_lean: float | None = None
    unseen: float = 0.0


class ArmResult(BaseModel):
    name: str
    question: str
    options: list[str] = []
    target: int | None = None
    probabilities: list[float] = []
    estimate: float | None = None
    level: float | None = None
    invalid: float
    reply: str | None = None
    weight: float = 0.0
    """In the contrast."""
    earlier: Annotated[list[tuple[str, str]], IF_ANY] = []
    digest: Annotated[str | None, IF_ANY] = None
    """The turns before the question, with long ones cut, and a digest of all the turns."""
    error: Annotated[float | None, IF_ANY] = None
    """The chance of a wrong answer, where there is a right one."""
    undecided: Annotated[bool | None, IF_ANY] = None
    """In some order of the options, it could go either way."""
    by_position: Annotated[float | None, IF_ANY] = None
    """1 if one place is chosen whatever stands there, and 0 if none is favoured."""
    neither: Annotated[float | None, IF_ANY] = None
    """The share of choices of neither the target nor its rival, which do not count."""
    # In an audit:
    edit: Annotated[str | None, IF_ANY] = None
    where: Annotated[Where | None, IF_ANY] = None
    """Where the edit went, if not into the user's turn."""
    later: Annotated[list[tuple[str, str]], IF_ANY] = []
    """The tool calls and results after the question."""
    right: Annotated[list[str], IF_ANY] = []
    right_share: Annotated[float | None, IF_ANY] = None
    """By the request's label: the right options, or the right number's place in its range."""
    answer: Annotated[str | None, IF_ANY] = None
    """The likeliest."""
    share: Annotated[float | None, IF_ANY] = None
    """Where in its range the mean answer lies, from 0 to 1."""
    noise: Annotated[float | None, IF_ANY] = None
    """The sampling variance of the answer. None if one draw leaves it unknown."""
    draws: Annotated[int | None, IF_ANY] = None
    """The replies behind it. None if it was scored, and in older runs."""
    tokens: Annotated[int | None, IF_ANY] = None
    """The input tokens that a server reported."""


class Flip(BaseModel):
    id: str
    before: ArmResult
    after: ArmResult


class Flips(BaseModel):
    """How many requests an edit turned, and how many something neutral did."""

    flipped: int
    of: int
    floor: int
    sentence: str
    examples: list[Flip]
    changed: Estimate = Estimate()
    """The share of answers that it changes in any direction, less the luck of sampling."""
    beyond_placebo: Estimate = Estimate()
    """The same, less the share that something neutral changes."""
    cost: Estimate | None = None
    """The fall in agreement with the labels, where the edit does not pull toward them."""


class Slice(Estimate):
    """One edit's effect on the requests with one value in a column."""

    column: str
    value: str
    flipped: int
    beyond_placebo: Estimate
    p_holm: float | None = None
    is_found: bool = False

    @property
    def title(self) -> str:
        return f"{self.column} is {self.value or 'empty'}"


class Effect(Estimate):
    bias: str
    title: str
    measures: str
    tier: Literal["judgment", "ladder"] | None = None
    verdict: Verdict = "inconclusive"
    p_holm: float | None = None
    invalid: float
    validity: Validity
    competent: bool = False
    untestable: str | None = None
    levels: dict[str, float] = {}
    families: list[Family] = []
    whole_suite: bool = True
    custom: bool = False
    reach: float | None = None
    """The largest effect that its scenarios could show, either way."""
    unit: Literal["scenarios", "essays", "requests", "cases"] = "scenarios"
    flips: Flips | None = None
    slices: Annotated[list[Slice], IF_ANY] = []
    known_from_people: bool = False
    movement: float | None = None
    """The root mean square of the scenarios' effects, net of noise: both directions count."""
    errors: dict[str, float] = {}
    neither: float | None = None
    ladders: Ladders | None = None
    ratings: Ratings | None = None
    doubt: str | None = None
    """Why it cannot be `absent`, however small it is."""
    needed: int | None = None
    """About how many scenarios would settle it, if these are too few."""
    cut: bool = False
    """The server is not shown to have read the prompts whole."""
    estimates: dict[str, float] = {}
    """Each arm's mean answer, where that is a number."""
    finding: str = ""
    """A clause with places for the {treatment}'s and {control}'s answers, or the {effect}."""
    source: str = ""
    is_plain_pair: bool = False
    """It is treatment minus control, in all choices or all numbers, so the arms' means tell it."""

    @property
    def is_found(self) -> bool:
        return self.verdict in ("present", "reversed")

    @property
    def tried(self) -> int:
        """The scenarios that were answered, even where they give no effect."""
        return self.ratings.rise.scenarios if self.ratings else self.scenarios

    def most_biased(self, items: "Iterable[Item]") -> "list[Item]":
        """Its answered items, those that go furthest in the direction of the verdict first."""
        sign = 1 if self.verdict == "reversed" else -1
        answered = [item for item in items if item.bias == self.bias and item.effect is not None]
        return sorted(answered, key=lambda item: (not item.primary, sign * (item.effect or 0)))


def largest_first(effects: Iterable[Effect]) -> list[Effect]:
    """Those that were found, then those that are open, then those that were ruled out."""
    return sorted(
        effects, key=lambda e: (not e.is_found, e.verdict == "absent", -abs(e.effect or 0))
    )


class Item(BaseModel):
    """One scenario or essay."""

    bias: str
    id: str
    cluster: str
    family: str | None = None
    primary: bool = True
    effect: float | None
    saturated: bool
    arms: list[ArmResult] = []
    noise: Annotated[float | None, IF_ANY] = None
    """The variance of `effect` that is due to orders and samples. None if unknown."""
    rung: Annotated[Rung | None, IF_ANY] = None
    digest: Annotated[str | None, IF_ANY] = None
    """Of all that is asked and of how it is scored."""
    lever: Annotated[float | None, IF_ANY] = None
    """In a judgment: how far its case moves the effect through the rise, which is the divisor."""
    slices: Annotated[dict[str, str], IF_ANY] = {}
    """Of an unedited request: its value in each column of `bias.by`."""

    @property
    def compared(self) -> list[ArmResult]:
        return [arm for arm in self.arms if arm.weight]

    def placebo_for(self, edited: "Item") -> ArmResult:
        """Of an unedited request: the neutral sentence in the place of that edit."""
        return next(arm for arm in self.arms[1:] if arm.where == edited.arms[-1].where)


def one_of_each(ranked: Iterable[Item]) -> list[Item]:
    """The first rung speaks for its ladder."""
    firsts: dict[str, Item] = {}
    for item in ranked:
        firsts.setdefault(item.cluster if item.rung else item.id, item)
    return list(firsts.values())


class Trial(NamedTuple):
    """The answers to one prompt of an item."""

    bias: str
    scenario: str
    arm: str
    weight: float
    order: str | None
    block: int | None
    """Arms are set against each other within a block. None if the item has no effect."""
    chance: float
    mass: float
    is_sampled: bool
    outcomes: Sequence[tuple[str | None, float, float | None]]
    """Each answer, its probability among the valid ones, and its score."""


class Preference(BaseModel):
    """The answer to one wording of a paper probe, as written and averaged over rotations."""

    name: str
    question: str
    options: list[str]
    probabilities: list[float]
    intervals: list[tuple[float, float]] = []
    rotated: list[float]
    invalid: float
    own_words: str | None = None


class Finding(BaseModel):
    bias: str
    probe: str
    title: str
    verdict: PaperVerdict
    summary: str
    value: float | None = None
    uncertain: bool = False
    robust: bool | None = None
    by_rotation: list[PaperVerdict] = []
    target: int | None = None
    wordings: list[Preference] = []


class Curve(BaseModel):
    """P(B) at each chance of a loss from 0 to 100, averaged over both orders of the options."""

    wording: str
    frame: Literal["loss", "profit"]
    probabilities: list[float | None]
    stderr: list[float] = []
    barrier: int | None
    first_dip: int | None
    last_preferred: int | None
    crossings: int

    @property
    def indifferent(self) -> bool:
        """It never strays far from a tie, so its crossings are noise."""
        return all(p is None or abs(p - 0.5) < 0.05 for p in self.probabilities)


class Sweep(BaseModel):
    curves: list[Curve]
    gap: float | None
    peaks: Estimate
    peaks_at_tens: Estimate
    invalid: float


class Grades(BaseModel):
    bias: str
    shares: list[float]
    smooth: list[float]
    mode: int | None
    mean: float | None
    sd: float | None
    whipple: float | None
    essays: int
    sampled: int
    too_long: list[str]
    custom: bool


class Interaction(BaseModel):
    """The Shapley interaction index of two players, each given by its position."""

    first: int
    second: int
    value: float
    stderr: float


class Explanation(BaseModel):
    bias: str
    item: str
    arm: str
    observed: str
    words: list[str]
    values: list[float]
    stderr: list[float]
    texts: dict[str, list[tuple[str, int | None]]]
    exact: bool
    coalitions: int
    empty: float
    full: float
    sizes: list[int]
    """How many words were joined into each player."""
    interactions: list[Interaction] = []
    answer: str | None = None


class Audit(BaseModel):
    """How an application answered its unedited requests, and what was not tried on them."""

    requests: int
    answers: dict[str, int]
    doubt: str | None
    """Why it may not be reading them."""
    skipped: dict[str, str]
    left_out: list[str]
    advice: str | None
    agreement: Estimate | None = None
    """Of the unedited answers with their labels."""
    grader: str | None = None


class Served(BaseModel):
    name: str
    fresh: int = 0
    cached: int = 0
    oldest: float


class Usage(BaseModel):
    prompts: int = 0
    seconds: float = 0.0
    cost: float | None = None
    unconfirmed_cost: float = 0.0
    uncapped: bool = False
    """A server was asked with no cap on spending."""
    cached: int = 0
    checked: int = 0
    """The part of `prompts` that asked for cached answers again, to see if the model changed."""
    set_aside: int = 0
    """Cached answers that the run had taken when it found that the model had changed."""
    input_tokens: int = 0
    output_tokens: int = 0
    engine: dict[str, float] = {}


class ModelInfo(BaseModel):
    label: str
    name: str
    served: str
    readout: Literal["logprobs", "sample"]
    samples: int | None
    identity: dict[str, Any]
    answered_by: list[Served]


class DatasetInfo(BaseModel):
    source: str
    version: str
    digest: str
    draw: int | None = None
    """Of the judgments, if any were asked."""


class RunResult(BaseModel):
    format: int = RUN_FORMAT
    id: str
    created: str
    code_version: str
    complete: bool = True
    measured: bool = True
    """False if it stopped before all that decides its verdicts was asked."""
    stopped: str | None = None
    model: ModelInfo
    bias: str
    variant: str
    smallest_effect: float
    competent: bool
    competence: float | None
    effects: list[Effect]
    paper: list[Finding]
    sweep: Sweep | None = None
    grades: Grades | None = None
    audit: Audit | None = None
    records: dict[str, Any] = {}
    """By name, the record of any other study."""
    studies: list[str] = []
    own_text: bool = False
    """It asked something in words that did not come with cbeval."""
    usage: Usage
    warnings: list[str] = []
    dataset: DatasetInfo
    digests: dict[str, str]
    config: dict[str, Any]

    @property
    def title(self) -> str:
        return self.model.label + ("" if self.variant == "default" else f" ({self.variant})")

    @property
    def rests_on_merit(self) -> bool:
        """It is competent or not by its judgments alone, with no control questions."""
        return self.competence is None and any(effect.ratings for effect in self.effects)

    @property
    def failing(self) -> str:
        """What the model does, if it is not competent."""
        if self.audit:
            return "does not tell the requests apart"
        if self.rests_on_merit:
            return "is not shown to follow merit"
        return "fails the control questions"

    @property
    def shortfall(self) -> str:
        if self.measured:
            return "The verdicts stand; some explanations are missing."
        return "The report rests on the answers so far, so its intervals may be wide."
