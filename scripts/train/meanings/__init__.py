"""The parts of fit_meanings.py."""
