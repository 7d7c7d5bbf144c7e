"""Really Loud Librarians at the party: its table and its scenes."""
