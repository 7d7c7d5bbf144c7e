"""The recipe for Whisper's adapters. README.md beside this file gives the steps and credits."""
