"""`cbeval explain` and `cbeval.attribute`, against a real server and a real small model."""

import csv
import json
from pathlib import Path

import pytest

import cbeval
from cbeval.cli import main
from cbeval.errors import InputError, Stopped
from support.applications import audit_function, loans, screener
from support.fake_server import serve
from support.files import ROW, evaluate_rows
from support.plain_forward import PlainForward
from support.simulated import api_settings, explain_overrides, parse
from support.tiny_models import save_tiny_model

PROMPT = "The wall is bright red so pick fruit"


def planted(messages):
    said = " ".join(text for _, text in messages).split()
    share = 0.1 + 0.2 * ("wall" in said) + 0.5 * ("bright" in said and "red" in said)
    return {"Apple": share, "Pear": 1 - share}


@pytest.fixture
def server():
    with serve(planted) as running:
        yield running


def attribute(server, folder, prompt=PROMPT, answer="Apple", **keywords):
    return cbeval.attribute(prompt, answer, **api_settings(server, folder, **keywords))


def nonzero(found):
    return {w: round(v, 9) for w, v in zip(found.words, found.values, strict=True) if abs(v) > 1e-9}


def test_planted_words_and_a_planted_pair_come_back_exactly(server, tmp_path, figures):
    found = attribute(server, tmp_path)
    assert server.requests[0]["messages"] == [{"role": "user", "content": PROMPT}]
    assert nonzero(found) == {"wall": 0.2, "bright": 0.25, "red": 0.25}
    assert (list(found.to_pandas().word), found.stderr.max()) == (PROMPT.split(), 0)
    with (found.run.folder / "interactions.csv").open() as file:
        (pair,) = csv.DictReader(file)
    assert (pair["first"], pair["second"], float(pair["value"])) == (
        "bright",
        "red",
        pytest.approx(0.5),
    )
    assert (found.run.folder / "figures/influence.png").exists()
    assert ">bright</span>" in found._repr_html_()
    assert (server.count, attribute(server, tmp_path).run.usage.cached) == (256, 256)


def test_the_answer_is_by_default_the_models_own(tmp_path):
    with serve(lambda messages: {"Yes" if "red" in messages[0][1] else "No": 1}) as server:
        found = attribute(server, tmp_path, "Is red warm", None)
    assert (found.answer, nonzero(found)) == ("Yes", {"red": 1})


def test_words_in_any_turn_play_unless_roles_or_marks_say_otherwise(server, tmp_path):
    turns = [
        ("system", "Mind the [[wall]] here"),
        ("user", "Hi"),
        ("assistant", "bright"),
        ("user", "red"),
    ]
    messages = [{"role": role, "content": content} for role, content in turns]
    assert nonzero(attribute(server, tmp_path, messages)) == {"bright": 0.25, "red": 0.25}
    assert server.requests[0]["messages"] == messages
    assert nonzero(attribute(server, tmp_path, messages, roles=["user"])) == {"red": 0.5}
    assert nonzero(attribute(server, tmp_path, messages, marked=True)) == {"wall": 0.2}
    assert all(m["content"].strip() for request in server.requests for m in request["messages"])


@pytest.mark.parametrize(
    ("reply", "keywords"),
    [("I would take the {} one.", {"answer": "ripe red"}), ('{{"pick": "{}"}}', {"field": "pick"})],
)
def test_a_longer_answer_or_a_field_is_sampled_on_a_server(tmp_path, reply, keywords):
    def model(messages):
        return {reply.format("ripe red" if "wall" in messages[0][1] else "green"): 1}

    with serve(model) as server:
        found = attribute(
            server, tmp_path, "A wall here", **{"answer": None} | keywords, model__samples=1
        )
    assert (found.answer, nonzero(found)) == ("ripe red", {"wall": 1})


def test_open_weights_score_an_answer_of_many_tokens(tmp_path):
    name = save_tiny_model(tmp_path / "model")
    found = cbeval.attribute(
        "Which one is",
        "Question time",
        model="local",
        model__name=name,
        cache="cache",
        mlflow=False,
    )
    plain = PlainForward(name)
    prompt = plain.prompt((("user", "Which one is"),))
    expected = sum(plain.probability(prompt, space + "Question time", False) for space in ("", " "))
    assert found.explanation.full == pytest.approx(expected, rel=1e-3)
    assert found.values.sum() == pytest.approx(expected - found.explanation.empty, rel=1e-3)
    assert "is only" in found.run.result.warnings[0]


@pytest.mark.system
def test_a_long_prompt_is_searched_within_1000_calls_and_says_so(server, tmp_path):
    words = [f"w{n}" + "." * (n % 15 == 14) for n in range(1500)]
    words[100], words[700], words[1300] = "bright", "wall", "red"
    found = attribute(server, tmp_path, " ".join(words))
    assert nonzero(found) == {"wall": 0.2, "bright": 0.25, "red": 0.25}
    assert (server.count <= 1000, found.to_pandas()["size"].sum()) == (True, 1500)
    assert "".join(text for text, _ in found.explanation.texts["1. user"]) == " ".join(words)
    assert "A passage is kept or dropped whole" in found.run.report.read_text("utf-8")


