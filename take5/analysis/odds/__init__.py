"""The exact risk of each card in this turn."""
