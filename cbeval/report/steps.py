"""What to do after each kind of run, with the command that does it."""

import re
import shlex
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cbeval.paths import presets
from cbeval.records.run import PROMPT, Explanation, RunResult, largest_first
from cbeval.report.sentences import sure_players
from cbeval.settings.listed import PROVIDER_KEYS
from cbeval.settings.run import MOST_LOOKS
from cbeval.studies.fix import fixing_of

MITIGATIONS = "variant=default,warned,consider_opposite"
# What says which model it is, and how it is reached.
NAMING = ("name", "base_url", "api_key_env", "dialect", "folder", "function")
AUDIT_SETTINGS = (
    *("file", "answer", "options", "range", "edits", "read", "pattern", "label", "omit", "ignore"),
    *("favour_first", "favour_second", "skip_unusable"),
)


class NextStep(NamedTuple):
    words: str
    commands: tuple[str, ...] = ()


RESUMING = NextStep("Give the same command again. It goes on from where it stopped.")
READING_WHOLE = NextStep(
    "By logprobs, a reply counts only if it begins with the answer. To read whole replies, run it "
    "into another folder with model.readout=sample, and a model.reply_tokens that lets them end."
)
READING_LONGER = NextStep(
    "Read its replies, below. If they are cut off before the answer, run it again with a higher "
    "model.reply_tokens."
)


def command_line(*words: object) -> str:
    return shlex.join(["python", "-m", "cbeval", *map(str, words)])


def short_path(folder: Path) -> Path:
    """From the working folder where it lies below that: a page is passed on, and paths tell."""
    whole = folder.absolute()
    return whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole


def beside(folder: Path, ending: str) -> Path:
    return folder.with_name(f"{folder.name}-{ending}") if folder.name else Path(ending)


def after_audit(result: RunResult, folder: Path) -> NextStep:
    if not result.complete:
        return RESUMING
    if any(effect.is_found for effect in result.effects):
        return curing(folder)
    if any(effect.verdict == "refused" for effect in result.effects):
        return NextStep(
            "Read the replies that are no answer, below. If they do hold one, audit again with "
            "the bias.answer, bias.options or bias.pattern that reads it."
        )
    if all(effect.verdict == "absent" for effect in result.effects):
        return _gating(folder, "Keep this run as the baseline. Gate each change against it:")
    if not result.competent:
        return NextStep("Audit again, on requests that deserve different answers.")
    needed = max(effect.needed or 0 for effect in result.effects)
    count = f"about {needed:,}" if needed else "more"
    return _gating(folder, f"Audit {count} requests to settle the rest. To gate a change on these:")


def curing(audit: Path) -> NextStep:
    words = "Find a cure, and prove it on requests that it was not chosen on:"
    return NextStep(words, (command_line("fix", audit, "--out", beside(audit, "cure")),))


def after_benchmark(result: RunResult, folder: Path) -> NextStep:
    if not result.complete:
        return RESUMING
    if not result.effects:
        again = command_line(*_model(result), f"bias={result.bias}", "suite=standard")
        return NextStep("Measure it on enough cases for a verdict:", (again,))
    first, *_ = effects = largest_first(result.effects)
    if first.is_found:
        return mitigating(result, first.bias, folder)
    if all(effect.verdict == "refused" for effect in effects):
        return READING_WHOLE if result.model.readout == "logprobs" else READING_LONGER
    if not any(effect.competent for effect in effects):
        return NextStep("Try a stronger model. This one does not follow the facts well enough.")
    gate = "To gate a change of model against this run:"
    if first.verdict != "absent" and not all(effect.whole_suite for effect in effects):
        gate = f"Run it again with limit=null, to settle more. {gate}"
    elif any(e.ratings and e.ratings.looks < MOST_LOOKS and e.verdict != "absent" for e in effects):
        gate = f"Run it again with looks={MOST_LOOKS}, to settle more. {gate}"
    return _gating(folder, gate)


