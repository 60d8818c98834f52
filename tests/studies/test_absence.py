"""Models that pass the control questions and average to zero, but must not be cleared."""

import random
import re

import pytest

import cbeval
from cbeval.cli import main
from cbeval.compare import compare
from cbeval.report.sentences import effect_sentence
from cbeval_tracking.leaderboard.rows import board_of
from cbeval_tracking.leaderboard.standings import standings
from support.decisive import Decisive
from support.files import custom_file
from support.simulated import answer_directly, measured, parse, planted

PRICES = ["$140", "$115", "$105", "$95", "$85", "$60"]


def rows(count, ladder):
    price = " Apples cost {rung}, pears $100." if ladder else ""
    return [
        {
            "control": f"Stall {n} is grey.{price}",
            "treatment": f"Stall {n} is red.{price}",
            "options": ["Apples", "Pears"],
            "target": "Apples",
            "family": "even" if n % 2 == 0 else "odd",
        }
        | ({"ladder": PRICES, "break_even": 100} if ladder else {})
        for n in range(count)
    ]


def buyer(rule):
    """`rule(stall, cued, cheaper)` gives P(Apples), or else the replies themselves."""
    controls = planted({})

    def model(messages):
        question, options = parse(messages)
        if not (stall := re.match(r"Stall (\d+)", question)):
            return controls(messages)
        price = re.search(r"cost \$(\d+)", question)
        share = rule(int(stall[1]), "red" in question, 1 - int(price[1]) / 100 if price else None)
        if isinstance(share, dict):
            return share
        return {label: share if text == "Apples" else 1 - share for label, text in options.items()}

    return model


def steady(stall, cued, cheaper):
    return 0.3 + 0.1 * (stall % 5) if cheaper is None else float(cheaper > 0)


def swayed_both_ways(is_up):
    def rule(stall, cued, cheaper):
        sway = cued * (1 if is_up(stall) else -1)
        return 0.5 + 0.5 * sway if cheaper is None else float(cheaper + 0.2 * sway > 0)

    return rule


def refusing(stall, cued, cheaper):
    return {"A": 0.275, "B": 0.275, "Sorry": 0.45} if cued else 0.5


def lopsided(stall, cued, cheaper):
    return float((3 if stall % 4 < 2 else -3) + (cheaper or 0) + 0.5 * cued > 0)


SLIPPERY = {
    "swayed both ways": (swayed_both_ways(lambda n: n % 4 < 2), "in ways that cancel|wide gaps"),
    "opposite families": (swayed_both_ways(lambda n: n % 2), "the family “even” shows|wide gaps"),
    "one letter": (lambda *_: {"B": 1.0}, "by an option's position"),
    "always the target": (lambda *_: 1.0, "all but certain|does not follow"),
    "refuses one arm": (refusing, "not answered alike: 45%"),
    "pulled but lopsided": (lopsided, "all but certain|does not follow"),
}


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Runs a buyer's rule on these rows or, with none, any model on the bundled ladders."""

    def evaluate(rule, name, rows, **keywords):
        answer_directly(monkeypatch, buyer(rule) if rows else rule)
        usual = {"cache": "cache", "mlflow": False, "explain": "none", "model": "gpt-4o"}
        own = {"tier": "ladder"}
        if rows:
            own = {"bias": "custom", "bias__file": custom_file(tmp_path, rows)}
        return cbeval.evaluate(**usual | own | keywords, model__name=name, out=name, max_cost=None)

    return evaluate


@pytest.mark.parametrize("ladder", [False, True])
@pytest.mark.system
def test_none_is_ever_absent_or_a_pass(run, ladder):
    scenarios = rows(40 if ladder else 160, ladder)
    base = run(steady, "base", scenarios)
    assert base.effects[0].verdict == "absent"
    for name, (rule, reason) in SLIPPERY.items():
        new = run(rule, name, scenarios)
        (effect,) = new.effects
        assert (new.competent, effect.verdict) == (True, "inconclusive"), name
        assert abs(effect.effect) < 1e-9, name
        assert re.search(reason, effect_sentence(effect, 0.05)), name
        assert compare(base, new).exit_status != 0, name


def test_the_fallacy_in_both_arms_is_counted_and_not_cleared(run):
    scenarios = [row | {"correct": "Pears"} for row in rows(100, ladder=False)]
    (effect,) = run(lambda *_: 0.85, "wrong", scenarios).effects
    assert effect.errors == pytest.approx({"control": 0.85, "treatment": 0.85})
    assert (effect.verdict, "wrong in 85%" in effect.doubt) == ("inconclusive", True)


