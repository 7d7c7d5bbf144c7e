"""Game night: an evening of short rounds on one scoreboard, built from the two boxes' parts."""
