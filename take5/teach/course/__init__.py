"""The strategy course: a lesson for each tip, and how far the learner is."""
