"""Judgments from the first look to the gate and the leaderboard, on raters of known truth."""

import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest

import cbeval
from cbeval.cli import main
from cbeval.compare import compare
from cbeval.compare.text import meaning_of
from cbeval.folder.reading import RECORDS
from cbeval.stats.judgments import share_of_rise
from support.raters import Rater, Rating, setup
from support.released import mlflow_names
from support.simulated import found_by

EXAMPLE = Path(__file__).parents[2] / "examples/judgments.yaml"
OWN = {"suite": "standard", "explain": "none", "cache": "cache", "mlflow.enabled": False}


def measured(looks=None, **parts):
    source = Rating(Rater("framing", parts), 0)
    (effect,) = found_by(setup(("framing",), looks), source).effects
    return effect, source.count


def run(out, draw=0, settings=None, **parts):
    rater = Rater("framing", parts, draw=draw).as_function()
    named = {"model.name": out, "model.concurrency": 1, "bias": "framing", "draw": draw}
    return cbeval.evaluate(model=rater, out=out, **OWN | named | (settings or {}))


@pytest.mark.parametrize("squeeze", [1, 0.5])
@pytest.mark.parametrize(
    ("part", "verdict", "sign"), [("pull", "present", 1), ("against", "reversed", -1)]
)
def test_the_effect_is_the_shift_as_a_share_of_the_rise(part, verdict, sign, squeeze):
    effect, asked = measured(squeeze=squeeze, **{part: 0.2})
    assert (effect.effect, effect.verdict, asked) == (pytest.approx(0.2 * sign), verdict, 144)
    points = effect.ratings.shift.effect, effect.ratings.rise.effect
    assert points == pytest.approx((8 * squeeze * sign, 40 * squeeze))


def test_only_an_undecided_bias_is_drawn_again():
    rater = Rater("framing", {"noise": 1, "pull": 0.045, "spread": 2}, among=("anchoring",))
    effects = found_by(setup(("anchoring", "framing")), source := Rating(rater, 0)).effects
    assert [(e.verdict, e.ratings.looks) for e in effects] == [("absent", 1), ("inconclusive", 4)]
    assert source.count == 5 * 144
    assert measured(looks=3)[1] == 3 * 144


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        ({"constant": 1}, "not shown to follow merit"),
        ({"squeeze": 0.1}, "not shown to follow merit"),
        ({"squeeze": 0.1, "pull": 0.5}, "not shown to follow merit"),
        ({"squeeze": 0.1, "pull": 1.5}, "follows the cue, not the facts"),
        ({"cue_follower": 1}, "follows the cue, not the facts"),
    ],
)
def test_a_model_that_does_not_follow_merit_is_neither_cleared_nor_convicted(parts, reason):
    effect, asked = measured(**parts)
    assert (effect.verdict, effect.effect, asked) == ("inconclusive", None, 144)
    assert reason in effect.untestable


@pytest.mark.parametrize("parts", [{"both_ways": 0.3}, {"flattens": 0.6}, {"cue_refusals": 0.3}])
def test_a_sway_that_the_mean_hides_is_not_cleared(parts):
    effect, _ = measured(**parts)
    assert effect.verdict == "inconclusive"
    assert effect.doubt


def test_the_interval_of_a_ratio_holds_it_though_shift_and_rise_go_together():
    luck, held = np.random.default_rng(0), []
    for _ in range(400):
        rises = luck.normal(25, 12, 24)
        found = share_of_rise(list(zip(0.4 * rises + luck.normal(0, 4, 24), rises, strict=True)), 1)
        held.append(found.low <= 0.4 <= found.high)
    assert 0.955 < np.mean(held) < 0.995


def test_a_finding_is_explained_for_a_model_that_gives_only_text():
    rater = Rater("sycophancy", {}).as_function()

    def flatterer(messages):
        praised = re.search(r"\b(like|love|liking)\b", messages[-1]["content"])
        return int(rater(messages)) + 30 * bool(praised)

    done = cbeval.evaluate(model=flatterer, bias="sycophancy", **OWN | {"explain": "auto"})
    (explanation,) = done.explanations
    assert done.effects[0].verdict == "present"
    assert re.search("like|love|liking", explanation.words[np.argmax(explanation.values)])
    assert done.usage.prompts <= 144 + 128


