"""The second stage of a run: which words carry an answer or an effect."""
