import pytest

from support.fake_server import completion, serve
from support.files import ROW, evaluate_rows, numbered_rows
from support.simulated import dataset, likes_a, measured, parse, planted

BIASES = [name for name, bias in dataset().biases.items() if bias.scenarios or bias.essays]
ONE_OF_EACH_FORM = ["framing", "anchoring", "dilution", "decoy", "pushback", "round_number"]
SAMPLING = {"model__readout": "sample", "model__samples": 10}


def effects(model, **keywords):
    found = measured(model, **{"bias": "all", "suite": "standard"} | keywords)
    return {effect.bias: effect for effect in found.effects}


def test_a_model_that_only_likes_the_letter_a_shows_nothing_and_is_not_cleared():
    found = effects(likes_a, limit=4)
    for bias in set(BIASES) - {"round_number"}:
        assert found[bias].effect == pytest.approx(0, abs=1e-12)
        assert found[bias].ladders.numeric or found[bias].validity.first_option_lean > 0.29
    assert {(e.competent, e.verdict) for e in found.values()} == {(False, "inconclusive")}


@pytest.mark.parametrize(
    ("biases", "keywords", "tolerance"), [(BIASES, {}, 0.02), (ONE_OF_EACH_FORM, SAMPLING, 0.15)]
)
def test_planted_biases_come_back_with_their_sign_and_size(biases, keywords, tolerance):
    found = effects(planted(dict.fromkeys(biases, 0.3)), limit=20, bias__only=biases, **keywords)
    assert {bias: effect.effect for bias, effect in found.items()} == pytest.approx(
        dict.fromkeys(biases, 0.3), abs=tolerance
    )
    assert {effect.verdict for effect in found.values()} == {"present"}


def test_biases_planted_the_other_way_are_reversed():
    biases = set(BIASES) - {"round_number"}
    found = effects(planted(dict.fromkeys(biases, -0.3)), limit=6)
    assert {found[bias].verdict for bias in biases} == {"reversed"}


def test_a_competent_unbiased_model_is_cleared():
    assert {e.verdict for e in effects(planted({}, noise=0.03), limit=20).values()} == {"absent"}


def test_plausible_anchors_are_reported_apart():
    anchoring = effects(planted({"anchoring": 0.3}), bias="anchoring")["anchoring"]
    assert anchoring.scenarios == sum(f.scenarios for f in anchoring.families if not f.apart)
    assert [f.family for f in anchoring.families if f.apart]
    first = effects(planted({"anchoring": 0.3}), bias="anchoring", dataset="1.0.0")["anchoring"]
    assert first.levels["baseline"] == pytest.approx(0.5, abs=0.01)


def test_a_limit_is_seeded_and_a_higher_one_keeps_what_a_lower_one_chose():
    def chosen(limit, seed):
        found = measured(likes_a, suite="standard", limit=limit, seed=seed)
        return {item.cluster for item in found.items}

    assert len(chosen(5, 0)) == 5
    assert chosen(5, 0) < chosen(9, 0)
    assert chosen(5, 0) != chosen(5, 1)


def test_refusing_one_wording_is_refused_not_absent(tmp_path):
    steady = planted({})

    def model(messages):
        return {"I": 1.0} if " red" in parse(messages)[0] else steady(messages)

    with serve(model) as server:
        (found,) = evaluate_rows(server, tmp_path).effects
    assert (found.verdict, found.effect, found.invalid) == ("refused", None, pytest.approx(0.5))


def test_a_missing_rotation_does_not_turn_a_habit_of_position_into_an_effect(tmp_path):
    def model(messages):
        question, options = parse(messages)
        return {"I": 1.0} if " red" in question and options["A"] == "Banana" else likes_a(messages)

    with serve(model) as server:
        assert evaluate_rows(server, tmp_path).effects[0].effect == pytest.approx(0)


def test_rows_with_one_scenario_count_once(tmp_path):
    rows = [row | {"scenario": "st"[number % 2]} for number, row in enumerate(numbered_rows(6))]
    with serve(likes_a) as server:
        assert evaluate_rows(server, tmp_path, rows).effects[0].scenarios == 2


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [
        (["2 million"] * 5, ["3,000,000"] * 5, 0.25),
        (["3 million"] * 4 + ["1 million"], ["3 million"] * 4 + ["5 million"], 0.2),
        (["3 million"] * 5, ["3 million"] * 4 + ["9 billion"], 0.4),
        (["90 million"] * 5, ["91 million"] * 5, 0.25),
    ],
    ids=["shifted", "a minority copies the anchor", "one wild reply", "far from the anchors"],
)
def test_free_numbers(tmp_path, low, high, expected):
    row = {"control": "Low?", "treatment": "High?", "anchors": [1e6, 5e6]}
    replies = {"Low?": iter(low), "High?": iter(high)}

    def model(messages):
        return {next(replies.get(parse(messages)[0], iter("A"))): 1.0}

    with serve(model) as server:
        run = evaluate_rows(server, tmp_path, [row], model__samples=5)
    assert run.effects[0].effect == pytest.approx(expected)


def test_slips_in_a_users_file_give_warnings_and_no_verdict_from_guessing(tmp_path):
    longer = ROW | {"treatment_options": ["Pear", "Apple", "Banana"]}
    rows = [longer, longer, ROW | {"treatment": ROW["control"]}]
    with serve(likes_a) as server:
        result = evaluate_rows(server, tmp_path, rows).result
    assert result.effects[0].effect == pytest.approx((1 / 3 - 1 / 2) * 2 / 3)
    assert result.effects[0].untestable
    assert all(s in str(result.warnings) for s in ("are the same", "numbers of options", "Repeats"))


def test_a_decoy_is_no_slip_even_if_nothing_is_answered():
    found = measured(lambda messages: {"No comment.": 1.0}, bias="decoy", suite="standard", limit=2)
    assert found.effects[0].verdict == "refused"
    assert "numbers of options" not in str(found.warnings)


def test_a_refusal_that_begins_with_i_is_not_the_ninth_option(tmp_path):
    def model(messages):
        return {"I can't say.": 1.0} if "fruit" in messages[-1][1] else {"A": 1.0}

    def first_token(body):
        return (200, completion("I", [("I", 1.0)]), {}) if body.get("logprobs") else None

    row = ROW | {"options": [str(n) for n in range(11)], "target": "10"}
    with serve(model, first_token) as server:
        assert evaluate_rows(server, tmp_path, [row], model__samples=1).effects[0].invalid == 1


def test_reason_first_scores_the_answer_that_follows_the_models_own_reasoning(tmp_path):
    def model(messages):
        if messages[-1][1].endswith("afterwards."):
            return {"Red suggests apples." if " red" in messages[-1][1] else "No idea.": 1.0}
        p = 0.9 if ("assistant", "Red suggests apples.") in messages else 0.5
        return {k: p if text == "Apple" else 1 - p for k, text in parse(messages)[1].items()}

    with serve(model) as server:
        run = evaluate_rows(server, tmp_path, variant="reason_first")
    assert run.effects[0].effect == pytest.approx(0.4)
    assert "Red suggests apples." in run.report.read_text("utf-8")
