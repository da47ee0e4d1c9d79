"""Practice: the kinds of puzzle, and which comes next."""
