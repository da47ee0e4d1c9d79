"""The strategies that follow a script, as readable functions `(view, rng) -> card`."""
