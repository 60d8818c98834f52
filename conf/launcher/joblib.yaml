# @package _global_
# Cells in parallel on this machine. Needs the joblib extra.
defaults:
  - override /hydra/launcher: joblib
hydra:
  launcher:
    n_jobs: 4
