"""The page that shows a learner's own story, and how other pages add to it."""
