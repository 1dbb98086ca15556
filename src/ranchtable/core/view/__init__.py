"""What the views of all games share."""
