import pytest
import torch

from cbeval.backends.engines import kernels
from cbeval.backends.engines.int8 import Int8Linear


@pytest.mark.parametrize("bias", [False, True])
def test_a_widened_bfloat16_layer_gives_the_exact_product_rounded(monkeypatch, bias):
    monkeypatch.setattr(kernels, "cpu_lacks_bfloat16", lambda: True)
    monkeypatch.setattr(kernels, "CPU_SLICE_WEIGHTS", 64 * 7)
    torch.manual_seed(0)
    layer = torch.nn.Linear(64, 30, bias=bias).bfloat16().requires_grad_(False)
    states = torch.randn(2, 9, 64).bfloat16()
    exact = states.double() @ layer.weight.double().T + (layer.bias.double() if bias else 0)

    kernels.use_faster_kernels(layer)
    product = layer(states)

    assert product.dtype == layer.weight.dtype == torch.bfloat16
    torch.testing.assert_close(product.double(), exact, rtol=2**-8, atol=1e-6)


@pytest.mark.parametrize("avx512", [False, True])
@pytest.mark.parametrize("bias", [False, True])
@pytest.mark.parametrize("rows", [(1,), (2, 9), (3, kernels.FEW_ROWS)])
def test_every_way_to_multiply_float32_gives_the_product(monkeypatch, avx512, bias, rows):
    monkeypatch.setattr(kernels, "has_avx512", lambda: avx512)
    torch.manual_seed(0)
    layer = torch.nn.Linear(64, 30, bias=bias).requires_grad_(False)
    states = torch.randn(*rows, 64)
    exact = layer(states)

    kernels.use_faster_kernels(layer)
    product = layer(states)

    assert product.is_contiguous()
    torch.testing.assert_close(product, exact)


@pytest.mark.parametrize(
    ("avx512_bf16", "amx", "lacks"),
    [(False, False, True), (True, False, False), (False, True, False)],
)
def test_emulated_bfloat16_does_not_count_as_instructions(monkeypatch, avx512_bf16, amx, lacks):
    monkeypatch.setattr(torch.backends.mkl, "is_available", lambda: True)
    monkeypatch.setattr(torch.ops.mkldnn, "_is_mkldnn_bf16_supported", lambda: True)
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: avx512_bf16)
    monkeypatch.setattr(torch.cpu, "_is_amx_tile_supported", lambda: amx)

    assert kernels.cpu_lacks_bfloat16.__wrapped__() is lacks


@pytest.mark.skipif(not torch.backends.mkl.is_available(), reason="needs an x86 processor")
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_int8_keeps_the_small_features_beside_a_huge_one(dtype):
    torch.manual_seed(0)
    layer = torch.nn.Linear(384, 30).requires_grad_(False)
    states = torch.randn(2, 9, 384) * torch.logspace(-1, 2, 9)[:, None]
    states[..., 5], states[0, 0], layer.weight[:, 5] = 100 * states.std(-1), 0, 0

    exact, product = layer(states), Int8Linear(layer, dtype)(states.to(dtype))

    # With no rotation, it would be a quarter.
    assert ((product - exact).norm(dim=-1) / exact.norm(dim=-1)).max() < 0.12
