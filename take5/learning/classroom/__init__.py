"""Questions for a whole class, and the results that pupils hand in."""
