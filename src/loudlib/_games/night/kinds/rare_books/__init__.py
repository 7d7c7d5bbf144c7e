"""Rare books: no letters, and the unusual answer pays."""
