# @package _global_
# Every experiment of the paper.
defaults:
  - override /bias: all
suite: paper
