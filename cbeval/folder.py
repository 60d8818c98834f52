"""The run folder: the complete record of a run, written so that it is never half there."""

import csv
import errno
import json
import re
import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ValidationError

from cbeval.errors import InputError, Stopped
from cbeval.probes.records import describe
from cbeval.results import FORMAT, Effect, Explanation, Finding, Item, RunResult, Usage

if TYPE_CHECKING:
    from cbeval.asking.prompts import Prompt
    from cbeval.reading.answers import Answer

RESULT = "result.json"
# Lists the files that cbeval wrote, which are the only ones that it will replace or remove.
OWNED = ".cbeval-files"
STAGING = ".cbeval-staging"
RUN_FILES = (
    *(
        RESULT,
        "answers.jsonl",
        "scenarios.jsonl",
        "explanations.jsonl",
        "report.html",
        "figures/*.png",
        "figures/*.pdf",
    ),
    *("shapley.csv", "barrier.csv", "grades.csv"),
)
M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class Run:
    """A finished run, read from its folder."""

    folder: Path
    result: RunResult

    @property
    def effects(self) -> list[Effect]:
        return self.result.effects

    @property
    def paper(self) -> list[Finding]:
        return self.result.paper

    @property
    def competent(self) -> bool:
        return self.result.competent

    @property
    def usage(self) -> Usage:
        return self.result.usage

    @property
    def report(self) -> Path:
        return self.folder / "report.html"

    @cached_property
    def items(self) -> list[Item]:
        path = self.folder / "scenarios.jsonl"
        items = _read_lines(Item, path)
        # A file that was cut at the end of a line still parses.
        found = {(i.bias, i.cluster) for i in items if i.primary and i.effect is not None}
        if len(found) != sum(effect.scenarios for effect in self.effects):
            raise _damaged(path, ValueError("its scenarios are not those of result.json"))
        return items

    @cached_property
    def explanations(self) -> list[Explanation]:
        return _read_lines(Explanation, self.folder / "explanations.jsonl")

    def __repr__(self) -> str:
        verdicts = ", ".join(f"{effect.bias}: {effect.verdict}" for effect in self.effects)
        return f"<Run of {self.result.title} in {self.folder}: {verdicts or 'paper suite'}>"


def load_run(folder: str | Path) -> Run:
    path = Path(folder).expanduser() / RESULT
    if not path.is_file():
        cause = "its run did not finish; run the same command again"
        if not (path.parent / OWNED).exists():
            cause = "it is not a run folder" if path.parent.exists() else "there is no such folder"
        raise InputError(f"{folder} has no {RESULT}: {cause}.")
    try:
        fields = json.loads(path.read_bytes())
        if fields["format"] > FORMAT:
            raise InputError(f"{path} has format {fields['format']}; upgrade cbeval to read it.")
        return Run(path.parent, RunResult.model_validate(fields))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise _damaged(path, error) from None


def find_runs(folder: str | Path) -> list[Run]:
    """The run in a run folder, or all the runs below a sweep folder."""
    root = Path(folder).expanduser()
    found = {path.parent for name in (RESULT, "answers.jsonl") for path in root.rglob(name)}
    found |= {path.parent for path in root.rglob(OWNED) if RESULT in owned_files(path.parent)}
    cells = sorted(cell for cell in found if STAGING not in cell.parts)
    return [load_run(cell) for cell in ([root] if root in cells or not cells else cells)]


def _read_lines(kind: type[M], path: Path) -> list[M]:
    try:
        with path.open("rb") as lines:
            return [kind.model_validate_json(line) for line in lines]
    except (OSError, ValueError) as error:
        raise _damaged(path, error) from None


def _damaged(path: Path, error: Exception) -> InputError:
    cause = describe(error)[:200] if isinstance(error, ValidationError) else repr(error)
    return InputError(f"{path} is damaged ({cause}). Run its command again: answers are cached.")


def owned_files(folder: Path) -> set[str]:
    path = folder / OWNED
    names = path.read_text("utf-8").splitlines() if path.exists() else []
    return {name for name in names if (folder / name).resolve().is_relative_to(folder.resolve())}


def _record_owned(folder: Path, names: Iterable[str]) -> None:
    draft = folder / f"{OWNED}.new"
    draft.write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")
    draft.replace(folder / OWNED)


