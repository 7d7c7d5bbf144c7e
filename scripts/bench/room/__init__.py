"""The parts of scripts/bench/hearing.py."""
