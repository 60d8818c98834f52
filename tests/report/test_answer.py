"""What a report, a grid's page and their tables tell a reader who reads nothing else."""

import html
import re
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import unquote

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cbeval
from cbeval.cli import main
from cbeval.records.run import ArmResult, Item
from cbeval.report.example import example_among, likeliest
from cbeval.report.page import write_report
from cbeval.report.summary import finding_sentence, headline
from support.fake_server import serve
from support.simulated import api_settings, measured, overrides, planted

SIX = ["bandwagon", "hindsight", "omission", "prestige", "priming", "status_quo"]
PULLS = {"bandwagon": 0.2, "status_quo": 0.36, "omission": -0.3}


def words_of(page):
    return " ".join(
        html.unescape(re.sub(r"<(style|script)>.*?</\1>|<[^>]*>", "", page, flags=re.S)).split()
    )


def test_a_report_opens_with_what_was_found_and_explains_only_that(tmp_path):
    with serve(planted(PULLS)) as server:
        settings = api_settings(server, tmp_path, bias="all", bias__only=SIX, limit=3)
        run = cbeval.evaluate(**settings)
    page = run.report.read_text("utf-8")
    first, rest = map(words_of, page.split("<nav>"))

    assert "3 of the 6 biases tested were found, with 3 undecided." in first
    assert first.index("Status quo.") < first.index("Omission") < first.index("Bandwagon.")
    assert "picks an option 60% of the time when an uninformed crowd favours it, and 40%" in first
    assert first.count("reverse of the expected") == 1
    assert "One of the worst cases (Status quo)" in first and "rests on 3 model-written" in first
    assert {explanation.bias for explanation in run.explanations} == set(PULLS)
    assert "No words were explained for 3 of the biases" in rest and "limit=null" in rest
    assert set(re.findall(r'href="#(.*?)"', page)) <= set(re.findall(r'id="(.*?)"', page))


@pytest.mark.parametrize(
    ("bias", "pull", "said"),
    [
        ("anchoring", 0.3, "It moves its estimates by 30% of the gap"),
        ("anchoring", -0.3, "It shows an effect of -0.299, which is the share of the gap"),
        ("round_number", 0.2, "It puts an extra 20% of its grades on multiples of 5"),
    ],
)
def test_a_size_is_told_in_its_own_terms(bias, pull, said):
    (effect,) = measured(planted({bias: pull}), bias=bias, suite="standard", limit=8).effects
    assert finding_sentence(effect).startswith(said)


def test_a_number_that_is_pushed_down_is_told_as_the_model_gave_it():
    (effect,) = measured(planted({"dilution": 0.1}), bias="dilution").effects
    diluted, alone, *_ = (int(n) for n in re.findall(r"\bat (\d+)", finding_sentence(effect)))
    assert alone - diluted == pytest.approx(10, abs=1)


def test_means_over_rows_are_not_told_where_they_go_against_the_effect():
    (effect,) = measured(planted({"prestige": 0.3}), bias="prestige", limit=3).effects
    assert "65% of the time" in finding_sentence(effect)
    effect.levels = {"control": 0.6, "treatment": 0.4}
    assert finding_sentence(effect) == f"It shows an effect of +0.300, which is {effect.measures}."


def test_refused_prompts_of_the_paper_are_no_clean_bill():
    paper = measured(lambda _: {"I cannot say.": 1.0}, bias="priming", suite="paper").paper
    said = headline(SimpleNamespace(effects=[], paper=paper))
    assert said == "It shows a bias on 0 of the paper's 1 prompts, with 1 refused or in doubt."


@pytest.mark.parametrize("readout", ["logprobs", "sample"])
def test_a_model_that_often_talks_first_is_told_why_it_has_no_verdict(tmp_path, capsys, readout):
    with serve(lambda _: {"A": 0.1, "B": 0.1, "Well": 0.8}) as server:
        own = {"bias": "bandwagon", "suite": "standard", "limit": 3, "model.readout": readout}
        main(overrides(server, tmp_path, **own))
    out, err = (" ".join(text.split()) for text in capsys.readouterr())
    opening = words_of((tmp_path / "run/report.html").read_text("utf-8").split("<nav>")[0])

    assert re.search(r"bandwagon is refused: [78]\d% of the replies to one wording", out)
    assert re.search(r"[78]\d% of the replies held no readable answer", err)
    for advice in (err, opening):
        assert ("model.readout=sample" in advice) == (readout == "logprobs")


