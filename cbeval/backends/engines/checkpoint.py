"""Which weights a model name means, found without loading them."""

import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from cbeval.backends.engines.gguf import gguf_advice
from cbeval.backends.engines.model_files import Prompting, read_prompting
from cbeval.errors import InputError, Stopped
from cbeval.quiet import quiet_hub

DTYPES = ("float32", "bfloat16", "float16")
INT8 = "int8"
WEIGHT_FILES = {".safetensors", ".bin"}
MODEL_FILES = {".json", ".jinja", ".txt", ".model", ".tiktoken", ".py", *WEIGHT_FILES}
HASH_WHOLE_BYTES = 64 << 20
HASH_SAMPLES = 256
# How the Hub client reports a download that came short, and one that failed in its Xet storage.
BROKEN_DOWNLOAD = ("Consistency check failed", "CAS Client Error", "Network error:")


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """One exact version of a model."""

    name: str
    version: str
    """The Hub commit, or the folder's fingerprint."""
    source: str
    commit: str | None
    """`source` and `commit` are the name and revision that load exactly this version."""
    folder: Path
    """Holds those of its files that have been downloaded."""
    stored_dtype: str
    prompting: Prompting

    @property
    def served(self) -> str:
        return f"{self.name}@{self.version}"


def find_checkpoint(name: str, revision: str | None) -> Checkpoint:
    """Pin a folder or a Hub id. With the Hub out of reach, a downloaded model is still found."""
    if advice := gguf_advice(name):
        raise InputError(advice)
    folder = Path(name).expanduser()
    if folder.is_dir():
        if revision is not None:
            raise InputError(f"{name} is a folder, which has no revisions. Drop model.revision.")
        facts = _read(name, lambda file: folder / file if (folder / file).is_file() else None)
        return Checkpoint(name, fingerprint(folder), str(folder), None, folder, *facts)

    from huggingface_hub import hf_hub_download

    with hub_errors(name):
        commit = _commit_of(name, revision)
        folder = Path(hf_hub_download(name, "config.json", revision=commit)).parent
        facts = _read(name, partial(_hub_file, name, folder))
    return Checkpoint(name, commit, name, commit, folder, *facts)


def note_downloaded(checkpoint: Checkpoint, revision: str | None) -> None:
    """Make this commit the one that the revision means offline, now that its files are here."""
    from huggingface_hub import hf_hub_download

    # The model is loaded, so a Hub that fails now must not stop the run.
    with suppress(InputError, Stopped), hub_errors(checkpoint.name):
        if checkpoint.commit and checkpoint.commit == _commit_of(checkpoint.name, revision):
            hf_hub_download(checkpoint.name, "config.json", revision=revision)


def _commit_of(name: str, revision: str | None) -> str:
    """Any download by a branch's name moves the cached branch, away from the weights on disk."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(try_to_load_from_cache(name, "config.json", revision=revision), str):
        return hf_hub_download(name, "config.json", revision=revision, dry_run=True).commit_hash
    return Path(hf_hub_download(name, "config.json", revision=revision)).parent.name


def _hub_file(name: str, snapshot: Path, file: str) -> Path | None:
    from huggingface_hub import errors, hf_hub_download, try_to_load_from_cache

    # The cache also remembers which files a commit lacks.
    if (known := try_to_load_from_cache(name, file, revision=snapshot.name)) is not None:
        return Path(known) if isinstance(known, str) else None
    try:
        return Path(hf_hub_download(name, file, revision=snapshot.name))
    except (errors.LocalEntryNotFoundError, errors.HfHubHTTPError) as error:
        # A mirror's 404 lacks the header by which the client knows a missing file.
        if 404 in _statuses(error):
            return None
        # Without the Hub, a model that was downloaded is taken to be whole.
        if any(path.suffix in WEIGHT_FILES for path in snapshot.iterdir()):
            return None
        raise


def check_dtype(dtype: str, *others: str) -> None:
    if dtype not in (known := ("auto", *DTYPES, *others)):
        raise InputError(f"model.dtype={dtype} is unknown to this engine. Use {', '.join(known)}.")


def fingerprint(folder: Path) -> str:
    """A digest that changes when the weights, tokenizer or settings in a folder do."""
    digest = hashlib.sha256()
    for path in sorted(folder.iterdir()):
        if path.suffix not in MODEL_FILES or not path.is_file():
            continue
        stat = path.stat()
        digest.update(f"{path.name}:{stat.st_size}:".encode())
        if stat.st_size <= HASH_WHOLE_BYTES:
            digest.update(path.read_bytes())
            continue
        # Reading gigabytes would slow every cached rerun. The time catches an edit between the
        # samples, and the samples catch a copy that kept the time.
        digest.update(str(stat.st_mtime_ns).encode())
        with path.open("rb") as file:
            for sample in range(HASH_SAMPLES):
                file.seek(stat.st_size * sample // HASH_SAMPLES)
                digest.update(file.read(4096))
    return digest.hexdigest()[:16]


def _causes(error: BaseException) -> list[BaseException]:
    """The Hub client wraps its HTTP errors, and transformers wraps the client's."""
    return [error, *_causes(error.__cause__)] if error.__cause__ else [error]


