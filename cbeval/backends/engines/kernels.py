"""Faster or finer arithmetic for a loaded model's layers. The model computes the same function."""

from functools import cache, partial
from typing import Any

import torch
from transformers.activations import NewGELUActivation

# A float32 copy of a whole layer can take gigabytes.
CPU_SLICE_WEIGHTS = 1 << 21
GPU_SLICE_WEIGHTS = 1 << 26
# For fewer rows, widening the weights takes longer than it saves.
FEWEST_WIDENED_ROWS = 4
# Up to here, MKL is faster with the weights as the left factor.
FEW_ROWS = 256


def use_faster_kernels(model: Any) -> None:
    for module in model.modules():
        if type(module) is NewGELUActivation:
            module.forward = partial(torch.nn.functional.gelu, approximate="tanh")
        elif type(module) is torch.nn.Linear and module.weight.dtype == torch.float32:
            module.forward = partial(_linear, weight=module.weight, bias=module.bias)
        elif type(module) is torch.nn.Linear and module.weight.dtype == torch.bfloat16:
            module.forward = partial(_bfloat16_linear, module)


def read_logits_in_float32(model: Any) -> None:
    """In half precision, logits near 20 are rounded to eighths, which moves a probability by 3%."""
    head = model.get_output_embeddings()
    if type(head) is torch.nn.Linear and head.weight.dtype != torch.float32:
        head.forward = partial(_in_float32, head)


def is_bound_by_memory(model: Any) -> bool:
    """Whether a pass over a hundred tokens waits for the weights more than for its arithmetic."""
    is_native = model.dtype == torch.bfloat16 and torch.cpu._is_amx_tile_supported()
    return model.device.type == "cpu" and is_native


def _linear(
    states: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None = None
) -> torch.Tensor:
    is_x86 = states.is_cpu and torch.backends.mkl.is_available()
    # MKL, which torch multiplies float32 with, leaves AVX-512 unused on AMD's chips.
    if is_x86 and has_avx512():
        return torch.ops.mkldnn._linear_pointwise(states, weight, bias, "none", [], "")
    rows = states.reshape(-1, states.shape[-1])
    if is_x86 and bias is None and len(rows) <= FEW_ROWS:
        return (weight @ rows.T).T.reshape(*states.shape[:-1], len(weight)).contiguous()
    return torch.nn.functional.linear(states, weight, bias)


def _bfloat16_linear(layer: torch.nn.Linear, states: torch.Tensor) -> torch.Tensor:
    many = states.numel() >= FEWEST_WIDENED_ROWS * layer.in_features
    if states.is_cpu and many and cpu_lacks_bfloat16():
        return _in_float32(layer, states, states.dtype)
    return torch.nn.functional.linear(states, layer.weight, layer.bias)


@cache
def has_avx512() -> bool:
    return torch.cpu._is_avx512_supported()


@cache
def cpu_lacks_bfloat16() -> bool:
    """There, torch emulates it at a third to a fifth of float32's speed.

    oneDNN cannot be asked: it counts its own emulation on older AVX-512 chips as support.
    """
    native = torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()
    return torch.backends.mkl.is_available() and not native


def _in_float32(
    layer: torch.nn.Linear, states: torch.Tensor, result: torch.dtype = torch.float32
) -> torch.Tensor:
    weights = CPU_SLICE_WEIGHTS if states.is_cpu else GPU_SLICE_WEIGHTS
    size = max(1, weights // layer.in_features)
    states = states.float()
    product = states.new_empty(*states.shape[:-1], layer.out_features, dtype=result)
    for first in range(0, layer.out_features, size):
        part = slice(first, first + size)
        bias = None if layer.bias is None else layer.bias[part].float()
        product[..., part] = _linear(states, layer.weight[part].float(), bias)
    return product
