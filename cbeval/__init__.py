"""Find cognitive biases in language models."""
