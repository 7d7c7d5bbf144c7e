"""From the microphone to heard words."""