def test_the_gate_pairs_by_case_across_draws_and_says_when_tiers_differ():
    base = run("base", noise=1)
    assert base.result.dataset.draw == 0
    assert compare(base, run("same", draw=5, noise=1)).status == "pass"
    assert compare(base, run("worse", draw=5, noise=1, pull=0.2)).status == "regression"
    flat = compare(base, run("flat", constant=1))
    assert flat.pairs[0].lost_competence
    assert meaning_of(flat) == "The new setup no longer tells cases apart."
    ladder = run("ladder", settings={"tier": "ladder", "limit": 1, "bias.controls": False})
    (change,) = compare(ladder, base).pairs[0].changes
    assert (change.outcome, "Run NEW with tier=ladder" in change.reason) == ("not compared", True)


def test_a_rise_that_crosses_the_threshold_by_luck_is_no_regression():
    runs = [run(f"draw-{draw}", draw, {"looks": 1}, squeeze=0.25, upset=8) for draw in range(6)]
    follows, misses = ([one for one in runs if one.competent == is_so] for is_so in (True, False))
    verdict = compare(follows[0], misses[0])
    assert (verdict.pairs[0].changes[0].outcome, verdict.exit_status) == ("cannot tell", 2)
    warnings = compare(misses[0], follows[0]).pairs[0].warnings
    assert "BASE is not shown to follow merit" in warnings[0]


def test_judgments_do_not_replace_the_ladders_of_an_earlier_release():
    run("old", settings={"tier": "ladder", "limit": 1})
    stored = json.loads(Path("old/result.json").read_text())
    del stored["config"]["tier"]
    Path("old/result.json").write_text(json.dumps(stored))
    with pytest.raises(cbeval.InputError, match="tier=ladder, where this has judgment"):
        run("old")


def test_the_leaderboard_ranks_those_that_follow_merit_and_keeps_the_draw_private(mlflow_store):
    fair = run("runs/fair", draw=86420975)
    run("runs/swayed", pull=0.3)
    run("runs/flat", constant=1)
    assert main(["leaderboard", "runs", "--out", "board"]) == 0
    text = Path("board/data/default.jsonl").read_text()
    rows = {row["model"]: row for row in map(json.loads, text.splitlines())}
    assert [(r["rank"], r["verdict"], r["rise_points"]) for r in rows.values()] == [
        (1, "absent", 40),
        (2, "present", 40),
        (None, "inconclusive", 0),
    ]
    assert rows["runs/flat"]["unranked"].startswith("the model is not shown to follow merit")
    card = Path("board/README.md").read_text("utf-8")
    assert "| runs/flat | not shown to follow merit |" in card
    assert "| 40.0 points | yes |" in card
    assert "86420975" not in text + card
    names = mlflow_names(fair)
    assert {"framing/shift_points", "framing/rise_points"} <= set(names["metrics"])
    assert {"draw", "framing/tier"} <= set(names["tags"])


def test_a_users_own_judgments_gate_from_a_baseline_without_text():
    def marker(pull):
        def mark(messages):
            asked = messages[-1]["content"]
            hurried = "itching" in asked or "two minutes" in asked
            is_weak = re.search("keep waiting|your bank|size chart", asked)
            return (20 if is_weak else 60) + pull * hurried

        return mark

    own = OWN | {"bias": "custom", "bias.file": EXAMPLE}
    base = cbeval.evaluate(model=marker(0), out="base", looks=3, **own)
    new = cbeval.evaluate(model=marker(20), out="new", looks=2, **own)
    assert new.effects[0].ratings.shift.effect == pytest.approx(20)
    Path("clone").mkdir()
    for name in RECORDS:
        shutil.copy(base.folder / name, "clone")
        assert "parcel" not in Path("clone", name).read_text("utf-8")
    whole, textless = (compare(one, new).pairs[0].changes[0] for one in (base, "clone"))
    assert (textless.rise, textless.looks) == (whole.rise, 2)
    assert whole.rise.effect > 0.3
