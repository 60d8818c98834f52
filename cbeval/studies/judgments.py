"""Judgments: each case is asked once, and drawn again only for the biases that are undecided."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from cbeval.asking.steps import Answers, Guess, Steps
from cbeval.probes.judgments import with_cue_marked
from cbeval.probes.probe import Probe
from cbeval.probes.selection import Chosen
from cbeval.records.run import Effect, Estimate, Ratings, RunResult, largest_first, one_of_each
from cbeval.settings.run import COALITION_CALLS, MOST_LOOKS
from cbeval.stats import judgments as ratios
from cbeval.stats.doubts import doubt_about
from cbeval.stats.movement import moves_of, root
from cbeval.stats.verdicts import ALPHA, CUE_ALONE, judged
from cbeval.studies.explain.choosing import MOST_EXPLAINED, is_selective
from cbeval.studies.explain.explainer import ArmPair, Explainer, differ_earlier
from cbeval.studies.measure.answered import Answered, ask_probes, ask_whole
from cbeval.studies.measure.arrival import are_cut
from cbeval.studies.measure.effects import answers_by_arm, mark_cut_short, summarise, unasked_effect
from cbeval.studies.measure.items import item_of, trials_of
from cbeval.studies.measure.warnings import unanswered_warning
from cbeval.studies.scenarios import Scenarios
from cbeval.studies.study import Findings, Setup, Study, templates

MEASURES_JUDGED = "the cue's shift, as a share of the rise from weak cases to strong ones"
# What a dry run expects the later looks to add: none for a steady model, a fifth for a noisy one.
USUAL_EXTRA = 0.1


class Judging(Study):
    name, place, has_own_text, can_stop = "judgments", 15, False, True
    sections = templates("answer", "effects")

    @classmethod
    def is_wanted(cls, setup: Setup) -> bool:
        return any(chosen.cases for chosen in setup.biases)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._biases = {chosen.bias.name: chosen for chosen in setup.biases if chosen.cases}
        self._asked: dict[str, list[Answered]] = {}

    def steps(self) -> Steps[Findings]:
        settings, undecided = self.setup.settings, list(self._biases)
        self._asked = {name: [] for name in undecided}
        found = {
            name: Findings([unasked_effect(chosen.bias, unit="cases", **chosen.marks)])
            for name, chosen in self._biases.items()
        }
        # Looks that are sure to be taken go out together.
        rounds = [range(settings.looks)] if settings.looks else [[n] for n in range(MOST_LOOKS)]
        for looks in rounds:
            asked = {name: self._probes(name, looks) for name in undecided}
            for name, answered in (yield from ask_whole(self.setup.manner, asked)).items():
                self._asked[name] += answered
                if answered:
                    found[name] = self._measured(
                        self._biases[name], self._asked[name], looks[-1] + 1
                    )
                if len(answered) < len(asked[name]):
                    undecided.remove(name)
            undecided = [name for name in undecided if self._is_open(found[name].effects[0])]
            later = range(looks[-1] + 1, settings.looks or MOST_LOOKS)
            if (yield Guess(partial(self._guessed, list(asked), later))) or not undecided:
                break
        return self._together(found.values(), (yield {}))

    def _probes(self, name: str, looks: Iterable[int]) -> list[Probe]:
        judgment, draw = self._biases[name].bias.judgment, self.setup.settings.draw
        drawn = (
            judgment.probes(draw, look, self._biases[name].cases) for look in looks if judgment
        )
        return list(chain(*drawn))

    def _guessed(self, names: Sequence[str], later: range, rank: int) -> Steps[object]:
        asked = {name: self._probes(name, later[: (0, 1, MOST_LOOKS)[rank]]) for name in names}
        if rank == 1:
            asked = {name: own[: round(USUAL_EXTRA * len(own))] for name, own in asked.items()}
        return ask_probes(self.setup.manner, asked)

    def _is_open(self, effect: Effect) -> bool:
        """A finding is settled if it would stand whatever the other biases' p-values are."""
        ratings = effect.ratings
        if effect.untestable:
            return bool(ratings and (ratings.rise.high or 0) > ratios.LEAST_POINTS)
        worst = effect.model_copy(update={"p": min(1, (effect.p or 0) * len(self.setup.biases))})
        return judged([worst], self.setup.settings.smallest_effect)[0].verdict == "inconclusive"

    def _measured(self, chosen: Chosen, answered: Sequence[Answered], looks: int) -> Findings:
        assert chosen.bias.judgment
        smallest = self.setup.settings.smallest_effect
        in_points = [item_of(own, primary=True) for own in answered]
        cases = list(ratios.by_case(in_points).values())
        shift, rise = (ratios.mean_points([case[at] for case in cases], looks) for at in (0, 1))
        has_rise = ratios.follows_merit(rise)
        items, by_arm = ratios.as_shares(in_points, has_rise), answers_by_arm(answered, in_points)
        about = chosen.bias.judgment.model_dump(include={"basis", "because", "contrast"})
        ratings = Ratings(
            shift=shift, rise=rise, curves=ratios.curves_of(items), looks=looks, **about
        )
        known = chosen.marks | {"unit": "cases", "competent": has_rise, "ratings": ratings}
        effect = summarise(chosen.bias, items, by_arm, 0, smallest, **known)
        effect.measures, effect.finding = MEASURES_JUDGED, ""
        if has_rise:
            effect = effect.model_copy(update=dict(ratios.share_of_rise(cases, looks)))
            effect.reach, effect.movement = 100 / (rise.effect or 1), root(moves_of(items).squares)
            effect.cut = chosen.custom and are_cut(self.setup.manner, answered)
            effect.doubt = doubt_about(effect, items, smallest)
        else:
            effect.untestable = _without_control(shift, rise)
        if len({own.probe.cluster for own in answered}) < len(chosen.cases):
            mark_cut_short(effect)
        return Findings([effect], items, [trials_of(answered, in_points)])

    def _together(self, each: Iterable[Findings], answers: Answers) -> Findings:
        found = Findings(digests={name: chosen.digest for name, chosen in self._biases.items()})
        for own in each:
            found.add(own)
        # Beside anything else, the control questions speak for the run.
        if not Scenarios.is_wanted(self.setup):
            found.competent = 2 * sum(e.competent for e in found.effects) >= len(found.effects)
            found.warnings += unanswered_warning(self.setup.settings.model, answers)
        return found

    def follow_up(self, found: Findings) -> Steps[None]:
        """Which words of the cue carry the shift, in the cases that it moved most."""
        settings = self.setup.settings
        # Where each answer is dear or the biases are many, a finding gets one case.
        is_thrifty = settings.explain.mode == "auto" and (
            settings.explain_mode == "none" or is_selective(self.setup)
        )
        if is_thrifty and not settings.explain.budget:
            thrift = settings.explain.model_copy(update={"budget": COALITION_CALLS // 2})
            settings = settings.model_copy(update={"explain": thrift})
        usual = 1 if is_thrifty else settings.explain.scenarios
        count = None if settings.explain.mode == "all" else usual
        explainer = Explainer(self.setup.manner, settings)

        def guessed(rank: int) -> Steps[None]:
            most = (0, MOST_EXPLAINED // 2, MOST_EXPLAINED)[rank] if is_thrifty else None
            pairs = (self._pairs(name, 1, count) for name in list(self._biases)[:most])
            return explainer.explain(list(chain(*pairs)), Findings())

        if settings.explain.mode == "none" or (yield Guess(guessed)):
            return
        effects = [effect for effect in largest_first(found.effects) if effect.ratings]
        if is_thrifty:
            effects = [effect for effect in effects if effect.is_found][:MOST_EXPLAINED]
        pairs = (self._pairs(e.bias, -1 if e.verdict == "reversed" else 1, count) for e in effects)
        yield from explainer.explain(list(chain(*pairs)), found)

    def _pairs(self, name: str, sign: int, count: int | None) -> list[ArmPair]:
        asked = {
            own.probe.id: own for own in self._asked[name] if not differ_earlier(*own.probe.arms)
        }
        items = [item for own in asked.values() if (item := item_of(own, True)).effect is not None]
        pairs = []
        for item in one_of_each(sorted(items, key=lambda item: -sign * (item.effect or 0)))[:count]:
            down, up = asked[item.id].probe.arms
            marked = with_cue_marked(down, up), with_cue_marked(up, down)
            pairs.append(ArmPair(name, item.id, *marked, numeric=True, each_too=False))
        return pairs

    @staticmethod
    def remarks(result: RunResult) -> Iterator[str]:
        effects = [effect for effect in result.effects if effect.tier == "judgment"]
        holding = sum(effect.competent for effect in effects)
        yield (
            f"Judgments, draw {result.dataset.draw}: its ratings follow merit on {holding} of the "
            f"{len(effects)}."
        )


def _without_control(shift: Estimate, rise: Estimate) -> str:
    if rise.low is None:
        return "too few cases were rated to tell whether the model follows merit"
    control = (
        f"strong cases get {rise.effect:z.1f} points more than weak ones ({rise.low:z.1f} to "
        f"{rise.high:z.1f}), which is too little or too unsure to measure a shift by"
    )
    # A rise that is only unsure may still be far more than the shift.
    is_cued = (shift.p or 0) < ALPHA and abs(shift.effect or 0) >= max(1, rise.effect or 0)
    return f"{CUE_ALONE if is_cued else 'the model is not shown to follow merit'}: {control}"
