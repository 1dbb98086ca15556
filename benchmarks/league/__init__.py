"""Plays the levels, the exploiters and `heuristic` against each other, as at a table."""
