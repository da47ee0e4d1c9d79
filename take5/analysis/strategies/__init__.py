"""Ways of choosing a card: functions `(view, rng) -> card`."""

from take5.moved import forward

__getattr__ = forward(__name__)
