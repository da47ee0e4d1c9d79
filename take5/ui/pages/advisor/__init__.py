"""The Advisor: follow a real game, and hear which card to play."""
