"""The Lab's experiments, and their results."""
