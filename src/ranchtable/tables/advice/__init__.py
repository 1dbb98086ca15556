"""Thinking in worker processes: bots' turns, hints and reviews."""
