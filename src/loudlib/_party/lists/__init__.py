"""The host's own lists on the page: taking one in, and the shelf."""
