"""Games against bots."""
