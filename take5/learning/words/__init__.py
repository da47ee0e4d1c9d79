"""Rules, risks and the coach's reasons as sentences."""
