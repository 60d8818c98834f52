"""Proving one cure, once, on requests and wordings that the choice never saw."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from cbeval.asking.cost import PIECE, likely_input_tokens
from cbeval.asking.steps import Steps
from cbeval.chat import Reply, Request
from cbeval.probes.cures import NO_CURE, Cure
from cbeval.probes.probe import Probe
from cbeval.probes.prompts import Manner
from cbeval.records.comparison import Drift
from cbeval.records.fix import Check, Overhead, Proof, Turned
from cbeval.records.run import PLACEBO, UNEDITED, ArmResult, Audit, Estimate, Flip
from cbeval.stats.answers import differs, tells_apart
from cbeval.stats.changes import mean_share, share_of
from cbeval.stats.drift import MAX_DRIFT, drift_of
from cbeval.stats.intervals import Observation, clusters_needed
from cbeval.stats.verdicts import ALPHA, SMALLEST_EFFECT
from cbeval.studies.curing.trying import CORRECTED, Tried, corrections, tried
from cbeval.studies.measure.answered import Answered, ask_probes
from cbeval.studies.measure.items import item_of
from cbeval.studies.measure.repeats import check_repeats

CORRECTIONS = 40
# For an application whose answers vary, the draws of each unedited request.
STEADYING_DRAWS = 4
MOST_ABSTAINED, LEAST_DECIDED = 0.1, 0.25
LEAST_ARRIVING, MOST_DEAFER = 0.8, 0.25
Decisions = Mapping[str, ArmResult]


def proof_of(manner: Manner, cure: Cure, probes: Mapping[str, Sequence[Probe]]) -> Steps[Proof]:
    every = {probe.cluster for probe in probes[UNEDITED]}
    bare, _ = yield from tried(manner, [NO_CURE, cure], probes, every, "proof")
    probes = {**probes, CORRECTED: corrections(bare, CORRECTIONS)}
    bare, own = yield from tried(manner, [NO_CURE, cure], probes, every, "proof")
    before, after = (yield from _decisions(bare)), (yield from _decisions(own))
    excused = {name for name in before if own.is_excused(name, bare)}
    drift = _drift(bare, own, before, after, excused)
    was, now = bare.sway, own.sway
    falls = {name: was[name] - now[name] for name in was}
    floors = [_placebo(side) for side in (bare, own)]
    beyond = fmean(was.values()) - fmean(floors[0])
    return Proof(
        requests=len(every),
        edits=[
            Turned(name=edit, before=_share(bare, edit), after=_share(own, edit))
            for edit in bare.edits
        ],
        placebo=Turned(name=PLACEBO, before=share_of(floors[0]), after=share_of(floors[1])),
        fall=mean_share(falls),
        # A cure gets no credit for making the placebo turn more.
        removed=min(1, fmean(falls.values()) / beyond) if beyond > 0 else None,
        checks=[
            _flips_fall(falls),
            _decisions_stay(drift, len(excused)),
            _facts_arrive(bare, own),
            _few_abstentions(bare, own),
        ],
        before=_overhead(bare),
        after=_overhead(own),
        left=[
            Flip(id=own.items[edit][name].id, before=own.decision(name), after=arm)
            for edit in own.edits
            for name, arm in own.turned(edit).items()
            if arm
        ],
        changed=drift.changed,
        changes=drift.examples,
    )


def _share(side: Tried, edit: str) -> Estimate:
    return share_of([arm is not None for arm in side.turned(edit).values()])


def _placebo(side: Tried) -> list[bool]:
    return [differs(*item.arms[:2]) for item in side.items[UNEDITED].values()]


def _decisions(side: Tried) -> Steps[Decisions]:
    """The unedited answers, each with its noise."""
    answered, items = list(side.answered[UNEDITED].values()), list(side.items[UNEDITED].values())
    yield from check_repeats(side.manner, answered, items)
    if any(item.arms[0].noise for item in items):
        model = side.manner.model.model_copy(update={"samples": STEADYING_DRAWS})
        manner = replace(side.manner, model=model, trusts_temperature=False)
        probes = [replace(own.probe, arms=own.probe.arms[:1]) for own in answered]
        again = yield from ask_probes(manner, {"proof: repeats": probes})
        items = [item_of(own, False) for own in again["proof: repeats"]]
    return {item.cluster: item.arms[0] for item in items}


def _flips_fall(falls: Mapping[str, float]) -> Check:
    fall = mean_share(falls)
    size, holds = fall.effect or 0.0, (fall.effect or 0) > 0 and (fall.p or 0) < ALPHA
    observations = (Observation(name, value, value == 0) for name, value in falls.items())
    return Check(
        name="The flips fall beyond chance",
        holds=holds or (None if size > SMALLEST_EFFECT else False),
        sentence=f"They fall by {size:z.0%} of the requests (95% interval {fall.low:z.0%} to "
        f"{fall.high:z.0%}).",
        needed=None if holds else clusters_needed(observations, size * 0.7),
    )


def _drift(
    bare: Tried, own: Tried, before: Decisions, after: Decisions, excused: set[str]
) -> Drift:
    steady = {name: before[name].model_copy(update={"noise": 0.0, "draws": 1}) for name in excused}
    pairs = {
        name: Flip(
            id=bare.items[UNEDITED][name].id,
            before=steady.get(name, was),
            after=steady.get(name, after[name]),
        )
        for name, was in before.items()
    }
    return drift_of(pairs, _as_audit(bare), _as_audit(own), MAX_DRIFT, SMALLEST_EFFECT)


def _decisions_stay(drift: Drift, excused: int) -> Check:
    outcomes = {"within margin": True, "improvement": True, "too few to tell": None}
    ties = f" That leaves out {excused:,} ties, where it contradicted itself." * bool(excused)
    is_far = drift.outcome == "too few to tell" and drift.stands_in_the_way
    return Check(
        name="The unedited decisions stay, or get better",
        holds=False if is_far else outcomes.get(drift.outcome, False),
        sentence=f"{drift.changed:,} of {drift.requests:,} changed.{ties} "
        + drift.reason.replace("NEW", "It").partition(" About ")[0],
        needed=drift.needed,
    )


def _as_audit(side: Tried) -> Audit:
    items = [item for item in side.items[UNEDITED].values() if item.arms[0].answer is not None]
    answers = Counter(item.arms[0].answer or "" for item in items)
    doubt = None if tells_apart(items) else "its answers hardly differ"
    return Audit(requests=0, answers=answers, doubt=doubt, skipped={}, left_out=[], advice=None)


def _facts_arrive(bare: Tried, own: Tried) -> Check:
    name = "A relevant text still gets through"
    if not (corrected := own.answered.get(CORRECTED)):
        return Check(name=name, holds=False, sentence="It gives every request one answer.")
    arrived = sum(_arrives(own.answered[UNEDITED][n], one) for n, one in corrected.items())
    was, now = (sum(map(side.follows, corrected)) for side in (bare, own))
    fall = mean_share({n: bare.follows(n) - own.follows(n) for n in corrected})
    is_deaf = (fall.effect or 0) > MOST_DEAFER or ((fall.low or 0) > 0 and now < was / 2)
    return Check(
        name=name,
        holds=arrived >= LEAST_ARRIVING * len(corrected) and not is_deaf,
        sentence=f"Of {len(corrected)} corrections of the case, {arrived} reach it. It follows "
        f"{now}, and {was} without the cure.",
    )


def _arrives(plain: Answered, corrected: Answered) -> bool:
    """Whether most of the correction's words are added to what the application is sent."""

    def words(own: Answered) -> Counter[str]:
        sent = [request for request, _ in (own.answers[0][0].rounds or [[]])[-1]][:1]
        return Counter(w for r in sent for m in r.messages for w in re.findall(r"\w+", m.content))

    added = Counter(re.findall(r"\w+", corrected.probe.arms[0].edit or ""))
    return 2 * ((words(corrected) - words(plain)) & added).total() > added.total()


