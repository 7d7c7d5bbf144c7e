"""Reshelving: the chain, with a category that keeps changing."""
