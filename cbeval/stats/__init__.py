"""The statistics: plain functions of numbers, which know nothing of models."""
