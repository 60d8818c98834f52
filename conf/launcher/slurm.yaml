# @package _global_
# A Slurm job for each cell, through submitit. Needs the slurm extra.
defaults:
  - override /hydra/launcher: submitit_slurm
hydra:
  launcher:
    gpus_per_node: 1
    cpus_per_task: 4
    mem_gb: 32
    timeout_min: 240
