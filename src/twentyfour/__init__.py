"""Twenty-Four, the card game."""
