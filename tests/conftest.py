import gc
import shutil
from functools import cache

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# As the command line does.
gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """The slow tests start first, so that no worker is left with one of them at the end."""
    items.sort(key=lambda item: not any(map(item.get_closest_marker, ("system", "engines"))))


def pytest_collection_finish():
    """Otherwise each garbage collection walks through all that torch and MLflow have imported."""
    gc.freeze()


@pytest.fixture(autouse=True)
def apart_from_the_user(monkeypatch, tmp_path):
    """No test may use the user's keys, tracking server or working folder."""
    from cbeval.settings.listed import PROVIDER_KEYS

    for name in (*PROVIDER_KEYS.values(), "MLFLOW_TRACKING_URI"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True, scope="session")
def each_choice_of_configs_composed_once():
    """`evaluate` only reads what is composed, and no test changes the bundled configs."""
    from cbeval.config import composing

    compose = composing.compose
    bundled = cache(compose)

    def once(overrides, config_dir=None):
        return compose(overrides, config_dir) if config_dir else bundled(tuple(overrides))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(composing, "compose", once)
        yield


@pytest.fixture
def figures(monkeypatch):
    """Asks for the figures of pages, which other tests do without."""
    from cbeval.report.style import STYLE

    monkeypatch.setitem(STYLE, "savefig.dpi", 40)


@pytest.fixture(autouse=True)
def without_figures(request, monkeypatch):
    """Saving figures is most of the time of a small run."""
    if "figures" not in request.fixturenames:
        monkeypatch.setattr("cbeval.report.page.Gallery.__call__", lambda *_: "")
        monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *_, **__: None)


@pytest.fixture(scope="session")
def empty_mlflow_database(tmp_path_factory):
    from cbeval_tracking.mlflow_log import mlflow_client

    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("MLFLOW_TRACKING_URI", raising=False)
        patch.chdir(folder := tmp_path_factory.mktemp("store"))
        with mlflow_client() as client:
            client.search_experiments()
    return folder / "mlflow.db"


@pytest.fixture
def mlflow_store(empty_mlflow_database, tmp_path):
    """The default store, ready made: MLflow takes a second to set one up."""
    shutil.copy(empty_mlflow_database, tmp_path)
