"""The parts of scripts/bench_hearing.py."""
