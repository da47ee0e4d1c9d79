"""The kinds of puzzle. Each is one class that makes, checks, asks and explains its puzzles."""
