"""What every page is made of, and how it answers a request."""
