"""Fantasy Ranch in the terminal."""