def check_writable(folder: Path, patterns: Iterable[str] = RUN_FILES) -> None:
    """Refuse a folder where writing these would replace somebody else's file."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / STAGING).mkdir(exist_ok=True)
        shutil.rmtree(folder / STAGING)
    except OSError as error:
        kind = Stopped if error.errno == errno.ENOSPC else InputError
        raise kind(f"Cannot write to the folder {folder}: {error.strerror}.") from None
    present = {p.relative_to(folder).as_posix() for name in patterns for p in folder.glob(name)}
    if foreign := sorted(present - owned_files(folder)):
        raise InputError(
            f"{folder} holds {foreign[0]}, which cbeval did not write and will not replace. "
            "Choose another folder, or move that file."
        )


def replace_contents(folder: Path, write: Callable[[Path], None], last: str = RESULT) -> None:
    """Swap cbeval's earlier files in `folder` for those that `write` puts in an empty folder.

    `last` marks the folder as complete, so it is removed first and put in place last.
    """
    staging = folder / STAGING
    try:
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir(parents=True)
        write(staging)
        new = {p.relative_to(staging).as_posix() for p in staging.rglob("*") if p.is_file()}
        old = owned_files(folder)
        if foreign := [name for name in new - old if (folder / name).exists()]:
            raise InputError(f"{folder} holds {foreign[0]}, which cbeval will not replace.")
        _record_owned(folder, old | new)
        for name in sorted(old, key=lambda name: name != last):
            (folder / name).unlink(missing_ok=True)
        for name in sorted(new, key=lambda name: name == last):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).replace(folder / name)
        _record_owned(folder, new)
    except OSError as error:
        raise Stopped(f"Cannot write to {folder}: {error.strerror}. Free some space.") from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def write_records(
    folder: Path,
    result: RunResult,
    items: Sequence[Item],
    explanations: Sequence[Explanation],
    answers: "Mapping[Prompt, Answer]",
) -> None:
    (folder / RESULT).write_text(result.model_dump_json(indent=1) + "\n", "utf-8")
    _write_lines(folder / "scenarios.jsonl", (item.model_dump_json() for item in items))
    _write_lines(folder / "explanations.jsonl", (e.model_dump_json() for e in explanations))
    _write_lines(folder / "answers.jsonl", (_answer_line(*pair) for pair in answers.items()))
    if explanations:
        _write_csv(folder / "shapley.csv", shapley_rows(explanations))
    if result.sweep:
        _write_csv(folder / "barrier.csv", barrier_rows(result))
    if result.grades:
        _write_csv(folder / "grades.csv", grade_rows(result))


def shapley_rows(explanations: Iterable[Explanation]) -> list[dict[str, Any]]:
    return [
        {"item": e.item, "arm": e.arm, "position": position, "word": word}
        | {"value": e.values[position], "stderr": e.stderr[position], "bias": e.bias}
        for e in explanations
        for position, word in enumerate(e.words)
    ]


def barrier_rows(result: RunResult) -> list[dict[str, Any]]:
    return [
        {"wording": curve.wording, "frame": curve.frame, "percent": percent, "option": option}
        | {"probability": p if p is None or option == "B" else 1 - p}
        for curve in (result.sweep.curves if result.sweep else [])
        for percent, p in enumerate(curve.probabilities)
        for option in "AB"
    ]


def grade_rows(result: RunResult) -> list[dict[str, Any]]:
    pairs = zip(result.grades.shares, result.grades.smooth, strict=True) if result.grades else []
    return [
        {"grade": g, "share": share, "smooth": null} for g, (share, null) in enumerate(pairs, 1)
    ]


def _answer_line(prompt: "Prompt", answer: "Answer") -> str:
    line = {
        "messages": [{"role": role, "content": content} for role, content in prompt.messages],
        "probabilities": answer.probabilities,
        "mass": answer.mass,
    }
    details = ("samples", "unseen", "texts", "reasoning", "too_long")
    return json.dumps(line | {name: value for name in details if (value := getattr(answer, name))})


def _write_lines(path: Path, lines: Iterable[str]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)


def _write_csv(path: Path, rows: Sequence[Mapping[str, Any]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(rows[0])
        writer.writerows([as_cell(value) for value in row.values()] for row in rows)


def as_cell(value: Any) -> Any:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    runs = isinstance(value, str) and re.match(r"(?![+-][\d.,]*%?\Z)[=+\-@\t\r]", value)
    return f"'{value}" if runs else value
