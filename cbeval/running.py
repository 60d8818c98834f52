"""One run from start to end: choose, measure, explain, write the folder, log it."""

import gc
import re
import uuid
from contextlib import closing, nullcontext
from datetime import UTC, datetime
from pathlib import Path

from platformdirs import user_cache_path

from cbeval.asking.asker import Asker
from cbeval.asking.cache import Cache
from cbeval.asking.client import Client
from cbeval.asking.cost import Budget
from cbeval.asking.dry_run import Plan
from cbeval.backends.base import Backend
from cbeval.config import make_backend
from cbeval.errors import CbevalError, Stopped
from cbeval.explain.explainer import Explainer, most_biased
from cbeval.folder.ownership import claimed, replace_contents
from cbeval.folder.reading import Run, load_run
from cbeval.folder.writing import write_records
from cbeval.measure.selection import choose, open_dataset
from cbeval.measure.suite import measure
from cbeval.planning import plan
from cbeval.results import DatasetInfo, ModelInfo, RunResult
from cbeval.settings import Model, Settings
from cbeval.terminal import messages
from cbeval.version import code_version
from cbeval.warning import warnings_about

_loaded: dict[str, Backend] = {}


def run(settings: Settings, group: str | None = None) -> Run | Plan:
    """`group` is the MLflow run of the grid that this is a cell of."""
    dataset = open_dataset(settings.dataset)
    biases = choose(dataset, settings)
    backend = _backend(settings.model)
    identity = dict(backend.identity())
    score_tokens = settings.model.backend_arguments.get("score_tokens", 1)
    budget = Budget(settings.model.price, settings.cap, int(score_tokens))
    cache_folder = (settings.cache or user_cache_path("cbeval")).expanduser()
    with closing(Cache(cache_folder, identity, settings.refresh)) as cache:
        if settings.dry_run:
            return plan(settings, dataset, biases, cache, budget)
        client = Client(backend, cache, budget)
        asker = Asker(client, settings.model, settings.variant)
        explainer, measured, stopped = Explainer(asker, settings), None, None
        with claimed(settings.out.expanduser()) if settings.out else nullcontext():
            try:
                with cache.asking():
                    measured = measure(asker, dataset, biases, settings.smallest_effect)
                    for chosen in biases if settings.explain_mode != "none" else []:
                        explainer.explain(chosen, most_biased(chosen, measured, settings))
            except (CbevalError, KeyboardInterrupt) as error:
                if measured is None:
                    raise
                stopped = error

    served = client.served()
    result = RunResult(
        id=uuid.uuid4().hex,
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        code_version=code_version(),
        complete=stopped is None,
        stopped=None if stopped is None else str(stopped) or "Interrupted.",
        model=ModelInfo(
            label=settings.model.title,
            name=settings.model.name,
            served=served[0].name if served else settings.model.name,
            readout=settings.model.readout,
            samples=settings.model.samples if settings.model.readout == "sample" else None,
            identity=identity,
            answered_by=served,
        ),
        bias=settings.bias.name,
        variant=settings.variant.name,
        smallest_effect=settings.smallest_effect,
        competent=measured.competent,
        competence=measured.competence,
        effects=measured.effects,
        paper=measured.paper,
        sweep=measured.sweep,
        grades=measured.grades,
        usage=client.usage(),
        dataset=DatasetInfo(
            source=settings.dataset or "bundled", version=dataset.version, digest=dataset.digest
        ),
        digests={chosen.bias.name: chosen.digest for chosen in biases},
        config=settings.model_dump(mode="json", by_alias=True),
    )
    result.warnings = warnings_about(
        result, measured.items, asker.answers.values(), explainer.skipped
    )

    def write(staging: Path) -> None:
        from cbeval.report.page import write_report

        write_records(staging, result, measured.items, explainer.explanations, asker.answers)
        write_report(Run(staging, result))

    folder = (settings.out or new_folder(cell_name(settings))).expanduser()
    replace_contents(folder, write)
    finished = load_run(folder)
    if settings.mlflow.enabled:
        _log(finished, settings.mlflow.experiment, group)
    if stopped:
        raise Unfinished(stopped, finished)
    return finished


class Unfinished(CbevalError):
    """The verdicts are in `run`, but the explanations were cut short."""

    def __init__(self, cause: BaseException, run: Run) -> None:
        super().__init__(f"{run.result.stopped} The verdicts stand; some explanations are missing.")
        self.run, self.interrupted = run, isinstance(cause, KeyboardInterrupt)
        self.exit_status = getattr(cause, "exit_status", Stopped.exit_status)


def _backend(model: Model) -> Backend:
    """The last backend is kept, so that a grid loads each model once and holds one at a time."""
    wanted = make_backend(model)
    key = repr((model.target, model.backend_arguments, wanted.identity()))
    if key not in _loaded:
        _loaded.clear()
        gc.collect()
        _loaded[key] = wanted
    return _loaded[key]


def _log(finished: Run, experiment: str, group: str | None) -> None:
    from cbeval_tracking.mlflow_log import log_run

    try:
        log_run(finished, experiment, group)
    except CbevalError as error:
        messages.print(f"{error} The results are kept; log them later with: ", end="")
        messages.print(f"python -m cbeval log {finished.folder}")


def cell_name(settings: Settings) -> str:
    return slug(f"{Path(settings.model.title).name}_{settings.bias.name}_{settings.variant.name}")


def slug(text: str) -> str:
    return re.sub(r"[^\w.=-]+", "-", text).strip("-.")[:150]


def new_folder(name: str) -> Path:
    """A folder under runs/ that no other process has taken."""
    return Path("runs") / f"{datetime.now():%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:4]}_{name}"
