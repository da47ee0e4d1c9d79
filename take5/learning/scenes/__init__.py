"""What the card table shows, frame by frame."""
