"""A finished deal: its grades, and its luck."""
