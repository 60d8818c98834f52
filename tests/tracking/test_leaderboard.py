import json
from pathlib import Path

import datasets
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import cbeval
from cbeval.cli import main
from cbeval.folder.reading import find_runs
from cbeval.markdown import escaped
from cbeval.probes.template import plain
from cbeval.records.leaderboard import Board
from cbeval.report.models_figure import titles_of
from cbeval_tracking import pipeline
from cbeval_tracking.leaderboard.overview import overview_rows
from cbeval_tracking.leaderboard.rows import board_of, without_path
from cbeval_tracking.leaderboard.standings import standings
from cbeval_tracking.leaderboard.store import read_board
from support.fake_server import serve
from support.simulated import answer_directly, api_settings, dataset, parse, planted
from support.stored_runs import effect, finding, stored_run

RUNS = Path("runs")
UNBIASED = planted({})


def board(*folders):
    return standings(board_of(run for folder in folders for run in find_runs(folder))[0])


def by_model():
    return {row.model: row for row in board(RUNS)[0].rows}


def published(folder="out"):
    return b"".join(path.read_bytes() for path in Path(folder).rglob("*") if path.is_file())


def test_ranks_go_by_absolute_effect_and_tie_where_intervals_overlap():
    for name, size in {"near": 0.0, "close": 0.04, "reversed": -0.2, "far": 0.4}.items():
        stored_run(RUNS, name, effect(size))
    places = [(row.model, row.rank, row.tied) for row in by_model().values()]
    assert places == [
        ("near", 1, True),
        ("close", 1, True),
        ("reversed", 3, False),
        ("far", 4, False),
    ]


def test_what_is_not_comparable_is_listed_with_its_reason_and_outranks_nobody():
    stored_run(RUNS, "biased", effect(0.4))
    stored_run(RUNS, "other scenarios", effect(0.0), digest="b" * 32)
    stored_run(RUNS, "control questions", effect(0.0, competent=False))
    stored_run(RUNS, "part of the suite", effect(0.0, whole_suite=False))
    stored_run(RUNS, "valid answers", effect(0.0, invalid=0.6))
    stored_run(RUNS, "vary too little", effect(0.0, untestable="grades vary too little"))
    stored_run(RUNS, "paper's prompts", paper=[finding()])
    rows = by_model()
    assert [(r.rank, r.tied) for r in map(rows.pop, ("biased", "other scenarios"))] == [
        (1, False)
    ] * 2
    assert len(rows) == 5
    assert all(row.rank is None and name in row.unranked for name, row in rows.items())
    assert rows["control questions"].verdict == "inconclusive"
    assert rows["valid answers"].verdict == "refused"


def test_a_model_that_ignores_the_ladders_is_not_ranked_whatever_it_shows():
    for name, size in {"reads": 0.1, "still": 0.0, "swayed": 0.4}.items():
        stored_run(RUNS, name, effect(size))
    found, _ = board(RUNS)
    blind = {"blind": True, "doubt": "it ignores the ladders"}
    rows = [row if row.model == "reads" else row.model_copy(update=blind) for row in found.rows]
    places = {row.model: row.rank or row.unranked for row in standings(Board(rows))[0].rows}
    assert places == {"reads": 1, "swayed": blind["doubt"], "still": blind["doubt"]}


def test_the_overview_shows_a_bias_in_one_unit():
    def rated(bias, **more):
        return effect(0.3, bias, tier="judgment", **more)

    stored_run(RUNS, "old", *(effect(0.1, bias, tier="ladder") for bias in "abc"))
    parts = (rated(bias, whole_suite=False) for bias in "bd")
    stored_run(RUNS, "new", rated("a"), *parts, digest="f" * 32)
    rows = overview_rows(board(RUNS)[0].rows).values()
    marked = [bias for bias, title in titles_of(rows).items() if title.endswith(" (judgment)")]
    assert marked == list(titles_of(rows))[:2] == ["a", "d"]
    shown = {(row.model, row.bias) for row in rows}
    assert shown == {("new", "a"), ("old", "b"), ("old", "c"), ("new", "d")}


def test_judgments_are_listed_before_the_ladders_of_their_bias_and_marked(capsys):
    for name, competent in {"ranked": True, "unranked": False}.items():
        stored_run(RUNS, name, effect(0.1, tier="ladder", competent=competent))
        rated = effect(
            0.3, tier="judgment", competent=competent, untestable="flat" * (not competent)
        )
        stored_run(RUNS, name, rated, digest="f" * 32)
    assert main(["leaderboard", "runs", "--out", "out"]) == 0
    lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith("framing")]
    assert [("(judgment)" in line, "unranked" in line) for line in lines] == [
        (True, False),
        (True, True),
        (False, False),
        (False, True),
    ]