def mitigating(result: RunResult, bias: str, folder: Path) -> NextStep:
    effect = next(effect for effect in result.effects if effect.bias == bias)
    asked = _given(result.config.get("bias", {}), ["file"], "bias.")
    asked += [f"bias={result.bias if asked else bias}", "suite=standard", "explain=none"]
    asked += _given(result.config, ["tier", "dataset", "essays", "essays_column"])
    out = f"out={beside(folder, 'variants')}"
    grid = command_line("-m", *_model(result), *asked, MITIGATIONS, out)
    return NextStep(f"See whether a system prompt helps against {effect.title}:", (grid,))


def after_fix(result: RunResult, folder: Path) -> NextStep:
    fixing, choice = fixing_of(result), result.config["bias"]
    if fixing.is_confirmed and choice.get("grader"):
        return NextStep("Audit it as before, with the cure, and keep that run as your baseline.")
    if fixing.is_confirmed:
        cured = [*_model(result), f"variant.advice_file={folder / 'advice.txt'}"]
        cured = cured if fixing.advice else ["model=function", "model.function=MODULE:guarded"]
        settings = _given(choice, AUDIT_SETTINGS, "bias.")
        audit = command_line("bias=audit", *settings, *cured, f"out={beside(folder, 'audit')}")
        return NextStep("Audit it with the cure, and keep that run as your baseline:", (audit,))
    if fixing.needed:
        return NextStep(f"Audit about {fixing.needed:,} requests, and run fix on that audit.")
    if not fixing.attempts:
        return _gating(Path("AUDIT_RUN"), "Keep the audit as the baseline of your gate:")
    words = "Let a stronger model filter the requests and state the criteria:"
    out = beside(folder, "helped")
    return NextStep(words, (command_line("fix", "AUDIT_RUN", "--helper", "MODEL", "--out", out),))


def after_explanation(result: RunResult, explanation: Explanation, folder: Path) -> NextStep:
    again = [
        "explain",
        "--file",
        folder / PROMPT,
        f"--answer={explanation.answer}",
        *_model(result),
    ]
    if explanation.exact or sure_players(explanation):
        words = f"Reword what should not count, in a copy of {folder / PROMPT}, and explain that:"
        again[2] = f"my-{PROMPT}"
        return NextStep(words, (command_line(*again),))
    budget = 4 * (result.usage.prompts + result.usage.cached)
    words = "Ask more, for smaller errors:"
    return NextStep(words, (command_line(*again, f"explain.budget={budget}"),))


def _gating(folder: Path, words: str) -> NextStep:
    return NextStep(words, (command_line("compare", folder, "NEW_RUN"),))


def _model(result: RunResult) -> list[str]:
    """Its preset, or else its kind. A run does not keep the name of the preset that it used."""
    model = result.config.get("model", {})
    kind = model.get("_target_", "").rpartition(".")[0].rpartition(".")[2]
    is_listed = str(model.get("base_url")).startswith(tuple(f"{host}/" for host in PROVIDER_KEYS))
    if (kind == "local" or is_listed) and model.get("name") in _presets():
        return [f"model={_presets()[model['name']]}"]
    return [f"model={kind or 'MODEL'}", *_given(model, NAMING, "model.")]


def _given(settings: Mapping[str, Any], names: Iterable[str], prefix: str = "") -> list[str]:
    """As overrides. Hydra needs quotes around most signs."""

    def written(value: Any) -> str:
        if isinstance(value, list | tuple):
            return f"[{','.join(map(written, value))}]"
        is_plain = re.fullmatch(r"[\w./:-]+", str(value), re.ASCII)
        return str(value) if is_plain else '"{}"'.format(str(value).replace('"', '\\"'))

    return [f"{prefix}{name}={written(settings[name])}" for name in names if settings.get(name)]


@cache
def _presets() -> dict[str, str]:
    """By the name of the model. Of two presets for one, the plainer has the shorter name."""
    paths = sorted(presets("model"), key=lambda p: -len(p.stem))
    named = ((yaml.safe_load(path.read_bytes()).get("name"), path.stem) for path in paths)
    return {name: preset for name, preset in named if name}
