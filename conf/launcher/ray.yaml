# @package _global_
# Cells on the Ray cluster at RAY_ADDRESS, or on a new local one. Needs the ray extra.
defaults:
  - override /hydra/launcher: ray
hydra:
  launcher:
    ray:
      remote:
        num_gpus: 0   # per cell
        max_calls: 0  # keep a worker, and its loaded model, for the next cell
