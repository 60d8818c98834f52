"""The run folder: the complete record of a run."""
