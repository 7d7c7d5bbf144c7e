"""Benchmarks: the figures in the docs come from these."""
