"""The scenes that both games share."""
