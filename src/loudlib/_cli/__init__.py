"""The `loudlib` command."""
