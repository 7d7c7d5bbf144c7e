"""Simulated players who speak to the real recogniser."""
