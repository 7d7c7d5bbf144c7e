"""Closing time: the final."""
