# vLLM's offline engine. Add engine settings as +model.engine.NAME=VALUE.
defaults: [_common, _self_]
_target_: cbeval.backends.vllm.VllmBackend
revision: null
dtype: auto
seed: 0
engine:
  tensor_parallel_size: 1
