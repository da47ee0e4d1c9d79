"""What the app teaches and remembers, apart from any page."""
