"""Private: the compiled code, and what gets it compiled."""
