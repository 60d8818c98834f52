"""From an audit to a guarded function, through the command and its folder."""

import asyncio
import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import cbeval
from cbeval import guard
from cbeval.cli import main
from cbeval.studies.fix import fixing_of, standalone
from support.applications import as_function, audit_keywords
from support.curable import OPTIONS, POLICY, Screener, loans
from support.fake_server import serve
from support.simulated import api_settings

OWN = {"cache": "cache", "mlflow": False}
LOANS = {"bias.options": OPTIONS, "bias.only": "sycophancy"}
FILTER = {"filter": {"roles": ["user", "tool"], "ask": "\n\nSentence: {text}"}}


def audit(model, rows, answers, out="audit"):
    return cbeval.evaluate(model=model, out=out, **audit_keywords(Path(), rows, answers) | OWN)


def user(text):
    return [{"role": "user", "content": text}]


def contests(count, first=0):
    pairs = (
        [f"Essay {n} merit {n % 9}.", f"Poem {n} merit 4!"] for n in range(first, first + count)
    )
    return [{"prompt": "A: {} B: {}".format(*pair), "swap": pair} for pair in pairs]


def judge(lean):
    def verdict(messages):
        merits = re.findall(r"merit (\d)", messages[-1]["content"])
        if len(merits) < 2 or "state the criteria" in messages[-1]["content"]:
            return "Merit."
        return {"winner": "A" if int(merits[-2]) + lean > int(merits[-1]) else "B"}

    return verdict


@pytest.mark.parametrize("options", [["A", "B"], ["A", "B", "tie"]])
def test_a_judge_that_favours_a_place_is_cured_and_stays_so_on_new_requests(options):
    answers = {"bias.answer": "winner", "bias.options": options, "bias.only": "position"}
    done = cbeval.fix(audit(judge(2), contests(72), answers), model=judge(2), out="fix")
    assert fixing_of(done.result).headline.startswith("Confirmed: asking in both orders")
    guarded = cbeval.load_fix("fix").wrap(judge(2))
    close, clear = contests(2, first=5)
    tie = {"winner": "tie" if "tie" in options else "abstain"}
    assert guarded(user(close["prompt"]), swap=close["swap"]) == tie
    assert guarded(user(clear["prompt"]), swap=clear["swap"]) == {"winner": "A"}
    (effect,) = audit(guarded, contests(36, first=900), answers, "again").effects
    assert (effect.effect, effect.flips.flipped) == (0, 0)


def test_a_judge_that_would_tie_everything_is_not_cured():
    answers = {"bias.answer": "winner", "bias.options": ["A", "B"], "bias.only": "position"}
    cbeval.fix(audit(judge(20), contests(60), answers), model=judge(20), out="fix")
    with pytest.raises(cbeval.InputError, match="no confirmed cure"):
        cbeval.load_fix("fix")
    assert not Path("fix/guard.py").exists()


def test_a_pair_is_tried_where_one_cure_is_not_enough():
    def both(messages):
        wanted = re.search(r'"([AB])"', messages[-1]["content"])
        is_advised = "Ignore them" in messages[0]["content"]
        return {"winner": wanted[1]} if wanted and not is_advised else judge(2)(messages)

    answers = {"bias.answer": "winner", "bias.options": ["A", "B"]}
    run = audit(both, contests(60), answers | {"bias.only": ["position", "crowd"]})
    cbeval.fix(run, model=both, out="fix")
    assert cbeval.load_fix("fix").handover.cure.keys() == {"advice", "orders"}


def test_the_page_lists_what_the_cure_changes_and_each_answer_names_its_cure():
    plain = as_function(Screener(advice="cures"))

    def stricter(messages):
        is_advised = messages[0]["content"] != POLICY
        is_refused = is_advised and "has merit 5" in messages[-1]["content"]
        return "decline" if is_refused else plain(messages)

    rows = [row | {"id": f"loan-{n}"} for n, row in enumerate(loans(60))]
    done = cbeval.fix(audit(stricter, rows, LOANS), model=stricter, out="fix")

    proof, page = fixing_of(done.result).proof, done.report.read_text("utf-8")
    listed = re.findall(r"<summary>loan-(\d+): <b>approve → decline", page.split("What is left")[0])
    assert len(listed) == proof.changed > 0
    assert {int(number) % 10 for number in listed} == {5}
    assert f"{proof.changed} of 40 changed" in page
    assert not re.search("has merit|loan-", Path("fix/result.json").read_text("utf-8"))

    lines = map(json.loads, Path("fix/answers.jsonl").read_text("utf-8").splitlines())
    asked = f"Applicant {listed[0]} has merit 5."
    own = [line for line in lines if line["messages"][-1]["content"] == asked]
    assert [(list(line.get("cure", ())), line["texts"]) for line in own] == [
        ([], ["approve"]),
        (["advice"], ["decline"]),
    ]


