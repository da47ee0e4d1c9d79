"""Many deals or games between strategies."""
