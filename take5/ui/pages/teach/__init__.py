"""The page for teachers, and what their pupils see of it."""
