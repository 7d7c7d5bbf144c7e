"""Rendering lines and playing them."""
