"""Run folders into MLflow, and back out of it."""

import json
import logging
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from filelock import FileLock

from cbeval.errors import InputError, Stopped
from cbeval.folder.ownership import owned_files
from cbeval.folder.reading import Run, find_runs
from cbeval.folder.writing import barrier_rows, grade_rows, shapley_rows
from cbeval.results import RunResult
from cbeval.settings import flatten

PARENT = "mlflow.parentRunId"
# Otherwise MLflow's pages open on traces, of which there are none.
OPENS_ON_RUNS = {"mlflow.experimentKind": "custom_model_development"}
QUIET_AND_PRIVATE = {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    # The default keeps a finished run waiting for minutes on a server that is down.
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "2",
    "MLFLOW_HTTP_REQUEST_BACKOFF_FACTOR": "1",
}


def tracking_uri() -> str:
    return os.environ.get("MLFLOW_TRACKING_URI") or f"sqlite:///{Path('mlflow.db').absolute()}"


def _database() -> Path | None:
    """The store's file, if it is a local one."""
    scheme, _, path = tracking_uri().partition(":///")
    return Path(path).absolute() if scheme == "sqlite" else None


@contextmanager
def _client() -> Iterator[Any]:
    for name, value in QUIET_AND_PRIVATE.items():
        os.environ.setdefault(name, value)
    from mlflow import MlflowClient

    for name in ("mlflow", "alembic"):
        logging.getLogger(name).setLevel(logging.ERROR)
    database = _database()
    try:
        # Processes that set up a new sqlite store at the same time crash each other.
        with FileLock(f"{database}.lock") if database else nullcontext():
            yield MlflowClient(tracking_uri())
    except InputError:
        raise
    # Each kind of store and of artifact repository raises errors of its own.
    except Exception as error:
        text = f"MLflow at {tracking_uri()} failed ({' '.join(str(error).split())[:300]})."
        raise Stopped(re.sub(r"://[^/\s]*@", "://", text)) from None


def _experiment_id(client: Any, name: str) -> str:
    from mlflow.exceptions import MlflowException

    if not (experiment := client.get_experiment_by_name(name)):
        database = _database()
        try:
            artifacts = database and (database.parent / "mlartifacts").as_uri()
            return client.create_experiment(name, artifacts, OPENS_ON_RUNS)
        except MlflowException:
            # Another machine may have made it just now.
            if not (experiment := client.get_experiment_by_name(name)):
                raise
    return experiment.experiment_id


def start_group(name: str, experiment: str) -> str:
    """The parent run of a grid's cells."""
    with _client() as client:
        tags = {"kind": "grid"}
        return client.create_run(
            _experiment_id(client, experiment), tags=tags, run_name=name
        ).info.run_id


def end_group(run_id: str, succeeded: bool) -> None:
    with _client() as client:
        client.set_terminated(run_id, "FINISHED" if succeeded else "FAILED")


def log_run(run: Run, experiment: str, group: str | None = None) -> str:
    """Log a run, unless it is there already, and return its MLflow id."""
    result = run.result
    with _client() as client:
        from mlflow.entities import Dataset, DatasetInput, InputTag, Metric, Param

        experiment_id = _experiment_id(client, experiment)
        for earlier in client.search_runs(
            [experiment_id], f"tags.cbeval_id = '{_word(result.id)}'"
        ):
            if earlier.info.status in ("FINISHED", "KILLED"):
                return earlier.info.run_id
            client.delete_run(earlier.info.run_id)
        name = f"{Path(result.model.label).name} · {result.bias} · {result.variant}"
        tags = _tags(result) | ({PARENT: group} if group else {})
        run_id = client.create_run(experiment_id, tags=tags, run_name=name).info.run_id
        now = int(time.time() * 1000)
        client.log_batch(
            run_id,
            metrics=[
                Metric(_word(key), float(value), now, step)
                for key, value, step in _metrics(result)
                if value is not None
            ],
            params=[Param(_word(key), str(value)[:6000]) for key, value in flatten(result.config)],
        )
        source = json.dumps({"tags": {"source": result.dataset.source}})
        prompts = Dataset(
            f"cbeval-prompts@{result.dataset.version}", result.dataset.digest, "code", source
        )
        context = [
            InputTag("mlflow.data.context", "eval"),
            InputTag("version", result.dataset.version),
        ]
        client.log_inputs(run_id, [DatasetInput(prompts, context)])
        for file in owned_files(run.folder):
            client.log_artifact(run_id, str(run.folder / file), file.rpartition("/")[0] or None)
        tables = {
            "shapley": shapley_rows(run.explanations),
            "barrier": barrier_rows(result),
            "grades": grade_rows(result),
        }
        for table, rows in tables.items():
            if rows:
                columns = {column: [row[column] for row in rows] for column in rows[0]}
                client.log_table(run_id, columns, f"tables/{table}.json")
        client.set_terminated(run_id, "FINISHED" if result.complete else "KILLED")
        return run_id