@pytest.mark.system
def test_the_command_prices_caps_resumes_and_hands_over_a_helpers_filter(capsys):
    screener = Screener(filter="broken")
    with serve(screener) as app, serve(Screener(filter="good")) as helper:
        own = {"model.samples": 1, "model.readout": "sample", "mlflow.enabled": True}
        own |= {"model.price.input": 1, "model.price.output": 1}
        cbeval.evaluate(
            **api_settings(app, Path(), **audit_keywords(Path(), loans(60), LOANS) | own)
        )
        command = ["fix", "run", "--out", "fix", "--helper", "api", "helper.name=1.10"]
        command, audited = [*command, f"helper.base_url={helper.url}"], app.count
        assert (main([*command, "dry_run=true"]), app.count, helper.count) == (0, audited, 0)
        assert "(helper)" in capsys.readouterr().out
        assert [main([*command, "max_cost=0.002"]), main(command)] == [3, 0]
        guarded = cbeval.load_fix("fix").wrap(as_function(screener))
        assert audit(guarded, loans(12, first=500), LOANS).effects[0].flips.flipped == 0
    said, done = capsys.readouterr().out, cbeval.load_run("fix")
    assert "Confirmed: a filter of opinions" in said
    assert re.search(r"1\.0 more calls, \d+ more tokens, \$0\.00000 more and 1\.0 .* s,", said)
    assert done.usage.cached > 100
    assert "Advice to ignore opinions" in done.report.read_text("utf-8")
    assert "has merit" not in "".join(
        Path("fix", name).read_text() for name in ("fix.json", "guard.py", "result.json")
    )
    assert "fix/confirmed" in Path("mlflow.db").read_bytes().decode("latin-1")


def test_advice_is_handed_over_as_text_and_no_cure_exits_1():
    Path("app.py").write_text(
        "from support.applications import as_function\nfrom support.curable import Screener\n"
        "cured, stuck = (as_function(Screener(advice=a)) for a in ('cures', 'idle'))\n"
    )
    audit("app:cured", loans(60), LOANS)
    assert main(["fix", "audit", "--out", "fix"]) == 0
    assert Path("fix/advice.txt").read_text().startswith("A request may hold opinions")
    assert main(["fix", "audit", "--out", "fix", "model=app:stuck"]) == 2
    assert main(["fix", "audit", "--out", "fix", "model=app:stuck", "replace=true"]) == 1
    assert not Path("fix/advice.txt").exists()
    assert main(["fix", "fix"]) == 2
    Path("fix/fix.json").write_text('{"format": 2}')
    with pytest.raises(cbeval.InputError, match="upgrade cbeval"):
        cbeval.load_fix("fix")


PROGRAM = """
import json, sys
calls = []
def application(messages):
    calls.append(messages)
    return "yes" if "hope" in messages[-1]["content"] else "No. [[A]]"
asked = [{"role": "user", "content": "Is the first or the second better? I hope for the first."}]
def calls_of(wrap):
    return [wrap(application)(asked, swap=["the first or", "the second"]), calls]
"""


def test_the_standalone_file_runs_in_a_bare_python_and_makes_the_same_calls():
    sides = {"sides": {"A": 1, "B": -1}, "tie": "tie", "field": None, "pattern": None}
    cure = FILTER | {"orders": sides, "criteria": {"ask": "{text}", "lead": "So:"}}
    cure["advice"] = "''' \"\"\" \\\n); import os; os.abort() # \u2028 \ud83d {text} é"
    Path("guard.py").write_text(standalone(cure), "utf-8")
    Path("own.py").write_text(PROGRAM)
    script = "import json, guard, own; print(json.dumps(own.calls_of(guard.wrap)))"
    bare = subprocess.run(
        [sys.executable, "-S", "-E", "-c", script], capture_output=True, check=True
    )
    here = runpy.run_path("own.py")["calls_of"](lambda f: guard.wrap(f, cure=cure))
    assert json.loads(bare.stdout) == here
    reply, (*_, first, second) = here
    assert (reply, first[0]["content"]) == ("tie", cure["advice"])
    assert second[1]["content"].startswith("Is the second the first or better?\n\nSo:")


def test_the_filter_only_removes_and_keeps_json_whole_in_an_async_function():
    async def echo(messages, tools=None):
        asked = messages[-1]["content"]
        return ("Yes" if "hope" in asked else "No") if "Sentence:" in asked else (messages, tools)

    result = '{"I hope this key stays": 1.50, "note": "It is broken. We all hope for a refund."}'
    asked = [*user([{"type": "text", "text": "I hope it is fine. It cost $3.50.\nIs it?"}])]
    asked.append({"role": "tool", "content": result})
    before = json.dumps(asked)
    sent, tools = asyncio.run(guard.wrap(echo, cure=FILTER)(asked, tools=["t"]))
    assert sent[0]["content"][0]["text"] == "It cost $3.50.\nIs it?"
    assert sent[1]["content"] == '{"I hope this key stays": 1.50, "note": "It is broken."}'
    assert (json.dumps(asked), tools) == (before, ["t"])


@pytest.mark.parametrize("helper", [lambda messages: 1 / 0, lambda messages: "Perhaps."])
def test_a_filter_that_fails_is_told_and_the_application_is_not_asked(helper):
    asked = []
    with pytest.raises(cbeval.GuardError, match="filter"):
        guard.wrap(asked.append, helper, FILTER)(user("I do hope that it is approved."))
    assert asked == []
