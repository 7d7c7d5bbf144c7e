"""Word lists, the matcher and the deck."""