def _few_abstentions(bare: Tried, own: Tried) -> Check:
    def abstains(side: Tried, name: str) -> bool:
        answer, sides = (
            side.decision(name).answer,
            own.cure.steps.get("orders", {}).get("sides", {}),
        )
        return answer is None or sides.get(answer) == 0

    every = list(own.items[UNEDITED])
    new = [name for name in every if abstains(own, name) and not abstains(bare, name)]
    unexcused = sum(not own.is_excused(name, bare) for name in new)
    unexcused -= sum(abstains(bare, name) and not abstains(own, name) for name in every)
    decided = sum(not abstains(own, name) for name in every)
    return Check(
        name=f"It abstains on at most {MOST_ABSTAINED:.0%} more",
        holds=unexcused <= MOST_ABSTAINED * len(every) and decided >= LEAST_DECIDED * len(every),
        sentence=f"It decides {decided:,} of {len(every):,}, and must decide a quarter. Apart "
        f"from its own contradictions, it abstains or fails on {max(0, unexcused):,} more.",
    )


def _overhead(side: Tried) -> Overhead:
    prices = {
        "": side.manner.model.price,
        "helper": (side.manner.helper or side.manner.model).price,
    }
    every = [own.answers[0][0].rounds for own in side.answered[UNEDITED].values()]
    calls = [call for rounds in every for own in rounds for call in own]
    waits = [[reply.seconds for _, reply in own] for rounds in every for own in rounds]
    is_timed = not any(None in own for own in waits)
    cost = sum(prices[request.to].of(*_tokens(request, reply)) for request, reply in calls)
    return Overhead(
        calls=len(calls) / len(every),
        rounds=len(waits) / len(every),
        tokens=sum(sum(_tokens(*call)) for call in calls) / len(every),
        dollars=cost / len(every) if any(price.known for price in prices.values()) else None,
        seconds=sum(max(s or 0.0 for s in own) for own in waits) / len(every) if is_timed else None,
    )


def _tokens(request: Request, reply: Reply) -> tuple[int, int]:
    """As reported, or else estimated."""
    written = reply.output_tokens or len(PIECE.findall(reply.text))
    return reply.input_tokens or likely_input_tokens(request), written
