"""The score pad, for a game at a real table."""
