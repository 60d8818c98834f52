"""Probes are data: their records, their templates and the files that they come from."""
