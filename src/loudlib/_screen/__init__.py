"""The local server and the page it serves."""