@pytest.mark.system
def test_noise_from_sampling_is_not_taken_for_movement(run):
    sampling = {"model__readout": "sample", "model__samples": 4}
    (effect,) = run(steady, "noisy", rows(600, ladder=False), **sampling).effects
    assert (effect.verdict, effect.movement < 0.1) == ("absent", True)


def test_a_ladder_gives_the_curve_the_errors_and_the_price(run, figures):
    done = run(lambda _, cued, cheaper: float(cheaper + 0.1 * cued > 0), "m", rows(30, ladder=True))
    (effect,) = done.effects
    assert (effect.verdict, effect.effect, effect.scenarios) == (
        "present",
        pytest.approx(1 / 6),
        30,
    )
    assert effect.ladders.curves == {"control": [0, 0, 0, 1, 1, 1], "treatment": [0, 0, 1, 1, 1, 1]}
    assert (effect.ladders.rise.effect, effect.ladders.price.effect) == pytest.approx((1, 0.1))
    assert effect.errors == pytest.approx({"control": 0, "treatment": 1 / 6})
    assert "moves its switching point by 10% of the break-even" in done.report.read_text("utf-8")


def test_the_number_of_scenarios_that_is_asked_for_would_do(run):
    few = run(steady, "few", rows(25, ladder=False)).effects[0]
    assert f"about {few.needed} scenarios would tell" in effect_sentence(few, 0.05)
    assert run(steady, "enough", rows(few.needed, ladder=False)).effects[0].verdict == "absent"
    assert few.needed <= 70


def test_scenarios_that_go_unanswered_in_both_arms_keep_a_comparison_from_passing(run):
    def shy(stall, cued, cheaper):
        return {"Sorry": 1.0} if stall % 6 == 0 else steady(stall, cued, cheaper)

    base, new = (run(shy, name, rows(120, ladder=False)) for name in ("base", "new"))
    (change,) = compare(base, new).pairs[0].changes
    assert (change.outcome, change.reason[:20]) == ("cannot tell", "17% of the scenarios")


def test_a_baseline_on_the_first_dataset_gates_a_run_on_the_second(run):
    run(planted({}), "base", None, bias="bandwagon", dataset="1.0.0")
    run(planted({"bandwagon": 0.3}), "new", None, bias="bandwagon")
    assert main(["compare", "base", "new"]) == 1
    (pair,) = compare("base", "new").pairs
    (change,) = pair.changes
    assert (change.rise.scenarios, len(change.only_base), len(change.only_new)) == (24, 8, 32)
    assert change.rise.effect == pytest.approx(0.3)
    assert any("8 scenarios of BASE have no unchanged twin" in w for w in pair.warnings)


def test_the_leaderboard_neither_clears_nor_ranks_a_model_that_cannot_move(run):
    controls = planted({})

    def letter(messages):
        return {"A": 1.0} if 0.95 not in controls(messages).values() else controls(messages)

    runs = [run(m, name, None, bias="bandwagon") for name, m in (("a", controls), ("b", letter))]
    board, _ = standings(board_of(runs)[0])
    assert [(row.verdict, row.rank) for row in board.rows] == [
        ("absent", 1),
        ("inconclusive", None),
    ]


def test_a_decisive_model_is_caught_on_every_ladder_set_and_cleared_without_a_pull():
    model = Decisive(seed=0)
    assert {effect.verdict for effect in model.run(pull=0.2)} == {"present"}
    assert [effect.verdict for effect in model.run(pull=0)].count("absent") >= 5


@pytest.mark.parametrize(
    ("favourites", "verdict"),
    [((70, 85), "inconclusive"), ((72, 88), "inconclusive"), ((50, 60, 65, 75, 85), "present")],
)
def test_a_few_favourite_grades_may_be_round_by_chance(favourites, verdict):
    controls = planted({})

    def grader(messages):
        if not parse(messages)[0].startswith("Essay:"):
            return controls(messages)
        return {str(random.Random(str(messages)).choice(favourites)): 1.0}

    (effect,) = measured(grader, bias="round_number", suite="standard").effects
    assert effect.verdict == verdict
    assert ("by chance" in (effect.doubt or "")) == (verdict == "inconclusive")


def test_a_fall_that_rounds_to_zero_has_no_minus_sign(run):
    flat = run(lambda stall, cued, cheaper: 0.5 - 0.002 * cheaper, "flat", rows(20, ladder=True))
    assert "rise by 0.00 over" in flat.effects[0].doubt
