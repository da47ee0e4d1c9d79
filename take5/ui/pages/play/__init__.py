"""The Play page: a game against bots, and its review."""
