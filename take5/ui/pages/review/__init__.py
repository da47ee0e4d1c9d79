"""The review of a deal: in Play, and on its own page for a deal played elsewhere."""
