# @package _global_
# Cells on the Ray cluster at RAY_ADDRESS, or on a new local one. Needs the ray extra.
defaults:
  - override /hydra/launcher: ray
hydra:
  launcher:
    ray:
      init:
        object_store_memory: null  # the plugin's default is refused by a running cluster
      remote:
        num_gpus: 0   # per cell
        max_calls: 0  # keep a worker, and its loaded model, for the next cell
