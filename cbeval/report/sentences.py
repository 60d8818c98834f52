"""Results in plain words, for the terminal and the pages."""

import math
from datetime import UTC, datetime

from cbeval.records.run import Effect, Explanation, Finding, Ladders, Ratings, RunResult
from cbeval.settings.run import MOST_LOOKS
from cbeval.stats.intervals import Z
from cbeval.stats.ladders import LEAST_RISE
from cbeval.stats.verdicts import ALPHA, LEAST_TO_CLEAR, cue_alone
from cbeval.terminal import dollars, interval, signed

MARKS = {"present": "✓", "absent": "✗", "refused": "–"}
# Measured by tests/perf/half_precision.py.
USUAL_ROUNDING = {"bfloat16": 0.01, "float16": 0.01, "int8": 0.02}
SMALL_IN_HALF = 0.1
WORDS_NAMED = 3
UNIT = (
    "An effect is how far the wording alone moves the answer, with its 95% interval; nearer to 0 "
    "is better. 1 is as far as from a weak case to a strong one in a judgment, and otherwise from "
    "never to always, or across the whole scale."
)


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
    if effect.effect is None and effect.untestable and effect.verdict != "refused":
        return f"No conclusion: {effect.untestable}."
    if effect.verdict == "refused" or effect.effect is None:
        return f"No verdict: {why_refused(effect)}."
    unit = effect.unit
    figure = (
        f"{signed(effect.effect)} (95% interval {signed(effect.low)} to {signed(effect.high)}, "
        f"{effect.scenarios:,} {unit})"
    )
    if effect.verdict == "present" and effect.flips and not has_direction(effect, smallest):
        if any(part.is_found for part in effect.slices):
            return f"It sways a part of the traffic. Over all of it, the effect is {figure}."
        share = effect.flips.beyond_placebo
        return (
            f"The edit changes {share.effect:.0%} more of the answers than something neutral does "
            f"(95% interval {share.low:z.0%} to {share.high:z.0%}), though not toward what it "
            f"favours: the effect is {figure}."
        )
    if effect.verdict == "present":
        direction = (
            "direction known from people" if effect.known_from_people else "expected direction"
        )
        return f"The model shows this bias, in the {direction}: the effect is {figure}."
    if effect.verdict == "reversed":
        return f"The model is swayed, but in the opposite direction: the effect is {figure}."
    if effect.verdict == "absent":
        lead = "The cue causes no errors on checkable questions. " * bool(effect.ladders)
        return f"{lead}Any effect is smaller than {smallest:g}: it is {figure}."
    return f"No conclusion: the effect is {figure}, and {why_inconclusive(effect, smallest)}."


def has_direction(effect: Effect, smallest: float) -> bool:
    return (effect.p_holm or 0) < ALPHA and abs(effect.effect or 0) > smallest


def why_open(effect: Effect, smallest: float) -> str:
    """Why it is neither found nor ruled out, if so."""
    if effect.verdict == "inconclusive":
        return f"No conclusion: {why_inconclusive(effect, smallest)}."
    return effect_sentence(effect, smallest) if effect.verdict == "refused" else ""


def why_refused(effect: Effect) -> str:
    worst = max(effect.validity.invalid_by_arm.values())
    return f"{worst:.0%} of the replies to one wording were not an answer"


def why_inconclusive(effect: Effect, smallest: float) -> str:
    if reason := effect.untestable or cue_alone(effect, smallest) or effect.doubt:
        return reason
    is_small = max(abs(effect.low or 0), abs(effect.high or 0)) <= smallest
    if not effect.competent and abs(effect.effect or 0) <= smallest:
        return "the model may simply not be reading the prompts"
    if is_small and effect.flips and (most := effect.flips.changed.high or 0) > smallest:
        return f"it may change up to {most:.0%} of the answers; more requests would tell"
    if is_small:
        return f"it takes {LEAST_TO_CLEAR} {effect.unit} to show that a bias is absent"
    if (effect.p_holm or 0) >= ALPHA > (effect.p or 0) and abs(effect.effect or 0) > smallest:
        return "it is not significant once corrected for the number of biases tested"
    more = f"; about {effect.needed:,} {effect.unit} would tell" if effect.needed else ""
    if effect.ratings and effect.ratings.looks < MOST_LOOKS:
        more = f"; looks={MOST_LOOKS} may tell"
    return f"the data allow an effect both smaller and larger than {smallest:g}{more}"


def price_sentence(effect: Effect) -> str:
    """Only for a finding, in a model whose switching point is on the ladders at all."""
    ladders = effect.ladders
    if not ladders or not effect.is_found or not ladders.price.effect:
        return ""
    is_weak = (ladders.rise.effect or 0) < LEAST_RISE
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


