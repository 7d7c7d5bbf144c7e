"""What tells the party the time and carries things to and from it: live play, and the demo."""
