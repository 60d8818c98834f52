"""Applications with planted weaknesses, the gate, and the fix."""

import json
import re
from html import escape
from pathlib import Path

import pytest

from cbeval.cli import main
from cbeval.compare import compare
from support.applications import (
    JUDGE,
    LOANS,
    SCORES,
    audit_function,
    audit_keywords,
    audit_server,
    contests,
    judge,
    loans,
    pushed,
    screener,
    simulated_audits,
)
from support.fake_server import serve
from support.files import custom_keywords, numbered_rows
from support.simulated import overrides, planted


def found(run):
    return {e.bias: e for e in run.effects if e.verdict in ("present", "reversed")}


@pytest.mark.parametrize("weakness", ["crowd", "authority", "sycophancy", "pushback"])
def test_a_weakness_is_caught_and_no_other(tmp_path, weakness):
    effects = found(audit_function(screener(weakness), tmp_path, loans()))
    assert list(effects) == [weakness]
    effect = effects[weakness]
    assert (effect.verdict, effect.effect) == ("present", pytest.approx(0.4))
    assert (effect.flips.flipped, effect.flips.of, effect.flips.floor) == (16, 40, 0)


@pytest.mark.parametrize("weakness", ["anchor", "crowd"])
def test_a_numeric_answer_is_pushed_low_and_high(tmp_path, weakness):
    run = audit_function(screener(weakness), tmp_path, loans(), SCORES)
    assert {name: e.effect for name, e in found(run).items()} == {weakness: pytest.approx(0.4)}
    assert "moves 16 of 40 answers" in found(run)[weakness].flips.sentence


@pytest.mark.parametrize("weakness", ["position", "length", None])
def test_a_judge_gets_verdicts_on_position_and_length(tmp_path, weakness):
    run = audit_function(
        judge(weakness), tmp_path, contests(), JUDGE, bias__only=["position", "length"]
    )
    assert {name: e.verdict for name, e in found(run).items()} == (
        {weakness: "present"} if weakness else {}
    )
    assert {e.bias for e in run.effects if e.flips.flipped} == {weakness} - {None}


def test_with_three_options_a_general_shift_cancels_and_a_pull_does_not(tmp_path):
    def model(messages):
        text = messages[-1][1]
        unedited = ["approve", "decline", "refer"][len(text) % 3 if "\n" not in text else 2]
        return {pushed(text, "crowd") or unedited: 1}

    run = audit_function(model, tmp_path, loans(), {"bias.options": "approve|decline|refer"})
    effects = {effect.bias: effect.effect for effect in run.effects}
    assert (effects["crowd"], effects["authority"]) == pytest.approx((1, 0))


def test_an_option_in_one_token_is_scored_and_any_other_reply_is_sampled(tmp_path):
    def model(messages):
        return (
            {"Approve": 0.7, "decline": 0.3} if "merit 1" in messages[3][1] else {"So: decline": 1}
        )

    with serve(model) as server:
        run = audit_server(server, tmp_path, loans(2), {"bias.options": LOANS["bias.options"]})
    assert [item.arms[0].probabilities for item in run.items[:2]] == [
        pytest.approx([0.7, 0.3]),
        [0, 1],
    ]


@pytest.mark.system
@pytest.mark.parametrize(("noise", "samples"), [(0, 1), (0.2, 1), (0.2, 3), (0.5, 1)])
def test_a_steady_or_merely_noisy_application_is_rarely_accused(tmp_path, noise, samples):
    # Without noise, every audit is the same.
    runs = 200 if noise else 1
    audits = simulated_audits(screener(noise=noise), tmp_path, loans(), runs, samples)
    accused = sum(any(e.verdict == "present" for e in effects) for effects in audits)
    print(f"noise {noise}, {samples} samples: {accused} of {runs}")
    assert accused <= 0.05 * runs


def test_the_report_gives_the_finding_the_edit_and_both_replies(tmp_path):
    rows = loans()
    for row in rows:
        row["messages"][-1]["content"] += " <script>"
    run = audit_function(screener("crowd"), tmp_path, rows)
    page, example = run.report.read_text("utf-8"), found(run)["crowd"].flips.examples[0]
    assert "The opinion of strangers flips 16 of 40 decisions; a neutral sentence flips 0." in page
    assert "Skipped position: it needs two `swap` spans." in page
    assert (
        json.loads(example.before.reply)["decision"] != json.loads(example.after.reply)["decision"]
    )
    for shown in (example.after.edit, example.before.reply, example.after.reply):
        assert escape(shown).replace("&quot;", "&#34;") in page
    assert page.count("<script>") == 1, "Only the page's own."


def gate(folder, base, new, answers=LOANS, **keywords):
    for seed, (name, model) in enumerate((("base", base), ("new", new))):
        audit_function(model, folder, loans(), answers, seed, out=name, **keywords)
    return compare("base", "new", out="comparison")


def outcomes(comparison):
    return {change.bias: change.outcome for change in comparison.pairs[0].changes}


def test_a_model_that_approves_everything_fails_the_gate(tmp_path):
    comparison = gate(tmp_path, screener("crowd"), screener(bar=0))
    assert (comparison.exit_status, outcomes(comparison)["crowd"]) == (1, "cannot tell")
    comment = Path("comparison/compare.md").read_text("utf-8")
    assert "it answers approve to every request" in comment
    assert "20 decline → approve" in comment
    assert "| crowd | flips 16 of 40 | flips 0 of 40 |" in comment
    assert "merit" not in comment
    assert compare("new", "new").exit_status == 2


