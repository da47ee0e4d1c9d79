"""Ways of choosing a card: functions `(view, rng) -> card`."""