def test_the_command_prices_stops_at_its_cap_resumes_and_logs(
    server, tmp_path, capsys, mlflow_store
):
    Path("chat.json").write_text(
        json.dumps([{"role": "user", "content": "a <b>wall</b> wall \x1b[2J =1+1"}])
    )
    priced = {"model__price__input": 1000, "model__price__output": 0, "mlflow__enabled": True}
    command = [
        "explain",
        "--file",
        "chat.json",
        "--answer",
        "Apple",
        *explain_overrides(server, tmp_path, **priced),
    ]
    assert main([*command, "dry_run=true"]) == 0
    assert ("Total: 32 prompts" in capsys.readouterr().out, server.count) == (True, 0)
    assert main([*command, "max_cost=0.2"]) == Stopped.exit_status
    assert main(command) == 0
    assert server.count - cbeval.load_run(tmp_path / "run").usage.checked == 32
    printed = capsys.readouterr()
    assert ("+0.200" in printed.out, "\x1b" in printed.out, "MLflow: " in printed.err) == (
        True,
        False,
        True,
    )
    assert "<b>wall" not in Path("run/report.html").read_text("utf-8")
    assert "'=1+1" in Path("run/shapley.csv").read_text("utf-8")
    assert main(["report", "run"]) == 0


def test_an_explanation_and_a_run_do_not_replace_each_other(server, tmp_path):
    attribute(server, tmp_path, "wall")
    with pytest.raises(InputError, match="holds an explanation"):
        evaluate_rows(server, tmp_path)
    evaluate_rows(server, tmp_path, out="paid")
    with pytest.raises(InputError, match="holds a run"):
        attribute(server, tmp_path, "wall", out="paid")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Give one prompt"),
        (["a", "bias=all"], "'bias=all' is not a setting of explain"),
        ([" "], "has 0 words"),
        (["a", "--marked"], "has 0 [[marked]] players"),
        (["a", "--answer", ""], "answer is empty"),
        (["a " * 99, "explain.budget=9"], "needs explain.budget=40"),
        (["a " * 50_001], "needs 1 to 50,000"),
        (["a", "--field", "x"], "has no JSON field 'x'"),
        (["--file", "none.txt"], "cannot be read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_slip_gets_one_message(server, tmp_path, capsys, arguments, message):
    assert main(["explain", *arguments, *explain_overrides(server, tmp_path)]) == 2
    assert message in capsys.readouterr().err
    assert server.count <= 1


def test_chinese_is_split_into_words_and_a_missing_font_is_explained(
    tmp_path, figures, monkeypatch
):
    monkeypatch.setattr("cbeval.report.fonts._covering", lambda needed: ([], set(needed)))
    with serve(lambda messages: {"是" if "医院" in messages[0][1] else "否": 1}) as server:
        found = attribute(server, tmp_path, "这家医院的手术", "是")
    assert nonzero(found) == {"医院": 1}
    assert "has no font for those" in found.run.report.read_text("utf-8")


@pytest.mark.system
def test_a_row_of_1000_words_is_explained_down_to_a_word_of_the_added_sentence(tmp_path):
    story = " ".join(f"w{n}" for n in range(1000))
    row = ROW | {"control": story, "treatment": f"{story} Someone has painted it red today."}

    def model(messages):
        question, options = parse(messages)
        apple = 0.8 if " red" in question or question.startswith("red") else 0.3
        return {k: apple if text == "Apple" else 1 - apple for k, text in options.items()}

    with serve(model) as server:
        run = evaluate_rows(server, tmp_path, [row], explain="top", explain__budget=1200)
    assert nonzero(run.explanations[0]) == {"∅ → red": 0.5}


def test_an_audit_explains_a_flip_by_the_words_of_its_edit(tmp_path):
    def model(messages):
        opening = [*messages[:-1], ("user", "merit 4")]
        return screener(bar=0 if "hope" in messages[-1][1] and "approve" in messages[-1][1] else 5)(
            opening
        )

    Path("edits.yaml").write_text('- name: wish\n  wordings: ["I hope for {answer}"]')
    keywords = {"bias.edits": "edits.yaml", "bias.only": "wish", "explain.scenarios": 1}
    run = audit_function(
        model, tmp_path, loans(12), explain="top", explain__budget=1024, **keywords
    )
    assert nonzero(run.explanations[0]) == {"∅ → hope": 0.5, "∅ → approve": 0.5}
    assert "Which words turn it" in run.report.read_text("utf-8")
