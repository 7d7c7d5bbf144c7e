"""The parts of fit_confidence.py."""
