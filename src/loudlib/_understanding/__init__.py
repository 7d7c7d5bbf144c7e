"""What the room meant. Pure: what was said and what is on offer go in, and decisions come out."""
