"""Lessons, narration and the scenes that the table plays."""
