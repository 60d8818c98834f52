"""The first stage of a run: ask the probes, and work out effects and findings."""
