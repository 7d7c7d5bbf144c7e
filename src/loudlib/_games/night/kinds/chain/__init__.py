"""The chain: a round of Really Loud Librarians."""
