"""Loading a checkpoint's weights as a model that writes text."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import torch
import transformers
from transformers import modeling_utils

from cbeval.backends.engines.checkpoint import INT8, Checkpoint
from cbeval.backends.engines.families import takes_int8
from cbeval.backends.engines.int8 import in_int8
from cbeval.backends.engines.kernels import read_logits_in_float32, use_faster_kernels
from cbeval.backends.engines.loading import pretrained
from cbeval.backends.engines.quantised import unpacking
from cbeval.errors import InputError


def load_model(
    checkpoint: Checkpoint,
    config: Any,
    dtype: str,
    device: str,
    attention: str | None,
    trust_remote_code: bool,
) -> Any:
    _check_present(torch.device(device))
    if dtype == INT8:
        _check_int8(checkpoint.name, config, device)
    read_as = checkpoint.stored_dtype if dtype == INT8 else dtype
    # The default attention cannot cap its logits, as Gemma 2 needs.
    capped = getattr(config.get_text_config(), "attn_logit_softcapping", None)
    unpacked = unpacking(checkpoint.name, config)
    with nullcontext() if read_as == checkpoint.stored_dtype else _tensor_by_tensor():
        model, report = pretrained(
            loader_of(config),
            checkpoint,
            trust_remote_code,
            dtype=getattr(torch, read_as),
            attn_implementation=attention or ("eager" if capped else None),
            use_kernels=False,  # They are code from the Hub.
            output_loading_info=True,
            **unpacked,
        )
    # transformers fills missing weights with random numbers, and only logs that it did.
    if missing := sorted(report["missing_keys"]):
        raise InputError(
            f"{checkpoint.name} lacks weights that generating text needs, such as {missing[0]}. "
            "Use a complete language model."
        )
    if unpacked:
        # transformers 5.21 and older leave MXFP4's weights in bfloat16, whatever was asked for.
        for weight in model.parameters():
            if weight.dtype == torch.bfloat16:
                weight.data = weight.data.to(getattr(torch, read_as))
    return prepared(in_int8(model, checkpoint.name) if dtype == INT8 else model.to(device))


def prepared(model: Any) -> Any:
    use_faster_kernels(model)
    read_logits_in_float32(model)
    return model


def loader_of(config: Any) -> Any:
    if config.is_encoder_decoder:
        return transformers.AutoModelForSeq2SeqLM
    is_causal = type(config) in transformers.MODEL_FOR_CAUSAL_LM_MAPPING
    if not is_causal and type(config) in transformers.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING:
        return transformers.AutoModelForImageTextToText
    return transformers.AutoModelForCausalLM


def _check_int8(name: str, config: Any, device: str) -> None:
    if device != "cpu" or not torch.backends.mkl.is_available():
        raise InputError(
            "model.dtype=int8 runs only on an x86 processor, with model.device=cpu. "
            "Elsewhere, use bfloat16."
        )
    if not takes_int8(config):
        raise InputError(
            f"{name} is of a type ({config.model_type}) that model.dtype=int8 does not support. "
            "Use bfloat16 or float32."
        )


def _check_present(device: torch.device) -> None:
    counts = {"cuda": torch.cuda.device_count, "mps": torch.mps.device_count}
    if device.type in counts and (device.index or 0) >= counts[device.type]():
        raise InputError(f"torch finds no GPU {device}. Use model.device=auto or cpu.")


@contextmanager
def _tensor_by_tensor() -> Iterator[None]:
    """transformers maps a whole file, which stays in memory beside its copy in another dtype."""
    mapping = modeling_utils.safe_open

    def reading(*file: Any, **options: Any) -> Any:
        return mapping(*file, **options | {"backend": "pread"} if "backend" in options else options)

    modeling_utils.safe_open = reading
    try:
        yield
    finally:
        modeling_utils.safe_open = mapping
