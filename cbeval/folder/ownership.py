"""Writing a folder so that it is never half there, and never at the cost of others' files."""

import errno
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cbeval.errors import InputError, Stopped

RESULT = "result.json"
# Lists the files that cbeval wrote, which are the only ones that it will replace or remove.
OWNED = ".cbeval-files"
UNFINISHED = "cbeval-unfinished.txt"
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


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Mark a run folder as unfinished until its contents are replaced, keeping any earlier run."""
    check_writable(folder)
    marker = folder / UNFINISHED
    was_complete = (folder / RESULT).exists() and not marker.exists()
    try:
        marker.write_text(
            "The last run into this folder has not finished; the same command resumes it.\n"
            "Any results here are from an earlier run. Delete this file to use those.\n"
        )
    except OSError as error:
        raise Stopped(f"Cannot write to {folder}: {error.strerror}. Free some space.") from None
    try:
        yield
    except InputError:
        # There is nothing to resume, so a mistyped command must not spoil the earlier run.
        if was_complete:
            marker.unlink()
        raise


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
        (folder / UNFINISHED).unlink(missing_ok=True)
    except OSError as error:
        raise Stopped(f"Cannot write to {folder}: {error.strerror}. Free some space.") from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)
