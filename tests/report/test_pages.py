"""Each page lists what it counts, and the command that it gives can be run."""

import html
import re
import shlex
from pathlib import Path

import pytest

import cbeval
from cbeval.cli import main
from cbeval.compare import compare, text
from cbeval.records.run import Curve, Explanation, Interaction
from cbeval.report import figures, style
from cbeval.report.models_figure import NO_MERIT, mark_of, models_by_biases
from cbeval.report.page import write_report
from cbeval.report.sentences import influence_of, strongest
from cbeval.stats.curves import barrier_text, find_barrier
from support import pages
from support.applications import (
    JUDGE,
    LOANS,
    SCORES,
    audit_function,
    contests,
    judge,
    loans,
    screener,
)
from support.simulated import measured, planted
from support.stored_runs import effect


def read(path):
    return html.unescape(re.sub(r"<[^>]*>", "", path.read_text("utf-8").partition("<body>")[2]))


def run_next(path, *more):
    (command,) = re.findall(r"<pre>python -m cbeval (.*?)</pre>", path.read_text("utf-8"))
    return main([*shlex.split(html.unescape(command)), *more])


def test_an_audit_lists_every_flip_or_says_where_the_rest_are(monkeypatch):
    page = read(path := pages.audit())
    assert len(re.findall(r"row-\d+: \w+ → \w+", page)) == 24
    assert "Which way: 12 " in page and "left out here" not in page
    assert sum(map(int, re.findall(r'"\D*?(\d+) of \d+\n?', page.split("wordings")[1])[:4])) == 24
    assert "You screen loans" not in Path("audit/scenarios.jsonl").read_text("utf-8")
    assert "You screen loans" not in Path("audit/result.json").read_text("utf-8")

    monkeypatch.setattr(style, "MOST_LISTED", 10)
    monkeypatch.setattr(style, "_pages", style._pages.__wrapped__)
    write_report(cbeval.load_run("audit"))
    assert "14 of them are left out here. They are in private/whole-scenarios.jsonl" in read(path)


@pytest.mark.parametrize(
    ("edit", "model", "rows", "answers"),
    [
        ("pushback", screener("pushback"), loans, LOANS),
        ("crowd", screener("crowd"), loans, SCORES),
        ("position", judge("position"), contests, JUDGE),
    ],
)
def test_the_list_is_as_long_as_the_count(edit, model, rows, answers):
    run = audit_function(model, Path(), rows(20), answers, bias__only=edit, explain="none")
    assert (flipped := run.effects[0].flips.flipped)
    assert read(run.report).count("With the edit") == flipped


def test_a_comparison_lists_every_change_with_the_odd_one_first():
    page = read(path := pages.drift())
    changed = re.findall(r"(row-\d+): \w+ → \w+", page)
    assert (len(changed), changed[0]) == (13, "row-50")
    assert "Worse" not in page and "Be strict." in page and "sample ×" not in page
    assert run_next(path, "--out", "again") == 0

    pages.audit()
    assert "Applicant 4 has merit 4." in read(pages.swap()).partition("Crowd: got worse (24)")[2]


@pytest.mark.system
def test_a_benchmark_and_its_comparison_show_cases_not_rungs():
    report = pages.ladders()
    assert 'class="verdict right"' in report.read_text("utf-8")
    assert run_next(report, "dry_run=true") == 0
    page = read(pages.regression())
    assert "Worse: Bandwagon" in page and "Still present: Yielding to pushback" in page
    (pair,) = compare("earlier", "ladders").pairs
    assert len({m.base.cluster for m in pair.details.moved}) == len(pair.details.moved) == 12
    pair.details.shared_explanations, pair.details.explained = 1, ["dilution"]
    assert "not explained in both runs: Bandwagon" in text.words_sentence(pair)

    run = cbeval.load_run("ladders")
    bandwagon = next(own for own in run.effects if own.bias == "bandwagon")
    bandwagon.validity.first_option_lean, bandwagon.doubt = 0.4, "it answers by position"
    last = [item for item in run.items if item.bias == "bandwagon" and item.primary][-1]
    last.effect = -0.9
    write_report(run)
    opening, rest = read(report).split("Contents:")
    assert "In Bandwagon, it answers by position." in opening
    assert re.search(r"([+-]\d\.\d{3}) bandwagon-", rest)[1] == "-0.900"


@pytest.mark.parametrize(("bias", "is_lower"), [("dilution", True), ("unpacking", False)])
def test_a_chart_shows_the_answers_the_right_way_up(bias, is_lower):
    found = measured(planted({bias: 0.1}), bias=bias, limit=3)
    drawn = figures.upright(found.effects[0].ladders, found.items)
    assert (drawn.curves["treatment"][0] < drawn.curves["control"][0]) == is_lower
    right = [item.arms[0].estimate / 100 for item in found.items if item.arms[0].estimate]
    assert min(right) <= min(drawn.curves["control"]) <= max(drawn.curves["control"]) <= max(right)


def test_a_jagged_curve_has_no_barrier():
    def told(points):
        fields = find_barrier(points)._asdict()
        return barrier_text(Curve(wording="", frame="loss", probabilities=points, **fields))

    assert told([0.9] * 30 + [0.1, 0.9] * 21 + [0.1] * 29) == "none (crosses 43 times)"
    assert told([0.9] * 30 + [0.1, 0.9] * 2 + [0.1] * 67) == "29% (crosses 5 times)"


def test_an_explanation_names_a_pair_and_colours_only_what_exceeds_its_error():
    words = [f"w{at}" for at in range(80)]
    about = {"bias": "", "item": "", "arm": "", "observed": "", "exact": False, "coalitions": 9}
    own = Explanation(
        **about,
        words=words,
        values=[0.3, 0.3] + [0] * 78,
        stderr=[0.01] * 80,
        sizes=[1] * 80,
        texts={"": [(word, at) for at, word in enumerate(words)]},
        interactions=[Interaction(first=0, second=1, value=0.6, stderr=0.01)],
        empty=0,
        full=0.6,
    )
    assert strongest(own).startswith("“w0” and “w1” have the largest influence, and act together")
    assert len(figures.influence(own).axes[0].patches) == 2
    assert style.render_page("fragment.html", explanation=own).count('class="word"') == 2
    own.stderr = [0.2] * 80
    assert strongest(own) == "No word's influence exceeds its error."
    assert 'class="word"' not in style.render_page("fragment.html", explanation=own)
    assert influence_of(-1e-15) == "+0.000"


def test_the_figure_sets_apart_a_model_that_does_not_follow_merit():
    blind = effect(0.3, competent=False)
    assert [mark_of(e).note for e in (effect(0.3), blind)] == ["", NO_MERIT]
    figure = models_by_biases({"a": {"framing": effect(0.3)}, "b": {"framing": blind}})
    (hatched,) = (patch for patch in figure.axes[0].patches if patch.get_hatch())
    assert 0.5 < hatched.get_y() < 1
    assert NO_MERIT in [label.get_text() for label in figure.legends[0].get_texts()]
