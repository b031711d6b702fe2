"""`hangjack loadtest`: simulated players, and what they saw."""
