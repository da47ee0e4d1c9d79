"""Which card to play, and why."""

from take5.moved import forward

__getattr__ = forward(__name__)
