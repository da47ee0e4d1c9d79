"""Many deals or games between strategies."""

from take5.moved import forward

__getattr__ = forward(__name__)
