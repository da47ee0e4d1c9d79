"""The walkthrough and the strategy course."""
