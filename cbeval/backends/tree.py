"""A transformers model run over a prefix tree, so that a shared token is computed once.

The model sees the new nodes as one sequence, with each node's depth as its position. Its attention
is replaced by `Tree.attend`, which lets a node see only its ancestors.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
import torch
from transformers import AttentionInterface

ATTENTION = "cbeval_tree"
ROOT = -1
# Tokens in these meet only through attention, which gets its window and cap as arguments.
# Each is tested against a plain forward pass.
ARCHITECTURES = frozenset(
    {"gemma", "gemma2", "gemma3_text", "gpt2", "gpt_neox", "granite", "llama", "mistral"}
    | {"mixtral", "olmo2", "phi3", "qwen2", "qwen3", "qwen3_moe", "smollm3"}
)


def supports_tree(config: Any) -> bool:
    # LongRoPE changes every position's encoding with the length of the longest sequence.
    rope = getattr(config, "rope_parameters", None) or {}
    return (
        config.model_type in ARCHITECTURES
        and rope.get("rope_type") != "longrope"
        and not getattr(config, "auto_map", None)
        and not getattr(config, "use_bidirectional_attention", False)
    )


@dataclass(slots=True)
class Block:
    """Neighbouring new nodes, with the only nodes that any of them can see."""

    rows: slice
    columns: torch.Tensor
    distance: torch.Tensor
    """How far up from each row each column stands; negative if it is no ancestor."""
    masks: dict[int | None, torch.Tensor] = field(default_factory=dict)

    def mask(self, window: int | None, dtype: torch.dtype) -> torch.Tensor:
        if window not in self.masks:
            hidden = self.distance < 0
            if window is not None:
                hidden |= self.distance >= window
            self.masks[window] = torch.zeros_like(hidden, dtype=dtype).masked_fill_(
                hidden, -torch.inf
            )
        return self.masks[window]


class Tree:
    """Token nodes, numbered as they are added, with the keys and values of the computed ones."""

    def __init__(self, model: Any) -> None:
        self.model = model
        self.tokens: list[int] = []
        self.computed_tokens = 0
        self._parents: list[int] = []
        self._depths: list[int] = []
        self._done = 0
        self._stores: dict[tuple[int, str], torch.Tensor] = {}
        self._blocks: list[Block] = []
        # Small blocks skip most of the masked work; a GPU would rather have few, large calls.
        self._block_rows = 64 if model.device.type == "cpu" else 1024
        self._read = self._indices([])
        # Only the rows that are read need what the last layer's MLP makes of them.
        last_mlp = [module for name, module in model.named_modules() if name.endswith(".mlp")][-1]
        last_mlp.forward = partial(self._on_read_rows, last_mlp.forward)

    @property
    def pending(self) -> int:
        return len(self.tokens) - self._done

    def add(self, token: int, parent: int) -> int:
        self.tokens.append(token)
        self._parents.append(parent)
        self._depths.append(0 if parent == ROOT else self._depths[parent] + 1)
        return len(self.tokens) - 1

    def path(self, node: int) -> list[int]:
        """The nodes from the root down to this one."""
        nodes = []
        while node != ROOT:
            nodes.append(node)
            node = self._parents[node]
        return nodes[::-1]

    @torch.inference_mode()
    def compute(self, read: list[int]) -> torch.Tensor:
        """Run the pending nodes, and return the next-token logits after those in `read`."""
        start, stop = self._done, len(self.tokens)
        self._blocks = [
            self._block(first, min(first + self._block_rows, stop))
            for first in range(start, stop, self._block_rows)
        ]
        self._read = self._indices(read) - start
        output = self.model(
            input_ids=self._indices(self.tokens[start:])[None],
            position_ids=self._indices(self._depths[start:])[None],
            logits_to_keep=self._read,
            use_cache=False,
            tree=self,
        )
        self._done = stop
        self.computed_tokens += stop - start
        return output.logits[0]

    @torch.inference_mode()
    def keep(self, path: list[int]) -> None:
        """Forget all but one computed path from the root, whose nodes become 0, 1, 2..."""
        settled = sum(node == depth for depth, node in enumerate(path))
        moved = self._indices(path[settled:])
        for store in self._stores.values():
            store[settled : len(path)] = store.index_select(0, moved)
        self.tokens = [self.tokens[node] for node in path]
        self._depths = list(range(len(path)))
        self._parents = [depth - 1 for depth in self._depths]
        self._done = len(path)

    def attend(
        self,
        layer: int,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        scale: float,
        window: int | None,
        softcap: float | None,
    ) -> torch.Tensor:
        """From (1, heads, new nodes, width) to (1, new nodes, heads, width)."""
        keys, values = self._store((layer, "key"), key), self._store((layer, "value"), value)
        outputs = []
        for block in self._blocks:
            q, mask = query[:, :, block.rows], block.mask(window, query.dtype)
            k = keys.index_select(0, block.columns).transpose(0, 1)[None]
            v = values.index_select(0, block.columns).transpose(0, 1)[None]
            if softcap is None:
                output = torch.nn.functional.scaled_dot_product_attention(
                    q, k, v, attn_mask=mask, scale=scale, enable_gqa=True
                )
            else:
                k, v = (x.repeat_interleave(q.shape[1] // x.shape[1], dim=1) for x in (k, v))
                scores = torch.tanh(q @ k.mT * (scale / softcap)) * softcap + mask
                output = scores.softmax(-1, dtype=torch.float32).to(v.dtype) @ v
            outputs.append(output.transpose(1, 2))
        return torch.cat(outputs, dim=1)

    def _on_read_rows(self, forward: Callable[..., Any], states: torch.Tensor) -> torch.Tensor:
        output = torch.zeros_like(states)
        if len(self._read):
            output[:, self._read] = forward(states[:, self._read])
        return output

    def _store(self, name: tuple[int, str], states: torch.Tensor) -> torch.Tensor:
        """Write the new nodes' states after the old ones, as (nodes, heads, width)."""
        new = states[0].transpose(0, 1)
        store = self._stores.get(name, new[:0])
        if len(store) < len(self.tokens):
            larger = new.new_empty((len(self.tokens) * 5 // 4, *new.shape[1:]))
            larger[: self._done] = store[: self._done]
            store = self._stores[name] = larger
        store[self._done : len(self.tokens)] = new
        return store

    def _block(self, start: int, stop: int) -> Block:
        sees = np.zeros((stop - start, stop), dtype=bool)
        for row, parent in enumerate(self._parents[start:stop]):
            if parent >= start:
                sees[row] = sees[parent - start]
            else:
                sees[row, self.path(parent)] = True
            sees[row, start + row] = True
        columns = np.flatnonzero(sees.any(axis=0))
        depths = np.array(self._depths[:stop], dtype=np.int32)
        distance = np.where(sees[:, columns], depths[start:, None] - depths[columns], -1)
        return Block(
            slice(start - self._done, stop - self._done),
            self._indices(columns),
            torch.as_tensor(np.ascontiguousarray(distance), device=self.model.device),
        )

    def _indices(self, numbers: Any) -> torch.Tensor:
        return torch.as_tensor(numbers, dtype=torch.long, device=self.model.device)


def _attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: None,
    *,
    tree: Tree,
    scaling: float,
    sliding_window: int | None = None,
    softcap: float | None = None,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    return tree.attend(module.layer_idx, query, key, value, scaling, sliding_window, softcap), None


AttentionInterface.register(ATTENTION, _attention)
