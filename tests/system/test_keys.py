import pytest

from support.fake_server import completion, serve
from support.files import run_cbeval
from support.simulated import hashed, overrides

pytestmark = pytest.mark.system
KEYS = {"MY_KEY": "sk-planted-for-this-host", "OPENAI_API_KEY": "sk-planted-for-openai"}


def test_a_planted_key_is_in_no_file_log_record_or_request_to_another_host(tmp_path):
    def quote_the_key(body):
        said = f"You sent {own.headers[-1].get('Authorization')}"
        if body["model"] == "rejected":
            return 401, {"error": {"message": said}}, {}
        return (200, completion(said, [(said, 1.0)]), {}) if own.count % 7 == 0 else None

    small = {"suite": "standard", "limit": 2, "explain": "none", "mlflow__enabled": True}
    with serve(hashed, quote_the_key) as own, serve(hashed) as other:
        grid = overrides(own, tmp_path, model__name="sim,rejected", **small)
        printed = run_cbeval("-m", *grid, "model.api_key_env=MY_KEY", status=2, **KEYS)
        elsewhere = overrides(other, tmp_path, model="gpt-4o", out="other", **small)
        printed += run_cbeval(*elsewhere, OPENAI_LOG="debug", **KEYS)
    assert "You sent Bearer ***" in printed
    assert KEYS["MY_KEY"] in str(own.headers)
    assert KEYS["OPENAI_API_KEY"] not in str((own.headers, own.requests))
    assert "sk-planted" not in printed + str((other.headers, other.requests))
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {"mlflow.db", "answers.sqlite", "multirun.yaml"} <= {path.name for path in files}
    assert not [path for path in files if b"sk-planted" in path.read_bytes()]
