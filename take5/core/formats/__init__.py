"""Typed text, links and saved games."""
