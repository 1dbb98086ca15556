"""A live game: its seats, undo, bot turns, what each screen is shown, and storage."""