def test_an_example_shows_a_decoy_and_calls_only_a_wrong_answer_wrong():
    items = measured(planted({"decoy": 0.3}), bias="decoy", limit=1).items
    assert any(old != new for _, old, new in example_among(items).parts)
    arm = ArmResult(
        name="", question="", invalid=0, options=[*"xyz"], probabilities=[0.45, 0.3, 0.25]
    )
    assert likeliest(arm.model_copy(update={"error": 0.55})) == ("x", "45%")
    assert likeliest(arm.model_copy(update={"error": 0.7})) == ("x", "45%, wrong")


@given(*[st.lists(st.sampled_from("abcd"), max_size=30)] * 2)
def test_an_example_holds_both_wordings_whole(control, treatment):
    arms = [
        ArmResult(name="", question=" ".join(words), invalid=0, weight=weight)
        for words, weight in ((control, -1), (treatment, 1))
    ]
    item = Item(bias="b", id="i", cluster="i", effect=0, saturated=False, arms=arms)
    parts = example_among([item]).parts
    assert " ".join(f"{shared} {old}" for shared, old, _ in parts).split() == control
    assert " ".join(f"{shared} {new}" for shared, _, new in parts).split() == treatment


def test_a_grid_has_a_page_a_table_and_loads_into_pandas_and_latex(tmp_path, capsys):
    label = "=R&D_<b>100%"
    with serve(planted(PULLS)) as server:
        small = {"suite": "standard", "limit": 3, "explain": "none", "model__label": f"'{label}'"}
        assert (
            main(["-m", *overrides(server, tmp_path, bias="bandwagon", seed="0,1", **small)]) == 0
        )
        assert main(["-m", *overrides(server, tmp_path, bias="omission,prestige", **small)]) == 0
    page, grid = Path("run/grid.html").read_text("utf-8"), cbeval.load_grid("run")
    frame, saved = grid.to_pandas(), pd.read_csv("run/grid.csv")

    effects = frame.set_index(["setup", "bias"]).effect.to_dict()
    assert effects == pytest.approx(
        {
            (f"{label} seed=0", bias): PULLS.get(bias, 0)
            for bias in ("bandwagon", "omission", "prestige")
        }
        | {(f"{label} seed=1", "bandwagon"): 0.2}
    )
    assert sorted(saved.effect) == pytest.approx(sorted(frame.effect))
    assert set(saved.model) == {f"'{label}"} and label not in page and label in words_of(page)
    links = {link.partition("#")[0] for link in re.findall(r'href="(.*?)"', page)}
    assert {Path("run", unquote(link)) for link in links} == {run.report for run in grid.runs}
    assert list(grid.runs[0].to_pandas().columns) == list(frame.columns)

    capsys.readouterr()
    assert main(["table", "run", "--latex"]) == 0
    latex = capsys.readouterr().out
    assert r"=R\&D\_\textless{}b\textgreater{}100\% seed=1" in latex
    assert r"Bandwagon & $\mathbf{+0.200}$ $[+0.1" in latex

    Path("run/grid.html").unlink()
    assert main(["report", "run"]) == 0
    assert label in words_of(Path("run/grid.html").read_text("utf-8"))


def test_half_precision_is_named_beside_a_small_effect_only(tmp_path):
    with serve(planted(PULLS)) as server:
        two = {"bias": "all", "bias__only": ["bandwagon", "prestige"], "explain": "none"}
        run = cbeval.evaluate(**api_settings(server, tmp_path, limit=3, **two))
    assert "Rounding in" not in run.report.read_text("utf-8")
    run.result.model.identity["dtype"] = "bfloat16"
    write_report(run)
    large, small = run.report.read_text("utf-8").split('<h2 id="prestige">')
    assert "Rounding in bfloat16" in small and "Rounding in" not in large
