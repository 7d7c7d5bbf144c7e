"""The rules of game night. Each kind of round has its own, in its folder."""
