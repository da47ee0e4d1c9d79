"""The Sandbox: set up any position and play it out."""
