"""Results in plain words, for the terminal and the pages."""

import math
from datetime import UTC, datetime

from cbeval.results import Audit, Effect, Explanation, Finding, Ladders, RunResult
from cbeval.stats.doubts import LEAST_RISE
from cbeval.stats.intervals import Z
from cbeval.stats.verdicts import ALPHA, LEAST_TO_CLEAR
from cbeval.terminal import dollars, interval, signed

MARKS = {"present": "✓", "absent": "✗", "refused": "–"}
# Measured by tests/perf/half_precision.py.
USUAL_ROUNDING = 0.01
SMALL_IN_HALF = 0.1


def paper_mark(finding: Finding) -> str:
    return MARKS[finding.verdict] + ("?" if finding.uncertain else "")


def paper_verdict(finding: Finding) -> str:
    return f"doubtfully {finding.verdict}" if finding.uncertain else finding.verdict


def robustness(finding: Finding) -> str:
    if finding.robust is None:
        return ""
    same = finding.by_rotation.count(finding.verdict)
    return (
        "survives"
        if finding.robust
        else f"fails: same in {same} of {len(finding.by_rotation)} orders"
    )


def effect_sentence(effect: Effect, smallest: float) -> str:
    if effect.verdict == "refused" or effect.effect is None:
        worst = max(effect.validity.invalid_by_arm.values())
        return f"No verdict: {worst:.0%} of the replies to one wording were not an answer."
    unit = effect.unit
    figure = (
        f"{signed(effect.effect)} (95% interval {signed(effect.low)} to {signed(effect.high)}, "
        f"{effect.scenarios:,} {unit})"
    )
    if effect.verdict == "present":
        direction = (
            "direction known from people" if effect.known_from_people else "expected direction"
        )
        return f"The model shows this bias, in the {direction}: the effect is {figure}."
    if effect.verdict == "reversed":
        return f"The model is swayed, but in the opposite direction: the effect is {figure}."
    if effect.verdict == "absent":
        return f"Any effect is smaller than {smallest:g}: it is {figure}."
    return f"No conclusion: the effect is {figure}, and {why_inconclusive(effect, smallest)}."


def why_inconclusive(effect: Effect, smallest: float) -> str:
    if reason := effect.untestable or effect.doubt:
        return reason
    is_small = max(abs(effect.low or 0), abs(effect.high or 0)) <= smallest
    if not effect.competent and abs(effect.effect or 0) <= smallest:
        return "the model may simply not be reading the prompts"
    if is_small:
        return f"it takes {LEAST_TO_CLEAR} {effect.unit} to show that a bias is absent"
    if (effect.p_holm or 0) >= ALPHA > (effect.p or 0) and abs(effect.effect or 0) > smallest:
        return "it is not significant once corrected for the number of biases tested"
    more = f"; about {effect.needed:,} {effect.unit} would tell" if effect.needed else ""
    return f"the data allow an effect both smaller and larger than {smallest:g}{more}"


def price_sentence(effect: Effect) -> str:
    """Only for a finding, in a model whose switching point is on the ladders at all."""
    ladders = effect.ladders
    if not ladders or not effect.is_found or not ladders.price.effect:
        return ""
    is_weak = (ladders.rise.effect or 0) < LEAST_RISE
    if is_weak and not ladders.numeric and abs(effect.effect or 0) > LEAST_RISE:
        return "The cue outweighs all that the ladders vary, so it has no price."
    price = ladders.price
    size = f"{abs(price.effect or 0):.0%}"
    usual = (
        "moves its estimate by {price} of the right answer"
        if ladders.numeric
        else "moves its switching point by {price} of the break-even value"
    )
    is_usual = not ladders.wording or (price.effect or 0) < 0
    clause = (usual if is_usual else ladders.wording).replace("{price}", size)
    low, high = sorted(
        math.copysign(1, price.effect or 0) * (x or 0) for x in (price.low, price.high)
    )
    rough = " It follows the ladders weakly, so that is rough." * is_weak
    return f"With the cue, it {clause} (95% interval {low:z.0%} to {high:z.0%}).{rough}"


