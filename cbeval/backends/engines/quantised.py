"""How a checkpoint that was saved in few bits is loaded."""

from typing import Any

from transformers import FineGrainedFP8Config, Mxfp4Config
from transformers.quantizers.auto import AUTO_QUANTIZER_MAPPING

from cbeval.errors import InputError

# For both of these groups, transformers would download kernels from the Hub and run them.
UNPACKED = {"fp8": FineGrainedFP8Config, "mxfp8": FineGrainedFP8Config, "mxfp4": Mxfp4Config}
NEEDS_KERNELS = {"eetq", "fbgemm_fp8", "metal", "nvfp4"}
# transformers reads the weights of an unknown method without their scales, and only logs it.
READABLE = {*AUTO_QUANTIZER_MAPPING, "bitsandbytes", None} - NEEDS_KERNELS


def unpacking(name: str, config: Any) -> dict[str, Any]:
    """Options for `from_pretrained`, where `quantization_config=None` erases the saved one."""
    parts = (config, config.get_text_config(decoder=True))
    saved: dict[str, Any] = next(
        filter(None, (getattr(part, "quantization_config", None) for part in parts)), {}
    )
    method = saved.get("quant_method")
    if method in UNPACKED:
        return {"quantization_config": UNPACKED[method](dequantize=True)}
    if method not in READABLE:
        raise InputError(
            f"{name} is quantised with {method}, which model=local cannot read. "
            "Use the model's unquantised checkpoint, or model=vllm."
        )
    return {}
