"""Shout the Clue at the party: its table and its scenes."""
