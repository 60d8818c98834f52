"""A quantised checkpoint answers as its unpacked twin does, and no code is fetched for it."""

import shutil
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file, save_file

from cbeval.backends.local import LocalBackend
from cbeval.chat import Message, Score
from cbeval.errors import InputError
from support.families import save_family
from support.files import edit_json

CHOICE = Score((Message("user", "Which stock? Answer with one letter"),), ("A", "B", "xyz"))
# The sixteen values of the E2M1 format, from the OCP Microscaling specification.
FOUR_BITS = torch.tensor([sign * size for sign in (1, -1) for size in (0, 0.5, 1, 1.5, 2, 3, 4, 6)])


@pytest.fixture(autouse=True)
def with_triton_and_without_the_hub(monkeypatch):
    """The usual Linux wheel of torch brings Triton, with which transformers wants Hub kernels."""
    monkeypatch.setattr("transformers.quantizers.quantizer_mxfp4.is_triton_available", bool)
    monkeypatch.setattr(
        "transformers.integrations.hub_kernels.get_kernel",
        lambda name, **_: pytest.fail(f"{name} was fetched"),
    )


def in_mxfp4(name, weight):
    """Random weights of this shape, and the tensors that they are packed as."""
    if not name.endswith(("experts.gate_up_proj", "experts.down_proj")):
        return weight, {name: weight}
    experts, inputs, outputs = weight.shape
    codes = torch.randint(16, (experts, outputs, inputs // 32, 32))
    powers = torch.randint(-5, -2, codes.shape[:-1])
    unpacked = (FOUR_BITS[codes] * 2.0 ** powers[..., None]).flatten(2).mT.contiguous()
    blocks = codes[..., ::2] + 16 * codes[..., 1::2]
    return unpacked, {f"{name}_blocks": blocks.byte(), f"{name}_scales": (powers + 127).byte()}


def in_fp8(name, weight):
    if not name.endswith("_proj.weight"):
        return weight, {name: weight}
    packed = (weight * 4).to(torch.float8_e4m3fn)
    return packed.float() / 4, {name: packed, f"{name}_scale_inv": torch.full((1, 1), 1 / 4)}


def twins(tmp_path, family, pack, method):
    plain = Path(save_family(tmp_path / "plain", family))
    packed = shutil.copytree(plain, tmp_path / "packed")
    weights, parts = load_file(packed / "model.safetensors"), {}
    with torch.random.fork_rng():
        torch.manual_seed(0)
        for name, weight in weights.items():
            weights[name], more = pack(name, weight.clone())
            parts |= more
    save_file(weights, plain / "model.safetensors")
    save_file(parts, packed / "model.safetensors")
    edit_json(packed / "config.json", quantization_config={"quant_method": method})
    return plain, packed


def logprobs(folder, dtype):
    ((_, result),) = LocalBackend(str(folder), dtype=dtype).run([CHOICE])
    return dict(result.logprobs)


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize(
    ("family", "pack", "method"), [("gpt_oss", in_mxfp4, "mxfp4"), ("qwen3", in_fp8, "fp8")]
)
def test_it_is_unpacked_to_the_dtype(family, pack, method, dtype, tmp_path):
    plain, packed = twins(tmp_path, family, pack, method)
    assert logprobs(packed, dtype) == pytest.approx(logprobs(plain, dtype), abs=1e-4)


@pytest.mark.parametrize("method", ["modelopt", "eetq", "fbgemm_fp8", "metal", "nvfp4"])
def test_a_method_that_is_unknown_or_needs_fetched_code_is_refused(method, tmp_path):
    _, packed = twins(tmp_path, "qwen3", in_fp8, method)
    with pytest.raises(InputError, match=f"quantised with {method}.*model=vllm"):
        logprobs(packed, "float32")


@pytest.mark.parametrize("method", ["awq", "compressed-tensors", "gptq"])
def test_any_other_method_is_never_read_as_plain_weights(method, tmp_path):
    """These files are not in the method's format, so its own loader must turn them down."""
    _, packed = twins(tmp_path, "qwen3", in_fp8, method)
    with pytest.raises(InputError, match="cannot be loaded"):
        logprobs(packed, "float32")
