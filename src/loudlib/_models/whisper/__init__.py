"""Turns a published Whisper model into the folder that the engine loads."""
