"""Whisper on short windows, with the list steering its decoder. See docs/hearing.md."""
