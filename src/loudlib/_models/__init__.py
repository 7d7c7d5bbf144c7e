"""Which engine, voice and model to use, and how they get onto this machine."""