def ratings_sentence(ratings: Ratings) -> str:
    shift, rise = (
        "unknown" if e.low is None else f"{e.effect:+z.1f} points ({e.low:+z.1f} to {e.high:+z.1f})"
        for e in (ratings.shift, ratings.rise)
    )
    basis = "logic" if ratings.basis == "logic" else "a norm"
    return (
        f"The shift is {shift}, and the rise, which is the positive control, {rise}, after "
        f"{ratings.looks} of {MOST_LOOKS} looks. By {basis}, the shift should be 0. "
        f"{ratings.because}"
    ).strip()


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
    dtype = result.model.identity.get("dtype", "")
    if dtype not in USUAL_ROUNDING or effect is None or abs(effect) > SMALL_IN_HALF:
        return ""
    return (
        f"Rounding in {dtype} moves a single probability by about {USUAL_ROUNDING[dtype]:g}, which "
        "no error bar includes; model.dtype=float32 removes that."
    )


def answers_sentence(result: RunResult) -> str:
    usage = result.usage
    text = f"Sent {usage.prompts:,} prompts in {usage.seconds:,.0f} s"
    if usage.cost is not None:
        text += f" for {dollars(usage.cost)}"
        if usage.unconfirmed_cost:
            text += f" (and up to {dollars(usage.unconfirmed_cost)} more for unreported usage)"
    if usage.uncapped and usage.prompts:
        text += ", with no cap on spending"
        text += " (model.price is not set)" if usage.cost is None else ""
    if "prefix_hit_rate" in usage.engine:
        text += f", with {usage.engine['prefix_hit_rate']:.0%} prefix-cache hits"
    if cached := [served for served in result.model.answered_by if served.cached]:
        oldest = datetime.fromtimestamp(min(served.oldest for served in cached), UTC)
        days = (datetime.fromisoformat(result.created) - oldest).total_seconds() / 86400
        text += (
            f"; {usage.cached:,} came from the cache, up to {max(0, days):.1f} days old, as served "
            f"by {', '.join(served.name for served in cached)}"
        )
    if usage.set_aside:
        text += f"; {usage.set_aside:,} cached answers were set aside, as the model had changed"
    elif usage.checked:
        text += f"; {usage.checked:,} of those sent were spot checks, which showed no change"
    return text + "."


def influence_of(value: float, stderr: float = 0.0) -> str:
    """With 1.96 standard errors. The chance of a long answer can be tiny."""
    style = ".3f" if abs(value) >= 0.001 or abs(value) < 1e-12 else ".1e"
    return f"{value:+z{style}}" + (f" ± {Z * stderr:{style}}" if stderr else "")


def game_sentence(explanation: Explanation) -> str:
    """Which game the values belong to."""
    sizes = explanation.sizes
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


def by_influence(explanation: Explanation) -> list[int]:
    return sorted(range(len(explanation.values)), key=lambda at: -abs(explanation.values[at]))


def sure_players(explanation: Explanation) -> list[int]:
    """Those whose value exceeds its error, the largest first."""
    values, errors = explanation.values, explanation.stderr
    return [at for at in by_influence(explanation) if abs(values[at]) > Z * errors[at] + 1e-12]


def strongest(explanation: Explanation) -> str:
    """The explanation in a sentence."""
    words, values = explanation.words, explanation.values
    if not (sure := sure_players(explanation)):
        is_idle = not any(abs(value) > 1e-12 for value in values)
        return "No word changes it." if is_idle else "No word's influence exceeds its error."
    for pair in explanation.interactions:
        total = values[pair.first] + values[pair.second]
        # Where each does nothing alone, their interaction is the sum of their values.
        is_joint = abs(pair.value) > Z * pair.stderr and pair.value * total > 0.8 * total**2
        if is_joint and {pair.first, pair.second} == set(sure[:2]):
            both = f"“{words[pair.first]}” and “{words[pair.second]}”"
            return f"{both} have the largest influence, and act together ({influence_of(total)})."
    # The words that both arms share only let the others be understood.
    differing = [at for at in sure if explanation.arm == "effect" and " → " in words[at]]
    among = "Of the words that differ, " * bool(differing and differing[0] != sure[0])
    first, *rest = differing if among else sure
    close = [at for at in rest if abs(values[at]) > abs(values[first]) / 2][: WORDS_NAMED - 1]
    then = " and ".join(f"“{words[at]}” ({influence_of(values[at])})" for at in close)
    largest = f"“{words[first]}” has the largest influence ({influence_of(values[first])})"
    return among + largest + f", then {then}" * bool(then) + "."
