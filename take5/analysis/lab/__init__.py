"""The Lab's experiments, and their results."""

from take5.moved import forward

__getattr__ = forward(__name__)