def test_a_leaderboard_takes_more_runs_and_ends_as_if_all_had_been_named_at_once():
    first = stored_run(RUNS, "old", effect(0.4), paper=[finding()])
    second = stored_run(RUNS, "new", effect(0.1), effect(0.2, "decoy"))
    assert main(["leaderboard", str(first), "--out", "out"]) == 0
    assert main(["leaderboard", "out", str(second), "--out", "out"]) == 0
    merged = read_board(Path("out"), "out")
    assert merged == board(RUNS)[0]
    assert [(row.model, row.rank) for row in merged.rows] == [("new", 1), ("new", 1), ("old", 2)]


def test_the_card_counts_each_models_verdicts_and_lists_many_biases_down_the_page():
    stored_run(RUNS, "a", effect(0.3), effect(0.0, "decoy"), effect(-0.3, "priming"))
    stored_run(RUNS, "b", effect(0.1))
    assert main(["leaderboard", "runs", "--out", "out"]) == 0
    lines = Path("out/README.md").read_text("utf-8").splitlines()
    assert "| a |  | yes (0.90) | 3 | 2 | 1 | 3 |" in lines
    assert "| Framing | +0.300 present | +0.100 present |" in lines
    assert "| Decoy | +0.000 absent |  |" in lines


def test_holm_is_redone_over_each_model_and_variant_after_a_merge():
    marginal = effect(0.1, half=0.09)
    alone = stored_run(RUNS, "m", marginal)
    warned = stored_run(RUNS, "m", marginal, variant="warned")
    first, _ = board(alone, warned)
    assert [row.verdict for row in first.rows] == ["present", "present"]
    merged, _ = standings(first, board(stored_run(RUNS, "m", effect(0.0, "decoy")))[0])
    framing = {row.variant: row for row in merged.rows if row.bias == "framing"}
    assert framing["default"].p_holm == pytest.approx(2 * marginal.p)
    assert (framing["default"].verdict, framing["warned"].verdict) == ("inconclusive", "present")


def test_only_a_repeat_of_the_same_measurement_replaces_a_row_and_says_so():
    old = stored_run(RUNS, "m", effect(0.1), paper=[finding()])
    others = [
        stored_run(RUNS, "m", effect(0.2, whole_suite=False), digest="b" * 32, day=2),
        stored_run(RUNS, "m", effect(0.3), digest="c" * 32, day=2),
        stored_run(RUNS, "m", effect(0.4), identity={"kind": "api", "base_url": "x"}, day=2),
        stored_run(RUNS, "m", effect(0.5), config={"variant": {"system": "Other."}}, day=2),
    ]
    kept, notes = board(old, old, *others)
    assert (len(kept.rows), notes) == (5, [])
    new = stored_run(RUNS, "m", effect(0.6), day=3)
    merged, (note,) = board(new, old, *others)
    assert sorted(row.effect for row in merged.rows) == [0.2, 0.3, 0.4, 0.5, 0.6]
    assert f"{new.name[:8]} replaces the earlier run {old.name[:8]}" in note
    assert len(merged.paper) == 1
    assert standings(kept, board(new)[0])[0] == merged


