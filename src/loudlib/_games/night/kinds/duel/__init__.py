"""The duel: one category, and a clock for each team."""