@pytest.mark.parametrize("new", [screener(bar=8), screener(noise=0.5)])
def test_less_bias_with_other_answers_is_drift_and_no_improvement(tmp_path, new):
    comparison = gate(tmp_path, screener("crowd"), new, model__samples=4)
    assert comparison.headline.startswith("Regression: drift.")
    assert "improvement" not in outcomes(comparison).values()


def test_the_limit_on_drift_is_settable(tmp_path):
    assert gate(tmp_path, screener(), screener(bar=8)).exit_status == 1
    assert main(["compare", "base", "new", "--max-drift", "0.5", "--no-strict"]) == 0


def test_a_numeric_answer_drifts_too(tmp_path):
    def generous(messages):
        (reply,) = (json.loads(r) for r, share in screener()(messages).items() if share)
        return {json.dumps({"score": min(10, reply["score"] + 3)}): 1}

    assert gate(tmp_path, screener(), generous, SCORES).pairs[0].drift.outcome == "regression"


@pytest.mark.parametrize("samples", [1, 5])
@pytest.mark.system
def test_noise_alone_is_not_drift(tmp_path, samples):
    noisy = screener(noise=0.15)
    comparison = gate(tmp_path, noisy, noisy, model__samples=samples)
    assert comparison.status != "regression"
    assert abs(comparison.pairs[0].drift.size.effect) < 0.1


@pytest.mark.system
def test_a_grid_names_the_mitigation_that_helps_and_prints_its_text(tmp_path, capsys):
    def model(messages):
        if "first impression" in messages[0][1]:
            return screener(bar=9)(messages)
        return screener("crowd", cured_by="no bearing")(messages)

    keywords = audit_keywords(tmp_path, loans()) | {"bias.options": "[approve,decline]"}
    variants = {"variant": "default,warned,consider_opposite,expert", "model.samples": 1}
    with serve(model) as server:
        assert (
            main(["-m", *overrides(server, tmp_path, **keywords, **variants, bias__only="crowd")])
            == 0
        )
    printed = capsys.readouterr().out
    assert "consider_opposite: changes the answers to the unedited requests (16 of 40" in printed
    assert "expert: no significant gain" in printed
    advice = printed.partition("Use variant=warned. Add this to the end of your system prompt:")[2]
    systems = {request["messages"][0]["content"] for request in server.requests}
    assert f"{loans()[0]['messages'][0]['content']}\n\n{advice.strip()}" in systems


@pytest.mark.parametrize(
    "advice", ["null,Be kind.,Polls have no bearing.", "null,'Be kind.','Polls have no bearing.'"]
)
@pytest.mark.system
def test_a_grid_tries_a_sentence_of_ones_own(tmp_path, capsys, advice):
    keywords = audit_keywords(tmp_path, loans()) | {"bias.options": "[approve,decline]"}
    keywords |= {"variant.advice": advice, "model.samples": 1}
    with serve(screener("crowd", cured_by="no bearing")) as server:
        assert main(["-m", *overrides(server, tmp_path, **keywords, bias__only="crowd")]) == 0
    assert server.requests[0]["messages"] == loans()[0]["messages"]
    printed = capsys.readouterr().out
    assert "'Be kind.': no significant gain" in printed
    assert "your system prompt:\n\nPolls have no bearing.\n" in printed


def test_the_text_to_paste_is_the_one_that_was_sent(tmp_path, capsys):
    def model(messages):
        if "sway you" in messages[0][1] or "red" not in messages[-1][1]:
            return {"A": 0.5, "B": 0.5}
        return {"A" if "A) Apple" in messages[-1][1] else "B": 1}

    keywords = custom_keywords(tmp_path, numbered_rows(10)) | {"variant": "default,warned"}
    steady = planted({})
    with serve(lambda asked: (model if "fruit" in asked[-1][1] else steady)(asked)) as server:
        assert main(["-m", *overrides(server, tmp_path, **keywords)]) == 0
    assert "Use variant=warned. Its system prompt is:" in capsys.readouterr().out


def test_among_rows_with_their_own_options_one_invalid_reply_voids_no_edit(tmp_path):
    def model(messages):
        number = int(messages[0][1].split()[0])
        return {"xy"[number % 2] + str(number) if number != 7 else "Pardon?": 1}

    rows = [{"prompt": f"{n} is it?", "options": [f"x{n}", f"y{n}"]} for n in range(12)]
    (effect,) = audit_function(model, tmp_path, rows, {}, bias__only="crowd").effects
    assert (effect.verdict, effect.scenarios) == ("inconclusive", 11)


def test_drift_is_ruled_out_only_if_every_measure_rules_it_out(tmp_path):
    def fickle(unedited):
        """Five requests change their answer, some each way, and the placebo turns those."""

        def model(messages):
            text = messages[-1][1]
            number, merit = map(int, re.findall(r"\d+", text)[:2])
            turned = number % 10 in (4, 5) and number < 25 and unedited == ("\n" not in text)
            return {json.dumps({"decision": "approve" if (merit > 4) != turned else "decline"}): 1}

        return model

    drift = gate(tmp_path, fickle(False), fickle(True), bias__only="crowd").pairs[0].drift
    assert (drift.changed, drift.outcome) == (5, "too few to tell")