def _statuses(error: BaseException) -> set[int | None]:
    responses = [getattr(cause, "response", None) for cause in _causes(error)]
    return {getattr(response, "status_code", None) for response in responses}


@contextmanager
def hub_errors(name: str) -> Iterator[None]:
    """Turn the Hub client's failures into one message each, and keep its retries quiet."""
    from huggingface_hub import errors

    try:
        # Weights take minutes to download, so their bars stay.
        with quiet_hub(keep_bars=True):
            yield
    except Exception as error:  # The errors of its HTTP library are no OSErrors.
        causes = _causes(error)

        def caused_by(*kinds: type) -> bool:
            return any(isinstance(cause, kinds) for cause in causes)

        if caused_by(errors.GatedRepoError):
            raise InputError(
                f"{name} is gated. Accept its terms on its Hugging Face page, "
                "then run `hf auth login` or set HF_TOKEN."
            ) from error
        if caused_by(errors.RevisionNotFoundError):
            raise InputError(f"{name} has no such revision. Check model.revision.") from error
        if caused_by(errors.HFValidationError) or _statuses(error) & {401, 403, 404}:
            raise InputError(
                f"{name} is neither a folder nor a transformers model that you can read on the "
                "Hugging Face Hub. Check model.name; for a private model, set HF_TOKEN."
            ) from error
        if caused_by(errors.LocalEntryNotFoundError, errors.HfHubHTTPError):
            raise Stopped(
                f"{name} is not downloaded, and the Hugging Face Hub cannot be reached. Connect "
                "(with HF_HUB_OFFLINE unset) and run again, or give a folder as model.name."
            ) from error
        if any(map(_is_broken_download, causes)):
            raise Stopped(f"The download of {name} broke off. Run again to go on.") from error
        raise


def _is_broken_download(error: BaseException) -> bool:
    # By name, since the client's HTTP library is httpx in one version and httpx2 in the next.
    in_transport = any(kind.__name__ == "TransportError" for kind in type(error).__mro__)
    return in_transport or any(sign in str(error) for sign in BROKEN_DOWNLOAD)


def _read(name: str, find: Callable[[str], Path | None]) -> tuple[str, Prompting]:
    if not (path := find("config.json")):
        raise InputError(
            f"{name} has no config.json. Give model.name a folder written by "
            "transformers' save_pretrained; merge an adapter into its base model first."
        )
    try:
        config = json.loads(path.read_bytes())
        return _stored_dtype(config), read_prompting(config, find)
    except (json.JSONDecodeError, UnicodeError, AttributeError, PermissionError) as error:
        raise InputError(
            f"{name} has an unreadable config.json, tokenizer_config.json or chat template "
            f"({error}). Save or download the model again."
        ) from error


def _stored_dtype(config: dict[str, Any]) -> str:
    config = config | (config.get("text_config") or {})
    dtype = config.get("dtype") or config.get("torch_dtype")
    usual = "bfloat16" if "quantization_config" in config else "float32"
    return dtype if dtype in DTYPES else usual