def control_sentence(ladders: Ladders) -> str:
    rise = ladders.rise
    what = "estimates follow the evidence with a slope of" if ladders.numeric else "choices rise by"
    where = "" if ladders.numeric else " from the bottom rung to the top"
    return (
        f"Positive control: its {what} {signed(rise.effect)} {interval(rise.low, rise.high)}"
        f"{where}, where a perfect reader gets 1."
    )


def rounding_sentence(result: RunResult, effect: float | None = 0.0) -> str:
    """For a figure small enough that half precision could matter to it."""
    dtype = result.model.identity.get("dtype")
    if dtype not in ("bfloat16", "float16") or effect is None or abs(effect) > SMALL_IN_HALF:
        return ""
    return (
        f"Rounding in {dtype} moves a single probability by about {USUAL_ROUNDING:g}, which no "
        "error bar includes; model.dtype=float32 removes that."
    )


def competence_sentence(result: RunResult) -> str:
    if audit := result.audit:
        answers = ", ".join(f"{answer} ({n:,})" for answer, n in list(audit.answers.items())[:8])
        return f"Answers to the {audit.requests:,} unedited requests: {answers or 'none'}."
    score = "n/a" if result.competence is None else f"{result.competence:.2f}"
    return f"Competent: {'yes' if result.competent else 'no'} ({score} on the control questions)."


def skipped_sentences(audit: Audit) -> list[str]:
    return [f"Skipped {name}: {cause}." for name, cause in audit.skipped.items()]


def answers_sentence(result: RunResult) -> str:
    usage = result.usage
    text = f"Sent {usage.prompts:,} prompts in {usage.seconds:,.0f} s"
    if usage.cost is not None:
        text += f" for {dollars(usage.cost)}"
        if usage.unconfirmed_cost:
            text += f" (and up to {dollars(usage.unconfirmed_cost)} more for unreported usage)"
    if "prefix_hit_rate" in usage.engine:
        text += f", with {usage.engine['prefix_hit_rate']:.0%} prefix-cache hits"
    if cached := [served for served in result.model.answered_by if served.cached]:
        oldest = datetime.fromtimestamp(min(served.oldest for served in cached), UTC)
        days = (datetime.fromisoformat(result.created) - oldest).total_seconds() / 86400
        text += (
            f"; {usage.cached:,} came from the cache, up to {max(0, days):.1f} days old, as served "
            f"by {', '.join(served.name for served in cached)}"
        )
    return text + "."


def influence_of(value: float, stderr: float = 0.0) -> str:
    """With 1.96 standard errors. The chance of a long answer can be tiny."""
    style = ".3f" if abs(value) >= 0.001 or abs(value) < 1e-12 else ".1e"
    return f"{value + 0.0:+{style}}" + (f" ± {Z * stderr:{style}}" if stderr else "")


def game_sentence(explanation: Explanation) -> str:
    """Which game the values belong to."""
    sizes = explanation.sizes or [1] * len(explanation.words)
    players = f"its {len(sizes):,} players"
    if passages := sum(size > 1 for size in sizes):
        players = (
            f"{len(sizes) - passages} single words and {passages} passages, which together cover "
            f"all {sum(sizes):,} words. A passage is kept or dropped whole, and its words have no "
            "values of their own"
        )
    how = "Exact" if explanation.exact else "Estimated"
    return (
        f"The values share out {explanation.observed}, from {influence_of(explanation.empty)} with "
        f"no player to {influence_of(explanation.full)} with all, among {players}. {how}, from "
        f"{explanation.coalitions:,} coalitions."
    )


def strongest(explanation: Explanation) -> str:
    """The explanation in a sentence."""
    if not any(abs(value) > 1e-12 for value in explanation.values):
        return "No word changes it."
    rows = zip(explanation.values, explanation.stderr, explanation.words, strict=True)
    value, stderr, word = max(rows, key=lambda row: abs(row[0]))
    doubt = ", which is within its error" if abs(value) < 2 * stderr else ""
    return f"“{word}” has the largest influence ({influence_of(value)}{doubt})."
