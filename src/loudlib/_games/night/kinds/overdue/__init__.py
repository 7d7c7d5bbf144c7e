"""Overdue: the chain, and then the other team's chance to steal."""
