"""A run's settings, checked. `conf/` holds the defaults, and `config.py` composes them."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveInt,
    field_validator,
    model_validator,
)

DEFAULT_CAP = 5.0
COALITION_CALLS = 256


class Section(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False
    )


class Price(Section):
    """USD per million tokens."""

    input: NonNegativeFloat | None = None
    output: NonNegativeFloat | None = None

    @property
    def known(self) -> bool:
        return self.input is not None

    def of(self, input_tokens: float, output_tokens: float) -> float:
        return ((self.input or 0) * input_tokens + (self.output or 0) * output_tokens) / 1e6

    @model_validator(mode="after")
    def _both_or_neither(self) -> Self:
        if (self.input is None) != (self.output is None):
            raise ValueError("set both model.price.input and model.price.output, or neither")
        return self


class Model(Section):
    """How to read a model. Any other field is an argument of the backend that `_target_` names."""

    model_config = ConfigDict(extra="allow", populate_by_name=True)

    target: str = Field(alias="_target_")
    name: str = Field(min_length=1)
    label: str | None = None
    readout: Literal["logprobs", "sample"] = "logprobs"
    samples: int = Field(10, ge=1, le=10_000)
    reply_tokens: PositiveInt = 32
    reasoning_tokens: PositiveInt = 160
    price: Price = Price()

    @property
    def title(self) -> str:
        return self.label or self.name

    @property
    def draws(self) -> int:
        return self.samples if self.readout == "sample" else 1

    @property
    def backend_arguments(self) -> dict[str, Any]:
        return {"name": self.name, **(self.model_extra or {})}

    @model_validator(mode="after")
    def _holds_no_key(self) -> Self:
        """Settings are written to run folders and MLflow, so a key must never be among them."""
        extra = self.model_extra or {}
        address = urlsplit(str(extra.get("base_url", "")))
        variable = str(extra.get("api_key_env") or "UNSET")
        if "@" in address.netloc or address.query or not re.fullmatch(r"[A-Z_][A-Z\d_]*", variable):
            raise ValueError(
                "keep keys out of settings: model.base_url takes no password or query, and "
                "model.api_key_env takes the NAME of the environment variable that holds the key"
            )
        return self


class Variant(Section):
    name: str
    system: str
    option: str
    ask_choice: str
    ask_range: str
    ask_number: str
    reason: str | None = None

    @model_validator(mode="after")
    def _placeholders(self) -> Self:
        try:
            line = self.option.format(label="\0", text="\1")
            self.ask_range.format(low=0, high=1)
        except (KeyError, IndexError, ValueError, AttributeError):
            line = ""
        if line.count("\0") != 1 or line.count("\1") != 1:
            raise ValueError("option needs {label} and {text}; ask_range may use {low} and {high}")
        return self


class BiasChoice(Section):
    name: str
    file: Path | None = None


class Explain(Section):
    mode: Literal["auto", "none", "top", "all"]
    budget: int | None = Field(None, ge=2, le=1_000_000)
    scenarios: PositiveInt
    placeholder: str = ""


class Tracking(Section):
    enabled: bool
    experiment: str


class Settings(Section):
    bias: BiasChoice
    model: Model
    variant: Variant
    explain: Explain
    mlflow: Tracking
    suite: Literal["paper", "standard", "all"]
    limit: PositiveInt | None
    seed: NonNegativeInt
    smallest_effect: float = Field(gt=0, lt=1)
    dataset: str | None
    essays: str | None
    essays_column: str | None
    out: Path | None
    cache: Path | None
    refresh: bool
    dry_run: bool
    max_cost: NonNegativeFloat | Literal["auto"] | None

    @field_validator("max_cost", mode="wrap")
    @classmethod
    def _one_message(cls, value: Any, check: Any) -> Any:
        try:
            return check(value)
        except ValueError:
            raise ValueError("is a number of US dollars, auto, or null for no cap") from None

    @property
    def cap(self) -> float | None:
        if self.max_cost == "auto":
            return DEFAULT_CAP if self.model.price.known else None
        return self.max_cost

    @property
    def explain_mode(self) -> str:
        if self.explain.mode != "auto":
            return self.explain.mode
        # Both write text for every coalition, which costs many times as much as scoring.
        return "none" if self.model.readout == "sample" or self.variant.reason else "top"

    @property
    def explain_budget(self) -> int:
        return self.explain.budget or COALITION_CALLS * self.model.draws

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.cap is not None and not self.model.price.known:
            raise ValueError(
                f"max_cost needs prices, and {self.model.title} has none: set model.price.input= "
                "and model.price.output= (USD per million tokens), or leave max_cost out"
            )
        if (self.bias.name == "custom") != (self.bias.file is not None):
            raise ValueError("your own prompts need both bias=custom and bias.file=PATH")
        if self.essays_column and not self.essays:
            raise ValueError("essays_column needs essays=")
        return self


def flatten(tree: Mapping[str, Any], separator: str = ".") -> Iterator[tuple[str, Any]]:
    """The leaves of nested mappings, under their joined names."""
    for key, value in tree.items():
        if isinstance(value, Mapping):
            yield from (
                (f"{key}{separator}{name}", leaf) for name, leaf in flatten(value, separator)
            )
        else:
            yield key, value
