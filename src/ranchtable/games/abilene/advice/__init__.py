"""What speaks for a move, for hints and reviews."""