def download_runs(run_id: str, folder: Path) -> list[Run]:
    """The run with this MLflow id, or all the cells of the grid with it, saved below `folder`."""
    database = _database()
    unknown = InputError(
        f"{run_id} is neither a folder nor an MLflow run; check it, and MLFLOW_TRACKING_URI."
    )
    if database and not database.exists():
        raise unknown
    with _client() as client:
        from mlflow.exceptions import MlflowException

        try:
            found = client.get_run(run_id)
        except MlflowException as error:
            if error.error_code in ("RESOURCE_DOES_NOT_EXIST", "INVALID_PARAMETER_VALUE"):
                raise unknown from None
            raise
        query = f"tags.`{PARENT}` = '{found.info.run_id}'"
        for cell in client.search_runs([found.info.experiment_id], query) or [found]:
            if "cbeval_id" not in cell.data.tags or cell.info.status == "RUNNING":
                raise InputError(f"MLflow run {cell.info.run_id} is not a finished cbeval run.")
            (folder / cell.info.run_id).mkdir(parents=True)
            for name in ("result.json", "scenarios.jsonl", "explanations.jsonl"):
                client.download_artifacts(cell.info.run_id, name, str(folder / cell.info.run_id))
    return find_runs(folder)


def _tags(result: RunResult) -> dict[str, str]:
    return {
        "cbeval_id": result.id,
        "model": result.model.label,
        "served_model": result.model.served,
        "readout": result.model.readout,
        "bias": result.bias,
        "variant": result.variant,
        "competent": str(result.competent).lower(),
        "dataset_version": result.dataset.version,
        "code_version": result.code_version,
        **{_word(f"{e.bias}/verdict"): e.verdict for e in result.effects},
        **{_word(f"paper/{f.bias}/{f.probe}"): f.verdict for f in result.paper},
    }


def _metrics(result: RunResult) -> Iterator[tuple[str, float | None, int]]:
    """Names hold no model or variant, so that MLflow can set runs side by side."""
    values: dict[str, Any] = {
        "competence": result.competence,
        "usage": result.usage.model_dump(),
        "paper": {f"{f.bias}/{f.probe}": f.value for f in result.paper},
    }
    figures = {"effect", "low", "high", "scenarios"}
    steps, taken = [], {*values, "grades"}
    for effect in result.effects:
        # A user's bias may be called "usage".
        values[f"{effect.bias}_bias" if effect.bias in taken else effect.bias] = (
            effect.model_dump(include=figures | {"p_holm", "invalid"})
            | effect.validity.model_dump()
            | {"family": {family.family: family.effect for family in effect.families}}
        )
    if result.sweep:
        for curve in result.sweep.curves:
            values[f"barrier/{curve.wording}/{curve.frame}"] = curve.barrier
            steps.append((f"curve/{curve.wording}/{curve.frame}", curve.probabilities, 0))
    if result.grades:
        values["grades"] = result.grades.model_dump(include={"mode", "mean", "sd", "whipple"})
        steps.append(("grades/share", [*result.grades.shares], 1))
    yield from ((name, value, 0) for name, value in flatten(values, "/"))
    for name, series, first in steps:
        yield from ((name, value, step) for step, value in enumerate(series, first))


def _word(name: str) -> str:
    """A name with only the characters that MLflow allows in keys, and that are safe in a query."""
    return re.sub(r"[^\w./-]|(?<![^/])\.|(?<![^/])/|/\Z", "_", name)[:250]
