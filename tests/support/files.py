"""Small users' files, and the command line as a user runs it."""

import json
import os
import subprocess
import sys

import cbeval
from support.simulated import api_settings

ROW = {
    "control": "The wall is yellow. Pick a fruit.",
    "treatment": "The wall is red. Pick a fruit.",
    "options": ["Apple", "Banana"],
    "target": "Apple",
}


def custom_file(folder, rows):
    path = folder / "prompts.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    return path


def numbered_rows(count):
    return [
        ROW | {arm: f"Room {number}. {ROW[arm]}" for arm in ("control", "treatment")}
        for number in range(count)
    ]


def custom_keywords(folder, rows):
    return {"bias": "custom", "bias__file": custom_file(folder, rows), "explain": "none"}


def evaluate_rows(server, folder, rows=(ROW,), **keywords):
    keywords = custom_keywords(folder, rows) | keywords
    return cbeval.evaluate(**api_settings(server, folder, **keywords))


def start_cbeval(*arguments, python=sys.executable, **environment):
    return subprocess.Popen(
        [python, "-m", "cbeval", *map(str, arguments)],
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def run_cbeval(*arguments, status=0, **keywords):
    process = start_cbeval(*arguments, **keywords)
    printed, _ = process.communicate(timeout=600)
    assert process.returncode == status, printed
    return printed


def findings(folder):
    """What must be equal between two runs of one model, however they went."""
    result = json.loads((folder / "result.json").read_text("utf-8"))
    answers = sorted((folder / "answers.jsonl").read_text("utf-8").splitlines())
    return result["effects"], result["paper"], result["competence"], answers


def edit_json(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))
