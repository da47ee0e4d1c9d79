"""What adds up over a learner's deals: their games, habits and mistakes."""
