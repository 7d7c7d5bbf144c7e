"""Hosts' and shipped lists: reading their files, the library of them, and house words."""