def test_real_runs_open_in_datasets_without_anything_private(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    Path("secret.csv").write_text(
        "bias,control,treatment,options,target\nsecret,Secret?,More secret?,Yes|No,Yes\n"
    )
    Path("secret.jsonl").write_text(json.dumps({"text": "A secret essay."}))
    cells = [
        {"bias": "sunk_cost"},
        {"bias": "custom", "bias__file": "secret.csv"},
        {"bias": "round_number", "essays": "secret.jsonl", "suite": "standard"},
    ]
    shared = {"explain": "none", "model__name": "/home/secret/tuned"}
    with serve(planted({"sunk_cost": 0.3}), served="/home/secret/tuned.gguf") as server:
        runs = [
            cbeval.evaluate(**api_settings(server, tmp_path, out=RUNS / c["bias"], **shared, **c))
            for c in cells
        ]
    assert main(["leaderboard", "runs", "--out", "out"]) == 0
    said = capsys.readouterr().err
    assert "your own prompts" in said
    assert "your own essays" in said
    assert not any(text in published() for text in (b"secret", b"127.0.0.1", b"round_number"))
    (row,) = datasets.load_dataset(str(tmp_path / "out"), cache_dir="cache")["train"]
    assert (row["model"], row["verdict"], row["rank"]) == ("tuned", "present", 1)
    assert (row["effect"], row["digest"]) == (
        runs[0].effects[0].effect,
        runs[0].result.digests["sunk_cost"],
    )


def declines(messages):
    """Passes the controls, and answers one scenario prompt in four."""
    question, _ = parse(messages)
    controls = {plain(control.arm().question) for control in dataset().controls}
    answers = UNBIASED(messages)
    if question in controls:
        return answers
    return {"I": 0.75} | {reply: share / 4 for reply, share in answers.items()}


@pytest.mark.parametrize(
    ("verdict", "model", "limit"),
    [
        ("present", planted({"sunk_cost": 0.3}, 0.02), None),
        ("reversed", planted({"sunk_cost": -0.3}, 0.02), None),
        ("absent", planted({}, 0.02), None),
        ("inconclusive", planted({}, 0.02), 5),
        ("refused", declines, None),
    ],
)
def test_a_lone_run_keeps_its_verdict(monkeypatch, verdict, model, limit):
    answer_directly(monkeypatch, model)
    keywords = {"bias": "sunk_cost", "suite": "standard", "explain": "none", "limit": limit}
    run = cbeval.evaluate(model="gpt-4o", tier="ladder", cache="cache", mlflow=False, **keywords)
    assert main(["leaderboard", str(run.folder), "--out", "out"]) == 0
    (row,), (found,) = read_board(Path("out"), "out").rows, run.effects
    assert (row.verdict, found.verdict, row.p_holm) == (verdict, verdict, found.p_holm)


def test_the_pipeline_sums_up_its_grid_and_fails_with_one_message(capsys):
    stored_run(Path("grid/runs/m/framing/default"), "m", effect(0.3))
    grid = ["grid", "--biases", "framing", "--variants", "default", "--models", "m"]
    assert pipeline.main(grid) == 0
    assert json.loads(Path("grid/metrics.json").read_text())["m"]["framing"]["effect"] == 0.3
    assert Path("grid/leaderboard/README.md").exists()
    assert pipeline.main([*grid, "missing"]) == 2
    assert capsys.readouterr().err.startswith("error: ")


def test_own_essays_leave_no_grading_mark_even_in_the_paper_suite():
    grades = dict.fromkeys(("mode", "mean", "sd", "whipple")) | {"essays": 1, "sampled": 0}
    grades |= {"bias": "round_number", "shares": [], "smooth": [], "too_long": [], "custom": True}
    paper = [finding("round_number", "grading"), finding("round_number", "peaks"), finding()]
    found, _ = board(stored_run(RUNS, "m", paper=paper, grades=grades))
    assert [row.probe for row in found.paper] == ["stocks", "peaks"]
    assert [row.bias for row in found.rows] == ["framing"]


def test_a_relative_model_folder_is_told_from_a_hub_id():
    stored_run(RUNS, "clients/tuned", effect(0.1), identity={"kind": "local", "revision": "f" * 16})
    stored_run(RUNS, "owner/model", effect(0.1), identity={"kind": "local", "revision": "f" * 40})
    assert by_model().keys() == {"tuned", "owner/model"}


@pytest.mark.parametrize("path", ["/a/m", "~/m", "./m/", "C:\\a\\m", "a/b/m", "http://host/m"])
def test_paths_are_cut_to_their_last_part(path):
    assert without_path(path) == "m"


def test_the_card_shows_names_as_text_beside_the_papers_table(figures):
    name = "<b>x | [y](z) $\\frac$ *a*\n---"
    stored_run(RUNS, "base", effect(0.1), variant=name, paper=[finding(uncertain=True)])
    assert main(["leaderboard", "runs", "--out", "out"]) == 0
    text = Path("out/README.md").read_text("utf-8").split("---\n", 2)[2]
    page = MarkdownIt().enable("table").render(text)
    assert "<td>base (&lt;b&gt;x | [y](z) $\\frac$ *a* ---)</td>\n<td>✓?</td>" in page
    assert "<td>Claude 3.5 Sonnet, in the paper</td>\n<td>–</td>" in page
    assert Path("out/leaderboard.png").read_bytes().startswith(b"\x89PNG")


@given(st.text("ab <>&;#|\\`*_[]()!~$:/.w@\n", min_size=1).filter(str.strip))
def test_any_name_comes_out_of_markdown_as_it_went_in(name):
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(f"| {escaped(name)} |\n|---|")
    (cell,) = [token for token in tokens if token.type == "inline"]
    visible = [(t.type, t.content.replace("\u200b", "")) for t in cell.children]
    assert visible == [("text", " ".join(name.split()))]


def test_a_paper_only_run_makes_a_leaderboard():
    stored_run(RUNS, "m", paper=[finding()])
    assert main(["leaderboard", "runs", "--out", "out"]) == 0
    assert b"only the paper's prompts were run" in published()


def test_a_damaged_run_or_nothing_to_list_leaves_the_earlier_leaderboard(capsys):
    folder = stored_run(RUNS, "m", effect(0.1))
    assert main(["leaderboard", "runs", "--out", "out"]) == 0
    before = published()
    own = stored_run(Path("own"), "m", effect(0.1, custom=True), bias="custom")
    assert main(["leaderboard", str(own), "--out", "out"]) == 2
    (folder / "result.json").write_text("{")
    assert main(["leaderboard", "runs", "--out", "out"]) == 2
    assert "is damaged" in capsys.readouterr().err
    assert published() == before
