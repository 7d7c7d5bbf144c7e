"""Clue race: each team clues one of its own."""
