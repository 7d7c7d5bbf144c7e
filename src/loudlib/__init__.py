"""A hands-free party game. The `loudlib` command is the interface; every module is private."""
