"""The home page: the walkthrough, and the strategy course behind it."""
