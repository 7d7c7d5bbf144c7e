"""The rules. No audio, no clock, no I/O."""
